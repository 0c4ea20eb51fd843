use crate::support::{column, document, simulate, ticks};
use crystal_cascade::internals::engine::{Game, Setup};
use crystal_cascade::internals::model::{Action, Input};
use crystal_cascade::internals::tuning::Handling;
use serde_json::{Value, json};

fn play_with(handling: Value, inputs: Value, last: i64) -> Value {
    simulate(json!({"handling": handling, "queue": "TTT", "inputs": inputs, "ticks": last}))
}

#[test]
fn a_tap_away_from_the_wall_steps_once_and_the_held_key_takes_over() {
    let inputs = json!([[0, "right", "down"], [400, "left", "down"], [440, "left", "up"]]);
    assert_eq!(column(&play_with(Value::Null, inputs.clone(), 439)), 6);
    let result = play_with(Value::Null, inputs, 900);
    assert_eq!(ticks(&result, "shift"), [0, 150, 180, 210, 400, 440]);
    assert_eq!(column(&result), 7);
}

#[test]
fn the_older_key_takes_over_at_once_however_briefly_it_was_held() {
    let inputs = json!([[0, "right", "down"], [20, "left", "down"], [40, "left", "up"]]);
    assert_eq!(ticks(&play_with(Value::Null, inputs, 110), "shift"), [0, 20, 40, 70, 100]);
}

#[test]
fn with_recharge_the_older_key_waits_out_das_again() {
    let inputs = json!([[0, "right", "down"], [400, "left", "down"], [440, "left", "up"]]);
    assert_eq!(ticks(&play_with(json!({"rechargeOnTurn": true}), inputs, 900), "shift")[4..], [400, 590]);
}

#[test]
fn the_newer_of_two_held_keys_wins_and_letting_go_of_the_older_changes_nothing() {
    let result = play_with(Value::Null, json!([[0, "right", "down"], [50, "left", "down"], [100, "right", "up"]]), 900);
    assert_eq!(ticks(&result, "shift"), [0, 50, 200, 230, 260]);
    assert_eq!(column(&result), 0);
}

#[test]
fn das_is_exact_to_the_millisecond() {
    for (length, columns) in [(65, 1), (70, 1), (71, 2), (75, 2)] {
        let inputs = json!([[10, "right", "down"], [10 + length, "right", "up"]]);
        assert_eq!(column(&play_with(json!({"das": "70 ms"}), inputs, 500)), 3 + columns, "a press of {length} ms");
    }
}

#[test]
fn arr_zero_reaches_the_wall_in_one_tick() {
    let result = play_with(json!({"das": "70 ms", "arr": 0}), json!([[10, "right", "down"]]), 500);
    assert_eq!(ticks(&result, "shift"), [10, 80, 80, 80]);
    let result = play_with(json!({"das": 0, "arr": 0}), json!([[10, "left", "down"], [20, "right", "down"]]), 500);
    assert_eq!((column(&result), ticks(&result, "shift").len()), (7, 10));
}

#[test]
fn das_cut_holds_back_the_next_piece() {
    let inputs = json!([[0, "right", "down"], [140, "hardDrop", "tap"]]);
    let result = play_with(json!({"dasCut": "100 ms"}), inputs.clone(), 340);
    assert_eq!(ticks(&result, "spawn"), [0, 200]);
    assert_eq!(ticks(&result, "shift"), [0, 300, 330]);
    assert_eq!(ticks(&play_with(Value::Null, inputs, 240), "shift"), [0, 200, 230]);
}

#[test]
fn das_cut_lets_a_fresh_press_through() {
    let inputs = json!([[0, "hardDrop", "tap"], [70, "left", "tap"]]);
    assert_eq!(ticks(&play_with(json!({"dasCut": "100 ms"}), inputs, 300), "shift"), [70]);
}

#[test]
fn das_charges_through_a_clear() {
    let inputs = json!([[0, "hardDrop", "tap"], [100, "left", "down"]]);
    let result = simulate(json!({"queue": "IT", "board": ["XXX....XXX"], "inputs": inputs, "ticks": 500}));
    assert_eq!(ticks(&result, "shift"), [420, 450, 480]);
}

#[test]
fn das_charges_through_the_countdown() {
    let rules = document(&Value::Null).rules(None).unwrap();
    let handling = Handling::new(&rules, &json!({"arr": 0})).unwrap();
    let mut game = Game::new(rules.clone(), handling, &Setup::default());
    game.input(Input { tick: -150, action: Action::Left, pressed: true });
    game.run_to(0);
    assert_eq!(rules.cells(&game.piece().unwrap()).map(|cell| cell.column).min(), Some(0));
}
