//! The settled crystals. They are kept in a layer, in which only the cells that changed are drawn again.

use super::effects::Effects;
use super::geometry::{Rect, rect, vector};
use super::motion::progress;
use super::palette::Extra;
use super::picture::{Draw, Frame, Layer, Picture};
use super::view::View;
use crate::engine::{Ending, Game, Phase};
use crate::model::{Cell, Point};

/// A fading crystal takes this many steps, so that it is not drawn again on every frame.
const FADE_STEPS: f32 = 12.0;
/// The last part of a clear's wait, in which the stack slides down.
const SLIDE_SHARE: f32 = 0.36;
/// How long stone lasts where a top out is only rehearsed.
const REHEARSED_STONE_SECONDS: f32 = 2.5;

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Shown {
    pub crystal: usize,
    pub power: Option<u8>,
    pub alpha: f32,
}

#[derive(Default)]
pub struct Stack {
    /// What the layer holds, from the floor up.
    cells: Vec<Shown>,
    /// No row from this one up holds anything.
    height: i32,
}

/// A well may have far more hidden rows than the screen has room for; the layer need not hold those.
fn rows_in_sight(view: &View) -> i32 {
    ((view.layout.room.screen.height / view.layout.cell) as i32 + 2).min(view.rules.tables.well_layout.rows)
}

/// How many rows have turned to stone.
fn stone_rows(view: &View, game: &Game, effects: &Effects) -> i32 {
    let table = &view.rules.tables.logic.show_well_cell;
    let is_over = matches!(game.ending(), Some(Ending::ToppedOut(_)));
    let age = effects.topped_out_at.map_or(f32::MAX, |time| view.age(time));
    let turning = age - table.stone_delay.seconds as f32;
    if turning < 0.0 || !is_over && age > REHEARSED_STONE_SECONDS {
        return 0;
    }
    (turning / table.stone_row.seconds.max(1e-6) as f32 + 1.0) as i32
}

fn visibility(view: &View, game: &Game, cell: Cell) -> f32 {
    let table = &view.rules.tables.logic.hide_stack;
    if !table.enabled || game.ending().is_some() {
        return 1.0;
    }
    let age = (game.tick() - cell.locked_at) as f64 / view.rules.pace.ticks_per_second;
    let faded = progress((age - table.shown.at(game.level()).seconds) as f32, table.fade.seconds as f32);
    ((1.0 - faded) * FADE_STEPS).ceil() / FADE_STEPS
}

impl Stack {
    pub fn shown(&self, view: &View, point: Point) -> Option<Shown> {
        let index = point.row * view.rules.tables.well_layout.columns + point.column;
        self.cells.get(index as usize).copied().filter(|shown| shown.alpha > 0.0)
    }

    pub fn update(&mut self, frame: &mut Frame, view: &View, game: &Game, effects: &Effects) {
        let (grid, cell) = (game.well().grid(), view.layout.cell);
        let rows = rows_in_sight(view);
        let size = vector(grid.columns() as f32, rows as f32);
        if self.cells.is_empty() {
            self.cells = vec![Shown::default(); (grid.columns() * rows) as usize];
            frame.touch_up(Layer::Stack, Some(size * cell));
            frame.touch_up(Layer::Bloom, Some(size + vector(2.0, 2.0)));
        }
        let (stone_rows, stone) = (stone_rows(view, game, effects), view.palette().extra(Extra::Stone));
        let mut picture = Picture::default();
        for (index, painted) in (0..self.height.max(grid.height()) * grid.columns()).zip(&mut self.cells) {
            let point = Point::new(index % grid.columns(), index / grid.columns());
            let shown = game.well().get(point).map_or(Shown::default(), |cell| Shown {
                crystal: if point.row < stone_rows { stone } else { view.palette().index_of(cell.kind) },
                power: cell.power,
                alpha: visibility(view, game, cell),
            });
            if shown == *painted {
                continue;
            }
            let place = rect(point.column as f32, size.y - 1.0 - point.row as f32, 1.0, 1.0).scaled(cell);
            // A whole gem covers its cell.
            if painted.alpha > 0.0 && shown.alpha < 1.0 {
                picture.add(Draw::Erase(place));
            }
            if shown.alpha > 0.0 {
                view.draw_crystal(&mut picture, shown.crystal, shown.power, place, shown.alpha);
            }
            *painted = shown;
        }
        self.height = grid.height().min(rows);
        if !picture.0.is_empty() {
            *frame.touch_up(Layer::Stack, None) = picture;
            let (bloom, cells) = (frame.touch_up(Layer::Bloom, None), rect(0.0, 0.0, size.x, size.y));
            bloom.add(Draw::Erase(cells.grown(2.0)));
            bloom.image(Layer::Stack, cells.scaled(cell), cells.moved(vector(1.0, 1.0)), 1.0, 0.0);
        }
    }

    /// Rows above a clear slide down as its wait ends, and new garbage slides up from under the floor.
    pub fn draw(&self, picture: &mut Picture, view: &View, game: &Game) {
        let (cleared, slid, sunk) = match *game.phase() {
            Phase::Clearing { wait, rows, .. } => {
                let share = progress(wait.progress(game.tick()) as f32 - 1.0 + SLIDE_SHARE, SLIDE_SHARE);
                (rows, share * share, 0.0)
            }
            Phase::Rising(wait) => (0, 0.0, 1.0 - wait.progress(game.tick()) as f32),
            _ => (0, 0.0, 0.0),
        };
        let (well, cell, rows) = (view.layout.well, view.layout.cell, rows_in_sight(view) as f32);
        if cleared == 0 && sunk == 0.0 && self.height > 0 && !view.palette().is_stark {
            let (columns, height) = (well.width / cell, self.height as f32 + 1.0);
            let to = rect(well.left, well.bottom() - height * cell, well.width, height * cell);
            picture.image(Layer::Bloom, rect(1.0, rows + 1.0 - height, columns, height), to, 0.3, 0.0);
        }
        let (mut first, mut gaps) = (0, 0.0);
        for row in 0..=self.height {
            if row < self.height && cleared >> row & 1 == 0 {
                continue;
            }
            let height = ((row - first) as f32 - sunk) * cell;
            let from = rect(0.0, (rows - row as f32) * cell, well.width, height.round_ties_even());
            let top = (well.bottom() - (row as f32 - gaps * slid - sunk) * cell).round_ties_even();
            picture.image(Layer::Stack, from, Rect { left: well.left, top, ..from }, 1.0, 0.0);
            (first, gaps) = (row + 1, gaps + 1.0);
        }
    }
}
