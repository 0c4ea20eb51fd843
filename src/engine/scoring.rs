//! Points, counts and goals.

use super::chain::Source;
use super::resolving::Step;
use super::{Clear, EventKind, Game, Placed};
use crate::model::{LARGEST_COUNT, add_counts};
use crate::tuning::tables::{Twist, Verb, When};

const MILLION: u64 = 1_000_000;

/// Every count stops at 2^53 - 1.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub score: u64,
    pub lines: u64,
    /// Locks.
    pub pieces: u64,
    pub presses: u64,
    pub cascades: u64,
    pub twists: u64,
    pub all_clears: u64,
    pub best_combo: u64,
    /// Those that matched.
    pub crystals: u64,
    /// The steps of the longest chain.
    pub best_chain: u64,
    pub garbage_dug: u64,
    /// Fresh starts.
    pub resets: u64,
    pub clears_in_a_row: u64,
    pub last_clear_was_difficult: bool,
}

impl Tally {
    pub(super) fn add_points(&mut self, points: u64) {
        self.score = add_counts(self.score, points);
    }
}

impl Game {
    /// What a clear's points are multiplied by.
    pub fn multiplier(&self) -> u64 {
        let table = &self.rules.tables.logic.score_points;
        (self.level() / table.levels_per_multiplier.max(1) + table.multiplier_bonus)
            .min(table.highest_multiplier)
            .into()
    }

    /// A lock that clears nothing ends a combo, and may still be a twist.
    pub(super) fn score_quiet_lock(&mut self) {
        if self.chain.source != Source::Piece(Twist::None) {
            return self.score_step(Step::default());
        }
        let points = self.rules.clear_row(Twist::None, 0).map_or(0, |row| row.points) * self.multiplier();
        self.tally.add_points(points);
        self.tally.clears_in_a_row = 0;
        self.attack(Placed { lines: 0, twist: Twist::None, all_clear: false, points });
    }

    /// Scores a step of a chain, or an empty one for a twist that clears nothing.
    pub(super) fn score_step(&mut self, step: Step) {
        let (source, multiplier) = (self.chain.source, self.multiplier());
        let (lines, has_cleared, chain) = (step.lines, step.matched > 0, step.chain.max(1));
        let rules = self.rules.clone();
        let (logic, mode, tally) = (&rules.tables.logic, &rules.mode, &mut self.tally);
        let (twist, scored_as) = match source {
            Source::Piece(twist) if chain == 1 => (twist, lines),
            Source::DroppedCrystals { wrap_at } if lines > 0 && wrap_at > 0 => (Twist::None, (lines - 1) % wrap_at + 1),
            _ => (Twist::None, lines),
        };
        let row = rules.clear_row(twist, scored_as);
        let in_rows = step.rows.count_ones() * self.well.grid().columns() as u32;
        let crystal_points = u64::from(step.matched.saturating_sub(in_rows)) * logic.score_points.crystal_points;
        let mut points = row.map_or(0, |row| row.points);
        let (mut combo, mut back_to_back) = (0, false);
        if matches!(source, Source::Piece(_)) && chain == 1 {
            if has_cleared {
                let is_difficult = row.is_some_and(|row| row.is_difficult);
                let was_difficult = std::mem::replace(&mut tally.last_clear_was_difficult, is_difficult);
                back_to_back = is_difficult && was_difficult && self.rules.back_to_back_millionths != MILLION;
                combo = if logic.count_combo.combo_points > 0 { tally.clears_in_a_row } else { 0 };
            }
            tally.clears_in_a_row = if has_cleared { add_counts(tally.clears_in_a_row, 1) } else { 0 };
        }
        if back_to_back {
            points = points * self.rules.back_to_back_millionths / MILLION;
        }
        points += crystal_points;
        let all_clear = has_cleared && self.well.is_empty();
        if all_clear {
            points = points * logic.score_points.all_clear_times + row.map_or(0, |row| row.all_clear_points);
        }
        let points = add_counts(points, combo.saturating_mul(logic.count_combo.combo_points));
        let points = points.saturating_mul(multiplier).min(LARGEST_COUNT);
        let is_scored = has_cleared || twist != Twist::None;
        let points = if is_scored { self.points_for(&step, twist, back_to_back, points) } else { points };

        let tally = &mut self.tally;
        tally.add_points(points);
        tally.best_combo = tally.best_combo.max(combo);
        tally.best_chain = tally.best_chain.max(step.chain.into());
        tally.cascades = add_counts(tally.cascades, (lines > 0 && row.is_some_and(|row| row.is_cascade)).into());
        tally.twists = add_counts(tally.twists, (twist != Twist::None).into());
        tally.all_clears = add_counts(tally.all_clears, all_clear.into());
        tally.crystals = add_counts(tally.crystals, step.matched.into());
        tally.lines = add_counts(tally.lines, lines.into());
        if mode.stops_at_goal && mode.goal_lines > 0 {
            tally.lines = tally.lines.min(mode.goal_lines);
        }
        let toward_level = if logic.count_level.counts_crystals { step.matched } else { lines };
        if is_scored {
            let Step { rows, removed: crystals, matched, blasts, .. } = step;
            self.report(EventKind::Clear(Clear {
                rows,
                crystals,
                matched,
                chain,
                blasts,
                lines,
                scored_as,
                twist,
                points,
                combo,
                back_to_back,
                all_clear,
            }));
        }
        if let Source::Piece(_) = source {
            self.attack(Placed { lines, twist, all_clear, points });
        }
        if is_scored {
            self.fire(When::Clear);
        }
        if toward_level > 0 && !matches!(source, Source::DroppedCrystals { .. }) {
            self.count_lines_for_level(toward_level);
        }
    }

    /// Each goal that a mode can have, 0 where it has not, with the count that has to reach it.
    pub fn goals(&self) -> [(u64, u64); 7] {
        let (mode, tally) = (&self.rules.mode, &self.tally);
        [
            (mode.goal_lines, tally.lines),
            (mode.goal_garbage, tally.garbage_dug),
            (mode.goal_score, tally.score),
            (mode.goal_pieces, tally.pieces),
            (mode.goal_all_clears, tally.all_clears),
            (mode.goal_level.into(), self.level().into()),
            (mode.goal_count, if mode.goal_count > 0 { self.count_of(&mode.goal_counter) } else { 0 }),
        ]
    }

    /// Any one of the mode's goals finishes it, unless a trigger has decided the game first.
    pub(super) fn finish_at_goal(&mut self) {
        self.pass_verdict();
        if self.goals().iter().any(|(goal, count)| *goal > 0 && count >= goal) && !self.is_in_chain() {
            self.win();
        }
    }

    /// Without one, lasting until the time limit is all that the mode asks.
    pub fn has_goal(&self) -> bool {
        self.goals().iter().any(|(goal, _)| *goal > 0) || self.rules.reactions.can(Verb::Win)
    }

    /// Whether it is a puzzle whose goal has not been reached.
    pub fn is_unsolved(&self) -> bool {
        self.mode_rules().mode.is_puzzle && self.has_goal() && !self.goal_reached()
    }
}
