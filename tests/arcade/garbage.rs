//! Surge's meter and loop, and garbage as any variant can use it.

use crate::support::*;

const LOOP: &str = "
    XXXXXXXXX.   XXXXXXXX..   XXXXXXXX..   XXXX..XXXX
    XXXXXXXXX.   XXXXXXXXX.   XXXXXXXXX.   XXXX..XXXX
    XXXXXXXXX.   XXXXXXXXX.   XXXXXX..XX   XXXX..XXXX
    XXXXXXXXX.   XXXXXXXXX.   XXXXXXX.XX   XXXX..XXXX
    ..XXXXXXXX   ..XXXXXXXX   .XXXXXXXXX   XXXX...XXX
    .XXXXXXXXX   .XXXXXXXXX   .XXXXXXXXX   XXXXX.XXXX
    .XXXXXXXXX   XX..XXXXXX   .XXXXXXXXX   X...XXXXXX
    .XXXXXXXXX   XX.XXXXXXX   .XXXXXXXXX   XX.XXXXXXX";

#[test]
fn the_whole_loop_comes_in_order_and_begins_again() {
    let roomy = json!({"wellLayout": {"rows": 100, "visibleRows": 99}, "garbage": {"lightSeconds": "1 frame"}, "queue": {"fixed": "I", "afterFixed": "repeat"}});
    let result = Variant::of(with(patch("surge"), roomy)).run(json!({"level": 15, "ticks": 100_000}));
    let rows: Vec<&str> = LOOP.split_whitespace().collect();
    let expected: Vec<&str> = (0..40).map(|index| rows[index % 8 * 4 + index / 8 % 4]).collect();
    assert_eq!(each(&result, "garbage", "row")[..40], expected);
}

#[test]
fn the_meter_fills_in_six_times_a_lights_frames() {
    let lights = [
        ([0, 9], 99),
        ([10, 12], 79),
        ([13, 14], 69),
        ([15, 16], 59),
        ([17, 18], 49),
        ([19, 30], 39),
        ([31, 39], 29),
        ([40, 99], 19),
    ];
    for (levels, light) in lights {
        for (variant, rows) in [(locking_after(6 * light - 1), 0), (locking_after(6 * light), 1)] {
            for level in levels {
                let result = variant.run(with(clearing("surge", 0, &[]), json!({"level": level, "ticks": 6 * light})));
                assert_eq!(ticks(&result, "garbage").len(), rows, "level {level}");
            }
        }
    }
}

#[test]
fn the_first_light_takes_twice_as_long() {
    let variant = locking_after(1000);
    for (tick, lights) in [(99, 0.5), (198, 1.0), (297, 2.0), (594, 5.0), (900, 5.0)] {
        assert_eq!(
            variant.game(with(clearing("surge", 0, &[]), json!({"ticks": tick}))).garbage_lights(),
            Some(lights)
        );
    }
}

#[test]
fn a_rise_takes_ten_frames_in_which_the_meter_stands_still() {
    let (variant, until) = (locking_after(600), |tick: i64| with(clearing("surge", 0, &[]), json!({"ticks": tick})));
    let result = variant.run(until(640));
    assert_eq!((ticks(&result, "garbage"), ticks(&result, "spawn")), (vec![600], vec![0, 640]));
    assert_eq!(result["board"], json!([".........I", ".........I", ".........I", ".........I", "XXXXXXXXX."]));
    assert_eq!(variant.game(until(610 + 99)).garbage_lights(), Some(0.5));
}

#[test]
fn the_meter_stands_still_during_a_clear() {
    let game = Variant::built_in("surge").game(with(clearing("surge", 1, &[]), json!({"ticks": 99 + 40})));
    assert_eq!(game.garbage_lights(), Some(0.5));
}

#[test]
fn a_lock_with_lines_raises_nothing_and_the_next_does() {
    let result = locking_after(600).run(with(clearing("surge", 1, &[]), json!({"ticks": 1600})));
    assert_eq!(ticks(&result, "garbage"), ticks(&result, "lock")[1..]);
    assert_eq!(result["pieces"], 2);
}

#[test]
fn nothing_rises_while_a_crystal_lies_in_the_top_three_rows() {
    for (height, rows) in [(17, 1), (18, 0)] {
        let result =
            locking_after(600).run(with(clearing("surge", 0, &vec!["X........."; height]), json!({"ticks": 600})));
        assert_eq!(ticks(&result, "garbage").len(), rows);
    }
}

fn starting_rows(garbage: Value, columns: u32) -> Vec<String> {
    Variant::of(json!({"garbage": garbage, "wellLayout": {"columns": columns}}))
        .game(json!({"seed": 3}))
        .well()
        .to_rows()
}

#[test]
fn random_holes_have_their_number_and_move_as_often_as_asked() {
    let moving = starting_rows(json!({"startRows": 15, "holes": 2}), 10);
    assert!(moving.iter().all(|row| row.matches('.').count() == 2));
    let moves = |chance: u32| {
        let rows = starting_rows(json!({"startRows": 15, "holeMoveChance": chance}), 10);
        rows.windows(2).filter(|pair| pair[0] != pair[1]).count()
    };
    assert_eq!((moves(0), moves(100)), (0, 14));
}

#[test]
fn a_pattern_fits_a_well_of_another_width() {
    let garbage = json!({"startRows": 2, "pattern": ["XXXXXXXXX.", ".....XXXXX"]});
    assert_eq!(starting_rows(garbage.clone(), 4), ["XXX.", "...X"]);
    assert_eq!(starting_rows(garbage, 12), ["XXXXXXXXX.XX", ".....XXXXXXX"]);
}

#[test]
fn dug_rows_are_replaced_until_the_goal_is_in_the_well() {
    let variant = Variant::of(json!({
        "garbage": {"startRows": 4, "keepsRows": true, "pattern": ["XXXX..XXXX"]},
        "modes": {"marathon": {"goalGarbage": 7}},
    }));
    let result = variant.run(json!({"queue": "OOOO", "inputs": taps("hardDrop", [0, 1000, 2000, 3000])}));
    assert_eq!((ticks(&result, "garbage").len(), &result["garbageDug"]), (3, &json!(7)));
    assert_eq!(result["status"], "finished");
}
