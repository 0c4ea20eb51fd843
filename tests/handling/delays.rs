//! The delays, counted in frames as their definitions say.

use crate::support::{column, lowest_row, simulate, ticks};
use serde_json::{Value, json};

/// A row a frame, so the first piece falls from row 19 on frames 0 to 18 and lands on the last of them.
fn play_frames(board: Value, inputs: Value, last: i64) -> Value {
    let logic = json!({
        "pieceGravity": {"rowSeconds": "1 frame", "lockDelaySeconds": "30 frames", "lockResetLimit": 0},
        "clearFullLines": {"entrySeconds": "12 frames", "clearSeconds": "40 frames", "lineEntrySeconds": "7 frames"},
    });
    let variant = json!({"clock": {"frameLocked": true}, "logic": logic});
    simulate(json!({"variant": variant, "queue": "II", "board": board, "inputs": inputs, "ticks": last}))
}

#[test]
fn lock_delay_counts_the_landing_frame_and_not_the_lock_frame() {
    assert_eq!([17, 18].map(|frame| lowest_row(&play_frames(json!([]), json!([]), frame))), [1, 0]);
    let result = play_frames(json!([]), json!([[47, "left", "tap"], [48, "left", "tap"]]), 48);
    assert_eq!((ticks(&result, "shift"), ticks(&result, "lock")), (vec![47], vec![48]));
}

#[test]
fn entry_delay_runs_from_the_lock_and_the_piece_moves_on_its_spawn_frame() {
    let result = play_frames(json!([]), json!([[5, "hardDrop", "tap"], [16, "left", "tap"], [17, "left", "tap"]]), 17);
    assert_eq!((ticks(&result, "spawn"), column(&result)), (vec![0, 17], 2));
}

#[test]
fn line_entry_delay_follows_the_clear_in_place_of_entry_delay() {
    let result = play_frames(json!(["XXX....XXX"]), json!([[5, "hardDrop", "tap"]]), 60);
    assert_eq!(ticks(&result, "spawn"), [0, 5 + 40 + 7]);
}

#[test]
fn the_soft_drop_factor_divides_the_time_of_a_row() {
    let fallen = |factor: Value| {
        let inputs = json!([[0, "softDrop", "down"]]);
        19 - lowest_row(&simulate(
            json!({"handling": {"softDropFactor": factor}, "queue": "T", "inputs": inputs, "ticks": 100}),
        ))
    };
    assert_eq!([json!(20), json!(40), json!(100), json!("instant")].map(fallen), [3, 5, 11, 19]);
}
