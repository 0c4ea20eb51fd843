//! Personal bests: one stored entry for each mode under each set of rules.

use super::Store;
use crate::engine::{Ending, Game};
use crate::model::{LARGEST_COUNT, clock_text, grouped};
use crate::tuning::tables::BestBy;
use crate::tuning::{Rules, empty_object};

const VERSION: u32 = 1;
const FIELDS: [&str; 5] = ["score", "lines", "milliseconds", "level", "pieces"];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Best {
    pub score: u64,
    pub lines: u64,
    pub milliseconds: u64,
    pub level: u64,
    pub pieces: u64,
}

/// Where the best under these rules is stored. It compares whole tables, so keep the answer.
pub fn best_key(rules: &Rules) -> String {
    let mode = if rules.mode.best_key.is_empty() { &rules.mode_key } else { &rules.mode.best_key };
    format!("best:{}:{mode}", rules.document.rules_key(&rules.mode_key))
}

impl Best {
    pub fn of(game: &Game) -> Best {
        let tally = game.tally();
        let (milliseconds, level) = (game.milliseconds(), game.level().into());
        Best { score: tally.score, lines: tally.lines, milliseconds, level, pieces: tally.pieces }
    }

    /// The game's figures, if they can stand as a best: a fastest time needs the goal, any other a start.
    pub fn earned_by(game: &Game, was_ended_early: bool) -> Option<Best> {
        let best = Best::of(game);
        let counts = match game.rules().mode.best_by() {
            BestBy::Fastest => game.ending() == Some(Ending::Finished) && !was_ended_early,
            by => best.measure(by) > 0,
        };
        counts.then_some(best)
    }

    pub fn load(store: &Store, key: &str) -> Option<Best> {
        let stored = store.read(key, VERSION);
        let [score, lines, milliseconds, level, pieces] =
            FIELDS.map(|field| stored[field].as_u64().filter(|count| *count <= LARGEST_COUNT));
        Some(Best { score: score?, lines: lines?, milliseconds: milliseconds?, level: level?, pieces: pieces? })
    }

    /// Compares with what is stored now, not with what was read earlier, since another tab may have done better.
    pub fn save_if_better(&self, store: &Store, key: &str, by: BestBy) -> bool {
        let is_better = self.beats(Best::load(store, key), by);
        if is_better {
            let mut stored = empty_object();
            for (field, count) in
                FIELDS.iter().zip([self.score, self.lines, self.milliseconds, self.level, self.pieces])
            {
                stored[field] = count.into();
            }
            store.write(key, VERSION, &stored);
        }
        is_better
    }

    pub fn beats(&self, other: Option<Best>, by: BestBy) -> bool {
        other.is_none_or(|other| match by {
            BestBy::Fastest => self.milliseconds < other.milliseconds,
            _ => self.measure(by) > other.measure(by),
        })
    }

    pub fn measure(&self, by: BestBy) -> u64 {
        match by {
            BestBy::Score => self.score,
            BestBy::Lines => self.lines,
            BestBy::Fastest | BestBy::Longest => self.milliseconds,
        }
    }

    /// The figure that bests are ranked by.
    pub fn headline(&self, by: BestBy) -> String {
        Best::measure_text(self.measure(by), by)
    }

    pub fn measure_text(measure: u64, by: BestBy) -> String {
        match by {
            BestBy::Score => grouped(measure),
            BestBy::Lines => format!("{} lines", grouped(measure)),
            BestBy::Fastest | BestBy::Longest => clock_text(measure, 3),
        }
    }
}
