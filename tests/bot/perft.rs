//! The published placement counts.

use crate::start;
use crystal_cascade::internals::bot::perft;
use serde_json::{Value, json};

fn count(variant: Value, queue: &str) -> u64 {
    let start = start(json!({"variant": variant}));
    perft(&start.rules, start.game().well().grid(), queue.as_bytes())
}

#[test]
fn single_pieces() {
    let counts = ["T", "J", "L", "I", "S", "Z", "O"].map(|queue| count(Value::Null, queue));
    assert_eq!(counts, [34, 34, 34, 17, 17, 17, 9]);
}

#[test]
fn queues() {
    let counts = ["IO", "IOL", "IOLJ", "IOLJS"].map(|queue| count(Value::Null, queue));
    assert_eq!(counts, [153, 5266, 188_374, 3_497_187]);
}

#[test]
fn the_count_depends_on_the_kicks() {
    let no_kicks =
        json!({"kicks": {"standard": {"right-down": [[0, 0]], "left-down": [[0, 0]], "right-up": [[0, 0]]}}});
    assert!(count(no_kicks, "IOLJ") < 188_374);
}
