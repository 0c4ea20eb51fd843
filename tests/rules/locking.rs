use crate::scenarios::*;

/// An O that rests from tick 0, on the floor or on the board.
fn resting(board: &[&str], inputs: Vec<Value>) -> Value {
    let piece = json!({"column": 3, "row": board.len() as i64 - 2});
    simulate(json!({"queue": "OO", "board": board, "piece": piece, "inputs": inputs, "ticks": 9000}))
}

fn slides(count: i64, every: i64) -> Vec<Value> {
    (1..=count).map(|step| json!([step * every, if step % 2 == 0 { "left" } else { "right" }, "tap"])).collect()
}

#[test]
fn a_piece_can_be_moved_until_the_tick_before_its_lock() {
    assert_eq!(ticks(&resting(&[], vec![]), "lock")[0], 500);
    assert_eq!(ticks(&resting(&[], taps("left", [499])), "lock")[0], 999);
    let too_late = resting(&[], taps("left", [500]));
    assert_eq!((ticks(&too_late, "lock")[0], ticks(&too_late, "shift").len()), (500, 0));
}

#[test]
fn a_piece_slid_for_ever_locks_once_its_resets_are_spent() {
    assert_eq!(ticks(&resting(&[], slides(80, 100)), "lock")[0], 15 * 100 + 500);
}

#[test]
fn the_timer_stands_still_in_the_air() {
    let variant = json!({"logic": {"pieceGravity": {"lockResetLimit": 0}}});
    let inputs = json!([[300, "right", "tap"], [900, "left", "tap"]]);
    let piece = json!({"column": 3, "row": -1});
    let result = simulate(
        json!({"variant": variant, "queue": "O", "board": ["XXXXX....."], "piece": piece, "inputs": inputs, "ticks": 1500}),
    );
    assert_eq!(ticks(&result, "lock"), [900 + 200]);
}

#[test]
fn a_new_lowest_row_renews_timer_and_count() {
    let mut inputs = slides(20, 10);
    inputs.extend(taps("right", [300, 310, 1200]));
    let result = resting(&["XXXXXX...."], inputs);
    assert_eq!(ticks(&result, "lock")[0], 1200 + 500);
    assert_eq!(result["board"], json!([".......OO.", "XXXXXX.OO."]));
}

#[test]
fn a_refused_move_on_the_tick_of_a_fall_locks_nothing_in_the_air() {
    let inputs =
        [vec![json!([0, "left", "down"])], taps("hold", [1]), taps("clockwise", (1..19).map(|row| row * 1000))]
            .concat();
    let result = simulate(json!({"queue": "IO", "inputs": inputs, "ticks": 19_600}));
    assert_eq!(result["board"], json!(["OO........", "OO........"]));
}

#[test]
fn the_next_piece_waits_for_entry_or_for_the_clear() {
    let drop_on = |row: &str, ticks: i64| {
        simulate(
            json!({"queue": "II", "board": ["X.........", row], "inputs": [[10, "hardDrop", "tap"]], "ticks": ticks}),
        )
    };
    assert_eq!(ticks(&drop_on("XX.....XXX", 999), "spawn"), [0, 70]);
    assert_eq!(ticks(&drop_on("XXX....XXX", 999), "spawn"), [0, 430]);
    let shattering = drop_on("XXX....XXX", 429);
    assert_eq!((&shattering["lines"], &shattering["piece"]), (&json!(1), &Value::Null));
    assert_eq!(drop_on("XXX....XXX", 430)["board"], json!(["X........."]));
}

#[test]
fn with_no_waits_pieces_follow_within_a_tick_but_none_locks_by_itself_on_its_spawn_tick() {
    let logic = json!({"clearFullLines": {"entrySeconds": 0}, "pieceGravity": {"lockDelaySeconds": 0}});
    let variant = json!({"logic": logic, "modes": {"zen": {"fallSeconds": 1e-9}}});
    let dropped = simulate(json!({"variant": variant, "inputs": taps("hardDrop", [5, 5, 5])}));
    assert_eq!(ticks(&dropped, "spawn"), [0, 5, 5, 5]);
    let left_alone = simulate(json!({"variant": variant, "mode": "zen", "ticks": 1000}));
    assert_eq!(ticks(&left_alone, "lock"), (1..=1000).collect::<Vec<_>>());
}
