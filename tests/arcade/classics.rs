//! Where `arcade88`, `console89` and `master` differ from Surge.

use crate::support::*;
use crate::surge::{STATES, at_the_spawn};

#[test]
fn arcade_has_its_own_gravity() {
    let (arcade, frames) = (Variant::built_in("arcade88"), [48, 24, 18, 15, 12, 10, 8, 6, 4, 2, 10, 8, 6, 4, 2, 1, 1]);
    assert_eq!((0..17).map(|level| frames_a_row(&arcade, level)).collect::<Vec<_>>(), frames);
}

#[test]
fn arcade_has_no_hidden_row_to_turn_into() {
    let result = Variant::built_in("arcade88").run(json!({"queue": "T", "inputs": taps("clockwise", [0, 47, 48])}));
    assert_eq!(ticks(&result, "turn"), [48]);
}

#[test]
fn arcade_has_no_garbage_and_no_marks() {
    let result = Variant::built_in("arcade88").run(json!({"ticks": 20_000}));
    assert!(result["tick"].as_i64() > Some(3000));
    assert_eq!((ticks(&result, "garbage"), &result["marks"]), (vec![], &json!([])));
}

#[test]
fn console_pieces_turn_about_column_5_of_the_top_row() {
    let console = Variant::built_in("console89");
    let three_and = |last| [(-1, 0), (0, 0), (1, 0), last];
    let truly = |cells: [(i64, i64); 4]| {
        std::iter::successors(Some(cells), |cells| Some(cells.map(|(x, y)| (-y, x)))).take(4).collect()
    };
    let kinds: [(&str, Vec<_>); 7] = [
        ("T", truly(three_and((0, 1)))),
        ("J", truly(three_and((1, 1)))),
        ("L", truly(three_and((-1, 1)))),
        ("S", vec![[(0, 0), (1, 0), (-1, 1), (0, 1)], [(0, -1), (0, 0), (1, 0), (1, 1)]]),
        ("Z", vec![[(-1, 0), (0, 0), (0, 1), (1, 1)], [(1, -1), (0, 0), (1, 0), (0, 1)]]),
        ("I", vec![three_and((-2, 0)), [(0, -2), (0, -1), (0, 0), (0, 1)]]),
        ("O", vec![[(-1, 0), (0, 0), (-1, 1), (0, 1)]]),
    ];
    for (kind, states) in kinds {
        for (key, presses, state) in
            [("clockwise", 0, 0), ("clockwise", 1, 1), ("clockwise", 2, 2), ("counterclockwise", 1, 3)]
        {
            let result = console.run(json!({"queue": kind, "inputs": taps(key, 0..presses)}));
            assert_eq!(
                cells(&result),
                sorted(states[state % states.len()].map(|(x, y)| (5 + x, 19 - y)).to_vec()),
                "{kind}"
            );
        }
    }
}

#[test]
fn console_gravity_follows_the_level() {
    let console = Variant::built_in("console89");
    let mut frames: Vec<(u32, i64)> = (0..).zip([48, 43, 38, 33, 28, 23, 18, 13, 8, 6]).collect();
    frames.extend([(10, 5), (12, 5), (13, 4), (15, 4), (16, 3), (18, 3), (19, 2), (28, 2), (29, 1), (99, 1)]);
    for (level, frames) in frames {
        assert_eq!(frames_a_row(&console, level), frames, "level {level}");
    }
}

#[test]
fn a_console_piece_locks_when_gravity_finds_it_landed() {
    let console = Variant::built_in("console89");
    let result = console.run(json!({"level": 9, "queue": "O", "ticks": 120}));
    assert_eq!((ticks(&result, "land"), ticks(&result, "lock")), (vec![107], vec![113]));
    let drumming = console.run(json!({"level": 9, "queue": "O", "inputs": taps("softDrop", 108..120)}));
    assert_eq!(ticks(&drumming, "lock"), [113]);
}

#[test]
fn console_soft_drop_is_a_row_in_two_frames() {
    let result = Variant::built_in("console89").run(json!({"inputs": [[3, "softDrop", "down"]], "ticks": 10}));
    assert_eq!(ticks(&result, "softDrop"), [3, 5, 7, 9]);
}

#[test]
fn console_entry_grows_with_the_height_of_the_lock() {
    let console = Variant::built_in("console89");
    let wait = |scenario: Value| {
        let result = console.run(with(scenario, json!({"level": 29, "ticks": 60})));
        ticks(&result, "spawn")[1] - ticks(&result, "lock")[0]
    };
    for (row, frames) in [(0, 10), (1, 10), (2, 12), (5, 12), (6, 14), (9, 14), (10, 16), (13, 16), (14, 18), (16, 18)]
    {
        assert_eq!(wait(json!({"queue": "O", "board": vec!["....X....."; row]})), frames, "row {row}");
    }
    assert_eq!(wait(clearing("console89", 1, &[])), 18 + 10);
}

#[test]
fn console_scores_by_the_level_plus_one_with_nothing_for_an_empty_well() {
    let console = Variant::built_in("console89");
    for (lines, points) in [(1, 40), (2, 100), (3, 300), (4, 1200)] {
        for level in [0, 19] {
            assert_eq!(
                console.run(with(clearing("console89", lines, &[]), json!({"level": level, "ticks": 60})))["score"],
                points * (level + 1)
            );
        }
    }
}

