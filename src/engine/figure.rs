//! A power's figure: where it fits and what it reaches.

use crate::model::{Grid, Point, Tick};
use crate::tuning::tables::PowerEffect;

/// A bird, satellite, weight or bomb: one row high.
#[derive(Clone, Debug, PartialEq)]
pub struct Figure {
    /// Index into the tables' powers.
    pub power: u8,
    pub effect: PowerEffect,
    /// Its leftmost cell.
    pub at: Point,
    pub width: i32,
    /// It falls fast and can no longer be steered.
    pub is_released: bool,
    /// Dropped crystals still in the air, oldest first, each with the tick of its next fall.
    pub crystals: Vec<(Point, Tick)>,
    pub sank_at: Tick,
    pub(super) usable_at: Tick,
}

impl Figure {
    pub(super) fn fits(&self, grid: &Grid, columns: i32, rows: i32) -> bool {
        (0..self.width).all(|offset| !grid.is_solid(self.at + Point::new(columns + offset, rows)))
    }

    /// Where its leftmost cell would come to rest.
    pub fn landing(&self, grid: &Grid) -> Point {
        self.at + Point::new(0, -((1..).take_while(|rows| self.fits(grid, 0, -rows)).count() as i32))
    }

    /// Whether, from its landing place, its shot or its impact takes the crystal at `point`.
    pub(super) fn reaches(&self, landing: Point, size: i32, point: Point) -> bool {
        match self.effect {
            PowerEffect::RemoveRows | PowerEffect::DropCrystals => false,
            PowerEffect::Shoot => point == landing + Point::new(0, -1),
            PowerEffect::Crush => (landing.column..landing.column + self.width).contains(&point.column),
            PowerEffect::Blast => {
                let place = [point.column - landing.column + (size - 1) / 2, point.row - landing.row + size / 2];
                let is_corner = size > 2 && place.iter().all(|along| *along == 0 || *along == size - 1);
                place.iter().all(|along| (0..size).contains(along)) && !is_corner
            }
        }
    }

    /// Whether one more crystal could come to rest beneath it.
    pub(super) fn has_room(&self, grid: &Grid) -> bool {
        let beneath = (1..).map(|rows| self.at + Point::new(0, -rows));
        beneath.take_while(|point| !grid.is_solid(*point)).any(|point| !self.has_crystal_at(point))
    }

    pub(super) fn has_crystal_at(&self, point: Point) -> bool {
        self.crystals.iter().any(|crystal| crystal.0 == point)
    }

    pub(super) fn can_shift(&self, grid: &Grid, columns: i32) -> bool {
        !self.is_released && self.fits(grid, columns, 0)
    }
}
