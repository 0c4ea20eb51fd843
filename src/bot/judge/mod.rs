//! What a placement and the stack that it leaves are worth. The tables and the bot's aim decide which judge speaks.

mod attacking;
mod forecasts;
mod matching;
mod slots;
mod stacking;

pub use attacking::AttackWeights;
pub use stacking::{Patience, Stacking};

use super::Work;
use super::style::{Aim, Style};
use crate::engine::{Forecast, Game, Streak, movement, resolving};
use crate::model::{Grid, KindKey, Piece, Well};
use crate::tuning::Rules;
use crate::tuning::tables::{AfterFixed, BestBy, Twist};
use attacking::Attacking;
use forecasts::Forecasts;
use matching::Matching;
use std::rc::Rc;

/// Higher is better.
pub type Score = i64;

/// For reaching the mode's goal, after which nothing else matters.
pub const WON: Score = 1 << 40;

/// For each step of a counter that is the goal.
const GOAL_PROGRESS: Score = 60_000;

/// An all clear takes an exact fit of many pieces, and a narrow well leaves little choice for each.
const DEEP_BEAM: (usize, usize) = (32, 7);
/// With so few pieces nearly every way can be tried, and the right one may look bad until its last piece.
const PUZZLE_BEAM: (usize, usize) = (1200, 3);
/// Colour games show few previews, which leaves time for a wider search; but each position costs far more.
const MAX_MATCHING_WIDTH: usize = 16;
const WORK_OF_RESOLVING: Work = 10;
/// The cells of a stack, times the matches looked for in it, that the units of work were sized for.
const USUAL_CELLS: usize = 250;
const NARROW_COLUMNS: i32 = 5;
const PREVIEWS_FOR_TWISTS: usize = 2;

/// As much of a game as a judge needs.
#[derive(Clone)]
pub struct Position {
    pub grid: Grid,
    /// Only where more happens than that full rows go: then it matters what lies in each cell.
    well: Option<Well>,
    clears_in_a_row: u64,
    lines: u64,
    streak: Streak,
}

impl Position {
    pub fn of(game: &Game) -> Position {
        let (grid, tally) = (game.well().grid().clone(), game.tally());
        let well = (!game.rules().is_plain).then(|| game.well().clone());
        Position { grid, well, clears_in_a_row: tally.clears_in_a_row, lines: tally.lines, streak: game.streak() }
    }

    /// Becomes a copy of `other`, under plain rules without allocating.
    pub fn copy_from(&mut self, other: &Position) {
        self.grid.copy_from(&other.grid);
        self.well.clone_from(&other.well);
        (self.clears_in_a_row, self.lines, self.streak) = (other.clears_in_a_row, other.lines, other.streak);
    }

    pub fn has_same_stack(&self, other: &Position) -> bool {
        self.grid == other.grid && self.well == other.well
    }
}

/// What a lock sets off.
#[derive(Default)]
pub struct Outcome {
    lines: u32,
    steps: u32,
    matched: u32,
}

fn resolve(rules: &Rules, well: &mut Well) -> Outcome {
    let mut outcome = Outcome::default();
    resolving::resolve(rules, well, |step, _| {
        outcome =
            Outcome { lines: outcome.lines + step.lines, steps: step.chain, matched: outcome.matched + step.matched };
    });
    outcome
}

pub struct Judge {
    rules: Rc<Rules>,
    method: Method,
    forecasts: Forecasts,
    extra_work: Work,
}

enum Method {
    Stacking(Stacking),
    Attacking(Box<Attacking>),
    Matching(Matching),
}

impl Judge {
    pub fn new(game: &Game, style: &Style, rows_a_press: i32) -> Judge {
        let (rules, grid) = (game.rules(), game.well().grid());
        let forecasts = Forecasts::new(game);
        let patience = match style.aim {
            _ if forecasts.forbid_singles() => Patience::Always,
            Aim::Attack => Patience::WhileSafe,
            Aim::Goal | Aim::Teaching => Patience::WherePointsCount,
        };
        let stacking = Stacking::new(game, rows_a_press, patience);
        // Twists are a luxury: they need previews to plan with, time to steer and room to build.
        let has_room =
            grid.columns() > NARROW_COLUMNS && grid.height() <= rules.tables.well_layout.visible_rows * 7 / 10;
        let wants_twists = match style.aim {
            Aim::Goal => false,
            Aim::Teaching => {
                rules.mode.best_by() == BestBy::Score && !stacking.seeks_all_clear && twists_score_more(rules)
            }
            Aim::Attack => attacking::twists_send_more(rules),
        };
        let method = if Matching::suits(rules) {
            Method::Matching(Matching::new(game, style.depth))
        } else if forecasts.favour_twists()
            || wants_twists
                && rules.is_plain
                && rules.previews >= PREVIEWS_FOR_TWISTS
                && has_room
                && !stacking.is_racing_gravity
        {
            Method::Attacking(Box::new(Attacking::new(game, style.weights)))
        } else {
            Method::Stacking(stacking)
        };
        Judge { rules: rules.clone(), method, forecasts, extra_work: 0 }
    }

