//! "Test my variant": a few games by the bot, a slice at a time.

use super::Bot;
use crate::engine::{Ending, Game, Setup, Tally};
use crate::tuning::tables::Mode;
use crate::tuning::{Handling, Rules};
use std::rc::Rc;

/// Where a game that could still finish is given up, and where one with no end has shown that it can be survived.
const MAX_PIECES: u64 = 1000;
const MAX_PIECES_WITHOUT_END: u64 = 250;

/// Whether the mode can finish, by a goal or by its time limit.
pub fn has_goal(mode: &Mode) -> bool {
    let goals = [mode.goal_lines, mode.goal_garbage, mode.goal_score, mode.goal_pieces, mode.goal_all_clears];
    goals != [0; 5] || mode.goal_level > 0 || mode.goal_count > 0 || mode.time_limit.seconds > 0.0
}

#[derive(Clone, Debug, PartialEq)]
pub struct Outcome {
    /// Nothing for a game that was still going when the trial stopped it.
    pub ending: Option<Ending>,
    /// The bot could not get a piece to lock.
    pub is_stuck: bool,
    /// False for a game that a limit ended.
    pub goal_reached: bool,
    /// What a trigger gave as its reason for a loss.
    pub loss_reason: Option<String>,
    pub milliseconds: u64,
    pub level: u32,
    pub tally: Tally,
}

pub struct Trial {
    bot: Bot,
    presses_a_second: u32,
    games: usize,
    outcomes: Vec<Outcome>,
}

impl Trial {
    /// The games have the seeds 1, 2 and so on, so the same tables always get the same report.
    pub fn new(rules: Rc<Rules>, handling: Handling, games: usize, presses_a_second: u32) -> Trial {
        let game = Game::new(rules, handling, &Setup { seed: 1, ..Setup::default() });
        Trial { bot: Bot::new(game, presses_a_second), presses_a_second, games, outcomes: Vec::new() }
    }

    /// Of the games that are over.
    pub fn outcomes(&self) -> &[Outcome] {
        &self.outcomes
    }

    /// The game being played, or the last.
    pub fn game(&self) -> &Game {
        self.bot.game()
    }

    pub fn is_done(&self) -> bool {
        self.outcomes.len() >= self.games
    }

    /// Plays for one slice.
    pub fn think(&mut self) {
        let max_pieces = if has_goal(&self.game().rules().mode) { MAX_PIECES } else { MAX_PIECES_WITHOUT_END };
        if self.is_done() || self.bot.think(max_pieces) {
            return;
        }
        let game = self.bot.game();
        let (ending, milliseconds, level) = (game.ending(), game.milliseconds(), game.level());
        let (goal_reached, loss_reason) = (game.goal_reached(), game.loss_reason().map(str::to_owned));
        self.outcomes.push(Outcome {
            ending,
            is_stuck: self.bot.is_stuck(),
            goal_reached,
            loss_reason,
            milliseconds,
            level,
            tally: game.tally().clone(),
        });
        if !self.is_done() {
            let setup = Setup { seed: self.outcomes.len() as u64 + 1, ..Setup::default() };
            self.bot = Bot::new(Game::new(game.rules().clone(), *game.handling(), &setup), self.presses_a_second);
        }
    }
}
