//! What the results say.

use super::{App, Best, Session};
use crate::encoding::{clock_text, counted, decimal, grouped};
use crate::engine::{Ending, Game};
use crate::tuning::tables::{BestBy, CounterStyle, FallingUnit};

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
            Some(Ending::ToppedOut(_)) => {
                let title = if game.mode_rules().is_short_puzzle() { "NOT SOLVED" } else { "GAME OVER" };
                (title, game.loss_reason().unwrap_or_default())
            }
            _ if game.has_goal() && !game.goal_reached() && !session.log().was_stopped() => {
                ("TIME IS UP", "The goal was not reached in time.")
            }
            _ if session.log().was_stopped() || mode.finish_title.is_empty() => ("GAME ENDED", ""),
            _ => (mode.finish_title.as_str(), ""),
        };
        let counters: Vec<_> = (game.counters().zip(&session.start().rules.tables.counters.0))
            .filter(|((key, ..), (_, counter))| {
                *key == mode.best_counter || matches!(counter.show, CounterStyle::Number | CounterStyle::Name)
            })
            .map(|((key, _, value), (_, counter))| (key, (counter.title(key), counter.text(value))))
            .collect();
        // A counter takes the place of a figure with its name.
        let mut figures = usual_figures(game);
        figures.retain(|(label, _)| counters.iter().all(|(_, (title, _))| title != label));
        let place_of = |wanted: &str| figures.iter().position(|(label, _)| label == wanted);
        let headline = match mode.best_by() {
            _ if session.earned_best().is_none() => None,
            BestBy::Score => None,
            BestBy::Lines => place_of("LINES"),
            BestBy::FewestPieces => place_of("PIECES"),
            BestBy::Counter => {
                counters.iter().position(|(key, _)| *key == mode.best_counter).map(|place| figures.len() + place)
            }
            BestBy::Fastest | BestBy::Longest => place_of("TIME"),
        };
        figures.extend(counters.into_iter().map(|(_, figure)| figure));
        figures[..=headline.unwrap_or(0)].rotate_right(1);
        Summary { title: title.to_owned(), cause: cause.to_owned(), figures }
    }
}

/// The score first, and none that the game's rules keep at 0 or make meaningless.
fn usual_figures(game: &Game) -> Vec<(String, String)> {
    let (rules, tally, milliseconds) = (game.mode_rules(), game.tally(), game.milliseconds());
    let has_lines = rules.has_lines() || tally.lines > 0;
    let has_chains = rules.tables.logic.settle.unit != FallingUnit::Rows || tally.best_chain > 1;
    let is_long = !rules.is_short_puzzle();
    let figures = [
        ("SCORE", true, grouped(tally.score)),
        ("LINES", has_lines, grouped(tally.lines)),
        ("CRYSTALS", !has_lines, grouped(tally.crystals)),
        ("LEVEL", is_long, grouped(game.level().into())),
        ("TIME", true, clock_text(milliseconds, 3)),
        ("BEST CHAIN", has_chains, grouped(tally.best_chain)),
        ("CASCADES", is_long && has_lines, grouped(tally.cascades)),
        ("TWISTS", is_long && has_lines || tally.twists > 0, grouped(tally.twists)),
        ("BEST COMBO", is_long && has_lines || tally.best_combo > 0, grouped(tally.best_combo)),
        ("PIECES A SECOND", is_long, decimal(pieces_a_second(game), 2)),
        ("PIECES", true, grouped(tally.pieces)),
    ];
    figures.into_iter().filter(|figure| figure.1).map(|(label, _, value)| (label.to_owned(), value)).collect()
}

pub(super) fn pieces_a_second(game: &Game) -> f64 {
    game.tally().pieces as f64 * 1000.0 / game.milliseconds().max(1) as f64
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
        if best.measure(by) == 0 && !by.is_lower_better() {
            return None;
        }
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
        _ if mode.goal_garbage > 0 => counted(tally.garbage_dug, "row dug", "rows dug"),
        _ if mode.goal_score > 0 => grouped(tally.score),
        _ if mode.goal_level > 0 => format!("level {}", game.level()),
        _ if mode.goal_lines == 0 => counted(tally.pieces, "piece", "pieces"),
        _ => counted(tally.lines, "line", "lines"),
    }
}
