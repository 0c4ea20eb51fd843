//! Bringing a piece into the well, from the queue or the hold.

use super::game::Opening;
use super::{Dealt, Ending, EventKind, Game, Phase, TopOut, movement};
use crate::model::{Action, Grid, Piece, Point};
use crate::tuning::Rules;
use crate::tuning::tables::Twist;

/// Where a stack can end the game before it passes the rim: in each column, the lowest cell that a new piece may need.
pub fn entrance(rules: &Rules) -> Vec<Point> {
    let layout = &rules.tables.well_layout;
    let grid = Grid::new(layout.columns, layout.rows);
    let pieces: Vec<Piece> = rules.kinds.iter().map(|kind| movement::at_spawn(rules, &grid, kind.key)).collect();
    let mut cells: Vec<Point> =
        pieces.iter().flat_map(|piece| rules.cells(piece)).filter(|cell| cell.row < layout.visible_rows).collect();
    cells.sort_by_key(|cell| (cell.column, cell.row));
    cells.dedup_by_key(|cell| cell.column);
    cells
}

impl Game {
    pub(super) fn begin_entry(&mut self) {
        self.phase = Phase::Entry(self.wait(self.entry_ticks));
    }

    pub(super) fn spawn_next(&mut self) {
        if self.opening == Opening::Unresolved {
            self.opening = Opening::Resolving;
            return self.begin_chain(Twist::None, None);
        }
        self.opening = Opening::Over;
        if (1..=self.tally.pieces).contains(&self.rules.mode.piece_limit) {
            return self.end(Ending::ToppedOut(TopOut::OutOfPieces));
        }
        self.hold_is_spent = false;
        self.hard_drop_from = self.tick + if self.last_locked_by_itself { self.handling.drop_guard } else { 0 };
        let Some(next) = self.take_from_queue().or_else(|| self.hold.take()) else {
            return self.end(Ending::ToppedOut(TopOut::OutOfPieces));
        };
        let early = std::mem::take(&mut self.keys.early);
        let holds = self.handling.early_hold && early.contains(&Action::Hold);
        let quarters = early.iter().rev().find_map(|action| action.quarter_turns());
        let quarters = quarters.filter(|_| self.handling.early_turn);
        let is_blocked = || self.first_place.is_none() && self.spawn_place(next).is_none();
        if !(self.handling.early_rescue && is_blocked() && self.rescue(next, holds, quarters)) {
            self.spawn(next);
            if holds && self.swapped_in().is_some_and(|dealt| self.spawn_place(dealt).is_some()) {
                self.swap_hold();
            }
            if let Some(quarters) = quarters {
                self.turn(quarters);
            }
        }
        self.shift_early();
    }

    /// Where `next` has no room, lets an early hold or turn find a piece that has. Returns whether one did.
    fn rescue(&mut self, next: Dealt, holds: bool, quarters: Option<u8>) -> bool {
        let turned = |game: &Game, dealt: Dealt| {
            let (rules, grid) = (&game.rules, game.well.grid());
            let piece = dealt.into_piece(movement::at_spawn(rules, grid, dealt.kind));
            movement::turned(rules, grid, piece, quarters?)
        };
        let has_room = |dealt: &Dealt| self.spawn_place(*dealt).is_some() || turned(self, *dealt).is_some();
        let held = self.swapped_in().filter(|_| holds).filter(has_room);
        let Some(dealt) = held.or(Some(next).filter(has_room)) else { return false };
        if held.is_some() {
            self.put_in_hold(next);
        }
        if self.spawn_place(dealt).is_some() {
            self.spawn(dealt);
            quarters.into_iter().for_each(|quarters| self.turn(quarters));
        } else if let Some(turn) = turned(self, dealt) {
            self.enter(turn.piece);
            self.report(EventKind::Turn { kicked: turn.kick != Default::default() });
        }
        true
    }

    fn take_from_queue(&mut self) -> Option<Dealt> {
        self.dealer.take(&self.rules, self.well.grid(), self.tick)
    }

    /// Known even where no preview shows it.
    pub fn next_in_queue(&self) -> Option<Dealt> {
        self.dealer.upcoming().next()
    }

    /// The piece that a hold would bring in, if one is allowed now.
    pub fn swapped_in(&self) -> Option<Dealt> {
        self.hold.or(self.next_in_queue()).filter(|_| self.rules.has_hold && !self.hold_is_spent)
    }

    pub(super) fn swap_hold(&mut self) {
        let (Some(piece), Some(incoming)) = (self.piece(), self.swapped_in()) else { return };
        self.put_in_hold(Dealt::of(piece));
        self.spawn(incoming);
    }

    fn put_in_hold(&mut self, dealt: Dealt) {
        if self.hold.replace(dealt).is_none() {
            self.take_from_queue();
        }
        self.hold_is_spent = !self.rules.tables.queue.unlimited_hold;
        self.report(EventKind::Hold(dealt.kind));
    }

    fn enter(&mut self, piece: Piece) {
        self.keys.note_spawn(self.tick, self.handling.das_cut);
        self.report(EventKind::Spawn(piece));
        self.begin_falling(piece);
        self.react_to_spawn(piece);
    }

    fn spawn_place(&self, dealt: Dealt) -> Option<Piece> {
        movement::spawned(&self.rules, self.well.grid(), dealt.kind).map(|piece| dealt.into_piece(piece))
    }

    fn spawn(&mut self, dealt: Dealt) {
        let given = self.first_place.take().map(|(rotation, at)| Piece { rotation, at, ..dealt.piece() });
        let mut place = given.filter(|piece| self.fits(*piece)).or_else(|| self.spawn_place(dealt));
        if place.is_none() && self.top_out(TopOut::Blocked) {
            if self.is_making_room() {
                return self.return_to_queue(dealt);
            }
            place = self.spawn_place(dealt);
        }
        match place {
            Some(piece) => self.enter(piece),
            // Checked tables hold no kind that is too large for an empty well, but a loop must not rest on that.
            None if self.ending().is_none() => self.end(Ending::ToppedOut(TopOut::Blocked)),
            None => {}
        }
    }
}
