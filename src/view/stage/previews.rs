//! The held piece and the queue, kept in a layer until one of them changes.

use super::geometry::{Rect, Vector, rect, vector};
use super::layout::{SLOT_CELLS, Slot};
use super::picture::{Draw, Frame, Layer, Picture};
use super::sheet::Art;
use super::view::View;
use crate::engine::{Dealt, Game};
use crate::model::Rotation;

#[derive(PartialEq)]
struct Contents {
    slots: Vec<Option<Dealt>>,
    hold_is_spent: bool,
}

#[derive(Default)]
pub struct Previews {
    /// What the layer holds.
    painted: Option<Contents>,
}

impl Previews {
    pub fn draw(&mut self, frame: &mut Frame, view: &View, game: &Game) {
        let (layout, holds) = (view.layout, usize::from(view.rules.has_hold));
        let (hold, next) = (layout.hold_panel.unwrap_or_default(), layout.next_panel.unwrap_or_default());
        // The layer holds the two panels side by side, which keeps it small and so quick to change.
        let shifts = [Vector::default() - hold.corner(), vector(hold.width, 0.0) - next.corner()];
        let mut dealt = vec![game.hold(); holds];
        game.queue().for_each(|next| dealt.push(Some(next)));
        let wanted = Contents { slots: dealt, hold_is_spent: game.hold_is_spent() };
        if self.painted.as_ref() != Some(&wanted) {
            let area = rect(0.0, 0.0, hold.width + next.width, hold.height.max(next.height));
            let picture = frame.touch_up(Layer::Previews, self.painted.is_none().then_some(area.size()));
            picture.add(Draw::Erase(area));
            for (index, (slot, dealt)) in layout.slots.iter().zip(&wanted.slots).enumerate() {
                let is_spent = index < holds && wanted.hold_is_spent;
                let alpha = if is_spent { view.rules.tables.logic.show_preview_crystal.used_alpha as f32 } else { 1.0 };
                if let Some(dealt) = dealt {
                    picture.add(Draw::Origin(shifts[usize::from(index >= holds)]));
                    draw_preview(picture, view, slot, *dealt, alpha, index <= holds);
                }
            }
            self.painted = Some(wanted);
        }
        for (panel, shift) in [hold, next].into_iter().zip(shifts) {
            frame.picture.image(Layer::Previews, panel.moved(shift), panel, 1.0, 0.0);
        }
    }
}

fn draw_preview(picture: &mut Picture, view: &View, slot: &Slot, dealt: Dealt, alpha: f32, glows: bool) {
    let (kind, crystal) = (view.rules.kind(dealt.kind), view.palette().index_of(dealt.kind));
    let shape = kind.shape(Rotation::Up);
    let room = SLOT_CELLS * view.layout.slot_slack * slot.cell;
    let size = slot.cell.min(room.x / shape.width() as f32).min(room.y / shape.height() as f32).floor().max(1.0);
    let origin =
        (slot.middle + vector(-kind.table.middle_column as f32, kind.table.middle_row as f32) * size).rounded();
    if glows && !view.palette().is_stark {
        view.sheet.draw(picture, Art::Glow, crystal, Rect::around(slot.middle, room.x, room.y * 1.15), alpha * 0.3);
    }
    for (index, cell) in (0..).zip(&shape.cells) {
        let place = rect(cell.column as f32, -1.0 - cell.row as f32, 1.0, 1.0).scaled(size).moved(origin);
        let power = dealt.mark.and_then(|mark| mark.power_on(index));
        view.draw_crystal(picture, crystal, power, place, alpha);
    }
}
