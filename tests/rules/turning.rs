use crate::scenarios::*;

#[test]
fn a_turn_at_the_wall_kicks() {
    let piece = json!({"rotation": "right", "column": -1, "row": 5});
    let result = simulate(json!({"queue": "T", "piece": piece, "inputs": [[0, "clockwise", "tap"]]}));
    assert_eq!(cells(&result), [(0, 7), (1, 6), (1, 7), (2, 7)]);
}

#[test]
fn the_ceiling_is_solid() {
    let piece = json!({"column": 3, "row": 19});
    let result = simulate(json!({"queue": "I", "piece": piece, "inputs": [[0, "clockwise", "tap"]]}));
    assert_eq!(cells(&result), [(3, 18), (3, 19), (3, 20), (3, 21)]);
}

#[test]
fn a_missing_list_forbids_the_turn() {
    let variant = json!({"kicks": {"standard": {"up-right": null}}});
    let turned = |key: &str| {
        simulate(json!({"variant": variant, "queue": "T", "inputs": [[0, key, "tap"]]}))["piece"]["rotation"].clone()
    };
    assert_eq!([turned("clockwise"), turned("counterclockwise")], ["up", "left"]);
}

/// `#` is garbage. Digits are empty cells: the first piece covers 1 and 3, and after a half turn 2 and 3.
fn half_turn(kind: &str, from: &str, picture: &[&str]) {
    let marked = |marks: &str| {
        let rows = (0..).zip(picture.iter().rev());
        sorted(
            rows.flat_map(|(row, text)| {
                (0..).zip(text.chars()).filter(|cell| marks.contains(cell.1)).map(move |cell| (cell.0, row))
            })
            .collect(),
        )
    };
    let board: Vec<String> =
        picture.iter().map(|row| format!("{row:.<10}").replace(['1', '2', '3'], ".").replace('#', "X")).collect();
    let at = |inputs: Value| {
        let places =
            (-2..5).flat_map(|column| (-2..5).map(move |row| json!({"rotation": from, "column": column, "row": row})));
        let scenario =
            |piece: &Value, inputs: &Value| json!({"queue": kind, "board": board, "piece": piece, "inputs": inputs});
        let is_drawn = |piece: &Value| {
            read(&scenario(piece, &json!([]))).is_ok_and(|read| cells(&read.run().unwrap()) == marked("13"))
        };
        simulate(scenario(&places.into_iter().find(is_drawn).expect("a place as drawn"), &inputs))
    };
    assert_eq!(cells(&at(json!([[0, "halfTurn", "tap"]]))), marked("23"), "{picture:#?}");
}

#[test]
fn each_half_turn_test_is_taken_when_those_before_it_are_blocked() {
    half_turn("T", "up", &["#####", "##1##", "#333#", "##2##"]);
    // "Up" lifts the piece.
    half_turn("T", "up", &["#####", "#232#", "#131#", "#####"]);
    half_turn("T", "up", &["#####", "##322", "#113#", "#####"]);
    half_turn("T", "up", &["#####", "223##", "#311#", "#####"]);
    half_turn("T", "up", &["#####", "##1##", "#1332", "###2#"]);
}

#[test]
fn every_half_turn_list_is_tried_in_order_in_all_four_facings() {
    let rules = document(&Value::Null).rules(None).unwrap();
    let lists = &rules.document.json()["kicks"]["standard"];
    for (from, to) in [("up", "down"), ("right", "left"), ("down", "up"), ("left", "right")] {
        let shape = |rotation: &str, column: i64, row: i64| {
            cells(&simulate(json!({"queue": "T", "piece": {"rotation": rotation, "column": column, "row": row}})))
        };
        let kicks: Vec<(i64, i64)> = serde_json::from_value(lists[format!("{from}-{to}")].clone()).unwrap();
        assert_eq!(kicks.len(), 5);
        for (right, up) in kicks {
            let (before, after) = (shape(from, 3, 2), shape(to, 3 + right, 2 + up));
            let cell =
                |column, row| if before.contains(&(column, row)) || after.contains(&(column, row)) { '.' } else { 'X' };
            let board: Vec<String> =
                (0..9).rev().map(|row| (0..10).map(|column| cell(column, row)).collect()).collect();
            let piece = json!({"rotation": from, "column": 3, "row": 2});
            let result =
                simulate(json!({"queue": "T", "board": board, "piece": piece, "inputs": [[0, "halfTurn", "tap"]]}));
            assert_eq!(cells(&result), after, "{from}-{to} by [{right},{up}]");
        }
    }
}

#[test]
fn a_half_turn_with_every_test_blocked_changes_nothing_and_spends_no_reset() {
    let board = ["XXXXXXXXX.", "XXXX.XXXX.", "XX....XXX."];
    let inputs = [taps("halfTurn", 1..=30), taps("left", [400])].concat();
    let result = simulate(
        json!({"queue": "T", "board": board, "piece": {"column": 3, "row": -2}, "inputs": inputs, "ticks": 600}),
    );
    assert_eq!((ticks(&result, "turn").len(), ticks(&result, "lock")), (0, vec![500]));

    let open_above = ["XXXXXXXXX.", "XXX..XXXX.", "XX....XXX."];
    let variant = json!({"kicks": {"standard": {"up-down": [[0, 0]]}}});
    let result = simulate(
        json!({"variant": variant, "queue": "T", "board": open_above, "piece": {"column": 3, "row": -2}, "inputs": inputs, "ticks": 999}),
    );
    assert_eq!(ticks(&result, "lock"), [400 + 500]);
}
