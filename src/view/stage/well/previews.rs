//! The held piece and the queue. The queue slides up as it moves on, and a held piece flies to its box.

use super::effects::Effects;
use super::view::View;
use crate::engine::Game;
use crate::model::{Piece, Point};
use crate::view::stage::drawing::*;
use crate::view::stage::layout::Slot;

const SLIDE_SECONDS: f32 = 0.11;
const FLIGHT_SECONDS: f32 = 0.16;

/// Each preview has a pane of its own, so that sliding only moves it.
pub fn show_previews(panes: &mut Panes, view: &View, game: &Game, effects: &Effects, pose: Pose) {
    let (slots, holds) = (&view.layout.slots, usize::from(view.rules.has_hold));
    let left_of = |since: Option<f64>, seconds: f32| {
        let since = since.filter(|_| view.settings.particles > 0.0);
        since.map_or(0.0, |since| 1.0 - ease_out(progress(view.age(since), seconds)))
    };
    if let (Some(slot), Some(held)) = (slots.first().filter(|_| holds > 0), game.hold()) {
        let left = left_of(effects.held.map(|(_, since)| since), FLIGHT_SECONDS);
        let from = effects.held.map_or(slot.middle, |(piece, _)| view.bounds_of(&piece).middle());
        let spent = view.rules.tables.logic.show_preview_crystal.used_alpha as f32;
        let alpha = if game.hold_is_spent() { between(spent, 1.0, left) } else { 1.0 };
        let pose = pose.moved((from - slot.middle) * left).faded(alpha);
        show_preview(panes, view, 0, pose, slot, &held.piece(), true);
    }
    let left = left_of(effects.dealt_at, SLIDE_SECONDS);
    for (index, (slot, dealt)) in slots.iter().skip(holds).zip(game.queue()).enumerate() {
        let pose = match slots.get(holds + index + 1) {
            Some(from) => pose.moved(((from.middle - slot.middle) * left).rounded()),
            None => pose.faded(1.0 - left),
        };
        show_preview(panes, view, index + 1, pose, slot, &dealt.piece(), index == 0);
    }
}

fn show_preview(panes: &mut Panes, view: &View, pane: usize, pose: Pose, slot: &Slot, piece: &Piece, glows: bool) {
    let key = (piece.kind, piece.letters, piece.mark.map(|mark| (mark.crystal, mark.power)));
    view.keep(panes, (Layer::Previews, pane), pose, key, |picture| {
        // Every piece then makes a pane of the same size, which need not be made anew.
        picture.fill_box(&Rect::around(slot.middle, room(view, slot).x, room(view, slot).y), Tint::default());
        draw_preview(picture, view, slot, piece, glows);
    });
}

fn room(view: &View, slot: &Slot) -> Vector {
    view.layout.slot_cells * slot.cell
}

fn draw_preview(picture: &mut Picture, view: &View, slot: &Slot, piece: &Piece, glows: bool) {
    let (kind, shape, room) = (&view.rules.kind(piece.kind).table, view.rules.shape(piece), room(view, slot));
    let scale = view.rules.scale as f32;
    let size =
        (slot.cell / scale).min(room.x / shape.width() as f32).min(room.y / shape.height() as f32).floor().max(1.0);
    let origin = (slot.middle + vector(-kind.middle_column as f32, kind.middle_row as f32) * size).rounded();
    if glows && !view.palette.is_stark {
        picture.soft(Art::Glow, view.tint_of(piece), Rect::around(slot.middle, room.x, room.y), 0.3);
    }
    view.draw_piece(picture, &Piece { at: Point::default(), ..*piece }, 1.0, |cell| {
        rect(cell.column as f32, -1.0 - cell.row as f32, 1.0, 1.0).scaled(size).moved(origin)
    });
}
