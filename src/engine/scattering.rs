//! The well that a game starts with.

use super::Game;
use super::randomizer::below;
use super::resolving::would_match;
use crate::model::{Cell, Point, Well};
use crate::tuning::tables::{MatchRule, MatchShape};

/// In the units of [`super::ration`].
const WORK_OF_A_CELL: usize = 4;
/// Enough to fill the largest well under ordinary matches. Past it no more crystals are scattered.
const MAX_SCATTER_WORK: usize = 1_000_000;

pub(super) fn work_of_laying(well: &Well) -> usize {
    WORK_OF_A_CELL * (well.grid().columns() * well.grid().rows()) as usize
}

impl Game {
    /// Replaces the well with the tables' starting one, their garbage, and what they scatter at the present level.
    /// Returns the work that it took.
    pub(super) fn lay_starting_well(&mut self) -> usize {
        let tables = &self.rules.tables;
        self.well = Well::new(tables.well_layout.columns, tables.well_layout.rows);
        self.well.write_rows(&tables.starting_well);
        self.lay_starting_garbage();
        work_of_laying(&self.well) + self.scatter()
    }

    fn scatter(&mut self) -> usize {
        let (rules, level) = (self.rules.clone(), self.level());
        let (table, layout) = (&rules.tables.scatter, &rules.tables.well_layout);
        let (letters, count) = (table.crystals.as_bytes(), table.count.at(level) as usize);
        if letters.is_empty() || count == 0 {
            return 0;
        }
        let rows = 0..table.rows.at(level).min(layout.visible_rows);
        let mut points: Vec<Point> =
            rows.flat_map(|row| (0..layout.columns).map(move |column| Point::new(column, row))).collect();
        for last in (1..points.len()).rev() {
            points.swap(last, below(&mut self.scattering, last + 1));
        }
        let mut laid = vec![0; letters.len()];
        let mut order: Vec<usize> = (0..letters.len()).collect();
        let looked_at = |rule: &MatchRule| if rule.shape == MatchShape::Row { 1 } else { rule.size };
        let looks_a_try: usize = rules.tables.matches.0.iter().map(|(_, rule)| looked_at(rule)).sum();
        let mut work = 0;
        // The first pass also avoids what one more crystal would complete, which would be a gift.
        for (short_by, &point) in [1, 0].into_iter().flat_map(|short_by| points.iter().map(move |at| (short_by, at))) {
            if laid.iter().sum::<usize>() == count || work >= MAX_SCATTER_WORK {
                break;
            } else if self.well.get(point).is_some() {
                continue;
            }
            work += letters.len();
            order.sort_by_key(|index| laid[*index]);
            let fitting = order.iter().find(|index| {
                work += WORK_OF_A_CELL * (1 + looks_a_try);
                self.well.set(point, Some(Cell::new(letters[**index], self.tick.max(0))));
                !would_match(&rules, &self.well, point, short_by)
            });
            match fitting {
                Some(index) => laid[*index] += 1,
                None => _ = self.well.set(point, None),
            }
        }
        work
    }
}
