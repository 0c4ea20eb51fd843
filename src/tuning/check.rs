//! Checks JSON against its declaration, fills in defaults and writes each value in its one usual form.

use super::fault::{join, shorten};
use super::schema::{Absent, Field, HIGHEST_LEVEL, Keys, Kind};
use super::{Color, Faults, Pace, parse_duration, parse_number};
use crate::model::decimal;
use serde_json::{Map, Value};

/// Checks and completes `value`. References are not followed, as they need the whole document.
pub fn check_table(kind: &Kind, value: &mut Value, pace: &Pace) -> Faults {
    let mut checker = Checker { pace: *pace, faults: Faults::default() };
    checker.check(kind, value, "");
    checker.faults
}

/// A `null` under a misspelt key merges to nothing, so only the patch itself shows the slip.
pub fn check_removals(kind: &Kind, patch: &Value, path: &str, faults: &mut Faults) {
    let Some(entries) = patch.as_object() else { return };
    for (key, value) in entries {
        match (kind.child(key), kind) {
            (Some(child), _) => check_removals(child, value, &join(path, &shorten(key)), faults),
            (None, Kind::Table(fields)) if value.is_null() => refuse_key(fields, key, path, faults),
            _ => {}
        }
    }
}

fn refuse_key(fields: &[Field], key: &str, path: &str, faults: &mut Faults) {
    if faults.is_full() {
        return;
    }
    let key = shorten(key);
    let typed = key.to_ascii_lowercase();
    let distance = |field: &&Field| strsim::levenshtein(&typed, &field.key.to_ascii_lowercase());
    let message = match fields.iter().min_by_key(distance).filter(|field| distance(field) <= 1 + key.len() / 3) {
        Some(field) => format!("is not a known key; did you mean \"{}\"?", field.key),
        None => "is not a known key".to_owned(),
    };
    faults.add(&join(path, &key), &message);
}

impl Kind {
    /// What is allowed, worded to follow "must be".
    pub fn expectation(&self) -> String {
        let range = |noun: &str, lowest: f64, highest: f64, unit: &str| {
            let unit = if unit.is_empty() { String::new() } else { format!(" ({unit})") };
            format!("{noun} from {} to {}{unit}", decimal(lowest, 3), decimal(highest, 3))
        };
        match *self {
            Kind::Switch => "true or false".to_owned(),
            Kind::Whole { lowest, highest, unit } => range("a whole number", lowest, highest, unit),
            Kind::Number { lowest, highest, unit } => range("a number", lowest, highest, unit),
            Kind::Duration { longest } => range("a time", 0.0, longest, "seconds, or like \"150 ms\" or \"9 frames\""),
            Kind::Text { longest } => format!("one line of text, at most {longest} characters"),
            Kind::Color => "a colour like \"#3cd6ff\"".to_owned(),
            Kind::Choice(names) => format!("one of \"{}\"", names.join("\", \"")),
            Kind::Reference(table) => format!("the key of an entry in {table}"),
            Kind::Point { lowest, highest } => range("two whole numbers", lowest.into(), highest.into(), ""),
            Kind::List { fewest, most, .. } => format!("a list of {fewest} to {most} entries"),
            Kind::Map { fewest, most, .. } => format!("an object of {fewest} to {most} entries"),
            Kind::Table(_) | Kind::Patch => "an object".to_owned(),
            Kind::Steps { item, by } => format!("{}, or an object of those by {by}", item.expectation()),
            Kind::Either(first, second) => format!("{} or {}", first.expectation(), second.expectation()),
        }
    }
}

impl Keys {
    pub fn allow(&self, key: &str) -> bool {
        match *self {
            Keys::Letter => matches!(key.as_bytes(), [letter] if letter.is_ascii_alphanumeric() && *letter != b'X'),
            Keys::Count(highest) => key.parse().is_ok_and(|count: u32| count <= highest && count.to_string() == key),
            Keys::Name => !key.is_empty() && is_line(key, 40),
            Keys::OneOf(names) => names.contains(&key),
        }
    }

    pub fn expectation(&self) -> String {
        match *self {
            Keys::Letter => "one letter or digit, but not X".to_owned(),
            Keys::Count(highest) => format!("a whole number from 0 to {highest}"),
            Keys::Name => "1 to 40 characters".to_owned(),
            Keys::OneOf(names) => Kind::Choice(names).expectation(),
        }
    }
}

fn is_line(text: &str, longest: usize) -> bool {
    text.chars().count() <= longest && !text.chars().any(char::is_control)
}

/// Writes whole numbers without a fraction, so that 6 and 6.0 compare equal.
pub fn json_number(number: f64) -> Value {
    if number.fract() == 0.0 && number.abs() <= 9_007_199_254_740_991.0 {
        (number as i64).into()
    } else {
        number.into()
    }
}

