//! The placement search, finesse and the bot.
#![cfg(not(target_arch = "wasm32"))]

#[path = "../support/apps.rs"]
mod apps;
mod commands;
mod demo;
mod finesse;
mod goals;
mod hints;
mod perft;
mod playing;
mod turns;

use crystal_cascade::internals::bot::{Bot, PRESSES_A_SECOND};
use crystal_cascade::internals::engine::{Event, Game};
use crystal_cascade::internals::model::Input;
use crystal_cascade::internals::scenario::{Scenario, Start};
use crystal_cascade::internals::tuning::{Document, built_in, text};
use serde_json::Value;

/// A built-in id, a patch or null, over the stock tables.
fn document(variant: &Value) -> Document {
    match variant {
        Value::Null => Document::stock(),
        Value::String(id) => document(&text::parse(built_in::content(id).unwrap()).unwrap()),
        patch => Document::stock().patched(patch).unwrap(),
    }
}

fn start(scenario: Value) -> Start {
    Scenario::read(&scenario, &document(&scenario["variant"])).unwrap().start
}

fn played(start: &Start, most_pieces: u64) -> Bot {
    let mut bot = Bot::new(start.game(), PRESSES_A_SECOND);
    bot.play(most_pieces);
    bot
}

/// Feeds the inputs to a new game, up to where the bot's stands.
fn followed(start: &Start, inputs: &[Input], bot: &Bot) -> (Game, Vec<Event>) {
    let mut game = start.game();
    for input in inputs {
        assert_eq!(game.input(*input), *input, "an input came too late for its tick");
    }
    game.run_to(bot.game().tick());
    let events = game.take_events().collect();
    (game, events)
}
