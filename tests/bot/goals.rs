//! What the bot must achieve, at 20 presses a second.

use crate::{played, start};
use crystal_cascade::internals::bot::has_goal;
use crystal_cascade::internals::engine::{Ending, Game};
use serde_json::{Value, json};

/// The games of the seeds from 1 up.
fn games(scenario: Value, seeds: u64, most_pieces: u64) -> impl Iterator<Item = (u64, Game)> {
    let mut start = start(scenario);
    (1..=seeds).map(move |seed| {
        start.setup.seed = seed;
        (seed, played(&start, most_pieces).game().clone())
    })
}

fn assert_finishes(scenario: Value, seeds: u64, most_pieces: u64) {
    for (seed, game) in games(scenario.clone(), seeds, most_pieces) {
        assert_eq!(game.ending(), Some(Ending::Finished), "{scenario}, seed {seed}: {:?}", game.tally());
    }
}

#[test]
fn finishes_marathon() {
    assert_finishes(json!({"mode": "marathon"}), 20, 400);
}

#[test]
fn finishes_sprint_within_110_pieces() {
    assert_finishes(json!({"mode": "sprint"}), 20, 110);
}

#[test]
fn clears_40_lines_of_surge_in_150_pieces() {
    for (seed, game) in games(json!({"variant": "surge"}), 20, 150) {
        assert!(game.tally().lines >= 40 && game.ending().is_none(), "seed {seed}: {:?}", game.tally());
    }
}

#[test]
fn finishes_sprint_in_wells_6_and_13_wide() {
    for columns in [6, 13] {
        assert_finishes(json!({"variant": {"wellLayout": {"columns": columns}}, "mode": "sprint"}), 20, 150);
    }
}

#[test]
fn finishes_sprint_with_a_changed_piece_set() {
    let corner = json!({"cells": [[0, 1], [1, 1], [1, 2]], "rotationColumn": 1, "rotationRow": 1});
    let cup = json!({"cells": [[0, 1], [1, 1], [2, 1], [0, 2], [2, 2]], "rotationColumn": 1, "rotationRow": 1});
    let kinds = json!({"I": null, "O": null, "V": corner, "U": cup});
    assert_finishes(json!({"variant": {"pieceKinds": kinds}, "mode": "sprint"}), 20, 150);
}

#[test]
fn finishes_under_instant_gravity() {
    assert_finishes(json!({"mode": "marathon", "level": 20}), 2, 400);
    assert_finishes(json!({"variant": "master"}), 2, 900);
}

#[test]
fn solves_all_clear_puzzles() {
    for (mode, _) in crate::document(&json!("allclear")).modes().iter().filter(|mode| mode.1.goal_all_clears > 0) {
        assert_finishes(json!({"variant": "allclear", "mode": mode}), 1, 10);
    }
}

#[test]
fn a_counter_to_reach_is_a_goal() {
    let counting = json!({"counters": {"gems": {}}, "modes": {"zen": {"goalCounter": "gems", "goalCount": 3}}});
    assert!(has_goal(&start(json!({"variant": counting, "mode": "zen"})).rules.mode));
    assert!(!has_goal(&start(json!({"mode": "zen"})).rules.mode));
}
