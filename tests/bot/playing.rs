//! How the bot plays: by ordinary inputs, at its rate, in slices, under any tables.

use crate::{document, followed, played, start};
use crystal_cascade::internals::arena::{Match, Seat};
use crystal_cascade::internals::bot::{Bot, Pilot, Skill, Trial};
use crystal_cascade::internals::engine::{Ending, EventKind};
use crystal_cascade::internals::model::{Action, Input};
use crystal_cascade::internals::replay::scenario::result_json;
use crystal_cascade::internals::tuning::built_in;
use serde_json::{Value, json};

/// Plays, and checks that the inputs alone give the same game and keep to the rate.
fn checked_play(scenario: &Value, rate: u32, pieces: u64) -> Bot {
    let start = start(scenario.clone());
    let mut bot = Bot::new(start.game(), rate);
    bot.play(pieces);
    let inputs = bot.take_inputs();
    assert_eq!(result_json(&followed(&start, &inputs, &bot).0), result_json(bot.game()), "{scenario}");
    let presses: Vec<&Input> = inputs.iter().filter(|input| input.pressed).collect();
    let least = start.rules.pace.ticks_per_second / f64::from(rate);
    assert!(presses.windows(2).all(|pair| (pair[1].tick - pair[0].tick) as f64 >= least), "{scenario}");
    bot
}

#[test]
fn its_inputs_replay_in_every_mode_of_every_built_in_variant() {
    for id in built_in::IDS {
        for (mode, _) in document(&json!(id)).modes() {
            let bot = checked_play(&json!({"variant": id, "mode": mode, "seed": 3}), 20, 12);
            assert!(!matches!(bot.game().ending(), Some(Ending::ToppedOut(_))), "{id} {mode}");
        }
    }
}

#[test]
fn the_rate_is_adjustable() {
    let time = |rate| checked_play(&json!({"seed": 1}), rate, 30).game().tick();
    assert!(time(2) > time(7) && time(7) > time(20) && time(20) > time(100));
}

#[test]
fn it_clears_lines_under_odd_controls_and_handling() {
    let no_waits = json!({"clearSeconds": 0, "entrySeconds": 0});
    for scenario in [
        json!({"variant": {"controls": {"hardDrop": "nothing"}}}),
        json!({"variant": {"controls": {"hardDrop": "nothing", "softDrop": "nothing", "hold": "nothing"}}}),
        json!({"variant": {"controls": {"left": "right", "right": "hardDrop", "hardDrop": "left"}}}),
        json!({"variant": {"previewSlots": null}}),
        json!({"variant": {"logic": {"clearFullLines": no_waits}}, "level": 20}),
        json!({"variant": {"logic": {"softDropPiece": {"locks": true}, "pieceGravity": {"lockRule": "gravity"}}}}),
        json!({"variant": {"clock": {"frameLocked": true}}, "handling": {"preset": "tgm", "inputLag": true}}),
        json!({"handling": {"das": 0, "arr": 0, "softDropFactor": "instant", "dropGuard": 0.4, "dasCut": 0.1}}),
    ] {
        let bot = checked_play(&scenario, 20, 50);
        assert!(bot.game().tally().lines >= 15, "{scenario}: {:?}", bot.game().tally());
    }
}

#[test]
fn it_comes_to_an_end_where_it_can_do_nothing() {
    let no_keys: Value = Action::NAMES.iter().map(|key| (key.to_string(), json!("nothing"))).collect();
    let no_time = json!({"pieceGravity": {"lockDelaySeconds": 0, "rowSeconds": "0.001 ms"}, "clearFullLines": {"entrySeconds": 0}});
    let full = vec!["XXXXXXXXX."; 22];
    for scenario in
        [json!({"variant": {"controls": no_keys}}), json!({"variant": {"logic": no_time}}), json!({"board": full})]
    {
        let bot = checked_play(&scenario, 20, 1000);
        assert!(matches!(bot.game().ending(), Some(Ending::ToppedOut(_))), "{scenario}");
    }
    let short = json!({"variant": {"modes": {"ultra": {"timeLimit": 0.03}}}, "mode": "ultra"});
    assert_eq!(checked_play(&short, 20, 1000).game().ending(), Some(Ending::Finished));
}

#[test]
fn it_uses_and_outlives_every_power() {
    let board = ["XXXXXX....", "XX.XX.XXXX", "XXXX.XXXX.", "X.XXXXX.XX"];
    for power in ["4", "F", "S", "16", "B"] {
        let marks = json!([{"column": 0, "row": 3, "power": power}]);
        let scenario = json!({"variant": "surge", "board": board, "marks": marks, "queue": "I"});
        let start = start(scenario.clone());
        let mut bot = played(&start, 8);
        let (_, events) = followed(&start, &bot.take_inputs(), &bot);
        let has = |is_wanted: fn(&EventKind) -> bool| events.iter().any(|event| is_wanted(&event.what));
        assert!(has(|what| matches!(what, EventKind::PowerEnded(_))), "{power}");
        assert_eq!(has(|what| matches!(what, EventKind::PowerUsed { .. })), power != "4", "{power}");
        assert_eq!(checked_play(&scenario, 20, 8).game().tally().pieces, 8, "{power}");
    }
}

