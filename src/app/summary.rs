//! What the results say.

use super::{App, Best, Session};
use crate::encoding::{clock_text, decimal, grouped};
use crate::engine::{Ending, Game};
use crate::tuning::tables::{BestBy, CounterStyle};

/// Places among the figures, before the headline is moved to the front.
const SCORE: usize = 0;
const LINES: usize = 1;
const TIME: usize = 3;
const PIECES: usize = 8;

pub struct Summary {
    pub title: String,
    /// Why the game ended, where the title does not say.
    pub cause: String,
    /// Label and value. The first is the one that matters most in this mode.
    pub figures: Vec<(String, String)>,
}

impl Summary {
    pub fn of(session: &Session) -> Summary {
        let (game, mode) = (session.game(), &session.start().rules.mode);
        let (title, cause) = match game.ending() {
            Some(Ending::ToppedOut(_)) => ("GAME OVER", game.loss_reason().unwrap_or_default()),
            _ if game.has_goal() && !game.goal_reached() && !session.log().was_stopped() => {
                ("TIME IS UP", "The goal was not reached in time.")
            }
            _ if session.log().was_stopped() || mode.finish_title.is_empty() => ("GAME ENDED", ""),
            _ => (mode.finish_title.as_str(), ""),
        };
        let (tally, milliseconds) = (game.tally(), game.milliseconds());
        let figures = [
            ("SCORE", grouped(tally.score)),
            ("LINES", grouped(tally.lines)),
            ("LEVEL", grouped(game.level().into())),
            ("TIME", clock_text(milliseconds, 3)),
            ("CASCADES", grouped(tally.cascades)),
            ("TWISTS", grouped(tally.twists)),
            ("BEST COMBO", grouped(tally.best_combo)),
            ("PIECES A SECOND", decimal(tally.pieces as f64 * 1000.0 / milliseconds.max(1) as f64, 2)),
            ("PIECES", grouped(tally.pieces)),
        ];
        let mut figures = figures.map(|(label, value)| (label.to_owned(), value)).to_vec();
        // The counters that the mode shows from its start, and the one that ranks it, follow the figures of every game.
        let mut best_counter = SCORE;
        for ((key, _, value), (_, counter)) in game.counters().zip(&session.start().rules.tables.counters.0) {
            if key == mode.best_counter {
                best_counter = figures.len();
            }
            if key == mode.best_counter || matches!(counter.show, CounterStyle::Number | CounterStyle::Name) {
                figures.push((counter.title(key), counter.text(value)));
            }
        }
        let headline = match mode.best_by() {
            _ if session.earned_best().is_none() => SCORE,
            BestBy::Score => SCORE,
            BestBy::Lines => LINES,
            BestBy::FewestPieces => PIECES,
            BestBy::Counter => best_counter,
            BestBy::Fastest | BestBy::Longest => TIME,
        };
        figures[..=headline].rotate_right(1);
        Summary { title: title.to_owned(), cause: cause.to_owned(), figures }
    }
}

/// How a result stands to the best that is stored now, which another tab may have changed.
#[derive(Debug, PartialEq, Eq)]
pub enum AgainstBest {
    NewBest,
    Behind(String),
}

impl App {
    pub fn against_best(&self) -> Option<AgainstBest> {
        let session = self.session()?;
        let (best, by) = (Best::load(&self.profile.store, &session.best_key)?, session.start().rules.mode.best_by());
        let is_this = session.earned_best().is_some_and(|earned| earned.measure(by) == best.measure(by));
        let is_new = session.is_new_best && session.why_no_best().is_none() && is_this;
        Some(if is_new { AgainstBest::NewBest } else { AgainstBest::Behind(best.headline(&session.start().rules)) })
    }
}

/// Where a game stands by its mode's own measure. Short of a goal that is timed, that is how far it has come.
pub(super) fn standing_text(game: &Game) -> String {
    let (mode, tally) = (&game.mode_rules().mode, game.tally());
    match mode.best_by() {
        BestBy::Longest if game.ending().is_none() => clock_text(game.milliseconds(), 0),
        by if !by.is_lower_better() || game.goal_reached() => Best::of(game).headline(game.mode_rules()),
        _ if mode.goal_count > 0 => grouped(game.count_of(&mode.goal_counter)),
        _ if mode.goal_garbage > 0 => format!("{} rows dug", grouped(tally.garbage_dug)),
        _ if mode.goal_score > 0 => grouped(tally.score),
        _ if mode.goal_level > 0 => format!("level {}", game.level()),
        _ if mode.goal_lines == 0 => format!("{} pieces", grouped(tally.pieces)),
        _ => format!("{} lines", grouped(tally.lines)),
    }
}
