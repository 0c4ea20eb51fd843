use crate::scenarios::*;

#[test]
fn a_short_scenario_gives_its_whole_result() {
    let inputs = json!([[10, "left", "down"], [400, "left", "up"], [500, "hardDrop", "tap"]]);
    let result = simulate(
        json!({"mode": "marathon", "level": 1, "seed": 7, "queue": "TIOSZLJ", "inputs": inputs, "ticks": 2000}),
    );
    let expected = json!({
        "status": "playing", "tick": 2000, "score": 38, "lines": 0, "level": 1, "pieces": 1,
        "board": [".T........", "TTT......."], "hold": null, "queue": ["O", "S", "Z", "L", "J"],
        "piece": {"kind": "I", "rotation": "up", "cells": [[3, 18], [4, 18], [5, 18], [6, 18]]},
    });
    for (key, value) in expected.as_object().unwrap() {
        assert_eq!(&result[key], value, "{key}");
    }
    assert_eq!(
        [ticks(&result, "spawn"), ticks(&result, "shift"), ticks(&result, "lock")],
        [vec![0, 560], vec![10, 160, 190], vec![500]]
    );
}

#[test]
fn inputs_count_by_tick_then_by_order_and_none_after_the_last_tick() {
    let inputs = json!([[9, "hardDrop", "tap"], [5, "left", "tap"], [9, "left", "tap"], [900, "hardDrop", "tap"]]);
    let result = simulate(json!({"queue": "O", "inputs": inputs, "ticks": 100}));
    assert_eq!((&result["board"], &result["tick"]), (&json!(["...OO.....", "...OO....."]), &json!(100)));
}

#[test]
fn a_start_level_above_a_lowered_last_level_stands_for_the_last() {
    let result = simulate(json!({"variant": {"logic": {"countLevel": {"lastLevel": 5}}}, "level": 15}));
    assert_eq!(result["level"], 5);
}

#[test]
fn a_bad_scenario_is_refused_with_its_place() {
    for (scenario, place) in [
        (json!([]), "A scenario must be"),
        (json!({"mode": "marthon"}), "mode is \"marthon\""),
        (json!({"level": 99}), "level is 99"),
        (json!({"seed": -1}), "seed is -1"),
        (json!({"seed": 1u64 << 53}), "seed is"),
        (json!({"queue": "TQ"}), "queue is \"TQ\""),
        (json!({"board": ["XX"]}), "board[0]"),
        (json!({"board": ["XXXXXXXXé"]}), "board[0]"),
        (json!({"marks": [{"column": 0, "row": -1, "power": "F"}]}), "marks[0]"),
        (json!({"piece": {"column": 20, "row": 0}}), "piece puts"),
        (json!({"inputs": [[1, "jump", "tap"]]}), "inputs[0]"),
        (json!({"inputs": [[-1, "left", "tap"]]}), "inputs[0]"),
        (json!({"inputs": 3}), "inputs is 3"),
        (json!({"handling": {"das": "soon"}}), "handling.das"),
        (json!({"tick": 5}), "did you mean \"ticks\""),
    ] {
        let message = read(&scenario).err().map(|faults| faults.to_string()).unwrap_or_default();
        assert!(message.contains(place), "{scenario} gave {message:?}");
    }
}

#[test]
fn an_endless_scenario_is_refused_at_a_limit() {
    let faults = read(&json!({"mode": "zen", "ticks": (1u64 << 53) - 1})).unwrap().run().unwrap_err();
    assert!(faults.to_string().contains("limit"), "{faults}");
}
