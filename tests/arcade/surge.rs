//! Surge's field, rotation, timing, levels and score.

use crate::support::*;

/// Cells as `xy` in a box with y down, for each press of a turn key.
pub const STATES: [(&str, [&str; 4]); 7] = [
    ("I", ["01 11 21 31", "20 21 22 23", "01 11 21 31", "20 21 22 23"]),
    ("O", ["11 21 12 22"; 4]),
    ("T", ["01 11 21 12", "10 11 21 12", "11 02 12 22", "10 01 11 12"]),
    ("L", ["01 11 21 02", "10 11 12 22", "21 02 12 22", "00 10 11 12"]),
    ("J", ["01 11 21 22", "10 20 11 12", "01 02 12 22", "10 11 02 12"]),
    ("S", ["11 21 02 12", "00 01 11 12", "11 21 02 12", "00 01 11 12"]),
    ("Z", ["01 11 12 22", "20 11 21 12", "01 11 12 22", "20 11 21 12"]),
];

pub fn at_the_spawn(state: &str) -> Vec<(i64, i64)> {
    let digit = |cell: &str, index: usize| i64::from(cell.as_bytes()[index] - b'0');
    sorted(state.split(' ').map(|cell| (3 + digit(cell, 0), 20 - digit(cell, 1))).collect())
}

fn surge() -> Variant {
    Variant::built_in("surge")
}

#[test]
fn every_turn_key_goes_to_the_next_state() {
    let surge = surge();
    for (kind, states) in STATES {
        for (presses, key) in (0..).zip(["hold", "clockwise", "counterclockwise", "halfTurn", "clockwise"]) {
            let result = surge.run(json!({"queue": kind, "inputs": taps(key, 0..presses)}));
            assert_eq!(cells(&result), at_the_spawn(states[presses as usize % 4]), "{kind} after {presses}");
        }
    }
}

#[test]
fn a_blocked_turn_does_not_kick() {
    let piece = json!({"rotation": "left", "column": -1, "row": 5});
    let result = surge().run(json!({"queue": "T", "piece": piece, "inputs": taps("clockwise", [0])}));
    assert_eq!(result["piece"]["rotation"], "left");
}

#[test]
fn there_is_one_preview_and_no_hold_hard_drop_or_ghost() {
    for id in ["surge", "arcade88", "console89", "master"] {
        let scenario = json!({"queue": "TOI", "inputs": [[1, "hold", "tap"], [2, "hardDrop", "tap"]]});
        let variant = Variant::built_in(id);
        let result = variant.run(scenario.clone());
        assert_eq!((&result["queue"], &result["hold"]), (&json!(["O"]), &Value::Null), "{id}");
        assert_eq!(
            cells(&result),
            [(3, 19), (4, 18), (4, 19), (5, 19)].map(|(x, y)| (x + i64::from(id == "console89"), y))
        );
        assert_eq!(variant.game(scenario).ghost().is_some(), id == "master");
    }
}

#[test]
fn it_ends_only_when_a_piece_cannot_spawn() {
    let result = surge().run(json!({"queue": "OO", "board": vec!["....XX...."; 18], "ticks": 100}));
    assert_eq!((&result["cause"], &result["tick"], &result["pieces"]), (&json!("blocked"), &json!(60), &json!(1)));
}

#[test]
fn lock_entry_and_line_clear_take_30_30_and_40_frames() {
    for (id, lines, spawn) in
        [("surge", 0, 60), ("surge", 1, 100), ("arcade88", 1, 102), ("master", 0, 60), ("master", 1, 101)]
    {
        let result = Variant::built_in(id).run(with(clearing(id, lines, &[]), json!({"ticks": 110})));
        assert_eq!((ticks(&result, "lock"), ticks(&result, "spawn")), (vec![30], vec![0, spawn]), "{id}");
    }
}

#[test]
fn only_falling_a_row_restarts_the_lock_delay() {
    let lock = |board: &str| {
        let (piece, inputs) = (json!({"column": 3, "row": 0}), taps("right", [20, 21]));
        ticks(
            &surge().run(
                json!({"level": 9, "queue": "O", "board": [board], "piece": piece, "inputs": inputs, "ticks": 70}),
            ),
            "lock",
        )
    };
    assert_eq!(lock("....XXXX.."), [30]);
    assert_eq!(lock("....XX...."), [51]);
}

#[test]
fn handling_is_locked_at_each_machines_own() {
    for (id, shifts) in
        [("surge", [1, 13, 14]), ("arcade88", [1, 21, 22]), ("console89", [1, 17, 23]), ("master", [1, 16, 17])]
    {
        let scenario =
            json!({"queue": "O", "handling": {"das": 0, "arr": 0}, "inputs": [[1, "left", "down"]], "ticks": 40});
        assert_eq!(ticks(&Variant::built_in(id).run(scenario), "shift")[..3], shifts, "{id}");
    }
}

