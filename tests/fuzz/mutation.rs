//! Small random changes to bytes and to JSON.

use oorandom::Rand32;
use serde_json::{Value, json};

#[rustfmt::skip]
const TOKENS: &[&str] = &[
    "{", "}", "[", "]", ",", ":", "\"", "\\", "//", "/*", "*/", "\n", "\r", " ", "\0", "\u{feff}", "\u{200b}", "é", "💎",
    "null", "-", ".", "0", "1e999", "1,000", "0,5", "\\ud800", " ms", " frames", "#", "&", "=", "%", "%23", "v=", "seed=",
    "mode=", "V1", "R1", "```", ")", "18446744073709551616",
];

pub struct Mutator {
    random: Rand32,
    awkward_values: Vec<Value>,
}

impl Mutator {
    pub fn new(seed: u64) -> Mutator {
        let values = json!([
            null, true, false, 0, 1, 2, 3, 4, -1, 12, -12, 40, 100, 0.5, 1e-13, 1e308, -1e308, 9999, 1_000_000_000,
            4_294_967_296u64, 9_007_199_254_740_991u64, u64::MAX, i64::MIN, "", "X", "T", "zen", "é💎", "1,5", "3 frames",
            "#fff", "instant", [], [[0, 0]], [[-12, 12], [12, -12]], [null], ["X."], {}, {"0": 0}, {"": {}}
        ]);
        Mutator { random: Rand32::new(seed), awkward_values: values.as_array().unwrap().clone() }
    }

    pub fn below(&mut self, count: usize) -> usize {
        self.random.rand_range(0..count as u32) as usize
    }

    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> &'a T {
        &items[self.below(items.len())]
    }

    pub fn bytes(&mut self, original: &[u8]) -> Vec<u8> {
        let mut bytes = original.to_vec();
        for _ in 0..=self.below(3) {
            let start = self.below(bytes.len() + 1);
            let end = bytes.len().min(start + 1 + self.below(8));
            match self.below(8) {
                0 => bytes.truncate(start),
                1 => drop(bytes.drain(start..end)),
                2 => drop(bytes.splice(start..start, bytes[start..end].repeat(1 + self.below(20)))),
                3 => bytes[start..end].fill(*self.pick(&[0, 0x7f, 0x80, 0xff])),
                4 | 5 if start < end => bytes[start] ^= 1 << self.below(8),
                _ => drop(bytes.splice(start..start, self.pick(TOKENS).bytes())),
            }
        }
        bytes
    }

    pub fn json(&mut self, original: &Value) -> Value {
        let mut value = original.clone();
        for _ in 0..=self.below(2) {
            self.change_a_part(&mut value);
        }
        value
    }

    /// JSON as text: half with a changed value, and half with changed bytes.
    pub fn json_text(&mut self, original: &Value) -> Vec<u8> {
        if self.below(2) == 0 {
            self.json(original).to_string().into()
        } else {
            self.bytes(original.to_string().as_bytes())
        }
    }

    fn change_a_part(&mut self, value: &mut Value) {
        let choice = self.below(16);
        match value {
            Value::Array(items) if !items.is_empty() && choice > 0 => {
                let index = self.below(items.len());
                match choice {
                    1 => drop(items.remove(index)),
                    2 => items.push(items[index].clone()),
                    _ => self.change_a_part(&mut items[index]),
                }
            }
            Value::Object(entries) if !entries.is_empty() && choice > 0 => {
                let key = entries.keys().nth(self.below(entries.len())).unwrap().clone();
                match choice {
                    1 => drop(entries.remove(&key)),
                    2 => drop(
                        entries
                            .insert(String::from_utf8_lossy(&self.bytes(key.as_bytes())).into(), entries[&key].clone()),
                    ),
                    _ => self.change_a_part(&mut entries[&key]),
                }
            }
            Value::String(text) if choice > 7 => *text = String::from_utf8_lossy(&self.bytes(text.as_bytes())).into(),
            _ => {
                let index = self.below(self.awkward_values.len());
                *value = self.awkward_values[index].clone();
            }
        }
    }
}
