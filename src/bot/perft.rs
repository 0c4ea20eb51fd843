//! Counting placements, as a check of shapes and kicks against published figures.

use super::search::Search;
use super::terrain::{Move, Terrain};
use crate::model::{Action, Grid, KindKey};
use crate::tuning::Rules;
use std::rc::Rc;

const MOVES: [Move; 4] =
    [Move::Shift(-1), Move::Shift(1), Move::Turn(Action::Clockwise), Move::Turn(Action::Counterclockwise)];

/// The ways to place these kinds in turn by shifts, one-row drops and quarter turns, with full lines cleared.
pub fn perft(rules: &Rc<Rules>, grid: &Grid, queue: &[KindKey]) -> u64 {
    let Some((kind, later)) = queue.split_first() else { return 1 };
    let terrain = Terrain::new(rules, grid);
    let Some(mut start) = terrain.spawned(*kind) else { return 0 };
    // Open air adds no placement, so the search starts on the lowest row on which every rotation clears the stack.
    let lowest = rules.kind(*kind).shapes.iter().map(|shape| shape.low.row).min().unwrap_or(0);
    start.at.row = start.at.row.min(grid.height() - lowest);

    let mut search = Search::new(terrain, start, &MOVES, Move::Lower, 0);
    let mut count = 0;
    while let Some(index) = search.expand() {
        match search.new_placement(index) {
            Some(_) if later.is_empty() => count += 1,
            Some(piece) => {
                let mut grid = grid.clone();
                grid.place(rules.shape(&piece), piece.at);
                count += perft(rules, &grid, later);
            }
            None => {}
        }
    }
    count
}