    /// How many nodes to keep, and through how many pieces.
    pub fn beam(&self, style: &Style) -> (usize, usize) {
        let is_narrow = self.rules.tables.well_layout.columns <= NARROW_COLUMNS;
        let queue = &self.rules.tables.queue;
        let is_short_puzzle = queue.after_fixed == AfterFixed::End && (1..=PUZZLE_BEAM.1).contains(&queue.fixed.len());
        match &self.method {
            _ if style.depth > 2 && is_short_puzzle => PUZZLE_BEAM,
            Method::Stacking(stacking) if style.depth > 2 && (stacking.seeks_all_clear || is_narrow) => DEEP_BEAM,
            Method::Matching(_) => ((2 * style.width).min(MAX_MATCHING_WIDTH), style.depth),
            Method::Attacking(_) if style.depth > 2 && self.forecasts.favour_twists() => DEEP_BEAM,
            _ => (style.width, style.depth),
        }
    }

    /// Locks the piece, and returns what the lock itself is worth. Nothing for a top out.
    pub fn place(&mut self, position: &mut Position, piece: Piece, twist: Twist) -> Option<Score> {
        let (shape, tables) = (self.rules.shape(&piece), &self.rules.tables);
        let outcome = if let Some(well) = &mut position.well {
            resolving::place(&self.rules, well, &piece, 0);
            let outcome = resolve(&self.rules, well);
            position.grid.copy_from(well.grid());
            self.extra_work += WORK_OF_RESOLVING * (1 + outcome.steps);
            movement::spawned(&self.rules, well.grid(), piece.kind)?;
            outcome
        } else {
            let lines = position.grid.place(shape, piece.at);
            Outcome { lines, steps: lines.min(1), matched: lines * position.grid.columns() as u32 }
        };
        let lines = outcome.lines;
        let is_hidden = piece.at.row + shape.low.row >= tables.well_layout.visible_rows;
        if outcome.steps == 0 && is_hidden && tables.logic.spawn_piece.hidden_lock_tops_out {
            return None;
        }
        let Forecast::Advances(progress) = self.forecasts.of(lines, twist, position.grid.height() == 0) else {
            return None;
        };
        let score = match &self.method {
            Method::Stacking(stacking) => stacking.lock(&self.rules, position, piece, twist, &outcome),
            Method::Matching(matching) => matching.lock(&outcome),
            Method::Attacking(attacking) => attacking.lock(position, piece, twist, lines),
        };
        position.clears_in_a_row = if lines > 0 { position.clears_in_a_row + 1 } else { 0 };
        position.lines += u64::from(lines);
        let is_goal = (1..=position.lines).contains(&self.rules.mode.goal_lines);
        Some(score + GOAL_PROGRESS * progress.min(100) as Score + if is_goal { WON } else { 0 })
    }

    /// What the placements since the last call cost beyond one unit each, in a stack of this size.
    pub fn take_extra_work(&mut self, stack: &Grid) -> Work {
        let cells = (stack.columns() * stack.height()) as usize * self.rules.tables.matches.0.len();
        std::mem::take(&mut self.extra_work) * (cells / USUAL_CELLS).max(1) as Work
    }

    /// `coming` are the kinds in the hold and the previews.
    pub fn stack(&mut self, position: &Position, coming: impl Iterator<Item = KindKey>) -> Score {
        match &mut self.method {
            Method::Stacking(stacking) => stacking.stack(&position.grid),
            Method::Attacking(attacking) => attacking.stack(position, coming),
            Method::Matching(matching) => {
                position.well.as_ref().map_or(0, |well| matching.stack(well, &mut self.extra_work))
            }
        }
    }
}

fn twists_score_more(rules: &Rules) -> bool {
    let points = |twist| rules.clear_row(twist, 2).map_or(0, |row| row.points);
    rules.kinds.iter().any(|kind| kind.table.can_twist) && points(Twist::Full) > points(Twist::None)
}
