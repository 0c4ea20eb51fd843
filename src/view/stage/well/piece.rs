//! The piece in play, its ghost, and outlines of where pieces should go.

use super::view::View;
use crate::app::display_settings::GhostChoice;
use crate::engine::Game;
use crate::model::{Piece, Point};
use crate::view::stage::drawing::*;
use crate::view::stage::scene::Outline;

/// Makes the tables' usual opacity enough for the ghost's outline to have a contrast of 3 with the well.
const GHOST_GAIN: f32 = 6.0;

pub fn show_piece(panes: &mut Panes, view: &View, game: &Game, pose: Pose) {
    let Some(piece) = game.piece() else { return };
    let (layout, table) = (view.layout, &view.rules.tables.logic.show_piece_crystal);
    // Both are painted as if at the floor's left corner, so that a move paints nothing.
    let shape = view.rules.shape(&piece);
    let at_home = Piece { at: Point::new(-shape.low.column, -shape.low.row), ..piece };
    let posed = |at: Point| pose.carrying(layout.cell_box(at).corner() - layout.cell_box(at_home.at).corner());
    let key = (piece.kind, piece.rotation.name(), piece.letters, piece.mark.map(|mark| (mark.crystal, mark.power)));

    let ghost_alpha = match view.settings.ghost {
        GhostChoice::Off => 0.0,
        GhostChoice::Strong => 1.0,
        GhostChoice::Standard if view.palette.is_stark => 1.0,
        // Rises steeply at first and still tells every opacity apart.
        GhostChoice::Standard => {
            GHOST_GAIN * table.ghost_alpha as f32 / (1.0 + (GHOST_GAIN - 1.0) * table.ghost_alpha as f32)
        }
    };
    if let Some(ghost) = view.is_detailed().then(|| game.ghost()).flatten().filter(|ghost| *ghost != piece) {
        view.keep(panes, (Layer::Ghost, 1), posed(ghost.at).faded(ghost_alpha), key, |picture| {
            // One outline for each crystal, however many cells it covers.
            let scale = view.rules.scale;
            let is_corner = |point: &Point| point.column % scale == 0 && point.row % scale == 0;
            for (point, letter) in view.rules.crystals(&at_home).filter(|(point, _)| is_corner(point)) {
                let place = layout.cell_box(point).joined(&layout.cell_box(point + Point::new(scale - 1, scale - 1)));
                picture.image(Sprite::new(Art::Ghost, view.palette.crystal(letter).tint, place.width), place, 1.0);
            }
        });
    }
    let alpha = between(1.0, table.dimmed_alpha as f32, stepped(game.lock_progress() as f32, 12.0));
    view.keep(panes, (Layer::Piece, 0), posed(piece.at).faded(alpha), key, |picture| {
        if view.is_detailed() && !view.palette.is_stark {
            picture.soft(Art::Glow, view.tint_of(&piece), view.bounds_of(&at_home).grown(layout.cell * 1.1), 0.36);
        }
        view.draw_piece(picture, &at_home, 1.0, |point| layout.cell_box(point));
    });
}

pub fn draw_outlines(picture: &mut Picture, view: &View, outlines: &[Outline]) {
    for Outline { kind, cells, strength } in outlines {
        let tint = kind
            .map_or(view.palette.accent_warm, |kind| view.palette.crystal(kind).tint.at_least(0.3))
            .faded(*strength);
        cells.iter().for_each(|cell| picture.fill_box(&view.layout.cell_box(*cell), tint.faded(0.16)));
        // A colour is shown by its cut too, small enough not to be taken for a crystal of the stack.
        if let Some(letter) = kind.filter(|letter| view.rules.find_kind(*letter).is_none()) {
            for place in cells.iter().map(|cell| view.layout.cell_box(*cell).grown(-(view.layout.cell * 0.22).round()))
            {
                let sprite = view.palette.sprite(view.palette.crystal(letter), Joins::default(), place.width);
                picture.image(sprite, place, 0.8 * strength);
            }
        }
        draw_outline(picture, view, cells, tint, (view.layout.cell / 10.0).max(1.5));
    }
}

/// A line around a whole shape, which cannot be taken for the ghost's separate cells.
pub fn draw_outline(picture: &mut Picture, view: &View, cells: &[Point], tint: Tint, width: f32) {
    for cell in cells {
        let place = view.layout.cell_box(*cell);
        for (columns, rows) in [(1, 0), (-1, 0), (0, 1), (0, -1)] {
            if !cells.contains(&(*cell + Point::new(columns, rows))) {
                let out = vector(columns as f32, -rows as f32) * (place.width / 2.0);
                picture.line(&[place.middle() + out + out.across(), place.middle() + out - out.across()], tint, width);
            }
        }
    }
}
