//! A game that the bot plays at the pace of real time, for the title's demo and the editor's live well.

use super::Bot;
use crate::engine::{Event, Game};
use crate::model::{Input, Tick};

/// A stalled display slows the game down and does not make it jump.
const LONGEST_FRAME_MILLISECONDS: f64 = 100.0;

/// The bot plays up to a second ahead on a game of its own, and the game on show follows its inputs.
pub struct Autoplay {
    game: Game,
    bot: Bot,
    coming: Vec<Input>,
    /// In ticks, with the fraction.
    clock: f64,
}

impl Autoplay {
    /// Takes over a game, new or under way. A new one has no countdown.
    pub fn new(game: Game, presses_a_second: u32) -> Autoplay {
        let clock = game.tick().max(0) as f64;
        Autoplay { bot: Bot::new(game.clone(), presses_a_second), game, coming: Vec::new(), clock }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// One frame: at most a slice of thinking, then the game moves on, but never past what the bot has decided.
    pub fn advance(&mut self, milliseconds: f64) -> Vec<Event> {
        let second = self.game.rules().pace.ticks_per_second;
        if (self.bot.game().tick() as f64) < self.clock + second {
            self.bot.think(u64::MAX);
            self.coming.append(&mut self.bot.take_inputs());
        }
        self.clock += milliseconds.clamp(0.0, LONGEST_FRAME_MILLISECONDS) * second / 1000.0;
        let tick = (self.clock as Tick).min(self.bot.game().tick());
        self.clock = self.clock.min(tick.max(0) as f64 + 1.0);
        for input in self.coming.drain(..self.coming.partition_point(|input| input.tick <= tick)) {
            self.game.input(input);
        }
        self.game.run_to(tick);
        self.game.take_events().collect()
    }
}
