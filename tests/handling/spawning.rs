//! What keys do across a spawn: early turn, early hold and the drop guard.

use crate::support::{lowest_row, simulate, ticks};
use serde_json::{Value, json};

/// An I clears a line on tick 0, and a T follows on tick 420.
fn after_a_clear(handling: Value, presses: Value) -> Value {
    let inputs = [&[json!([0, "hardDrop", "tap"])], &presses.as_array().unwrap()[..]].concat();
    simulate(json!({"handling": handling, "queue": "ITJL", "board": ["XXX....XXX"], "inputs": inputs, "ticks": 900}))
}

fn piece(result: &Value) -> [&str; 2] {
    ["kind", "rotation"].map(|key| result["piece"][key].as_str().unwrap())
}

#[test]
fn hold_and_a_turn_during_a_clear_turn_the_incoming_piece_once() {
    for [first, second] in [["hold", "clockwise"], ["clockwise", "hold"]] {
        let result = after_a_clear(Value::Null, json!([[100, first, "down"], [200, second, "down"]]));
        assert_eq!((piece(&result), &result["hold"]), (["J", "right"], &json!("T")));
        assert_eq!(ticks(&result, "turn"), [420]);
    }
}

#[test]
fn an_early_press_counts_only_while_it_is_down_and_only_once() {
    assert_eq!(
        piece(&after_a_clear(Value::Null, json!([[100, "clockwise", "tap"], [200, "hold", "tap"]]))),
        ["T", "up"]
    );
    let result = after_a_clear(Value::Null, json!([[100, "clockwise", "down"], [500, "hardDrop", "tap"]]));
    assert_eq!(piece(&result), ["J", "up"]);
}

#[test]
fn early_turn_and_early_hold_switch_off_apart() {
    let presses = json!([[100, "hold", "down"], [200, "counterclockwise", "down"]]);
    assert_eq!(piece(&after_a_clear(json!({"earlyTurn": false}), presses.clone())), ["J", "up"]);
    assert_eq!(piece(&after_a_clear(json!({"earlyHold": false}), presses)), ["T", "left"]);
}

/// The first piece drops down a shaft at the left. The other columns are full up to the hidden rows, and beyond in `top`.
fn on_a_full_well(top: &[&str], queue: &str, action: &str) -> Value {
    let board = [top, &["..XXXXXXX."; 20]].concat();
    let inputs = json!([[0, "hardDrop", "tap"], [10, action, "down"]]);
    simulate(json!({"queue": queue, "board": board, "piece": {"column": -1, "row": 0}, "inputs": inputs, "ticks": 100}))
}

#[test]
fn where_only_the_upright_piece_fits_it_spawns_upright() {
    let result = on_a_full_well(&[], "OT", "clockwise");
    assert_eq!((&result["status"], piece(&result)), (&json!("playing"), ["T", "up"]));
}

#[test]
fn an_early_hold_never_brings_in_a_piece_that_cannot_spawn() {
    let result = on_a_full_well(&["......X..."], "OTI", "hold");
    assert_eq!((&result["status"], piece(&result), &result["hold"]), (&json!("playing"), ["T", "up"], &Value::Null));
}

/// The first piece starts on the floor and locks by itself on tick 500. The next spawns on tick 560.
fn after_a_lock(handling: Value, inputs: Value, last: i64) -> Value {
    simulate(json!({"handling": handling, "queue": "TTT", "piece": {"row": -2}, "inputs": inputs, "ticks": last}))
}

#[test]
fn a_late_hard_drop_leaves_the_new_piece_up_and_a_later_one_drops_it() {
    let inputs = json!([[590, "hardDrop", "tap"], [610, "hardDrop", "tap"]]);
    assert_eq!(lowest_row(&after_a_lock(Value::Null, inputs.clone(), 609)), 19);
    assert_eq!(ticks(&after_a_lock(Value::Null, inputs.clone(), 620), "lock"), [500, 610]);
    assert_eq!(ticks(&after_a_lock(json!({"dropGuard": 0}), inputs, 620), "lock"), [500, 590]);
}

#[test]
fn a_hold_neither_ends_nor_renews_the_guard() {
    let inputs = json!([[580, "hold", "tap"], [590, "hardDrop", "tap"], [610, "hardDrop", "tap"]]);
    assert_eq!(ticks(&after_a_lock(Value::Null, inputs, 620), "lock"), [500, 610]);
}

#[test]
fn the_guard_never_slows_one_hard_drop_after_another() {
    let result = after_a_lock(Value::Null, json!([[0, "hardDrop", "tap"], [60, "hardDrop", "tap"]]), 100);
    assert_eq!(ticks(&result, "lock"), [0, 60]);
}

#[test]
fn an_instant_soft_drop_held_over_waits_for_the_guard() {
    let (instant, held) = (json!({"softDropFactor": "instant"}), json!([[0, "softDrop", "down"]]));
    assert_eq!(lowest_row(&after_a_lock(instant.clone(), held.clone(), 580)), 19);
    assert_eq!(lowest_row(&after_a_lock(instant.clone(), held.clone(), 610)), 2);
    assert_eq!(lowest_row(&after_a_lock(json!({"softDropFactor": "instant", "dropGuard": 0}), held, 560)), 2);
    assert_eq!(
        lowest_row(&after_a_lock(instant, json!([[570, "softDrop", "down"]]), 570)),
        2,
        "a fresh press is meant"
    );
}