#[test]
fn only_master_turns_early() {
    for id in ["surge", "arcade88", "console89", "master"] {
        let variant = Variant::built_in(id);
        let scenario = with(clearing(id, 0, &[]), json!({"queue": "IT", "ticks": 100}));
        let lock = ticks(&variant.run(scenario.clone()), "lock")[0];
        let result = variant.run(with(scenario, json!({"inputs": [[lock + 2, "counterclockwise", "down"]]})));
        assert_eq!(result["piece"]["rotation"], if id == "master" { "left" } else { "up" });
    }
}

#[test]
fn gravity_follows_the_level() {
    let (surge, frames) = (surge(), [16, 14, 12, 10, 8, 6, 4, 3, 2, 1, 10, 8, 6, 4, 2, 1, 1]);
    assert_eq!((0..17).map(|level| frames_a_row(&surge, level)).collect::<Vec<_>>(), frames);
}

#[test]
fn high_speed_falls_two_rows_a_frame_from_level_50() {
    let surge = surge();
    for (mode, level, row) in [("surge", 50, 13), ("highSpeed", 49, 13), ("highSpeed", 50, 8)] {
        assert_eq!(cells(&surge.run(json!({"mode": mode, "level": level, "queue": "O", "ticks": 4})))[0], (4, row));
    }
}

#[test]
fn soft_drop_is_a_row_a_frame_for_m_points_below_level_15() {
    let surge = surge();
    for (level, points) in [(0, 1), (1, 1), (2, 2), (5, 3), (7, 4), (8, 5), (14, 5), (15, 0)] {
        let result = surge.run(json!({"level": level, "queue": "O", "inputs": [[0, "softDrop", "down"]], "ticks": 9}));
        assert_eq!((cells(&result)[0], &result["score"]), ((4, 8), &json!(10 * points)), "level {level}");
    }
}

#[test]
fn clears_score_by_the_multiplier() {
    let surge = surge();
    for (lines, points) in [(1, 100), (2, 400), (3, 900), (4, 2000)] {
        for (level, multiplier) in [(0, 1), (1, 1), (2, 2), (7, 4), (8, 5), (99, 5)] {
            let result =
                surge.run(with(clearing("surge", lines, &["X........."]), json!({"level": level, "ticks": 30})));
            assert_eq!(result["score"], points * multiplier, "{lines} lines at level {level}");
        }
    }
}

#[test]
fn emptying_the_well_scores_tenfold() {
    assert_eq!(surge().run(with(clearing("surge", 4, &[]), json!({"level": 2, "ticks": 30})))["score"], 40_000);
}

/// O pieces that fall down a shaft.
fn down_the_shaft(more: Value) -> Value {
    let scenario = json!({"queue": "OOOOO", "board": vec!["XXXX..XXXX"; 9], "ticks": 5000});
    Variant::of(with(patch("surge"), json!({"garbage": {"lightSeconds": 0}}))).run(with(scenario, more))
}

#[test]
fn clears_in_a_row_earn_no_combo() {
    assert_eq!(each(&down_the_shaft(json!({})), "clear", "points")[..3], [400, 400, 400]);
}

#[test]
fn four_lines_give_a_level_and_spare_lines_are_lost() {
    let board = [vec!["XXXX..XXXX"; 8], vec!["XXXX..XXX."]].concat();
    // Clears of 1, 2, 2, 2 and 1 lines: the level rises at 5, and again at 9 rather than 8.
    let result = down_the_shaft(json!({"board": board}));
    let locks = ticks(&result, "lock");
    assert_eq!(each(&result, "lock", "lines")[..5], [1, 2, 2, 2, 1]);
    assert_eq!(ticks(&result, "levelUp"), [locks[2]]);
    assert_eq!(each(&down_the_shaft(json!({})), "levelUp", "level"), [1, 2]);
    assert_eq!(down_the_shaft(json!({"level": 99}))["level"], 99);
}

#[test]
fn a_lock_with_no_lines_gives_a_level_once_the_timer_has_run_out() {
    for (levels, frames) in [([0, 0], 3480), ([1, 8], 2320), ([9, 10], 3480), ([11, 14], 1740), ([15, 98], 3480)] {
        for (variant, gain) in [(locking_after(frames - 1), 0), (locking_after(frames), 1)] {
            for level in levels {
                let result = variant.run(with(clearing("surge", 0, &[]), json!({"level": level, "ticks": frames})));
                assert_eq!(result["level"], level + gain);
            }
        }
    }
}

#[test]
fn a_clear_restarts_the_level_timer() {
    let second_lock = |lines| locking_after(2000).run(with(clearing("surge", lines, &[]), json!({"ticks": 4500})));
    assert_eq!((&second_lock(0)["level"], &second_lock(1)["level"]), (&json!(1), &json!(0)));
    assert_eq!(second_lock(1)["pieces"], 2);
}
