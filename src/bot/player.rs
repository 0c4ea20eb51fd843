//! The bot: it plays a game of its own and hands out the inputs that it made.

use super::decision::Decision;
use super::input_driver::InputDriver;
use super::style::Style;
use super::{Work, slice_of_work};
use crate::engine::Game;
use crate::model::{Input, LARGEST_COUNT, Tick};

pub const PRESSES_A_SECOND: u32 = 20;

/// What beginning or carrying out a decision counts as.
const CHANGE_OF_DECISION: Work = 30;
/// Triggers can take every piece away before it locks, and such a game never ends.
const MAX_DECISIONS_WITHOUT_A_LOCK: u32 = 100;

pub struct Bot {
    driver: InputDriver,
    style: Style,
    decision: Option<Decision>,
    special_tried_at: Option<u64>,
    decisions_without_a_lock: u32,
    inputs: Vec<Input>,
}

impl Bot {
    /// Takes over a game, new or under way, and plays for its goal.
    pub fn new(game: Game, presses_a_second: u32) -> Bot {
        Bot::with_style(game, presses_a_second, Style::steady())
    }

    pub fn with_style(game: Game, presses_a_second: u32, style: Style) -> Bot {
        let mut driver = InputDriver::new(game, presses_a_second);
        let inputs = std::mem::take(&mut driver.inputs);
        Bot { driver, style, decision: None, special_tried_at: None, decisions_without_a_lock: 0, inputs }
    }

    /// As far as the bot has played. Its time stands still while the bot thinks, and it keeps no events.
    pub fn game(&self) -> &Game {
        &self.driver.game
    }

    /// The inputs made since this was last called. On a copy of the game that it took over, they play the same game.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn take_inputs(&mut self) -> Vec<Input> {
        std::mem::take(&mut self.inputs)
    }

    /// Whether it has given up a game that goes on, since it cannot get a piece to lock.
    pub fn is_stuck(&self) -> bool {
        // With neither drop key and next to no gravity, the clock itself can run out.
        let is_out_of_time = self.game().tick() >= LARGEST_COUNT as Tick / 2;
        let is_fruitless = self.decisions_without_a_lock >= MAX_DECISIONS_WITHOUT_A_LOCK;
        self.game().ending().is_none() && (is_out_of_time || is_fruitless)
    }

    /// Plays to the end of the game, until that many pieces have locked, or until it is stuck.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn play(&mut self, max_pieces: u64) {
        while self.think(max_pieces) {}
    }

    /// One slice of [`Bot::play`], short enough for a frame. Returns false once there is nothing left to do.
    pub fn think(&mut self, max_pieces: u64) -> bool {
        let mut work_left = slice_of_work(self.game().rules());
        while self.game().ending().is_none() && !self.is_stuck() && self.game().tally().pieces < max_pieces {
            if work_left == 0 {
                return true;
            }
            work_left = work_left.saturating_sub(self.step());
        }
        false
    }

    fn step(&mut self) -> Work {
        let driver = &mut self.driver;
        if let Some(work) = self.decision.as_mut().and_then(|decision| decision.step(driver)) {
            return work;
        }
        let (pieces, trigger_steps) = (driver.game.tally().pieces, driver.game.trigger_steps());
        if let Some(decision) = self.decision.take() {
            decision.carry_out(driver);
        } else {
            self.decisions_without_a_lock += 1;
            self.decision = Decision::next(driver, &self.style, &mut self.special_tried_at);
            if self.decision.is_none() {
                // No piece will come: time runs out first, or it has no room.
                driver.wait_for(&|_| false);
            }
        }
        if driver.game.tally().pieces != pieces {
            self.decisions_without_a_lock = 0;
        }
        self.inputs.append(&mut driver.inputs);
        CHANGE_OF_DECISION + (driver.game.trigger_steps() - trigger_steps) as Work
    }
}
