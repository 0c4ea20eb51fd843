//! Where a piece can go, apart from time. The game and the bot's search both ask here.

use crate::model::{Grid, KindKey, Piece, Point, Rotation, Shape};
use crate::tuning::Rules;
use crate::tuning::tables::{SpawnAnchor, Twist, TwistRule};

/// A turn that fitted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    pub piece: Piece,
    pub quarters: u8,
    pub kick: Point,
}

/// Where a new piece of this kind starts, unless the stack is in its way.
pub fn spawned(rules: &Rules, grid: &Grid, kind: KindKey) -> Option<Piece> {
    let piece = at_spawn(rules, grid, kind);
    let (shape, most) = (rules.shape(&piece), rules.tables.logic.spawn_piece.drops_at_once.into());
    grid.fits(shape, piece.at).then(|| piece.moved(0, -grid.drop_distance(shape, piece.at, most)))
}

/// A new piece before its first fall, whether or not it has room.
pub(super) fn at_spawn(rules: &Rules, grid: &Grid, kind: KindKey) -> Piece {
    let (table, shape) = (&rules.tables.logic.spawn_piece, rules.kind(kind).shape(Rotation::Up));
    let anchor = if table.anchor == SpawnAnchor::Lowest { shape.low.row } else { shape.high.row };
    let row = rules.tables.well_layout.visible_rows - 1 + table.start_row - anchor;
    let at = Point::new(
        table.start_column.min(grid.columns() - 1 - shape.high.column).max(-shape.low.column),
        row.min(grid.rows() - 1 - shape.high.row).max(-shape.low.row),
    );
    Piece::new(kind, Rotation::Up, at)
}

pub fn dropped(rules: &Rules, grid: &Grid, mut piece: Piece) -> Piece {
    let shape = rules.shape(&piece);
    // Nothing above the stack needs testing.
    piece.at.row = piece.at.row.min(grid.height() - shape.low.row);
    piece.moved(0, -grid.drop_distance(shape, piece.at, grid.rows()))
}

pub fn turned(rules: &Rules, grid: &Grid, piece: Piece, quarters: u8) -> Option<Turn> {
    let (kind, rotation) = (rules.kind(piece.kind), piece.rotation.turned(quarters));
    if kind.table.turn_cycles {
        let letters = piece.letters.cycled(if quarters == 3 { -1 } else { quarters.into() });
        return Some(Turn { piece: Piece { letters, ..piece }, quarters, kick: Point::default() });
    }
    let shape = kind.shape(rotation);
    let kick = *kind.kicks(piece.rotation, rotation).iter().find(|kick| grid.fits(shape, piece.at + **kick))?;
    let is_stopped = kind.table.middle_stops_kicks
        && first_blocked(grid, shape, piece.at)
            .is_some_and(|cell| f64::from(cell.column.div_euclid(rules.scale)) == kind.table.rotation_column);
    (!is_stopped).then_some(Turn { piece: Piece { rotation, at: piece.at + kick, ..piece }, quarters, kick })
}

/// In reading order, from the top left of the box.
fn first_blocked(grid: &Grid, shape: &Shape, at: Point) -> Option<Point> {
    shape.cells.iter().copied().filter(|cell| grid.is_solid(at + *cell)).min_by_key(|cell| (-cell.row, cell.column))
}

/// The twist that a piece makes if it locks where this turn left it.
pub fn twist_of(rules: &Rules, grid: &Grid, turn: &Turn) -> Twist {
    let (piece, table) = (turn.piece, &rules.kind(turn.piece.kind).table);
    let can_twist = table.can_twist || table.twist_rule.is_some();
    let can_move = |(columns, rows)| grid.fits(rules.shape(&piece), piece.moved(columns, rows).at);
    let is_stuck = || ![(-rules.scale, 0), (rules.scale, 0), (0, 1)].into_iter().any(can_move);
    let by_corners = || if can_twist { twist_by_corners(rules, grid, turn) } else { Twist::None };
    match table.twist_rule.unwrap_or(rules.tables.twist_rule) {
        TwistRule::Corners => by_corners(),
        TwistRule::Immobile if can_twist && is_stuck() => Twist::Full,
        TwistRule::ImmobileMini if can_twist && is_stuck() => Twist::Mini,
        TwistRule::Immobile | TwistRule::ImmobileMini => Twist::None,
        TwistRule::CornersAndMinis => match by_corners() {
            Twist::None if is_stuck() => Twist::Mini,
            twist => twist,
        },
    }
}

fn twist_by_corners(rules: &Rules, grid: &Grid, turn: &Turn) -> Twist {
    let (piece, corners) = (turn.piece, &rules.kind(turn.piece.kind).twist_corners);
    let is_filled = |corner: usize| corners.get(corner % 4).is_some_and(|cell| grid.is_solid(piece.at + *cell));
    let front = piece.rotation as usize;
    let kicked_far =
        turn.quarters != 2 && turn.kick.column.abs() == rules.scale && turn.kick.row.abs() == 2 * rules.scale;
    if (0..4).filter(|corner| is_filled(*corner)).count() < 3 {
        Twist::None
    } else if is_filled(front) && is_filled(front + 1) || kicked_far {
        Twist::Full
    } else {
        Twist::Mini
    }
}
