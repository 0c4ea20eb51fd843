//! Undo and redo, gravity off, positions and coaching.

use crate::player::Player;
use crate::scenarios::document;
use crate::support::{refusal, sent};
use crystal_cascade::internals::app::Screen;
use crystal_cascade::internals::app::practice::Coach;
use crystal_cascade::internals::model::Action::*;
use crystal_cascade::internals::model::{Action, Point};
use crystal_cascade::internals::replay::scenario::result_json;
use crystal_cascade::internals::training::Finesse;
use crystal_cascade::internals::tuning::built_in;
use serde_json::{Value, json};

fn practising(patch: Value) -> Player {
    let mut player = Player::new();
    player.app.choose_variant(document(&patch));
    player.practise("marathon");
    player
}

fn set_queue(player: &mut Player, queue: &str) {
    player.app.open_practice_tools();
    player.app.set_queue(queue).unwrap();
    player.app.resume();
    player.wait(10.0);
}

fn coach(player: &Player) -> &Coach {
    player.app.practice().unwrap().coach.as_ref().unwrap()
}

fn finesse(player: &Player) -> &Finesse {
    &player.session().finesse
}

fn shortest(player: &Player) -> Vec<(Action, bool)> {
    finesse(player).latest.as_ref().unwrap().shortest.iter().map(|press| (press.key, press.is_held)).collect()
}

fn assert_replays(player: &mut Player) {
    player.wait(5.0);
    assert_eq!(result_json(&sent(&player.session().replay()).verify().unwrap()), player.state());
}

#[test]
fn undo_back_past_the_first_hold_is_the_start_again() {
    let [mut player, mut untouched] = [(); 2].map(|()| {
        let mut player = Player::new();
        player.start(json!({"variant": {"wellLayout": {"rows": 80}}, "seed": 5}));
        player
    });
    player.tap(&[Hold, Left, HardDrop, Hold, HardDrop, HardDrop, Hold]);
    for _ in 0..4 {
        assert!(player.app.can_undo());
        player.app.undo();
    }
    assert!(!player.app.can_undo());
    // Three more bags show that the generator was put back too.
    for _ in 0..21 {
        assert_eq!(player.position(), untouched.position());
        player.tap(&[HardDrop]);
        untouched.tap(&[HardDrop]);
    }
    assert_replays(&mut player);
}

#[test]
fn in_every_built_in_variant_undo_and_redo_go_piece_by_piece() {
    for id in built_in::IDS {
        let mut player = Player::new();
        player.app.choose_variant(document(&json!(id)));
        player.app.practise();
        let mut positions = vec![];
        for side in [Left, Right] {
            while player.session().game().piece().is_none() {
                player.wait(10.0);
            }
            positions.push(player.position());
            player.hold_for(side, 250.0);
            player.tap(&[HardDrop]);
            // Some variants have no hard drop.
            player.app.press(SoftDrop, player.session().game().tally().pieces < positions.len() as u64, player.app.now);
            while player.session().game().tally().pieces < positions.len() as u64 {
                player.wait(10.0);
            }
            player.app.press(SoftDrop, false, player.app.now);
        }
        for position in positions.iter().rev() {
            player.app.undo();
            assert_eq!(player.position(), *position, "{id}");
        }
        for position in &positions[1..] {
            player.app.redo();
            assert_eq!(player.position(), *position, "{id}");
        }
        assert_replays(&mut player);
    }
}

#[test]
fn a_new_piece_ends_the_redo() {
    let mut player = practising(json!({}));
    player.tap(&[HardDrop, HardDrop]);
    player.app.undo();
    player.app.undo();
    player.tap(&[Left]);
    assert!(player.app.can_redo());
    player.tap(&[HardDrop]);
    assert!(!player.app.can_redo());
}

#[test]
fn a_game_with_an_undo_sets_no_best_but_the_next_one_does() {
    let mut player = Player::new();
    player.start(json!({}));
    player.tap(&[HardDrop]);
    player.app.undo();
    player.drop_until_results();
    assert!(player.stored("best:").is_empty() && player.stored("history:").is_empty());
    player.app.undo();
    assert_eq!((player.app.screen(), &player.state()["status"]), (Screen::Play, &json!("playing")));

    player.app.restart();
    player.drop_until_results();
    player.app.undo();
    assert!(player.app.screen() == Screen::Results && player.session().is_new_best);
}

#[test]
fn without_gravity_only_a_drop_brings_a_piece_down() {
    let mut player = practising(json!({}));
    player.app.set_gravity(false);
    player.app.restart();
    player.wait(10.0);
    let piece = player.state()["piece"].clone();
    player.wait(600_000.0);
    assert_eq!(player.state()["piece"], piece);
    player.hold_for(SoftDrop, 1600.0);
    assert_eq!(player.state()["pieces"], 1);
    player.app.set_gravity(true);
    player.wait(25_000.0);
    assert_eq!(player.state()["pieces"], 2);
    assert_replays(&mut player);
}

