use crate::scenarios::*;

const OPEN: &str = "XXXXX.XXXX";
const SPARE: &str = "X.........";

/// Drops an upright I into column 5 for each `I`, and an O at the left wall for each `O`. Drops score nothing.
fn play(mut scenario: Value, queue: &str) -> Value {
    let mut inputs = Vec::new();
    for (tick, kind) in (0..).step_by(1000).zip(queue.chars()) {
        let keys: &[&str] = if kind == 'I' { &["clockwise"] } else { &["left"; 4] };
        inputs.extend(keys.iter().chain(&["hardDrop"]).map(|key| json!([tick, key, "tap"])));
    }
    scenario["variant"]["logic"]["scorePoints"]["hardDropPoints"] = 0.into();
    (scenario["queue"], scenario["inputs"]) = (queue.into(), inputs.into());
    simulate(scenario)
}

fn open_rows(count: usize) -> Vec<&'static str> {
    [vec![SPARE], vec![OPEN; count]].concat()
}

#[test]
fn clears_score_by_their_lines_times_the_level() {
    for (lines, points) in [(1, 100), (2, 300), (3, 500), (4, 800)] {
        assert_eq!(play(json!({"board": open_rows(lines), "level": 3}), "I")["score"], points * 3);
    }
}

#[test]
fn back_to_back_survives_a_lock_with_no_lines_but_a_combo_does_not() {
    assert_eq!(each(&play(json!({"board": open_rows(8)}), "II"), "clear", "points"), [800, 1200 + 50]);
    assert_eq!(each(&play(json!({"board": open_rows(8)}), "IOI"), "clear", "points"), [800, 1200]);
}

#[test]
fn a_combo_grows_and_back_to_back_rounds_down() {
    let variant = json!({"clearNames": {"none": {"1": {"isDifficult": true}}}, "logic": {"scorePoints": {"backToBackTimes": 1.259}}});
    let board = [vec![SPARE], vec!["XXX....XXX"; 3]].concat();
    let result = simulate(
        json!({"variant": variant, "board": board, "queue": "III", "inputs": taps("hardDrop", [0, 1000, 2000])}),
    );
    assert_eq!(each(&result, "clear", "points"), [100, 125 + 50, 125 + 100]);
}

#[test]
fn an_easy_clear_breaks_back_to_back() {
    let inputs = json!([
        [0, "clockwise", "tap"],
        [0, "hardDrop", "tap"],
        [1000, "hardDrop", "tap"],
        [2000, "clockwise", "tap"],
        [2000, "hardDrop", "tap"],
    ]);
    let board = [vec![SPARE, "XXX....XXX"], vec![OPEN; 8]].concat();
    let result = simulate(json!({"board": board, "queue": "III", "inputs": inputs}));
    assert_eq!(each(&result, "clear", "points"), [800, 100 + 50, 800 + 100]);
}

#[test]
fn an_all_clear_adds_its_points() {
    let result = play(json!({"board": vec![OPEN; 4], "level": 2}), "I");
    assert_eq!((&result["score"], &result["board"]), (&json!((800 + 2000) * 2), &json!([])));
}

#[test]
fn a_clear_is_multiplied_by_the_level_before_it() {
    let result = play(json!({"board": open_rows(12)}), "IOIOI");
    assert_eq!(
        (each(&result, "clear", "points"), &result["level"]),
        (vec![json!(800), json!(1200), json!(1200)], &json!(2))
    );
}

#[test]
fn five_lines_use_the_last_row_of_the_table_unless_they_have_their_own() {
    let long = json!({"I": {"cells": [[0, 2], [1, 2], [2, 2], [3, 2], [4, 2]], "rotationColumn": 2, "rotationRow": 2}});
    let result = play(json!({"variant": {"pieceKinds": long}, "board": open_rows(5)}), "I");
    assert_eq!((&result["lines"], &result["score"]), (&json!(5), &json!(800)));
    let variant = json!({"pieceKinds": long, "clearNames": {"none": {"5": {"points": 1500}}}});
    assert_eq!(play(json!({"variant": variant, "board": open_rows(5)}), "I")["score"], 1500);
}

#[test]
fn a_score_stops_at_the_largest_exact_number() {
    let logic =
        json!({"scorePoints": {"backToBackTimes": 1000, "allClearTimes": 1000}, "countLevel": {"lastLevel": 9999}});
    let variant = json!({"clearNames": {"none": {"4": {"points": 1_000_000_000}}}, "logic": logic, "modes": {"marathon": {"fallSeconds": 9}}});
    assert_eq!(
        play(json!({"variant": variant, "board": vec![OPEN; 8], "level": 9999}), "II")["score"],
        (1u64 << 53) - 1
    );
}
