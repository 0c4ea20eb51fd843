//! JSON from the bytes of a file or a link.

use super::Faults;
use serde_json::Value;

pub const MOST_BYTES: usize = 256 * 1024;
pub const DEEPEST: usize = 16;

/// Reads JSON of any size; the caller limits that.
pub fn parse(bytes: &[u8]) -> Result<Value, Faults> {
    serde_json::from_slice(bytes).map_err(|error| Faults::one("", &format!("This is not valid JSON: {error}")))
}

/// The limits on a variant, however it arrived.
pub fn check_limits(patch: &Value) -> Result<(), Faults> {
    fn is_within(value: &Value, depth: usize) -> bool {
        match value {
            Value::Array(items) => depth > 0 && items.iter().all(|item| is_within(item, depth - 1)),
            Value::Object(entries) => depth > 0 && entries.values().all(|entry| is_within(entry, depth - 1)),
            _ => true,
        }
    }
    if !is_within(patch, DEEPEST) {
        return Err(Faults::one("", "The variant is nested deeper than the limit of 16"));
    }
    if patch.to_string().len() > MOST_BYTES {
        return Err(Faults::one("", "The variant is larger than the limit of 256 KiB"));
    }
    Ok(())
}
