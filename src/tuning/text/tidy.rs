//! Turns JSON as people write it into strict JSON. Every byte keeps its place, so that errors point into the original.

use super::{DEEPEST, TOO_DEEP, place};
use crate::tuning::fault::join;
use crate::tuning::{Faults, parse_number, shorten};
use serde_json::{Map, Value};

/// Scenarios and stored data hold variants a few levels down; `check_limits` applies the exact limit to each.
const DEEPEST_WRAPPED: usize = 2 * DEEPEST;

/// An object or list that has been opened and not yet closed.
#[derive(Default)]
struct Level {
    is_object: bool,
    keys: Map<String, Value>,
    last_key: String,
}

struct Scanner<'a> {
    text: &'a str,
    json: Vec<u8>,
    levels: Vec<Level>,
    repeats: Faults,
}

/// The strict JSON, and a fault for each repeated key. Other slips are left for the JSON parser to name.
pub fn tidy(text: &str) -> Result<(Vec<u8>, Faults), Faults> {
    let mut scanner = Scanner::new(text);
    scanner.run()?;
    Ok((scanner.json, scanner.repeats))
}

/// The keys that lead to a byte, as far as they can be told.
pub fn path_at(text: &str, at: usize) -> String {
    let mut scanner = Scanner::new(&text[..text.floor_char_boundary(at)]);
    scanner.run().map(|()| scanner.path()).unwrap_or_default()
}

/// The length of the comment or space that `rest` starts with; nothing for a comment that never ends.
fn blank_length(rest: &str, first: char) -> Option<usize> {
    Some(match rest.as_bytes() {
        [b'/', b'/', ..] => rest.find('\n').unwrap_or(rest.len()),
        [b'/', b'*', inside @ ..] => inside.windows(2).position(|pair| pair == b"*/")? + 4,
        _ if first.is_whitespace() || matches!(first, '\u{200b}' | '\u{feff}') => first.len_utf8(),
        _ => 0,
    })
}

impl Scanner<'_> {
    fn new(text: &str) -> Scanner<'_> {
        Scanner { text, json: text.into(), levels: Vec::new(), repeats: Faults::default() }
    }

    fn run(&mut self) -> Result<(), Faults> {
        let text = self.text;
        // The last two characters that count, and where the last one stands.
        let (mut before_last, mut last, mut last_at) = (' ', ' ', 0);
        let mut at = 0;
        while let Some(letter) = text[at..].chars().next() {
            let Some(blank) = blank_length(&text[at..], letter) else {
                let place = place(text.as_bytes(), at);
                return Err(Faults::one("", &format!("This is not valid JSON: the comment at {place} never ends")));
            };
            if blank > 0 {
                self.json[at..at + blank].iter_mut().filter(|byte| **byte != b'\n').for_each(|byte| *byte = b' ');
                at += blank;
                continue;
            }
            let in_object = self.levels.last().is_some_and(|level| level.is_object);
            let length = match letter {
                '"' => self.pass_string(at, in_object && matches!(last, '{' | ',')),
                '0'..='9' if in_object => self.pass_number(at)?,
                '{' | '[' if self.levels.len() == DEEPEST_WRAPPED => return Err(Faults::one("", TOO_DEEP)),
                '{' | '[' => {
                    self.levels.push(Level { is_object: letter == '{', ..Level::default() });
                    1
                }
                '}' | ']' => {
                    if last == ',' && !matches!(before_last, '{' | '[' | ',' | ':') {
                        self.json[last_at] = b' ';
                    }
                    self.levels.pop();
                    1
                }
                _ => letter.len_utf8(),
            };
            (before_last, last, last_at) = (last, letter, at);
            at += length;
        }
        Ok(())
    }

    fn pass_string(&mut self, at: usize, is_key: bool) -> usize {
        let rest = &self.text.as_bytes()[at..];
        let mut is_escaped = false;
        let closes = |byte: &u8| {
            let closes = *byte == b'"' && !is_escaped;
            is_escaped = *byte == b'\\' && !is_escaped;
            closes
        };
        let length = rest[1..].iter().position(closes).map_or(rest.len(), |inside| inside + 2);
        if is_key && let Ok(Value::String(key)) = serde_json::from_slice(&rest[..length]) {
            self.note_key(key, at);
        }
        length
    }

    fn note_key(&mut self, key: String, at: usize) {
        let Some(level) = self.levels.last_mut() else { return };
        level.last_key.clone_from(&key);
        if level.keys.insert(key, Value::Null).is_some() && !self.repeats.is_full() {
            let place = place(self.text.as_bytes(), at);
            self.repeats.add(&self.path(), &format!("is repeated at {place}; give each key once"));
        }
    }

    /// In an object a comma between digits cannot separate entries, so it can only be a decimal comma.
    fn pass_number(&mut self, at: usize) -> Result<usize, Faults> {
        let rest = &self.text[at..];
        let digits = |text: &str| text.bytes().take_while(u8::is_ascii_digit).count();
        let whole = digits(rest);
        let fraction = rest[whole..].strip_prefix(',').map_or(0, digits);
        if fraction == 0 {
            return Ok(whole);
        }
        let typed = &rest[..whole + 1 + fraction];
        if parse_number(typed).is_none() {
            let (typed, place) = (shorten(typed), place(self.text.as_bytes(), at));
            let advice = "its comma could mark thousands or decimals; leave it out, or write a point";
            return Err(Faults::one(&self.path(), &format!("is {typed} at {place}, but {advice}")));
        }
        self.json[at + whole] = b'.';
        Ok(typed.len())
    }

    fn path(&self) -> String {
        self.levels.iter().fold(String::new(), |path, level| join(&path, &shorten(&level.last_key)))
    }
}
