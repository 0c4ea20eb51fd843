//! What stands still through a game: the glass well, the panels with their titles, and the warning at the rim.

use super::view::View;
use crate::model::Point;
use crate::view::stage::drawing::*;
use crate::view::stage::layout::Parts;

/// The thickness of the well's walls.
pub fn wall(view: &View) -> f32 {
    (view.layout.meter * 0.26).ceil()
}

pub fn paint_panel(picture: &mut Picture, view: &View, panel: &Rect) {
    let (palette, hair) = (view.palette, view.layout.hairline());
    let edge = panel.grown(-hair / 2.0).chamfered((view.layout.meter * 0.5).min(panel.height * 0.3));
    let alpha = if palette.is_stark { 1.0 } else { 0.96 };
    let body = [palette.panel.mixed(palette.glass, 0.05), palette.panel.mixed(palette.backing, 0.4)];
    picture.fill(&edge, Paint::downward(panel, &body.map(|tint| tint.faded(alpha))));
    let shine = [0.7, 0.22, 0.16, 0.45].map(|alpha| palette.glass.faded(if palette.is_stark { 1.0 } else { alpha }));
    picture.outline(&edge, Paint::linear(panel.corner(), panel.at(1.0, 1.0), &shine), hair);
}

/// `title` is the mode's.
pub fn paint_panels(picture: &mut Picture, view: &View, title: &str) {
    let (layout, palette) = (view.layout, view.palette);
    let titled =
        [(layout.hold_panel, "HOLD"), (layout.next_panel, "NEXT"), (layout.stats_panel, ""), (layout.extras_panel, "")];
    for (panel, title) in titled {
        let Some(panel) = panel else { continue };
        paint_panel(picture, view, &panel);
        let lettering = Lettering::new(layout.label_size(), palette.ink_soft, panel.width * 0.9);
        picture.text(title, panel.at(0.5, 0.0) + vector(0.0, layout.meter * 0.82), lettering.spaced());
    }
    if layout.viewport.parts == Parts::Everything && !layout.is_upright {
        let middle = layout.well.at(0.5, 1.0) + vector(0.0, layout.meter * 1.12);
        let lettering = Lettering::new(layout.label_size(), palette.ink, layout.well.width + layout.meter * 2.0);
        picture.soft(Art::Glow, palette.backing, Rect::around(middle, lettering.widest, layout.meter * 2.2), 1.0);
        picture.text(title, middle, lettering.spaced());
    }
}

pub fn paint_well(picture: &mut Picture, view: &View) {
    let (layout, palette, wall) = (view.layout, view.palette, wall(view));
    let (well, cell, hair, glass) = (layout.well, layout.cell, layout.hairline(), palette.glass);

    // The walls are one U of glass, with pointed tips and cut corners.
    let outer = rect(well.left - wall, well.top, well.width + 2.0 * wall, well.height + wall);
    let (tip, cut) = (vector(0.0, wall * 1.6), wall * 0.8);
    #[rustfmt::skip]
    let walls = [
        outer.corner(), well.corner() - tip, well.at(0.0, 1.0), well.at(1.0, 1.0), well.at(1.0, 0.0) - tip, outer.at(1.0, 0.0),
        outer.at(1.0, 1.0) - vector(0.0, cut), outer.at(1.0, 1.0) - vector(cut, 0.0),
        outer.at(0.0, 1.0) + vector(cut, 0.0), outer.at(0.0, 1.0) - vector(0.0, cut),
    ];
    // Pieces enter above the rim, so the dark goes on there and fades out.
    let entry = Rect { top: well.top - cell * 2.5, height: cell * 2.5, ..well };
    if view.is_detailed() && !palette.is_stark {
        picture.fill_box(&entry, Paint::downward(&entry, &[0.0, 0.45, 0.75].map(|alpha| palette.backing.faded(alpha))));
        for reach in [1.5, 1.1, 0.75, 0.45, 0.2] {
            picture.outline(&walls, palette.glow.mixed(glass, 0.3).faded(0.07), layout.meter * reach);
        }
    }
    picture.fill(&walls, palette.backing.mixed(glass, 0.3));
    picture.fill_box(&well, palette.backing);
    if view.settings.has_grid && view.is_detailed() {
        // Between tiny cells the lines would take over.
        let line = glass.faded(if palette.is_stark { 0.28 } else { 0.085 } * (cell / hair / 10.0).min(1.0));
        let (table, scale) = (&view.rules.tables.well_layout, view.rules.scale as usize);
        for column in (0..table.columns).step_by(scale).skip(1) {
            picture.fill_box(&Rect { left: well.left + column as f32 * cell, width: hair, ..well }, line);
        }
        for row in (0..table.visible_rows).step_by(scale).skip(1) {
            picture.fill_box(&Rect { top: well.bottom() - row as f32 * cell, height: hair, ..well }, line);
        }
    }
    let rim = [0.7, 0.2, 0.2, 0.7].map(|alpha| glass.faded(alpha));
    picture.fill_box(&Rect { height: hair, ..well }, Paint::rightward(&well, &rim));

    let body = [
        glass.lighter(0.4).faded(0.9),
        glass.faded(0.25),
        palette.glow.faded(0.6),
        glass.faded(0.25),
        glass.faded(0.85),
    ];
    picture.fill(&walls, Paint::downward(&outer, &body));
    let edge = [0.95, 0.5, 0.5, 0.9].map(|alpha| glass.lighter(0.45).faded(alpha));
    picture.outline(&walls, Paint::downward(&outer, &edge), hair);
}

/// A red light from the rim, and a sign at each side of it for those who cannot tell red.
pub fn paint_warning(picture: &mut Picture, view: &View) {
    let (well, meter, red) = (view.layout.well, view.layout.meter, view.palette.danger);
    let light = Rect { height: well.height * 0.4, ..well };
    picture.fill_box(&light, Paint::downward(&light, &[0.4, 0.13, 0.0].map(|alpha| red.faded(alpha))));
    picture.fill_box(&Rect { height: (meter * 0.1).ceil(), ..well }, red);
    for (across, inward) in [(0.0, 0.75), (1.0, -0.75)] {
        let foot = well.at(across, 0.0) + vector(inward, -0.2) * meter;
        picture
            .fill(&[vector(-0.5, 0.0), vector(0.0, -0.9), vector(0.5, 0.0)].map(|corner| foot + corner * meter), red);
        for (top, height) in [(-0.6, 0.3), (-0.22, 0.12)] {
            picture.fill_box(&rect(-0.06, top, 0.12, height).scaled(meter).moved(foot), view.palette.panel);
        }
    }
}

/// A cross in each cell that must stay free for new pieces.
pub fn paint_entrance(picture: &mut Picture, view: &View) {
    let (layout, palette) = (view.layout, view.palette);
    for cross in layout.entrance.iter().map(|cell| layout.cell_box(*cell).grown(-layout.cell * 0.28)) {
        for (tint, width) in [(palette.backing, 0.2), (palette.danger, 0.1)] {
            for side in [0.0, 1.0] {
                picture.line(&[cross.at(side, 0.0), cross.at(1.0 - side, 1.0)], tint, layout.cell * width);
            }
        }
    }
}

/// Dims the well and its hidden rows so far that nothing in them counts as a flash.
pub fn paint_veil(picture: &mut Picture, view: &View) {
    let top = view.layout.cell_box(Point::new(0, view.rules.tables.well_layout.rows - 1));
    picture.fill_box(&view.layout.well.joined(&top), view.palette.panel.faded(0.85));
}
