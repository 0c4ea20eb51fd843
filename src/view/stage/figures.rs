//! The figures that carry out powers.

use super::effects::{Effects, Sight};
use super::geometry::{Rect, progress};
use super::palette::Extra;
use super::picture::Picture;
use super::tint::Tint;
use super::view::View;
use crate::engine::{Game, Phase};

pub fn draw_figures(picture: &mut Picture, view: &View, game: &Game, effects: &Effects) {
    let layout = view.layout;
    let tint_of = |power| view.rules.power(power).map_or(Tint::WHITE, |(_, table)| Tint::of(table.color));
    for passing in &effects.passing {
        if let Sight::PowerUsed { power, from: at } | Sight::PowerStruck { power, at } = passing.what {
            let left = 1.0 - progress(view.age(passing.born), 0.3);
            picture.glow(
                layout.cell_box(at).middle(),
                layout.cell,
                tint_of(power).faded(left * view.comfort.particles),
            );
        }
    }
    let Phase::Steering(figure) = game.phase() else { return };
    for (point, _) in &figure.crystals {
        view.draw_crystal(picture, view.palette().extra(Extra::Stone), None, layout.cell_box(*point), 1.0);
    }
    let body = Rect { width: figure.width as f32 * layout.cell, ..layout.cell_box(figure.at) };
    picture.fill_flat(&body.chamfered(layout.cell * 0.3), tint_of(figure.power));
}