#[test]
fn the_first_console_level_up_depends_on_the_start_and_the_next_takes_ten_lines() {
    let console = Variant::built_in("console89");
    for start in 0..30 {
        let lines = console.game(json!({"level": start})).lines_to_next_level();
        assert_eq!(i64::from(lines), (10 * start + 10).min((10 * start - 50).max(100)), "start {start}");
    }
    let game = console.game(json!({"queue": "OOOOOO", "board": vec!["XXXX..XXXX"; 10], "ticks": 4800}));
    assert_eq!((game.tally().lines, game.level(), game.lines_to_next_level()), (10, 1, 10));
}

#[test]
fn master_turns_surges_shapes_both_ways() {
    let master = Variant::built_in("master");
    for (kind, states) in STATES {
        for (key, presses, state) in
            [("counterclockwise", 1, 1), ("counterclockwise", 2, 2), ("clockwise", 1, 3), ("halfTurn", 1, 0)]
        {
            assert_eq!(
                cells(&master.run(json!({"queue": kind, "inputs": taps(key, 0..presses)}))),
                at_the_spawn(states[state])
            );
        }
    }
}

#[test]
fn master_kicks_right_then_left_but_not_an_i_or_off_the_middle_column() {
    let master = Variant::built_in("master");
    // The box stands in columns 3 to 6 and rows 0 to 3, and turns counter-clockwise. Each case ends with its leftmost column.
    let cases: [(&str, &str, [&str; 4], Option<i64>); 8] = [
        ("T", "left", ["..........", "..........", "...X......", ".........."], Some(4)),
        ("T", "left", ["..........", "..........", ".....X....", ".........."], Some(2)),
        ("S", "up", ["...X......", "..........", "..........", ".........."], Some(4)),
        ("Z", "left", ["..........", "..........", ".....X....", ".........."], Some(2)),
        ("I", "left", ["..........", "...X......", "..........", ".........."], None),
        ("T", "up", ["....X.....", "..........", "..........", ".........."], None),
        ("J", "up", ["..........", "..........", "....X.....", ".........."], None),
        ("L", "down", ["...X......", "....X.....", "..........", ".........."], Some(4)),
    ];
    for (kind, rotation, board, leftmost) in cases {
        let piece = json!({"rotation": rotation, "column": 3, "row": 0});
        let result =
            master.run(json!({"queue": kind, "board": board, "piece": piece, "inputs": taps("counterclockwise", [0])}));
        let turned = result["piece"]["rotation"] != rotation;
        assert_eq!(turned.then(|| cells(&result)[0].0), leftmost, "{kind} from {rotation} in {board:?}");
    }
}

#[test]
fn master_shows_a_ghost_below_level_100() {
    let master = Variant::built_in("master");
    assert_eq!([99, 100].map(|level| master.game(json!({"level": level})).ghost().is_some()), [true, false]);
}

#[test]
fn master_soft_drop_locks_and_scores_nothing() {
    let result =
        Variant::built_in("master").run(json!({"queue": "O", "inputs": [[0, "softDrop", "down"]], "ticks": 30}));
    assert_eq!((ticks(&result, "lock"), &result["score"]), (vec![17], &json!(0)));
}

#[test]
fn a_tap_on_soft_drop_does_not_slow_instant_gravity() {
    let result = Variant::built_in("master").run(json!({"level": 500, "queue": "O", "inputs": taps("softDrop", [0])}));
    assert_eq!(cells(&result)[0], (4, 0));
}

#[test]
fn master_levels_rise_by_pieces_and_lines_and_only_lines_end_a_section() {
    let master = Variant::built_in("master");
    for (level, lines, reached, score) in [
        (0, 0, 1, 0),
        (0, 4, 5, 2000),
        (99, 0, 99, 0),
        (99, 1, 101, 100),
        (100, 2, 103, 800),
        (998, 0, 998, 0),
        (997, 3, 999, 9000),
    ] {
        let result = master.run(with(clearing("master", lines, &[]), json!({"level": level, "ticks": 30})));
        assert_eq!((&result["level"], &result["score"]), (&json!(reached), &json!(score)), "{lines} lines at {level}");
        assert_eq!(result["status"] == "finished", reached == 999);
    }
}

#[test]
fn master_gravity_counts_in_256ths_of_a_row() {
    let table = "0:4 30:6 35:8 40:10 50:12 60:16 70:32 80:48 90:64 100:80 120:96 140:112 160:128 170:144 200:4 220:32 230:64 \
        233:96 236:128 239:160 243:192 247:224 251:256 300:512 330:768 360:1024 400:1280 420:1024 450:768 500:5120";
    let master = Variant::built_in("master");
    for (level, speed) in table.split(' ').map(|step| step.split_once(':').unwrap()) {
        let (level, speed): (u32, i64) = (level.parse().unwrap(), speed.parse().unwrap());
        let frames = (16 * 256 / speed).max(1);
        let result = master.run(json!({"level": level, "queue": "O", "ticks": frames - 1}));
        assert_eq!(cells(&result)[0].1, (18 - frames * speed / 256).max(0), "level {level}");
    }
}
