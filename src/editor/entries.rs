//! Adding, copying and listing the entries of maps, lists and values in steps.

use super::palette::{COLORS, LETTERED, color_entry};
use super::{Draft, Path, follow_ups};
use crate::tuning::schema::{Absent, HIGHEST_LEVEL, Keys, Kind, MAX_STEPS};
use crate::tuning::{Document, empty_object, entries_of, json_number};
use serde_json::{Value, json};

/// Colours, with their streaks', that no stock kind has.
const NEW_COLORS: &[[&str; 2]] = &[
    ["#ff6ad5", "#ffb0ea"],
    ["#2ee6c0", "#96f5e0"],
    ["#d4f542", "#eafca0"],
    ["#e8ecff", "#ffffff"],
    ["#ff7a5c", "#ffb8a6"],
];

/// What a new trigger says, and what a further action scores, until the author changes them.
pub(super) const FIRST_WORDS: &str = "NICE!";
pub(super) const FIRST_POINTS: &str = "100";

/// The keys that a map or a value in steps takes, and how many.
pub fn keys_of(kind: &Kind) -> Option<(Keys, usize, usize)> {
    match *kind {
        Kind::Map { keys, fewest, most, .. } => Some((keys, fewest, most)),
        Kind::Steps { .. } => Some((Keys::Count(HIGHEST_LEVEL as u32), 1, MAX_STEPS)),
        _ => None,
    }
}

/// In the order that people expect: by declaration, by number, or by the entries' own `order`.
pub fn keys_in_order(draft: &Draft, path: &Path) -> Vec<String> {
    keys_in(path, draft.value(path))
}

pub(super) fn keys_in(path: &Path, map: &Value) -> Vec<String> {
    let keys = path.kind().and_then(keys_of).map(|keys| keys.0);
    let rank = |(key, entry): &(&String, &Value)| {
        let rank = match keys {
            Some(Keys::OneOf(names)) => names.iter().position(|name| name == key).map(|index| index as f64),
            Some(Keys::Count(_)) => key.parse::<u32>().ok().map(f64::from),
            _ => entry["order"].as_f64().or(entry["priority"].as_f64()),
        };
        rank.unwrap_or(f64::INFINITY)
    };
    let mut entries: Vec<_> = entries_of(map).collect();
    entries.sort_by(|one, other| rank(one).total_cmp(&rank(other)));
    entries.into_iter().map(|(key, _)| key.clone()).collect()
}

/// A key for one more entry, unless the map is full.
pub fn free_key(draft: &Draft, path: &Path) -> Option<String> {
    let (keys, _, most) = keys_of(path.kind()?)?;
    let (taken, stock) = (keys_in_order(draft, path), Document::stock());
    // A stock key would bring back the removed entry's place in the list of changes, not make a new one.
    let is_free = |key: &String| !taken.contains(key) && path.read(stock.json())[key].is_null();
    let key = match keys {
        Keys::Letter => {
            let in_wells = if LETTERED.contains(&path.key(0)) { draft.letters() } else { Vec::new() };
            let palette = COLORS.iter().map(|color| color[0].to_owned()).filter(|_| path.key(0) == "colors");
            let letters = palette.chain("ABCDEFGHKMNPQRUVWY0123456789abcdefgh".chars().map(String::from));
            letters.filter(|letter| !in_wells.contains(letter)).find(is_free)
        }
        Keys::OneOf(names) => names.iter().map(|name| (*name).to_owned()).find(|key| !taken.contains(key)),
        Keys::Count(_) => {
            let last = taken.last().and_then(|key| key.parse::<u32>().ok());
            Some(last.map_or(0, |last| last.saturating_add(1)).to_string())
        }
        Keys::Name | Keys::Word => (1..200).map(|number| format!("{}{number}", stem_of(path))).find(is_free),
    };
    key.filter(|key| taken.len() < most && keys.allow(key))
}

/// How the key of a new entry begins.
fn stem_of(map: &Path) -> &'static str {
    match map.last() {
        "triggers" => "Trigger ",
        "counters" => "counter",
        "lists" => "list",
        "matches" => "match",
        "stages" => "stage",
        _ => "new",
    }
}

/// The least that is a right value of this kind.
pub fn blank(kind: &Kind) -> Value {
    match *kind {
        Kind::Switch => false.into(),
        Kind::Whole { lowest, highest, .. } | Kind::Number { lowest, highest, .. } => {
            json_number(0f64.max(lowest).min(highest))
        }
        Kind::Duration { .. } => 0.into(),
        Kind::Text { .. } | Kind::Formula | Kind::Reference(_) => "".into(),
        Kind::Color => "#ffffff".into(),
        Kind::Choice(names) => names[0].into(),
        Kind::Point { .. } => Value::Array(vec![0.into(); 2]),
        Kind::List { item, fewest, .. } => Value::Array(vec![blank(item); fewest]),
        Kind::Steps { item, .. } | Kind::Either(item, _) => blank(item),
        Kind::Map { .. } | Kind::Patch => empty_object(),
        Kind::Table(fields) => {
            let mut table = empty_object();
            for field in fields.iter().filter(|field| matches!(field.absent, Absent::Refused)) {
                table[field.key] = blank(&field.kind);
            }
            table
        }
    }
}

