//! Still pictures for a screen's own small canvases: one shape, the logo, a medal or the daily game's card.

use super::art::logo::paint_logo;
use super::art::medal::{REACH, paint_medal};
use super::backdrop::Vista;
use super::daily_card::paint_card;
use super::drawing::*;
use super::palette::Palette;
use crate::app::display_settings::DisplaySettings;
use crate::app::journey::daily::DailyCard;
use crate::app::journey::medals::Medal;
use crate::model::{KindKey, Point, Shape};
use crate::tuning::{Rules, letter_of};

/// The cells in a letter's crystals, centred in the area. Shapes up to four cells across share one size, and a lone
/// crystal fills it.
pub fn shape_picture(rules: &Rules, settings: DisplaySettings, kind: KindKey, cells: &[Point], area: Rect) -> Picture {
    let (palette, shape) = (Palette::new(rules, settings, None), Shape::new(cells.to_vec()));
    let (columns, rows) = (shape.width() as f32, shape.height() as f32);
    let room = if cells.len() == 1 { vector(1.0, 1.0) } else { vector(columns.max(4.0), rows.max(2.0)) };
    let size = (area.width / room.x).min(area.height / room.y).floor().max(1.0);
    let corner = (area.middle() - vector(columns, rows) * (size / 2.0)).rounded();
    // Where crystals have colours of their own, a piece never shows that of its kind.
    let colors = if rules.find_kind(kind).is_some() { &rules.tables.colors.0[..] } else { &[] };
    Picture::of(|picture| {
        for (index, cell) in cells.iter().enumerate() {
            let letter = colors.get(index % colors.len().max(1)).map_or(kind, |(key, _)| letter_of(key));
            let place = rect((cell.column - shape.low.column) as f32, (shape.high.row - cell.row) as f32, 1.0, 1.0);
            picture.image(
                palette.sprite(palette.crystal(letter), Joins::among(cells, *cell), size),
                place.scaled(size).moved(corner),
                1.0,
            );
        }
    })
}

pub fn logo_picture(rules: &Rules, settings: DisplaySettings, title: &str, area: Rect) -> Picture {
    Picture::of(|picture| paint_logo(picture, title, &area, &Palette::new(rules, settings, None)))
}

pub fn medal_picture(medal: Medal, area: Rect) -> Picture {
    let radius = area.width.min(area.height) / 2.0 / REACH;
    Picture::of(|picture| paint_medal(picture, area.middle(), radius, Some(medal), Tint::WHITE))
}

/// In the colours of the place in which a game by these rules begins.
pub fn card_picture(rules: &Rules, settings: DisplaySettings, card: &DailyCard) -> Picture {
    let vista = Vista::of(&rules.tables, rules.tables.place_after(0).1);
    Picture::of(|picture| paint_card(picture, card, &Palette::new(rules, settings, Some(vista))))
}
