//! Scenarios in, results out, as with `cascade simulate`.
// Each test binary uses its own part of this.
#![allow(dead_code)]

use crystal_cascade::internals::scenario::Scenario;
use crystal_cascade::internals::tuning::{Document, Faults};
pub use serde_json::{Value, json};

pub fn document(patch: &Value) -> Document {
    if patch.is_null() {
        Document::stock()
    } else {
        Document::stock().patched(patch).unwrap_or_else(|faults| panic!("{faults}"))
    }
}

pub fn read(scenario: &Value) -> Result<Scenario, Faults> {
    Scenario::read(scenario, &document(&scenario["variant"]))
}

pub fn simulate(scenario: Value) -> Value {
    read(&scenario).and_then(|scenario| scenario.run()).unwrap_or_else(|faults| panic!("{faults}"))
}

/// One field of each event of a type.
pub fn each(result: &Value, kind: &str, field: &str) -> Vec<Value> {
    let events = result["events"].as_array().unwrap().iter();
    events.filter(|event| event["type"] == kind).map(|event| event[field].clone()).collect()
}

pub fn ticks(result: &Value, kind: &str) -> Vec<i64> {
    each(result, kind, "tick").iter().map(|tick| tick.as_i64().unwrap()).collect()
}

pub fn taps(action: &str, ticks: impl IntoIterator<Item = i64>) -> Vec<Value> {
    ticks.into_iter().map(|tick| json!([tick, action, "tap"])).collect()
}

/// The falling piece's cells, sorted.
pub fn cells(result: &Value) -> Vec<(i64, i64)> {
    sorted(serde_json::from_value(result["piece"]["cells"].clone()).unwrap())
}

pub fn sorted(mut cells: Vec<(i64, i64)>) -> Vec<(i64, i64)> {
    cells.sort_unstable();
    cells
}

pub fn lowest_row(result: &Value) -> i64 {
    cells(result).iter().map(|cell| cell.1).min().unwrap()
}