impl Draft {
    /// Adds an entry under `key`: a copy of the entry `model`, or else a fresh one. The refusal says why not.
    pub fn add_entry(&mut self, map: &Path, key: &str, model: Option<&str>) -> Result<(), String> {
        let path = map.child(key);
        self.check_key(map, key)?;
        let mut entry = match model {
            Some(model) => self.value(&map.child(model)).clone(),
            None => self.fresh_entry(&path),
        };
        if let ("modes", Some(mode)) = (map.last(), entry.as_object_mut()) {
            // A mode of its own has a name, a best and a place in the menu of its own.
            let name = model.and(mode.get("name")).and_then(Value::as_str).map(|name| format!("{name} COPY"));
            mode.retain(|key, _| key != "bestKey" && key != "order");
            mode.insert("name".to_owned(), name.unwrap_or_else(|| "NEW MODE".to_owned()).into());
        }
        self.set(&path, entry);
        Ok(())
    }

    pub fn rename_entry(&mut self, path: &Path, key: &str) -> Result<(), String> {
        if key != path.last() {
            self.check_key(&path.parent(), key)?;
            self.step(|draft| {
                draft.write(&path.parent().child(key), draft.value(path).clone());
                draft.write(path, Value::Null);
                draft.rename_in_overrides(path, key);
                follow_ups::after_rename(draft, path, key);
            });
        }
        Ok(())
    }

    fn check_key(&self, map: &Path, key: &str) -> Result<(), String> {
        match map.kind().and_then(keys_of) {
            Some((keys, ..)) if !keys.allow(key) => Err(format!("That must be {}.", keys.expectation())),
            _ if !self.value(map)[key].is_null() => Err(format!("There already is an entry {key}.")),
            _ => Ok(()),
        }
    }

    pub fn fresh_entry(&self, path: &Path) -> Value {
        let (stock, mut entry) = (Document::stock(), empty_object());
        if path.key(0) == "pieceKinds" {
            let count = keys_in_order(self, &path.parent()).len();
            let [color, streak] = NEW_COLORS[(count + 3) % NEW_COLORS.len()];
            entry["cells"] = Value::Array(vec![Value::Array(vec![1.into(), 2.into()])]);
            (entry["color"], entry["streakColor"]) = (color.into(), streak.into());
            entry["frame"] = (count % 7 + 1).into();
            entry["kicks"] = keys_in_order(self, &Path::of("kicks")).pop().unwrap_or_default().into();
            return entry;
        }
        if let Some(color) = color_entry(path.last()).filter(|_| path.key(0) == "colors") {
            return color;
        }
        if path.parent().last() == "triggers" {
            return json!({"then": [{"do": "say", "text": FIRST_WORDS}]});
        }
        match path.read(stock.json()) {
            Value::Null => path.kind().map_or(entry, blank),
            removed => removed.clone(),
        }
    }

    /// One more item at the end of a list, like the last unless it is an action of a trigger.
    pub fn add_item(&mut self, list: &Path) {
        let mut items = self.value(list).as_array().cloned().unwrap_or_default();
        let effect = (list.last() == "then").then(|| json!({"do": "addScore", "value": FIRST_POINTS}));
        items.extend(effect.or(items.last().cloned()).or_else(|| list.child("0").kind().map(blank)));
        self.set(list, Value::Array(items));
    }

    /// Turns one value into steps, or steps into their first value.
    pub fn toggle_steps(&mut self, path: &Path) {
        let value = self.value(path).clone();
        let toggled = match keys_in_order(self, path).first() {
            Some(first) => value[first].clone(),
            None => {
                let mut steps = empty_object();
                (steps["0"], steps["10"]) = (value.clone(), value);
                steps
            }
        };
        self.set(path, toggled);
    }

    pub fn preview_count(&self) -> usize {
        keys_in_order(self, &Path::of("previewSlots")).iter().filter(|key| *key != "hold").count()
    }

    pub fn set_preview_count(&mut self, count: usize) {
        self.cancel_gesture_at(&Path::of("previewSlots"));
        let slot = |number: usize| {
            let path = Path::of("previewSlots").child(&format!("next{number}"));
            let is_kept = number <= count;
            let is_right = is_kept != self.value(&path).is_null();
            (!is_right).then(|| (path.clone(), if is_kept { self.fresh_entry(&path) } else { Value::Null }))
        };
        let slots: Vec<_> = (1..=12).filter_map(slot).collect();
        self.adjust_all(&Path::of("previewSlots"), &slots);
    }
}
