//! The held piece and the queue, kept in a layer until one of them changes.

use super::geometry::{Rect, Vector, rect, vector};
use super::layout::{SLOT_CELLS, Slot};
use super::picture::{Draw, Frame, Layer, Picture};
use super::sheet::Art;
use super::view::View;
use crate::engine::{Dealt, Game};
use crate::model::Rotation;

#[derive(Default)]
pub struct Previews {
    /// What the layer holds, by slot, and whether hold was spent.
    painted: Option<(Vec<Option<Dealt>>, bool)>,
}

impl Previews {
    pub fn draw(&mut self, frame: &mut Frame, view: &View, game: &Game) {
        let panels = [view.layout.hold_panel, view.layout.next_panel];
        let Some(area) = panels.into_iter().flatten().reduce(|area, panel| area.joined(&panel)) else { return };
        let mut dealt = if view.rules.has_hold { vec![game.hold()] } else { Vec::new() };
        game.queue().for_each(|next| dealt.push(Some(next)));
        let wanted = (dealt, game.hold_is_spent());
        if self.painted.as_ref() != Some(&wanted) {
            let picture = frame.touch_up(Layer::Previews, self.painted.is_none().then_some(area.size()));
            picture.add(Draw::Erase(rect(0.0, 0.0, area.width, area.height)));
            picture.add(Draw::Origin(Vector::default() - area.corner()));
            for (index, (slot, dealt)) in view.layout.slots.iter().zip(&wanted.0).enumerate() {
                let is_spent = index == 0 && view.rules.has_hold && wanted.1;
                let alpha = if is_spent { view.rules.tables.logic.show_preview_crystal.used_alpha as f32 } else { 1.0 };
                if let Some(dealt) = dealt {
                    draw_preview(picture, view, slot, *dealt, alpha, index <= usize::from(view.rules.has_hold));
                }
            }
            self.painted = Some(wanted);
        }
        for panel in panels.into_iter().flatten() {
            frame.picture.image(Layer::Previews, panel.moved(Vector::default() - area.corner()), panel, 1.0, 0.0);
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
        view.sheet.draw(
            picture,
            Art::Glow,
            crystal,
            Rect::around(slot.middle, room.x * 1.25, room.y * 1.3),
            alpha * 0.3,
        );
    }
    for (index, cell) in (0..).zip(&shape.cells) {
        let place = rect(cell.column as f32, -1.0 - cell.row as f32, 1.0, 1.0).scaled(size).moved(origin);
        let power = dealt.mark.filter(|mark| mark.crystal == index).map(|mark| mark.power);
        view.draw_crystal(picture, crystal, power, place, alpha);
    }
}