fn check_range(value: &mut Value, number: Option<f64>, lowest: f64, highest: f64) -> bool {
    let number = number.filter(|number| (lowest..=highest).contains(number));
    number.map(|number| *value = json_number(number)).is_some()
}

fn check_whole(value: &mut Value, lowest: f64, highest: f64) -> bool {
    check_range(value, value.as_f64().filter(|number| number.fract() == 0.0), lowest, highest)
}

struct Checker {
    pace: Pace,
    faults: Faults,
}

impl Checker {
    fn check(&mut self, kind: &Kind, value: &mut Value, path: &str) {
        if !self.accepts(kind, value, path) {
            self.faults.refuse(path, value, &kind.expectation());
        }
    }

    /// Whether the value itself is right. Faults in its parts are reported on the way.
    fn accepts(&mut self, kind: &Kind, value: &mut Value, path: &str) -> bool {
        match (*kind, &mut *value) {
            (Kind::Switch, Value::Bool(_)) | (Kind::Patch, Value::Object(_)) => true,
            (Kind::Whole { lowest, highest, .. }, _) => check_whole(value, lowest, highest),
            (Kind::Number { lowest, highest, .. }, _) => {
                // JSON has no other way to write a decimal comma than as text.
                let typed = value.as_str().filter(|text| text.contains(',')).and_then(parse_number);
                check_range(value, value.as_f64().or(typed), lowest, highest)
            }
            (Kind::Duration { longest }, Value::String(_)) => {
                parse_duration(value, &self.pace).is_some_and(|seconds| (0.0..=longest).contains(&seconds))
            }
            (Kind::Duration { longest }, _) => check_range(value, value.as_f64(), 0.0, longest),
            (Kind::Text { longest }, Value::String(text)) => is_line(text, longest),
            (Kind::Reference(_), Value::String(text)) => is_line(text, 40),
            (Kind::Color, Value::String(text)) => Color::parse(text).map(|color| *text = color.to_text()).is_some(),
            (Kind::Choice(names), Value::String(text)) => names.contains(&text.as_str()),
            (Kind::Point { lowest, highest }, Value::Array(pair)) => {
                pair.len() == 2 && pair.iter_mut().all(|part| check_whole(part, lowest.into(), highest.into()))
            }
            (Kind::List { item, fewest, most }, Value::Array(items)) => {
                if self.check_count(kind, items.len(), fewest..=most, path) {
                    for (index, entry) in items.iter_mut().enumerate() {
                        self.check(item, entry, &format!("{path}[{index}]"));
                    }
                }
                true
            }
            (Kind::Table(fields), Value::Object(entries)) => {
                self.check_fields(fields, entries, path);
                true
            }
            (Kind::Map { keys, item, fewest, most }, Value::Object(entries)) => {
                if self.check_count(kind, entries.len(), fewest..=most, path) {
                    self.check_entries(keys, item, entries, path);
                }
                true
            }
            (Kind::Steps { item, .. }, Value::Object(_)) => self.accepts(
                &Kind::Map { keys: Keys::Count(HIGHEST_LEVEL as u32), item, fewest: 1, most: 128 },
                value,
                path,
            ),
            (Kind::Steps { item, .. }, _) => self.accepts(item, value, path),
            (Kind::Either(first, second), _) => self.accepts(first, value, path) || self.accepts(second, value, path),
            _ => false,
        }
    }

    fn check_count(&mut self, kind: &Kind, count: usize, allowed: std::ops::RangeInclusive<usize>, path: &str) -> bool {
        if !allowed.contains(&count) {
            self.faults.add(path, &format!("has {count} entries, but must be {}", kind.expectation()));
        }
        allowed.contains(&count)
    }

    fn check_fields(&mut self, fields: &'static [Field], entries: &mut Map<String, Value>, path: &str) {
        for key in entries.keys().filter(|key| Kind::Table(fields).field(key).is_none()) {
            refuse_key(fields, key, path, &mut self.faults);
        }
        for field in fields {
            if !entries.contains_key(field.key)
                && let Some(default) = field.default_value()
            {
                entries.insert(field.key.to_owned(), default);
            }
            let path = join(path, field.key);
            match (entries.get_mut(field.key), field.absent) {
                (Some(value), _) => self.check(&field.kind, value, &path),
                (None, Absent::Allowed) => {}
                (None, _) => self.faults.add(&path, &format!("is missing; it must be {}", field.kind.expectation())),
            }
        }
    }

    fn check_entries(&mut self, keys: Keys, item: &Kind, entries: &mut Map<String, Value>, path: &str) {
        for (key, entry) in entries {
            let path = join(path, &shorten(key));
            if keys.allow(key) {
                self.check(item, entry, &path);
            } else {
                self.faults.add(&path, &format!("has a key that is not allowed; it must be {}", keys.expectation()));
            }
        }
    }
}
