//! The lamps beside the left wall, which light from the floor up until garbage rises.

use super::geometry::{Rect, rect};
use super::motion::progress;
use super::palette::Extra;
use super::picture::Picture;
use super::sheet::Art;
use super::view::View;
use crate::engine::Game;
use crate::tuning::Rules;

pub fn has_meter(rules: &Rules) -> bool {
    rules.tables.garbage.light.0.iter().any(|(_, light)| light.seconds > 0.0)
}

fn lamp(view: &View, index: u32) -> Rect {
    let (well, meter) = (view.layout.well, view.layout.meter);
    let pitch = (well.height / view.rules.tables.garbage.lights as f32).min(meter * 2.6);
    rect(well.left - meter, well.bottom() - (index as f32 + 0.88) * pitch, meter * 0.56, pitch * 0.88).snapped()
}

pub fn paint_lamps(picture: &mut Picture, view: &View) {
    for index in (0..view.rules.tables.garbage.lights).filter(|_| has_meter(view.rules)) {
        let edge = lamp(view, index).grown(0.5).chamfered(view.layout.meter * 0.1);
        picture.fill_flat(&edge, view.palette().panel);
        picture.outline_flat(&edge, view.palette().glass.faded(0.7), view.layout.room.ratio);
    }
}

pub fn draw_lights(picture: &mut Picture, view: &View, game: &Game) {
    let Some(lit) = game.garbage_lights().map(|lit| lit as f32) else { return };
    let is_full = lit >= view.rules.tables.garbage.lights as f32;
    let crystal = view.palette().extra(if is_full { Extra::Danger } else { Extra::Warm });
    for index in 0..lit.ceil() as u32 {
        let (lamp, share) = (lamp(view, index), progress(lit - index as f32, 1.0));
        let light = Rect { top: lamp.bottom() - lamp.height * share, height: lamp.height * share, ..lamp };
        if share == 1.0 {
            view.sheet.draw(picture, Art::Glow, crystal, lamp.grown(lamp.width * 1.5), 0.6);
        }
        picture
            .fill_box_flat(&light, view.palette().crystals[crystal].tint.faded(if share == 1.0 { 1.0 } else { 0.6 }));
    }
}
