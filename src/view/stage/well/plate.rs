//! What tells the wells of a match apart: the name under each, the sights on a target, and how its round ended.

use super::call_outs::landing;
use super::glass::paint_panel;
use super::view::View;
use crate::view::stage::art::lettering::write;
use crate::view::stage::drawing::*;
use crate::view::stage::palette::Palette;
use crate::view::stage::scene::{Plate, Verdict};

/// Past this many rounds to win, the wins are written as a number.
const MAX_PIPS: u32 = 5;

pub fn paint_plate(picture: &mut Picture, view: &View, plate: &Plate) {
    let (layout, palette, tint) = (view.layout, view.palette, Palette::team(plate.team));
    if let Some(area) = layout.plate {
        paint_panel(picture, view, &area);
        picture.fill_box(&area.part([0.08, 0.92], [0.93, 1.0]), tint);
        let pitch = (area.height * 0.62).min(area.width * 0.08);
        let pips = match plate.first_to {
            0 | 1 => 0.0,
            2..=MAX_PIPS => plate.first_to as f32,
            _ => 2.0,
        };
        let name = Rect { width: area.width - pips * pitch, ..area };
        picture.text(plate.name, name.middle(), Lettering::new(area.height * 0.66, tint, name.width * 0.88));
        let pip = |index: f32| vector(name.right() + (index + 0.2) * pitch, area.middle().y);
        if plate.first_to > MAX_PIPS {
            picture.text(
                &plate.wins.to_string(),
                pip(0.4),
                Lettering::new(area.height * 0.66, palette.accent_warm, pitch * 1.8),
            );
        } else {
            for index in 0..pips as u32 {
                let gem = Picture::circle(pip(index as f32), pitch * 0.42, 4);
                picture.fill(&gem, if index < plate.wins { palette.accent_warm } else { palette.glass.faded(0.3) });
            }
        }
    }
    if plate.is_target {
        let (sights, arm) = (layout.well.grown(layout.meter * 0.3), layout.well.width * 0.22);
        for (across, down) in [(0.0, 0.0), (1.0, 0.0), (0.0, 1.0), (1.0, 1.0)] {
            let (corner, inward) = (sights.at(across, down), vector(1.0 - 2.0 * across, 1.0 - 2.0 * down) * arm);
            let bracket = [corner + vector(inward.x, 0.0), corner, corner + vector(0.0, inward.y)];
            picture.line(&bracket, palette.accent_warm, (layout.meter * 0.3).max(2.0));
        }
    }
    if let Some(note) = plate.note {
        let label = Rect::around(
            layout.well.at(0.5, 0.3),
            layout.well.width * 0.9,
            (layout.meter * 1.6).max(12.0 * layout.viewport.ratio),
        );
        picture.fill(&label.chamfered(label.height * 0.25), palette.accent_warm);
        picture.text(
            &note.to_uppercase(),
            label.middle(),
            Lettering::new(label.height * 0.7, palette.backing, label.width * 0.9),
        );
    }
}

pub fn show_verdict(panes: &mut Panes, view: &View, verdict: Verdict, age: f32, pose: Pose) {
    let (well, palette) = (view.layout.well, view.palette);
    let (words, tint, down) = match verdict {
        Verdict::Out => ("OUT", palette.danger, 0.42),
        Verdict::Winner => ("WINNER", palette.accent_warm, 0.16),
    };
    let middle = well.at(0.5, down);
    let pose = pose.zoomed(middle, landing(view, age).powi(3)).faded(progress(age, 0.15));
    view.keep(panes, (Layer::Verdict, 1), pose, words, |picture| {
        let band = Rect::around(middle, well.width, well.width * 0.5);
        picture.fill_box(
            &band,
            Paint::downward(&band, &[0.0, 0.9, 0.9, 0.9, 0.0].map(|alpha| palette.backing.faded(alpha))),
        );
        write(picture, words, middle, well.width * 0.24, well.width * 0.92, [tint, tint.lighter(0.3)]);
    });
}
