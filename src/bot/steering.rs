//! Using a power's figure: each column and number of uses is tried on a copy of the game, and the best is made.

use super::Work;
use super::input_driver::InputDriver;
use super::judge::{Patience, Score, Stacking};
use crate::engine::{Figure, Game, Phase};
use crate::model::{Action, Point, Shape, Tick};
use crate::tuning::tables::PowerEffect;

const MAX_USES: i32 = 4;
const USE_KEYS: [Action; 3] = [Action::Clockwise, Action::Counterclockwise, Action::HalfTurn];
const STACK_ROW: Score = -1500;

pub fn figure_of(game: &Game) -> Option<&Figure> {
    if let Phase::Steering(figure) = game.phase() { Some(figure) } else { None }
}

pub struct Steering {
    judge: Stacking,
    /// Counts through the columns, and for each through the numbers of uses.
    tried: i32,
    uses_a_column: i32,
    /// The game after the best attempt, once one has beaten doing nothing.
    best: Option<InputDriver>,
    best_score: Score,
}

impl Steering {
    pub fn new(driver: &InputDriver, figure: &Figure) -> Steering {
        // The judge for a race with gravity keeps no column open, which a figure has no use for.
        let judge = Stacking::new(&driver.game, 1, Patience::WherePointsCount);
        let lands_anyway = matches!(figure.effect, PowerEffect::Crush | PowerEffect::Blast);
        let best_score = if lands_anyway { Score::MIN } else { score_of(&judge, &driver.game) };
        Steering { judge, tried: 0, uses_a_column: if lands_anyway { 1 } else { MAX_USES }, best: None, best_score }
    }

    /// Makes one more attempt. Nothing once all are made.
    pub fn step(&mut self, driver: &InputDriver) -> Option<Work> {
        let (column, uses) = (self.tried / self.uses_a_column, self.tried % self.uses_a_column + 1);
        if column >= driver.game.well().grid().columns() {
            return None;
        }
        self.tried += 1;
        let mut attempt = driver.clone();
        let has_worked = use_at(&mut attempt, column, uses).is_some();
        let work = 40 + attempt.trigger_work_since(driver);
        if has_worked {
            let score = score_of(&self.judge, &attempt.game);
            if score > self.best_score {
                (self.best, self.best_score) = (Some(attempt), score);
            }
        }
        Some(work)
    }

    /// Makes the best attempt for real. With nothing left to gain, brings the figure down.
    pub fn finish(&mut self, driver: &mut InputDriver) {
        if let Some(best) = self.best.take() {
            *driver = best;
        } else {
            if ready_figure(driver).is_some() {
                driver.hold_down(Action::SoftDrop, Tick::MAX, &|game| figure_of(game).is_none());
            }
            driver.wait_for(&|game| figure_of(game).is_none());
        }
    }
}

/// The figure's column, if it is still there when the hands can next press.
fn ready_figure(driver: &mut InputDriver) -> Option<i32> {
    driver.wait_until_free_or(&|game| figure_of(game).is_none());
    figure_of(&driver.game).map(|figure| figure.at.column)
}

/// Steers to the column, uses the figure there and waits for the outcome. Nothing if it cannot get there.
fn use_at(driver: &mut InputDriver, column: i32, uses: i32) -> Option<()> {
    let columns = column - figure_of(&driver.game)?.at.column;
    for _ in 0..columns.abs() {
        ready_figure(driver)?;
        driver.tap(if columns < 0 { Action::Left } else { Action::Right });
    }
    for _ in 0..uses {
        ready_figure(driver).filter(|reached| *reached == column)?;
        USE_KEYS.iter().find(|key| driver.tap(**key))?;
    }
    driver.wait_for(&|game| figure_of(game).is_none_or(|figure| !figure.is_released && figure.crystals.is_empty()));
    Some(())
}

/// The stack once its full rows, and those already shattering, are gone.
fn score_of(judge: &Stacking, game: &Game) -> Score {
    let mut grid = game.well().grid().clone();
    let shattering = if let Phase::Clearing { rows, .. } = game.phase() { *rows } else { 0 };
    let mut refill = Vec::new();
    for row in (0..grid.rows()).filter(|row| shattering >> row & 1 == 1) {
        refill.extend((0..grid.columns()).map(|column| Point::new(column, row)));
    }
    grid.place(&Shape::new(refill), Point::default());
    judge.stack(&grid) + STACK_ROW * Score::from(grid.height())
}
