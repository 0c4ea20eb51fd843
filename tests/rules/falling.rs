use crate::scenarios::*;

fn row_at(mut scenario: Value, tick: i64) -> i64 {
    (scenario["queue"], scenario["ticks"]) = ("O".into(), tick.into());
    lowest_row(&simulate(scenario))
}

#[test]
fn at_level_one_a_piece_falls_on_ticks_999_and_1999() {
    assert_eq!([0, 998, 999, 1998, 1999].map(|tick| row_at(json!({}), tick)), [19, 19, 18, 18, 17]);
}

#[test]
fn the_curve_gives_the_published_times() {
    let rules = document(&Value::Null).rules(None).unwrap();
    for (level, seconds) in [(1, 1.0), (2, 0.793), (5, 0.35520), (10, 0.064152), (15, 0.0070586), (20, 0.00045540)] {
        assert!((rules.fall_seconds(level) / seconds - 1.0).abs() < 2e-5, "level {level}");
    }
}

#[test]
fn gravity_keeps_its_fraction_and_can_pass_several_rows_in_a_tick() {
    assert_eq!([640, 641].map(|tick| row_at(json!({"level": 10}), tick)), [10, 9]);
    assert_eq!([0, 1, 8].map(|tick| row_at(json!({"level": 20}), tick)), [17, 15, 0]);
}

#[test]
fn where_the_curve_turns_negative_gravity_is_instant() {
    for level in [116, 117] {
        assert_eq!(row_at(json!({"variant": {"logic": {"countLevel": {"lastLevel": 200}}}, "level": level}), 0), 0);
    }
}

#[test]
fn no_input_restarts_gravity() {
    let inputs = json!([[500, "left", "tap"], [600, "clockwise", "tap"], [700, "right", "tap"]]);
    assert_eq!(row_at(json!({"inputs": inputs}), 999), 18);
}

#[test]
fn soft_drop_falls_at_once_scores_each_row_and_does_not_lock() {
    let scenario = json!({"inputs": [[0, "softDrop", "down"]]});
    assert_eq!([0, 48, 49, 99].map(|tick| row_at(scenario.clone(), tick)), [18, 18, 17, 16]);
    let result = simulate(json!({"queue": "O", "inputs": [[0, "softDrop", "down"]], "ticks": 1200}));
    assert_eq!((lowest_row(&result), &result["score"], &result["pieces"]), (0, &json!(19), &json!(0)));
}

#[test]
fn soft_drop_is_never_slower_than_its_slowest() {
    let scenario =
        json!({"variant": {"modes": {"marathon": {"fallSeconds": 100}}}, "inputs": [[0, "softDrop", "down"]]});
    assert_eq!(row_at(scenario, 99), 16);
}

#[test]
fn hard_drop_scores_two_a_row_at_any_level() {
    let result = simulate(json!({"queue": "T", "level": 5, "inputs": [[0, "hardDrop", "tap"]]}));
    assert_eq!((&result["score"], &result["board"]), (&json!(38), &json!(["....T.....", "...TTT...."])));
}