#[test]
fn a_painted_position_plays_restarts_and_travels_as_a_code() {
    let mut player = practising(json!({"wellLayout": {"columns": 6}}));
    player.tap(&[HardDrop]);
    player.app.open_practice_tools();
    player.app.empty_well();
    for column in [0, 3, 5] {
        player.app.paint(Point::new(column, 0), true);
    }
    player.app.paint(Point::new(3, 0), false);
    player.app.practice_mut().unwrap().brush = Some(b'T');
    player.app.paint(Point::new(0, 1), true);
    player.app.set_queue("i, o s z t l j i i o").unwrap();
    player.app.set_hold(Some(b'Z'));
    player.app.set_gravity(false);
    assert!(refusal(player.app.set_queue("IQ")).contains("\"Q\" is not one of the kinds"));

    let mut friend = Player::new();
    crate::apps::open_position(&mut friend.app, &player.app.position_code().unwrap()).unwrap();
    for player in [&mut player, &mut friend] {
        assert_eq!(player.app.screen(), Screen::Practice);
        player.app.go_back();
        for _ in 0..2 {
            player.wait(5000.0);
            assert_eq!(
                (&player.state()["board"], &player.state()["hold"]),
                (&json!(["T.....", "X....X"]), &json!("Z"))
            );
            assert_eq!(player.session().position().queue, "IOSZTLJIIO");
            player.tap(&[HardDrop]);
            assert_eq!((&player.state()["lines"], &player.state()["score"]), (&json!(1), &json!(138)));
            assert_replays(player);
            player.app.restart();
        }
        player.drop_until_results();
        assert!(player.stored("best:").is_empty());
    }
}

#[test]
fn the_coach_counts_wasted_presses_and_shows_the_shortest() {
    let mut player = practising(json!({}));
    player.app.set_coaching(Some(false));
    set_queue(&mut player, "OTLOI");
    player.tap(&[Left, Left, Left, Left, HardDrop]);
    assert_eq!((finesse(&player).wasted, shortest(&player)), (3, vec![(Left, true)]));
    player.tap(&[Clockwise, Clockwise, Clockwise, SoftDrop, HardDrop]);
    assert_eq!((finesse(&player).wasted, shortest(&player)), (5, vec![(Counterclockwise, false)]));
    player.tap(&[Left, Hold]);
    player.hold_for(Right, 400.0);
    player.tap(&[HardDrop]);
    assert_eq!((finesse(&player).wasted, shortest(&player)), (5, vec![(Right, true)]));
}

#[test]
fn the_coach_goes_by_the_variants_own_turns() {
    let no_half_turn = json!({"controls": {"halfTurn": "nothing"}});
    for (patch, wasted) in [(json!({}), 1), (no_half_turn, 0)] {
        let mut player = practising(patch);
        player.app.set_coaching(Some(false));
        set_queue(&mut player, "T");
        player.tap(&[Clockwise, Clockwise, HardDrop]);
        assert_eq!(finesse(&player).wasted, wasted);
    }
}

#[test]
fn a_retry_gives_the_piece_back_until_it_is_placed_cleanly() {
    let mut player = practising(json!({}));
    player.app.set_coaching(Some(true));
    set_queue(&mut player, "IO");
    player.tap(&[HardDrop]);
    let before = player.position();
    for _ in 0..2 {
        player.tap(&[Right, Left, Left, HardDrop]);
        assert_eq!(player.position(), before);
        assert!(coach(&player).target().is_some() && !player.app.can_redo());
    }
    player.tap(&[Left, HardDrop]);
    assert_eq!((&player.state()["pieces"], finesse(&player).wasted, coach(&player).target()), (&json!(2), 4, None));
    assert_replays(&mut player);
}

#[test]
fn a_stage_with_other_pieces_is_not_made_into_a_position_that_could_never_be_opened() {
    let stage = json!({"overrides": {"pieceKinds": {"a": {"cells": [[0, 0]]}}}});
    let trigger = json!({"when": "lock", "then": [{"do": "stage", "stage": "s"}]});
    let mut player = practising(json!({"stages": {"s": stage}, "triggers": {"Go": trigger}}));
    player.wait(10.0);
    assert!(player.app.position_code().is_some());
    player.app.press(HardDrop, true, player.app.now);
    player.wait(400.0);
    player.app.open_practice_tools();
    player.app.empty_well();
    assert_eq!((player.app.position_code(), &player.app.state_json()["pieces"]), (None, &json!(1)));
}
