//! A game that looks well under way, made in far less time than the bot would take to play one.

use crate::encoding::crc32;
use crate::engine::resolving::would_match;
use crate::engine::{Game, Setup, movement};
use crate::model::{Cell, KindKey, Piece, Point, Rotation, Well};
use crate::tuning::{Handling, Rules, letter_of};
use oorandom::Rand32;
use serde_json::Value;
use std::rc::Rc;

/// The stack stays below this share of the well's height.
const HEIGHT_PERCENT: i32 = 45;
/// Kinds drawn for it, of which some find no place.
const DRAWS: usize = 60;
/// A stranger's tables can ask for a thousand hours of pieces that lock at once.
const MAX_STEPS: usize = 1000;

pub fn game_under_way(rules: Rc<Rules>) -> Game {
    let (tables, handling) = (&rules.tables, Handling::of_checked(&rules, &Value::Null));
    let mut setup = Setup { seed: crc32(&[tables.about.name.as_bytes()]).into(), ..Setup::default() };
    let mut well = Game::new(rules.clone(), handling, &setup).well().clone();
    let mut random = Rand32::new(setup.seed);
    let mut powers = (0..).zip(&tables.powers.kinds.0).filter(|(_, power)| power.1.enabled);
    // A puzzle shows as it is set.
    let height = if tables.queue.fixed.is_empty() { tables.well_layout.visible_rows * HEIGHT_PERCENT / 100 } else { 0 };
    for _ in 0..DRAWS {
        let kind = rules.kinds[random.rand_range(0..rules.kinds.len() as u32) as usize].key;
        let Some(piece) = lowest_snug_place(&rules, &well, kind, height) else { continue };
        for point in rules.cells(&piece) {
            place_crystal(&rules, &mut well, point, kind, &mut random);
        }
        if random.rand_range(0..3) == 0 {
            setup.marks.extend(rules.cells(&piece).next().zip(powers.next().map(|power| power.0)));
        }
    }
    setup.board = Some(well.to_rows());

    let mut game = Game::new(rules.clone(), handling, &setup);
    let hiding = &tables.logic.hide_stack;
    let half_faded = hiding.shown.at(game.level()).ticks + hiding.fade.ticks * 2 / 3;
    let three_rows = rules.pace.duration(3.0 * rules.fall_seconds(game.level())).ticks;
    let until = if hiding.enabled { half_faded } else { three_rows };
    for _ in 0..MAX_STEPS {
        if !game.step_toward(until) {
            break;
        }
    }
    game
}

/// Where crystals have colours of their own, it takes one that makes no match, if there is any.
fn place_crystal(rules: &Rules, well: &mut Well, point: Point, kind: KindKey, random: &mut Rand32) {
    let colors = &rules.tables.colors.0;
    if colors.is_empty() {
        well.set(point, Some(Cell::new(kind, 0)));
        return;
    }
    let first = random.rand_range(0..colors.len() as u32) as usize;
    for (key, _) in colors[first..].iter().chain(&colors[..first]) {
        well.set(point, Some(Cell::new(letter_of(key), 0)));
        if !would_match(rules, well, point, 0) {
            break;
        }
    }
}

/// Below `height`, covering no hole and filling no row.
fn lowest_snug_place(rules: &Rules, well: &Well, kind: KindKey, height: i32) -> Option<Piece> {
    let (grid, mut best) = (well.grid(), None);
    for rotation in Rotation::ALL {
        let shape = rules.kind(kind).shape(*rotation);
        for column in -shape.low.column..grid.columns() - shape.high.column {
            let at = Point::new(column, grid.height() - shape.low.row);
            let piece = movement::dropped(rules, grid, Piece::new(kind, *rotation, at));
            let mut after = grid.clone();
            if !grid.fits(shape, piece.at) || after.place(shape, piece.at) > 0 {
                continue;
            }
            let is_snug = |point: Point| point.row < height && after.is_solid(point + Point::new(0, -1));
            let cost: i32 = rules.cells(&piece).map(|point| point.row).sum();
            if rules.cells(&piece).all(is_snug) && best.is_none_or(|(lowest, _)| cost < lowest) {
                best = Some((cost, piece));
            }
        }
    }
    best.map(|(_, piece)| piece)
}
