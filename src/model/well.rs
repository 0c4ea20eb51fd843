//! The stack: what lies in each cell.

use super::{Grid, KindKey, Point, Tick};

pub const GARBAGE: KindKey = b'X';
/// A crystal dropped by a power. It is written as garbage, but digging it out does not count as garbage.
pub const CONJURED: KindKey = b'*';

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell {
    pub kind: KindKey,
    /// Index into the tables' powers.
    pub power: Option<u8>,
    /// A fading stack counts from here.
    pub locked_at: Tick,
}

impl Cell {
    pub fn new(kind: KindKey, locked_at: Tick) -> Self {
        Cell { kind, power: None, locked_at }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Well {
    grid: Grid,
    cells: Vec<Option<Cell>>,
}

impl Well {
    pub fn new(columns: i32, rows: i32) -> Self {
        let grid = Grid::new(columns, rows);
        Well { cells: vec![None; (grid.columns() * grid.rows()) as usize], grid }
    }

    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    fn index(&self, point: Point) -> Option<usize> {
        self.grid.contains(point).then(|| (point.row * self.grid.columns() + point.column) as usize)
    }

    pub fn get(&self, point: Point) -> Option<Cell> {
        self.cells[self.index(point)?]
    }

    /// Returns what was there. A point outside the well is ignored.
    pub fn set(&mut self, point: Point, cell: Option<Cell>) -> Option<Cell> {
        let index = self.index(point)?;
        self.grid.set(point, cell.is_some());
        std::mem::replace(&mut self.cells[index], cell)
    }

    /// Every crystal, from the floor up.
    pub fn crystals(&self) -> impl Iterator<Item = (Point, Cell)> + '_ {
        let columns = self.grid.columns();
        let stack = (0..self.grid.height() * columns).zip(&self.cells);
        stack.filter_map(move |(index, cell)| Some((Point::new(index % columns, index / columns), (*cell)?)))
    }

    pub fn is_empty(&self) -> bool {
        self.grid.height() == 0
    }

    /// Drops everything above `row` by one.
    pub fn remove_row(&mut self, row: i32) {
        let Some(start) = self.index(Point::new(0, row)) else { return };
        let (columns, height) = (self.grid.columns() as usize, self.grid.height().max(row + 1) as usize);
        self.cells.copy_within(start + columns..height * columns, start);
        self.cells[(height - 1) * columns..height * columns].fill(None);
        let masks = self.grid.masks_mut();
        masks.copy_within(row as usize + 1..height, row as usize);
        masks[height - 1] = 0;
    }

    /// Lifts the stack over a new empty bottom row, unless that would push a crystal off the top.
    pub fn lift(&mut self) -> bool {
        let (columns, height) = (self.grid.columns() as usize, self.grid.height() as usize);
        if height >= self.grid.rows() as usize {
            return false;
        }
        self.cells.copy_within(..height * columns, columns);
        self.cells[..columns].fill(None);
        let masks = self.grid.masks_mut();
        masks.copy_within(..height, 1);
        masks[0] = 0;
        true
    }

    pub fn remove_marks(&mut self) {
        self.cells.iter_mut().flatten().for_each(|cell| cell.power = None);
    }

    /// Writes one row from text: `.` is empty, anything else a kind.
    pub fn write_row(&mut self, row: i32, text: &str, tick: Tick) {
        for (column, kind) in (0..).zip(text.bytes()) {
            self.set(Point::new(column, row), (kind != b'.').then(|| Cell::new(kind, tick)));
        }
    }

    /// Writes the bottom of the well, top row first.
    pub fn write_rows(&mut self, rows: &[String]) {
        for (row, text) in (0..).zip(rows.iter().rev()) {
            self.write_row(row, text, 0);
        }
    }

    /// The stack as text, top row first.
    pub fn to_rows(&self) -> Vec<String> {
        let letter = |column, row| match self.get(Point::new(column, row)) {
            None => '.',
            Some(cell) => char::from(if cell.kind == CONJURED { GARBAGE } else { cell.kind }),
        };
        let text = |row| (0..self.grid.columns()).map(|column| letter(column, row)).collect();
        (0..self.grid.height()).rev().map(text).collect()
    }
}
