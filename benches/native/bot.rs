//! How fast the bot plays, and how long it keeps a frame waiting.

use crate::support::{print, seconds_of, start};
use crystal_cascade::internals::bot::{Bot, PRESSES_A_SECOND};
use serde_json::{Value, json};

/// The time of each slice of a game. The slices are the same in every run, so each takes its shortest of three.
fn slice_seconds(scenario: &Value, pieces: u64) -> Vec<f64> {
    let start = start(scenario);
    let run = || {
        let (mut bot, mut times, mut goes_on) = (Bot::new(start.game(), PRESSES_A_SECOND), Vec::new(), true);
        while goes_on {
            times.push(seconds_of(&mut || goes_on = bot.think(pieces)));
        }
        assert_eq!(bot.game().tally().pieces, pieces);
        times
    };
    (0..2).fold(run(), |best, _| best.iter().zip(run()).map(|(best, time)| best.min(time)).collect())
}

/// The largest well, with pieces of twelve crystals and as many kicks as the tables allow.
fn at_the_limits() -> Value {
    let kind = |width: i32| {
        let cells: Vec<[i32; 2]> = (0..12).map(|index| [index % width, index / width]).collect();
        json!({"cells": cells, "rotationColumn": 2, "rotationRow": 2, "kicks": "many"})
    };
    let tests: Vec<[i32; 2]> = (0..32).map(|index| [(index + 3) % 7 - 3, index / 7]).collect();
    let turns = crystal_cascade::internals::tuning::tables::TURNS;
    let many: Value = turns.iter().map(|turn| (*turn, json!(tests))).collect();
    let kinds =
        json!({"I": kind(12), "O": kind(4), "T": kind(5), "S": kind(7), "Z": kind(8), "J": kind(9), "L": kind(10)});
    json!({"variant": {"wellLayout": {"columns": 40, "rows": 100}, "pieceKinds": kinds, "kicks": {"many": many}}})
}

pub fn report() {
    let usual = slice_seconds(&json!({"mode": "marathon", "seed": 1}), 300);
    let rate = 300.0 / usual.iter().sum::<f64>();
    print("Bot, Marathon", format!("{rate:.0} pieces a second"), "at least 25", rate >= 25.0);
    for (well, times) in
        [("standard tables", usual), ("40 x 100 with 12 crystals", slice_seconds(&at_the_limits(), 40))]
    {
        let longest = times.iter().copied().fold(0.0, f64::max) * 1e3;
        print(&format!("Bot, longest slice, {well}"), format!("{longest:.2} ms"), "under 4", longest < 4.0);
    }
}
