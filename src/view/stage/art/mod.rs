//! How things look: crystals, letters, medals and the powers' figures. Nothing here moves or keeps any state.

pub mod figure_art;
pub mod gems;
mod joined;
pub mod lettering;
pub mod logo;
mod marks;
pub mod medal;

use super::drawing::*;

impl Sprite {
    /// What a canvas of its dimensions is to hold.
    pub fn picture(&self) -> Picture {
        let (size, tint) = (self.dimensions(), self.tint);
        let (area, mut picture) = (rect(0.0, 0.0, size.x, size.y), Picture::default());
        let (middle, radius) = (area.middle(), area.width / 2.0);
        match self.art {
            Art::Crystal(cut) => paint_crystal(&mut picture, &area, tint, cut),
            Art::Ghost => gems::paint_ghost(&mut picture, &area, tint),
            Art::Letter(letter) => lettering::paint_letter(&mut picture, letter, &area, tint),
            Art::Glow => picture.glow(middle, radius, tint),
            Art::Shard => gems::paint_shard(&mut picture, &area, tint),
            Art::Star => {
                picture.glow(middle, radius * 0.8, tint.faded(0.8));
                picture.star(middle, radius, tint.lighter(0.65));
            }
            Art::Streak => {
                picture.fill_box(&area, Paint::downward(&area, &[0.0, 0.1, 0.3, 0.62].map(|alpha| tint.faded(alpha))))
            }
            Art::Beam => {
                let [none, faint, half] = [0.0, 0.12, 0.45].map(|alpha| tint.faded(alpha));
                let tints = [none, faint, half, tint.lighter(0.3), Tint::WHITE, tint.lighter(0.3), half, faint, none];
                picture.fill_box(&area, Paint::rightward(&area, &tints));
            }
        }
        picture
    }
}

/// Nothing is drawn outside `cell`.
pub fn paint_crystal(picture: &mut Picture, cell: &Rect, tint: Tint, cut: Cut) {
    match cut.finish {
        _ if matches!(cut.mark, Mark::Target | Mark::Prism) => {}
        Finish::Gem => gems::paint_gem(picture, cell, tint, cut.frame),
        Finish::Jewel => gems::paint_jewel(picture, cell, tint, cut.frame),
        Finish::Joined(joins) => joined::paint_joined(picture, cell, tint, cut.frame, joins),
        Finish::Flat(joins) => joined::paint_flat(picture, cell, tint, cut.frame, joins),
    }
    marks::paint_mark(picture, cell, tint, cut);
}
