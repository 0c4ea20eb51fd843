//! `cascade bot` and `cascade perft`.

use super::VARIANT;
use super::output::{note, write_replay};
use super::variant::read_variant;
use crate::bot::{self, Bot, PRESSES_A_SECOND, Style};
use crate::model::{Grid, Input};
use crate::replay::scenario::{Scenario, result_json};
use crate::replay::{Log, Replay};
use crate::tuning::Faults;
use clap::{Args, value_parser};
use serde_json::{Value, json};

/// Where a game stops unless `--pieces` says otherwise: the bot may never reach a goal and never top out.
const MAX_PIECES: u64 = 20_000;
const MAX_PIECES_WITHOUT_END: u64 = 2000;
/// Each piece more takes about twenty times as long.
const LONGEST_QUEUE: usize = 8;

#[derive(Args)]
#[command(allow_negative_numbers = true)]
pub struct Options {
    #[arg(long, help = VARIANT)]
    variant: Option<String>,
    /// A key of the tables' modes; the first in the menu by default
    #[arg(long)]
    mode: Option<String>,
    /// Decides the pieces; 0 by default
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// The start level, where the mode lets the player choose
    #[arg(long, value_name = "N")]
    level: Option<u64>,
    /// Stop after this many pieces
    #[arg(long, value_name = "N")]
    pieces: Option<u64>,
    /// The most presses a second
    #[arg(long, value_name = "N", default_value_t = PRESSES_A_SECOND, value_parser = value_parser!(u32).range(1..=1000))]
    rate: u32,
    /// Let the strongest bot play to send the most garbage
    #[arg(long)]
    attack: bool,
    /// Write the game's replay to this file
    #[arg(long, value_name = "OUT")]
    replay: Option<String>,
    /// Add its inputs, as a scenario lists them
    #[arg(long)]
    inputs: bool,
}

pub fn play(options: &Options) -> Result<Value, Faults> {
    let fields = json!({"mode": options.mode, "seed": options.seed, "level": options.level});
    let start = Scenario::read(&fields, &read_variant(options.variant.as_deref())?)?.start;
    let has_goal = bot::has_goal(&start.rules.mode);

    let style = if options.attack { Style::strongest() } else { Style::steady() };
    let mut bot = Bot::with_style(start.game(), options.rate, style);
    bot.play(options.pieces.unwrap_or(if has_goal { MAX_PIECES } else { MAX_PIECES_WITHOUT_END }));
    let mut game = bot.game().clone();
    game.run_to(game.tick().max(0));

    let (mut result, inputs) = (result_json(&game), bot.take_inputs());
    if options.inputs {
        let entry = |input: &Input| json!([input.tick, input.action.name(), if input.pressed { "down" } else { "up" }]);
        result["inputs"] = inputs.iter().map(entry).collect();
    }
    if let Some(path) = &options.replay {
        let replay = Replay::record(&start, Log::of_inputs(inputs), &game);
        write_replay(path, &replay.code())?;
    }
    let pieces = game.tally().pieces;
    if bot.is_stuck() {
        note(&format!("The bot could not get a piece to lock under these rules, so it stopped after {pieces} pieces."));
    } else if game.ending().is_none() && options.pieces.is_none() {
        let reason = if has_goal { "The goal is not reached" } else { "This mode has no end" };
        note(&format!("{reason}, so the bot stopped after {pieces} pieces. --pieces sets that."));
    }
    Ok(result)
}

pub fn perft(queue: &str) -> Result<u64, Faults> {
    let rules = read_variant(None)?.rules(None)?;
    let (kinds, well) = (rules.kind_keys(), &rules.tables.well_layout);
    if !(1..=LONGEST_QUEUE).contains(&queue.len()) || !queue.chars().all(|kind| kinds.contains(kind)) {
        return Err(Faults::refusal("QUEUE", &queue.into(), &format!("1 to {LONGEST_QUEUE} of the kinds {kinds}")));
    }
    Ok(bot::perft(&rules, &Grid::new(well.columns, well.rows), queue.as_bytes()))
}
