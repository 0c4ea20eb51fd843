//! Playing colour games: keeping colours together, reaching targets, and building chains while there is room.
//!
//! A chain is judged by trying it: a crystal or two are dropped on each column, and the engine resolves the well.

use super::{Outcome, Score, resolve};
use crate::bot::Work;
use crate::engine::{Game, movement, resolving};
use crate::model::{Cell, KindKey, Point, Well};
use crate::tuning::Rules;
use crate::tuning::tables::MatchShape;
use std::rc::Rc;

const TARGET: Score = -30_000;
const CRYSTAL: Score = -700;
/// Times the square of how far a column reaches into the top rows; more for one in which pieces appear.
const DANGER: Score = -1500;
const DANGER_AT_SPAWN: Score = -12_000;
const DANGER_ROWS: i32 = 4;
/// Times the square of the step from one column's top to the next, where there are no targets to work around.
const STEP: Score = -150;
/// Two crystals of one colour that touch, where groups match.
const LINK: Score = 1100;
/// Times the square of the crystals in a stretch that could still become a run; more for the best through a target.
const OPEN_RUN: Score = 120;
const OPEN_RUN_AT_TARGET: Score = 1300;
/// One colour resting on another, where there are targets; more if one lies below.
const COLOR_CHANGE: Score = -2000;
const COLOR_CHANGE_OVER_TARGET: Score = -5000;
/// For each step of the chain that could be set off, and for each crystal that this would take.
const STEP_IN_WAITING: Score = 9000;
const CRYSTAL_TO_SET_OFF: Score = -2500;
/// For each step of a chain that is long enough to be set off.
const STEP_SET_OFF: Score = 16_000;
/// Building is safe until this share of the well is full, in percent. Past the first, shorter and shorter chains do.
const ROOMY_PERCENT: u32 = 50;
const FULL_PERCENT: u32 = 85;
const LONGEST_WANTED_CHAIN: u32 = 7;
/// Weighing a run takes the square of its length, and a longer one is built from one of this length anyway.
const LONGEST_RUN: usize = 8;
/// In a very large stack, looking for chains from every column would hold up a frame.
const MAX_CELLS_RESOLVED: i32 = 20_000;
const WORK_OF_A_STEP: Work = 12;

pub struct Matching {
    rules: Rc<Rules>,
    /// The direction and length of each kind of run that matches.
    runs: Vec<(Point, i32)>,
    matches_groups: bool,
    has_targets: bool,
    spawn_columns: u64,
    /// The shortest chain that is worth setting off; nothing where it is no time to build one.
    wanted_chain: Option<u32>,
}

impl Matching {
    /// Whether these rules match anything but full rows.
    pub fn suits(rules: &Rules) -> bool {
        rules.tables.matches.0.iter().any(|(_, rule)| rule.shape != MatchShape::Row)
    }

    /// `depth` is how many pieces ahead the player thinks; one who looks no further than a single piece builds no chain.
    pub fn new(game: &Game, depth: usize) -> Matching {
        let (rules, well) = (game.rules().clone(), game.well());
        let matches = || rules.tables.matches.0.iter().map(|(_, rule)| rule);
        let runs = matches().filter(|rule| rule.shape == MatchShape::Run);
        let ways = |rule| resolving::directions(rule).map(|step| (step, rule.size.min(LONGEST_RUN) as i32));
        let runs = runs.flat_map(ways).collect();
        let matches_groups = matches().any(|rule| rule.shape == MatchShape::Group);
        let has_targets = well.crystals().any(|(_, cell)| rules.crystal(cell.kind).is_target);
        let spawned = game.piece().and_then(|piece| movement::spawned(&rules, well.grid(), piece.kind));
        let spawn_columns =
            spawned.iter().flat_map(|piece| rules.cells(piece)).fold(0, |mask, cell| mask | 1 << cell.column);

        let cells = (well.grid().columns() * rules.tables.well_layout.visible_rows) as u64;
        let filled_percent = ((well.crystals().count() as u64 + game.pending_lines()) * 100 / cells).min(100) as u32;
        let room = FULL_PERCENT.saturating_sub(filled_percent.max(ROOMY_PERCENT));
        let wanted_chain =
            (LONGEST_WANTED_CHAIN * room).div_ceil(FULL_PERCENT - ROOMY_PERCENT).min(2 * depth as u32 + 1);
        let builds = matches_groups && !has_targets && depth > 1 && wanted_chain > 1;
        Matching {
            rules,
            runs,
            matches_groups,
            has_targets,
            spawn_columns,
            wanted_chain: builds.then_some(wanted_chain),
        }
    }

    pub fn lock(&self, outcome: &Outcome) -> Score {
        let steps = Score::from(outcome.steps);
        match self.wanted_chain {
            Some(wanted) if outcome.steps >= wanted => STEP_SET_OFF * steps,
            // While a chain is being built, crystals are its material, and clearing a few gains nothing.
            Some(_) => 2 * CRYSTAL * Score::from(outcome.matched),
            None => -CRYSTAL * steps * steps,
        }
    }

