//! A finish: the stack bursts, gathers into the medal, and comes back so that it can be looked at.

use super::stack::Stack;
use super::view::View;
use crate::app::journey::medals::Medal;
use crate::view::stage::art::lettering::write;
use crate::view::stage::art::medal::{metal_of, paint_medal};
use crate::view::stage::drawing::*;

/// Seconds from the finish: the crystals have gathered, the medal begins to give way, and all is over. The results
/// usually open after 1.6 s, and the medal should be seen before they cover it.
const GATHERED: f32 = 0.75;
const HELD: f32 = 2.4;
const OVER: f32 = 2.9;
/// A very large stack bursts in part.
const MAX_FLYING: usize = 240;

/// From 0 to 1, as the medal comes in.
pub fn arrival(age: f32) -> f32 {
    progress(age - GATHERED + 0.25, 0.3)
}

/// Shows it at this age, and returns how solid the stack is meanwhile.
pub fn show_finale(panes: &mut Panes, view: &View, stack: &Stack, medal: Option<Medal>, age: f32, pose: Pose) -> f32 {
    if age >= OVER {
        return 1.0;
    }
    let (well, bursts) = (view.layout.well, view.settings.particles > 0.0);
    let (middle, radius) = (well.at(0.5, 0.42), well.width.min(well.height * 0.6) * 0.34);
    if bursts && age < GATHERED {
        view.show(panes, (Layer::Verdict, 2), pose, |picture| {
            let mut rng = Rng::new(7);
            for tile in stack.tiles().take(MAX_FLYING) {
                let share = progress(age - rng.roll(0.0, 0.15), GATHERED - 0.15);
                let out = tile.to.middle() + Vector::toward(rng.roll(0.5, 1.0)) * (well.width * rng.roll(0.3, 0.8));
                let at = tile.to.middle().mixed(out, ease_out(progress(share, 0.6))).mixed(middle, share.powi(4));
                let to = Rect::square(at, tile.to.width * (1.0 - 0.6 * share));
                picture.turned_image(tile.sprite, to, (1.0 - share) * 12.0, rng.roll(-1.0, 1.0) * share);
            }
        });
    }
    let (arrived, left) = (arrival(age), 1.0 - progress(age - HELD, OVER - HELD));
    let zoom = if bursts { ease_out(arrived) + 0.15 * wave(arrived / 2.0) } else { 1.0 };
    let pose = pose.zoomed(middle, zoom).faded(arrived * left);
    view.keep(panes, (Layer::Verdict, 3), pose, medal.map(Medal::grade), |picture| {
        paint_medal(picture, middle, radius, medal, view.palette.accent);
        if let Some(medal) = medal {
            let under = middle + vector(0.0, radius * 1.9);
            write(picture, medal.name(), under, radius * 0.42, radius * 2.7, [metal_of(medal); 2]);
        }
    });
    if bursts { 1.0 - left } else { 1.0 }
}