#[test]
fn a_piece_in_the_largest_well_takes_many_slices() {
    let cells: Vec<[i32; 2]> = (0..12).map(|index| [index % 5, index / 5]).collect();
    let kinds = json!({"T": {"cells": cells, "rotationColumn": 2, "rotationRow": 1}});
    let start =
        start(json!({"variant": {"wellLayout": {"columns": 40, "rows": 100}, "pieceKinds": kinds}, "queue": "TT"}));
    let (mut bot, mut slices) = (Bot::new(start.game(), 20), 0);
    while bot.think(2) {
        slices += 1;
    }
    assert!(slices > 100, "{slices}");
    assert_eq!(bot.take_inputs(), played(&start, 2).take_inputs());
}

#[test]
fn a_seated_bot_keeps_up_with_real_time_at_any_frame_rate_and_does_not_jump_after_a_stall() {
    for rate in [12.0, 60.0, 144.0] {
        let seat = Seat::bot(start(json!({"mode": "zen"})), Pilot::new(Skill::steady(20), 0));
        let (mut round, mut locks) = (Match::solo(seat, 0.0, 0.0), 0);
        for frame in 0..=16 * rate as u32 {
            round.advance(f64::from(frame) * 1000.0 / rate);
            locks += round.take_events().iter().filter(|it| matches!(it.event.what, EventKind::Lock { .. })).count();
        }
        assert_eq!((round.game().tick(), round.game().tally().pieces), (16_000, locks as u64));
        assert!(round.game().tally().lines >= 8, "{rate}");
        round.advance(600_000.0);
        assert_eq!(round.game().tick(), 16_100);
    }
}

#[test]
fn a_trial_reports_each_game() {
    let outcomes = |scenario| {
        let start = start(scenario);
        let mut trial = Trial::new(start.rules, start.handling, 2, 20);
        while !trial.is_done() {
            trial.think();
        }
        assert_eq!(trial.outcomes().len(), 2);
        trial.outcomes().to_vec()
    };
    let sprints = outcomes(json!({"mode": "sprint"}));
    assert!(sprints.iter().all(|game| game.ending == Some(Ending::Finished) && game.tally.lines == 40));
    assert_ne!(sprints[0].milliseconds, sprints[1].milliseconds);

    let squares = json!({"wellLayout": {"columns": 5}, "queue": {"fixed": "O", "afterFixed": "repeat"}});
    let hopeless = outcomes(json!({"variant": squares, "mode": "sprint"}));
    assert!(hopeless.iter().all(|game| matches!(game.ending, Some(Ending::ToppedOut(_))) && game.milliseconds > 0));
    assert!(outcomes(json!({"mode": "zen"})).iter().all(|game| game.ending.is_none() && game.tally.pieces == 250));
}

#[test]
fn a_slice_plays_only_so_far_where_a_quick_timer_runs_and_nothing_falls() {
    let variant = json!({
        "controls": {"hardDrop": "nothing", "softDrop": "nothing"},
        "logic": {"pieceGravity": {"rowSeconds": 3600}},
        "triggers": {"Tick": {"when": "timer", "every": 0.01, "then": [{"do": "addScore", "value": 1}]}},
    });
    let mut bot = Bot::new(start(json!({"variant": variant})).game(), 20);
    while bot.game().tick() <= 0 {
        bot.think(1);
    }
    assert!(bot.game().tick() < 3_600_000, "{}", bot.game().tick());
}

#[test]
fn it_gives_up_where_a_timer_takes_each_piece_away_before_it_locks() {
    let variant = json!({
        "logic": {"pieceGravity": {"hardDropLocks": false}},
        "stages": {"again": {"keepsWell": false}},
        "triggers": {"Again": {"when": "timer", "every": 0.3, "then": [{"do": "stage", "stage": "again"}]}},
    });
    let start = start(json!({"variant": variant}));
    let mut trial = Trial::new(start.rules, start.handling, 1, 20);
    (0..100_000).for_each(|_| trial.think());
    let [outcome] = trial.outcomes() else { panic!("the trial has not ended") };
    assert_eq!((outcome.is_stuck, outcome.ending, outcome.tally.pieces), (true, None, 0));
}

#[test]
fn it_plays_on_where_a_stage_brings_a_larger_well_in_the_middle_of_a_move() {
    let variant = json!({
        "wellLayout": {"columns": 5, "rows": 9},
        "stages": {"large": {"overrides": {"wellLayout": {"columns": 40, "rows": 100}, "triggers": {"Grow": null}}}},
        "triggers": {"Grow": {"when": "timer", "every": 0.07, "then": [{"do": "stage", "stage": "large"}]}},
    });
    let bot = played(&start(json!({"variant": variant})), 5);
    assert_eq!((bot.game().tally().pieces, bot.game().well().grid().columns()), (5, 40));
}
