//! Checks JSON against its declaration, fills in defaults and writes each value in its one usual form.

use super::fault::Trail;
use super::schema::{Absent, Field, HIGHEST_LEVEL, Keys, Kind, MAX_STEPS};
use super::unknown_keys::{refuse_entry, refuse_field};
use super::{Color, Faults, Pace, formula, json_number, parse_duration};
use crate::encoding::number_of;
use serde_json::{Map, Value};

/// Checks and completes `value`. References are not followed, as they need the whole document.
pub fn check_table(kind: &Kind, value: &mut Value, pace: &Pace) -> Faults {
    let mut checker = Checker { pace: *pace, faults: Faults::default() };
    checker.check(kind, value, Trail::Root);
    checker.faults
}

impl Keys {
    pub fn allow(&self, key: &str) -> bool {
        match *self {
            Keys::Letter => matches!(key.as_bytes(), [letter] if letter.is_ascii_alphanumeric() && *letter != b'X'),
            Keys::Count(highest) => key.parse().is_ok_and(|count: u32| count <= highest && count.to_string() == key),
            Keys::Name => !key.is_empty() && is_text(key, 40),
            Keys::Word => formula::is_name(key),
            Keys::OneOf(names) => names.contains(&key),
        }
    }
}

/// Text that may be this long is prose, and may have line breaks and tabs.
pub const PROSE: usize = 200;

fn is_text(text: &str, longest: usize) -> bool {
    let is_allowed = |letter: char| !letter.is_control() || (longest >= PROSE && matches!(letter, '\n' | '\r' | '\t'));
    text.chars().count() <= longest && text.chars().all(is_allowed)
}

fn check_range(value: &mut Value, number: Option<f64>, lowest: f64, highest: f64) -> bool {
    let number = number.filter(|number| (lowest..=highest).contains(number));
    number.map(|number| *value = json_number(number)).is_some()
}

fn check_whole(value: &mut Value, lowest: f64, highest: f64) -> bool {
    check_range(value, number_of(value).filter(|number| number.fract() == 0.0), lowest, highest)
}

struct Checker {
    pace: Pace,
    faults: Faults,
}

impl Checker {
    fn check(&mut self, kind: &Kind, value: &mut Value, trail: Trail) {
        if !self.accepts(kind, value, trail) {
            let advice = match (kind, &*value) {
                (Kind::Table(fields), _) => {
                    let keys: Vec<&str> = fields.iter().take(3).map(|field| field.key).collect();
                    format!(", with keys such as {}", keys.join(", "))
                }
                (Kind::Map { .. }, Value::Array(_)) => ", each under a key of its own".to_owned(),
                _ => String::new(),
            };
            self.faults.refuse(&trail.path(), value, &(kind.expectation() + &advice));
        }
    }

    /// Whether the value itself is right. Faults in its parts are reported on the way.
    fn accepts(&mut self, kind: &Kind, value: &mut Value, trail: Trail) -> bool {
        match (*kind, &mut *value) {
            (Kind::Switch, Value::Bool(_)) | (Kind::Patch, Value::Object(_)) => true,
            (Kind::Whole { lowest, highest, .. }, _) => check_whole(value, lowest, highest),
            (Kind::Number { lowest, highest, .. }, _) => check_range(value, number_of(value), lowest, highest),
            (Kind::Duration { longest }, Value::String(_)) => {
                parse_duration(value, &self.pace).is_some_and(|seconds| (0.0..=longest).contains(&seconds))
            }
            (Kind::Duration { longest }, _) => check_range(value, value.as_f64(), 0.0, longest),
            (Kind::Text { longest }, Value::String(text)) => is_text(text, longest),
            // Its names need the whole document, so it is read with the references.
            (Kind::Formula, Value::String(_)) => true,
            (Kind::Formula, Value::Number(number)) => {
                *value = json_number(number.as_f64().unwrap_or(0.0)).to_string().into();
                true
            }
            (Kind::Reference(_), Value::String(text)) => is_text(text, 40),
            (Kind::Color, Value::String(text)) => Color::parse(text).map(|color| *text = color.to_text()).is_some(),
            (Kind::Choice(names), Value::String(text)) => {
                let meant = names.iter().find(|name| name.eq_ignore_ascii_case(text.trim()));
                meant.map(|name| *text = (*name).to_owned()).is_some()
            }
            (Kind::Point { lowest, highest }, Value::Array(pair)) => {
                pair.len() == 2 && pair.iter_mut().all(|part| check_whole(part, lowest.into(), highest.into()))
            }
            (Kind::List { item, fewest, most }, Value::Array(items)) => {
                if self.check_count(kind, items.len(), fewest..=most, trail) {
                    for (index, entry) in items.iter_mut().enumerate() {
                        self.check(item, entry, Trail::Item(&trail, index));
                    }
                }
                true
            }
            (Kind::Table(fields), Value::Object(entries)) => {
                self.check_fields(fields, entries, trail);
                true
            }
            (Kind::Map { keys, item, fewest, most }, Value::Object(entries)) => {
                // A misspelt key beside a full set is the cause of the count, so it is named first.
                let known = entries.keys().filter(|key| keys.allow(key)).count();
                let count = if known < fewest { entries.len() } else { known };
                if self.check_count(kind, count, fewest..=most, trail) {
                    self.check_entries(keys, item, entries, trail);
                }
                true
            }
            (Kind::Steps { item, .. }, Value::Object(_)) => self.accepts(
                &Kind::Map { keys: Keys::Count(HIGHEST_LEVEL as u32), item, fewest: 1, most: MAX_STEPS },
                value,
                trail,
            ),
            (Kind::Steps { item, .. }, _) => self.accepts(item, value, trail),
            (Kind::Either(first, second), _) => self.accepts(first, value, trail) || self.accepts(second, value, trail),
            _ => false,
        }
    }

    fn check_count(
        &mut self,
        kind: &Kind,
        count: usize,
        allowed: std::ops::RangeInclusive<usize>,
        trail: Trail,
    ) -> bool {
        if !allowed.contains(&count) {
            self.faults.add(&trail.path(), &format!("has {count} entries, but must be {}", kind.expectation()));
        }
        allowed.contains(&count)
    }

    fn check_fields(&mut self, fields: &'static [Field], entries: &mut Map<String, Value>, trail: Trail) {
        for key in entries.keys().filter(|key| Kind::Table(fields).field(key).is_none()) {
            refuse_field(fields, key, &trail.path(), &mut self.faults);
        }
        for field in fields {
            if !entries.contains_key(field.key)
                && let Some(default) = field.default_value()
            {
                entries.insert(field.key.to_owned(), default);
            }
            let trail = Trail::Key(&trail, field.key);
            match (entries.get_mut(field.key), field.absent) {
                (Some(value), _) => self.check(&field.kind, value, trail),
                (None, Absent::Allowed) => {}
                (None, _) => {
                    self.faults.add(&trail.path(), &format!("is missing; it must be {}", field.kind.expectation()))
                }
            }
        }
    }

    fn check_entries(&mut self, keys: Keys, item: &Kind, entries: &mut Map<String, Value>, trail: Trail) {
        for (key, entry) in entries {
            if keys.allow(key) && *entry == false && !matches!(item, Kind::Switch) {
                self.faults.refuse(
                    &Trail::Key(&trail, key).path(),
                    entry,
                    &format!("{}, or null to remove it", item.expectation()),
                );
            } else if keys.allow(key) {
                self.check(item, entry, Trail::Key(&trail, key));
            } else {
                refuse_entry(keys, key, &trail.path(), &mut self.faults);
            }
        }
    }
}
