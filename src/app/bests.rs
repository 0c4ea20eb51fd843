//! Personal bests: one stored entry for each mode under each set of rules.

use super::Store;
use super::replay::{best_replay_key, history, stored_replay};
use crate::encoding::{clock_text, counted, grouped};
use crate::engine::Game;
use crate::model::LARGEST_COUNT;
use crate::tuning::Rules;
use crate::tuning::tables::BestBy;
use serde::{Deserialize, Serialize};

const VERSION: u32 = 1;
pub const BEST_PREFIX: &str = "best:";
/// The stock modes, and the names that their bests have always had.
const STOCK_NAMES: [(&str, &str); 4] =
    [("marathon", "bestMarathon"), ("sprint", "bestSprint"), ("ultra", "bestUltra"), ("zen", "bestZen")];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Best {
    pub score: u64,
    pub lines: u64,
    pub milliseconds: u64,
    pub level: u64,
    pub pieces: u64,
    /// The mode's `bestCounter`, where it has one.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub counter: u64,
}

fn is_zero(count: &u64) -> bool {
    *count == 0
}

/// Where the best under these rules is stored. It compares whole tables, so keep the answer.
pub fn best_key(rules: &Rules) -> String {
    let (mode, difference) = (&rules.mode_key, rules.document.rules_key(&rules.mode_key));
    match borrows_name(rules) {
        true => format!("{BEST_PREFIX}{difference}@{mode}:{}", name_of(rules)),
        false => format!("{BEST_PREFIX}{difference}:{}", name_of(rules)),
    }
}

fn name_of(rules: &Rules) -> &str {
    if rules.mode.best_key.is_empty() { &rules.mode_key } else { &rules.mode.best_key }
}

/// A mode is known by how it differs from the stock mode of its own key, so two stock modes can differ alike. Only
/// their names then keep their bests apart, and a mode that changes or takes such a name needs its own key as well.
fn borrows_name(rules: &Rules) -> bool {
    STOCK_NAMES.iter().any(|(mode, name)| (*mode == rules.mode_key) != (*name == name_of(rules)))
}

/// The first release kept such a mode's best under the bare name. Its replay shows whose it is.
pub(super) fn adopt_earlier_best(store: &Store, rules: &Rules, key: &str) {
    if !borrows_name(rules) || store.read_text(key).is_some() {
        return;
    }
    let earlier = key.replacen(&format!("@{}", rules.mode_key), "", 1);
    if stored_replay(store, &best_replay_key(&earlier)).is_ok_and(|replay| best_key(&replay.start.rules) == key) {
        for key_for in [str::to_owned, best_replay_key, history::key_for] {
            if store.read_text(&key_for(&earlier)).is_some_and(|text| store.write_text(&key_for(key), &text)) {
                store.remove(&key_for(&earlier));
            }
        }
    }
}

impl Best {
    pub fn of(game: &Game) -> Best {
        let tally = game.tally();
        let (milliseconds, level) = (game.milliseconds(), game.level().into());
        let counter = game.count_of(&game.mode_rules().mode.best_counter);
        Best { score: tally.score, lines: tally.lines, milliseconds, level, pieces: tally.pieces, counter }
    }

    /// The game's figures, if they can stand as a best: the fastest, the fewest and a puzzle need the goal, any other a start.
    pub fn earned_by(game: &Game) -> Option<Best> {
        let best = Best::of(game);
        let counts = match game.mode_rules().mode.best_by() {
            by if by.is_lower_better() => game.goal_reached(),
            BestBy::Counter => best.counter > 0 || best.score > 0,
            by => best.measure(by) > 0,
        };
        (counts && !game.is_unsolved()).then_some(best)
    }

    pub fn load(store: &Store, key: &str) -> Option<Best> {
        let counts = |best: &Best| [best.score, best.lines, best.milliseconds, best.level, best.pieces, best.counter];
        store.load(key, VERSION).filter(|best| counts(best).iter().all(|count| *count <= LARGEST_COUNT))
    }

    /// Compares with what is stored now, not with what was read earlier, since another tab may have done better.
    pub fn save_if_better(&self, store: &Store, key: &str, by: BestBy) -> bool {
        let is_better = self.beats(Best::load(store, key), by);
        if is_better {
            store.write(key, VERSION, self);
        }
        is_better
    }

    pub fn beats(&self, other: Option<Best>, by: BestBy) -> bool {
        other.is_none_or(|other| match by {
            BestBy::Fastest => self.milliseconds < other.milliseconds,
            // These tie often, so a second figure decides.
            BestBy::FewestPieces => (self.pieces, self.milliseconds) < (other.pieces, other.milliseconds),
            BestBy::Counter => (self.counter, self.score) > (other.counter, other.score),
            _ => self.measure(by) > other.measure(by),
        })
    }

    pub fn measure(&self, by: BestBy) -> u64 {
        match by {
            BestBy::Score => self.score,
            BestBy::Lines => self.lines,
            BestBy::FewestPieces => self.pieces,
            BestBy::Counter => self.counter,
            BestBy::Fastest | BestBy::Longest => self.milliseconds,
        }
    }

    /// The figure that bests are ranked by.
    pub fn headline(&self, rules: &Rules) -> String {
        let by = rules.mode.best_by();
        match rules.tables.counters.get(&rules.mode.best_counter).filter(|_| by == BestBy::Counter) {
            Some(counter) => counter.text(self.counter as i64),
            None => Best::measure_text(self.measure(by), by),
        }
    }

    pub fn measure_text(measure: u64, by: BestBy) -> String {
        match by {
            BestBy::Score | BestBy::Counter => grouped(measure),
            BestBy::FewestPieces => counted(measure, "piece", "pieces"),
            BestBy::Lines => counted(measure, "line", "lines"),
            BestBy::Fastest | BestBy::Longest => clock_text(measure, 3),
        }
    }
}
