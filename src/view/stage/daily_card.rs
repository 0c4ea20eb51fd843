//! The daily game's result, to be laid over a picture of its place.

use super::art::gems::{paint_ghost, paint_jewel};
use super::art::lettering::write;
use super::art::logo::paint_logo;
use super::art::medal::{metal_of, paint_medal};
use super::drawing::*;
use super::palette::Palette;
use crate::app::journey::daily::DailyCard;

/// What chats and feeds show whole, in pixels.
pub const CARD: Rect = rect(0.0, 0.0, 1200.0, 630.0);
const PANEL: Rect = rect(110.0, 60.0, 980.0, 510.0);
/// The middles of the column of words and of the medal, and the width that the words may take.
const WORDS: f32 = 440.0;
const MEDAL: Vector = vector(910.0, 285.0);
const WIDEST: f32 = 580.0;
const LOZENGE_CUT: u8 = 6;

pub(super) fn paint_card(picture: &mut Picture, card: &DailyCard, palette: &Palette) {
    let edge = PANEL.chamfered(22.0);
    picture.fill(&edge, Paint::downward(&PANEL, &[palette.panel.faded(0.9), palette.backing.faded(0.94)]));
    picture.outline(&edge, palette.glass.faded(0.7), 2.0);
    paint_logo(picture, &card.site, &Rect::around(vector(WORDS, 128.0), WIDEST + 70.0, 130.0), palette);
    for (words, middle, size, tint) in [
        (&format!("DAILY #{}", card.number), 207.0, 40.0, palette.accent),
        (&card.game, 258.0, 32.0, palette.ink),
        (&card.result, 352.0, 136.0, palette.accent_warm),
        (&card.remarks, 444.0, 30.0, palette.ink_soft),
    ] {
        picture.text(words, vector(WORDS, middle), Lettering::new(size, tint, WIDEST));
    }
    for (index, day) in card.week.iter().enumerate() {
        let cell = Rect::square(vector(WORDS + 62.0 * (index as f32 - 3.0), 510.0), 52.0);
        match day {
            Some(true) => paint_jewel(picture, &cell, palette.accent_warm, LOZENGE_CUT),
            Some(false) => paint_ghost(picture, &cell, palette.accent),
            None => picture.fill(&cell.grown(-3.0).chamfered(7.0), palette.glass.faded(0.14)),
        }
    }
    paint_medal(picture, MEDAL, 108.0, card.medal, palette.glow);
    if let Some(medal) = card.medal {
        write(picture, medal.name(), MEDAL + vector(0.0, 205.0), 46.0, 300.0, [metal_of(medal); 2]);
    }
}
