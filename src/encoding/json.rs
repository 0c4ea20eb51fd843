//! Small ways to build and walk JSON.

use super::parse_number;
use crate::model::LARGEST_COUNT;
use serde_json::{Map, Value};

/// Writes whole numbers without a fraction, so that 6 and 6.0 compare equal.
pub fn json_number(number: f64) -> Value {
    if number.fract() == 0.0 && number.abs() <= LARGEST_COUNT as f64 { (number as i64).into() } else { number.into() }
}

/// A number may be written as text, which is also JSON's only way to a decimal comma.
pub fn number_of(value: &Value) -> Option<f64> {
    value.as_f64().or_else(|| parse_number(value.as_str()?))
}

/// Builds an object in far less code than `json!` expands to.
pub fn object(entries: &mut [(&str, Value)]) -> Value {
    let mut object = Map::new();
    for (key, value) in entries {
        object.insert((*key).to_owned(), value.take());
    }
    Value::Object(object)
}

pub fn empty_object() -> Value {
    Value::Object(Map::new())
}

/// An object's keys with their values; nothing for what is no object.
pub fn entries_of(value: &Value) -> impl Iterator<Item = (&String, &Value)> {
    value.as_object().into_iter().flatten()
}
