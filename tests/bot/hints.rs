//! The bot's advice on someone else's piece.

use crate::start;
use crystal_cascade::internals::bot::{Advice, Hint};
use crystal_cascade::internals::engine::Game;
use crystal_cascade::internals::model::{Action, Input};
use serde_json::{Value, json};

fn game(scenario: Value) -> Game {
    let mut game = start(scenario).game();
    game.run_to(0);
    game
}

fn advice(game: &Game) -> Advice {
    let mut hint = Hint::new(game).unwrap();
    (0..1000).find_map(|_| hint.think()).unwrap()
}

fn lines_of(game: &Game, advice: Advice) -> u32 {
    game.well().grid().clone().place(game.rules().shape(&advice.piece), advice.piece.at)
}

#[test]
fn it_finds_a_tuck() {
    let game = game(json!({"board": ["X.........", "....XXXXXX"], "queue": "L", "variant": {"previewSlots": null}}));
    let cells: Vec<_> = game.rules().cells(&advice(&game).piece).map(|cell| (cell.column, cell.row)).collect();
    assert!(cells.contains(&(0, 0)), "{cells:?}");
}

#[test]
fn it_finds_a_placement_that_only_a_kick_reaches() {
    let board = ["XX........", "X.........", "X.XXXXXXXX", "X..XXXXXXX", "X.XXXXXXXX"];
    let game = game(json!({"board": board, "queue": "T", "variant": {"previewSlots": null}}));
    assert_eq!(lines_of(&game, advice(&game)), 3);
}

#[test]
fn it_advises_the_hold_only_while_that_is_allowed() {
    let mut game = game(json!({"board": vec!["XXXXXXXXX."; 4], "queue": "SZSZSZS", "hold": "I"}));
    let first = advice(&game);
    assert!(first.uses_hold && lines_of(&game, first) == 4);
    game.input(Input { tick: 1, action: Action::Hold, pressed: true });
    let second = advice(&game);
    assert!(!second.uses_hold && second.piece == first.piece);
}

#[test]
fn it_does_not_peek_at_a_piece_that_no_preview_shows() {
    let slots = json!({"next1": null, "next2": null, "next3": null, "next4": null, "next5": null});
    let game = game(json!({"board": vec!["XXXXXXXXX."; 4], "queue": "SI", "variant": {"previewSlots": slots}}));
    assert_eq!(advice(&game).piece.kind, b'S');
}

#[test]
fn it_advises_only_what_gravity_leaves_in_reach() {
    let scenario = |level| json!({"board": vec![".XX......."; 12], "queue": "I", "level": level, "variant": {"previewSlots": null}});
    let reaches_the_shaft = |mut game: Game| {
        game.run_to(100);
        game.rules().cells(&advice(&game).piece).any(|cell| cell.column == 0)
    };
    assert!(reaches_the_shaft(game(scenario(1))));
    assert!(!reaches_the_shaft(game(scenario(20))));
}

#[test]
fn there_is_none_between_pieces() {
    assert!(Hint::new(&start(json!({})).game()).is_none());
}