    /// Adds what it cost to `work`.
    pub fn stack(&self, well: &Well, work: &mut Work) -> Score {
        let grid = well.grid();
        let tops: Vec<i32> = (0..grid.columns()).map(|column| grid.height_within(1 << column)).collect();
        let mut score = self.skyline(&tops) + self.color_changes(well, &tops);
        for (point, cell) in well.crystals() {
            let traits = self.rules.crystal(cell.kind);
            score += if traits.is_target { TARGET } else { CRYSTAL };
            let Some(color) = traits.color else { continue };
            if self.matches_groups {
                let beside = [Point::new(1, 0), Point::new(0, 1)].map(|step| self.color_at(well, point + step));
                score += LINK * beside.iter().filter(|other| **other == Some(color)).count() as Score;
            }
            let crystals = self.runs.iter().map(|run| self.best_open_run(well, point, color, *run)).max().unwrap_or(0);
            score += crystals * crystals * if traits.is_target { OPEN_RUN_AT_TARGET } else { OPEN_RUN };
        }
        *work += WORK_OF_A_STEP;
        score + if self.wanted_chain.is_some() { self.chain_in_waiting(well, &tops, work) } else { 0 }
    }

    fn color_at(&self, well: &Well, point: Point) -> Option<KindKey> {
        self.rules.crystal(well.get(point)?.kind).color
    }

    fn skyline(&self, tops: &[i32]) -> Score {
        let safe_height = self.rules.tables.well_layout.visible_rows - DANGER_ROWS;
        let danger = |(column, top): (usize, &i32)| {
            let weight = if self.spawn_columns >> column & 1 == 1 { DANGER_AT_SPAWN } else { DANGER };
            weight * Score::from((top - safe_height).max(0).pow(2))
        };
        let steps: i32 = tops.windows(2).map(|pair| (pair[0] - pair[1]).pow(2)).sum();
        tops.iter().enumerate().map(danger).sum::<Score>()
            + if self.has_targets { 0 } else { STEP * Score::from(steps) }
    }

    fn color_changes(&self, well: &Well, tops: &[i32]) -> Score {
        let mut score = 0;
        for (column, top) in (0..).zip(tops).filter(|_| self.has_targets) {
            let (mut below, mut is_over_target) = (None, false);
            for cell in (0..*top).filter_map(|row| well.get(Point::new(column, row))) {
                let traits = self.rules.crystal(cell.kind);
                if !traits.is_target && below.is_some_and(|below| below != traits.color) {
                    score += COLOR_CHANGE + if is_over_target { COLOR_CHANGE_OVER_TARGET } else { 0 };
                }
                (below, is_over_target) = (Some(traits.color), is_over_target || traits.is_target);
            }
        }
        score
    }

    /// The most crystals of this colour in any stretch through `point` whose other cells can still be filled.
    fn best_open_run(&self, well: &Well, point: Point, color: KindKey, (step, length): (Point, i32)) -> Score {
        let grid = well.grid();
        let count_at = |along: i32| {
            let cell = point + Point::new(step.column * along, step.row * along);
            if grid.is_solid(cell) {
                (self.color_at(well, cell) == Some(color)).then_some(1)
            } else {
                // A column is filled from above, and anything else needs ground to rest on.
                let is_in_reach = if step.column == 0 { along > 0 } else { grid.is_solid(cell + Point::new(0, -1)) };
                is_in_reach.then_some(0)
            }
        };
        (1 - length..=0).filter_map(|first| (first..first + length).map(count_at).sum()).max().unwrap_or(0)
    }

    fn chain_in_waiting(&self, well: &Well, tops: &[i32], work: &mut Work) -> Score {
        let (rules, mut best, mut trial) = (&self.rules, 0, well.clone());
        let (cells, mut cells_resolved) = (well.grid().columns() * well.grid().height(), 0);
        for (column, top) in (0..).zip(tops).filter(|(_, top)| **top + 2 <= rules.tables.well_layout.visible_rows) {
            if cells_resolved > MAX_CELLS_RESOLVED {
                break;
            }
            let landing = Point::new(column, *top);
            let beside =
                [(-1, 0), (1, 0), (0, -1)].map(|(right, up)| self.color_at(well, landing + Point::new(right, up)));
            let colors = beside.iter().enumerate().filter(|(index, color)| !beside[..*index].contains(color));
            for color in colors.filter_map(|(_, color)| *color) {
                let dropped = [landing, landing + Point::new(0, 1)];
                let needed = dropped.iter().position(|point| {
                    trial.set(*point, Some(Cell::new(color, 0)));
                    resolving::would_match(rules, &trial, *point, 0)
                });
                if let Some(needed) = needed {
                    let steps = resolve(rules, &mut trial).steps;
                    *work += WORK_OF_A_STEP * steps;
                    cells_resolved += cells * steps as i32;
                    best = best.max(STEP_IN_WAITING * Score::from(steps) + CRYSTAL_TO_SET_OFF * needed as Score);
                    trial.clone_from(well);
                } else {
                    dropped.iter().for_each(|point| _ = trial.set(*point, None));
                }
            }
        }
        best
    }
}
