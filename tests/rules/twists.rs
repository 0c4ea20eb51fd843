use crate::scenarios::*;

const LOW_PAIR: [&str; 3] = [
    "XXXX......", //
    "XXX...XXXX",
    "XXXX.XXXX.",
];
const HIGH_PAIR: [&str; 3] = [
    "...X.X....", //
    "XXX...XXXX",
    "XXXX..XXX.",
];
const RIGHT_PAIR: [&str; 3] = [
    ".....X....", //
    "..........",
    "XXXX.XXXXX",
];
const LEFT_PAIR: [&str; 3] = [
    "XXXX.XXXXX", //
    "..........",
    "XXXX......",
];

/// Turns a T clockwise about column 4 of the middle row, then drops it.
fn twist(board: &[String], from: &str) -> Value {
    let piece = json!({"rotation": from, "column": 3, "row": -1});
    simulate(
        json!({"queue": "T", "board": board, "piece": piece, "inputs": [[0, "clockwise", "tap"], [1, "hardDrop", "tap"]]}),
    )
}

#[test]
fn both_front_corners_make_a_full_twist_and_one_a_mini_in_every_facing() {
    for (from, full, mini) in [
        ("left", HIGH_PAIR, LOW_PAIR),
        ("up", RIGHT_PAIR, LEFT_PAIR),
        ("right", LOW_PAIR, HIGH_PAIR),
        ("down", LEFT_PAIR, RIGHT_PAIR),
    ] {
        for (board, name, points) in [(full, "full", [400, 800]), (mini, "mini", [100, 200])] {
            let without_line = board.map(|row| format!("{}.", &row[..9]));
            for (lines, board) in [without_line, board.map(str::to_owned)].iter().enumerate() {
                let result = twist(board, from);
                let seen = (each(&result, "lock", "twist"), &result["lines"], &result["score"]);
                assert_eq!(
                    seen,
                    (vec![json!(name)], &json!(lines), &json!(points[lines])),
                    "from {from} in {board:#?}"
                );
            }
        }
    }
}

#[test]
fn a_kick_of_one_across_and_two_down_makes_a_mini_full() {
    let board = [
        "XX........", //
        "X.........",
        "X.XXXXXXXX",
        "X..XXXXXXX",
        "X..XXXXXXX",
    ];
    let inputs = json!([[0, "clockwise", "tap"], [1, "hardDrop", "tap"]]);
    let result = simulate(json!({"queue": "T", "board": board, "piece": {"column": 1, "row": 1}, "inputs": inputs}));
    assert_eq!((each(&result, "lock", "twist"), &result["lines"]), (vec![json!("full")], &json!(2)));
}

#[test]
fn a_twist_needs_a_turn_as_the_last_movement() {
    let piece = json!({"rotation": "down", "column": 3, "row": -1});
    let placed = simulate(json!({"queue": "T", "board": LOW_PAIR, "piece": piece, "inputs": [[1, "hardDrop", "tap"]]}));
    let fallen = simulate(
        json!({"queue": "T", "board": ["...X......", "...X......", "XXXX.XXXX."], "inputs": [[0, "clockwise", "tap"], [1, "hardDrop", "tap"]]}),
    );
    assert_eq!([each(&placed, "lock", "twist"), each(&fallen, "lock", "twist")], [["none"], ["none"]]);
}

#[test]
fn a_refused_move_after_the_turn_keeps_the_twist() {
    let piece = json!({"rotation": "right", "column": 3, "row": -1});
    let inputs = json!([[0, "clockwise", "tap"], [1, "left", "tap"], [2, "softDrop", "tap"]]);
    let result = simulate(json!({"queue": "T", "board": LOW_PAIR, "piece": piece, "inputs": inputs, "ticks": 600}));
    assert_eq!(each(&result, "lock", "twist"), ["full"]);
}

#[test]
fn under_the_immobile_rule_any_shape_twists_where_it_cannot_move() {
    let board = [
        "XXXX..XXXX", //
        "XXX...XXXX",
    ];
    let twist_of = |variant: Value| {
        let piece = json!({"rotation": "right", "column": 3, "row": -1});
        let inputs = json!([[1, "clockwise", "tap"], [2, "hardDrop", "tap"]]);
        each(
            &simulate(json!({"variant": variant, "queue": "S", "board": board, "piece": piece, "inputs": inputs})),
            "lock",
            "twist",
        )
    };
    assert_eq!(twist_of(json!({"twistRule": "immobile", "pieceKinds": {"S": {"canTwist": true}}})), ["full"]);
    assert_eq!(twist_of(json!({"twistRule": "immobile"})), ["none"]);
}
