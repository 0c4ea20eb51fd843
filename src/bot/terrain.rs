//! The moves of a piece over one stack, apart from time.

use crate::engine::movement;
use crate::model::{Action, Grid, KindKey, Piece, Point, Rotation};
use crate::tuning::Rules;
use std::rc::Rc;

#[derive(Clone, Copy, PartialEq)]
pub enum Move {
    Shift(i32),
    /// Sideways for as far as there is room.
    Slide(i32),
    Turn(Action),
    /// One row down.
    #[cfg_attr(target_arch = "wasm32", allow(dead_code, reason = "only perft moves so"))]
    Lower,
    /// Down to the stack, or to the first row on which a shift or turn has room that it lacked a row higher.
    Sink,
    /// Down to the stack.
    Drop,
}

impl Move {
    pub fn action(self) -> Action {
        match self {
            Move::Shift(-1) | Move::Slide(-1) => Action::Left,
            Move::Shift(_) | Move::Slide(_) => Action::Right,
            Move::Turn(action) => action,
            Move::Lower | Move::Sink | Move::Drop => Action::SoftDrop,
        }
    }

    /// The turns and sideways moves that the tables give a key for.
    pub fn offered(rules: &Rules, with_slides: bool) -> Vec<Move> {
        const ALL: [Move; 7] = [
            Move::Turn(Action::Clockwise),
            Move::Turn(Action::Counterclockwise),
            Move::Turn(Action::HalfTurn),
            Move::Shift(-1),
            Move::Shift(1),
            Move::Slide(-1),
            Move::Slide(1),
        ];
        let mut moves = ALL[..if with_slides { 7 } else { 5 }].to_vec();
        moves.retain(|step| key_for(rules, step.action()).is_some());
        moves
    }
}

/// A key that has this effect under the tables' `controls`: its own, if that still does.
pub fn key_for(rules: &Rules, effect: Action) -> Option<Action> {
    let has_effect = |key: &Action| rules.tables.controls.effect_of(*key) == Some(effect);
    Some(effect).filter(has_effect).or_else(|| Action::ALL.iter().copied().find(has_effect))
}

#[derive(Clone)]
pub struct Terrain {
    pub rules: Rc<Rules>,
    pub grid: Grid,
    /// The ways in which a piece can lie in one place: its rotations, or the orders of its colours.
    facings: usize,
}

impl Terrain {
    pub fn new(rules: &Rc<Rules>, grid: &Grid) -> Terrain {
        let cycling = rules.kinds.iter().filter(|kind| kind.table.turn_cycles);
        let facings = cycling.map(|kind| kind.table.cells.len()).fold(Rotation::ALL.len(), usize::max);
        Terrain { rules: rules.clone(), grid: grid.clone(), facings }
    }

    pub fn spawned(&self, kind: KindKey) -> Option<Piece> {
        movement::spawned(&self.rules, &self.grid, kind)
    }

    pub fn fits(&self, piece: Piece) -> bool {
        self.grid.fits(self.rules.shape(&piece), piece.at)
    }

    pub fn shifted(&self, piece: Piece, direction: i32) -> Piece {
        piece.moved(direction * self.rules.scale, 0)
    }

    /// Where the move leads, unless it is blocked.
    pub fn after(&self, piece: Piece, step: Move) -> Option<Piece> {
        let moved = match step {
            Move::Shift(columns) => return Some(self.shifted(piece, columns)).filter(|piece| self.fits(*piece)),
            Move::Lower => return Some(piece.moved(0, -1)).filter(|piece| self.fits(*piece)),
            Move::Turn(action) => movement::turned(&self.rules, &self.grid, piece, action.quarter_turns()?)?.piece,
            Move::Slide(columns) => {
                let mut piece = piece;
                while self.fits(self.shifted(piece, columns)) {
                    piece = self.shifted(piece, columns);
                }
                piece
            }
            Move::Sink => self.next_stop(piece),
            Move::Drop => self.landing(piece),
        };
        (moved != piece).then_some(moved)
    }

    pub fn landing(&self, piece: Piece) -> Piece {
        movement::dropped(&self.rules, &self.grid, piece)
    }

    fn next_stop(&self, mut piece: Piece) -> Piece {
        let (mut lowest, mut highest) = (i32::MAX, i32::MIN);
        for shape in &self.rules.kind(piece.kind).shapes {
            (lowest, highest) = (lowest.min(shape.low.row), highest.max(shape.high.row));
        }
        // Between the ceiling and the stack all rows are alike.
        if piece.at.row + highest < self.grid.rows() {
            piece.at.row = piece.at.row.min(self.grid.height() - lowest);
        }
        let mut before = self.openings(piece);
        while self.fits(piece.moved(0, -1)) {
            piece.at.row -= 1;
            let openings = self.openings(piece);
            if openings & !std::mem::replace(&mut before, openings) != 0 {
                break;
            }
        }
        piece
    }

    /// A bit for each shift and each turn without a kick that has room.
    fn openings(&self, piece: Piece) -> u8 {
        let mut bits = u8::from(self.fits(self.shifted(piece, -1))) << 1 | u8::from(self.fits(self.shifted(piece, 1)));
        for quarters in 1..4 {
            bits = bits << 1 | u8::from(self.fits(Piece { rotation: piece.rotation.turned(quarters), ..piece }));
        }
        bits
    }

    /// The same cells in the first rotation that has this shape, so that equal placements are equal values.
    pub fn plainest(&self, piece: Piece) -> Piece {
        let (kind, own) = (self.rules.kind(piece.kind), self.rules.shape(&piece));
        let alike = Rotation::ALL.iter().find(|rotation| kind.shape(**rotation).masks == own.masks);
        // Turned, the same cells hold their colours in another order.
        let alike = alike.filter(|_| !piece.letters.are_own());
        let rotation = alike.copied().unwrap_or(piece.rotation);
        let low = kind.shape(rotation).low;
        let at = piece.at + own.low + Point::new(-low.column, -low.row);
        Piece { rotation, at, mark: None, ..piece }
    }

    /// A number below [`Terrain::places`] for each facing and position of a piece that fits.
    pub fn place_of(&self, piece: Piece) -> usize {
        let low = piece.at + self.rules.shape(&piece).low;
        let facing = if self.rules.kind(piece.kind).table.turn_cycles {
            let places = 0..piece.letters.as_slice().len().min(self.facings);
            places.min_by_key(|places| piece.letters.cycled(*places as i32).as_slice().to_vec())
        } else {
            Rotation::ALL.iter().position(|rotation| *rotation == piece.rotation)
        };
        (low.row * self.grid.columns() + low.column) as usize * self.facings + facing.unwrap_or(0)
    }

    pub fn places(&self) -> usize {
        (self.grid.rows() * self.grid.columns()) as usize * self.facings
    }
}
