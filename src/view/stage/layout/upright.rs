//! An upright space: a large well, with the previews in a narrow column beside it. The figures stand in a bar above
//! it or, where a match leaves room, in a column on its other side.

use super::{Layout, Needs, Parts, SLOT_CELLS, Slot, Viewport};
use crate::model::Rotation;
use crate::tuning::Rules;
use crate::view::stage::drawing::*;
use crate::view::stage::well::has_meter;

/// The corner that the page's pause button takes, in CSS pixels.
pub(super) const PAUSE_BUTTON: f32 = 56.0;
/// In meters: the width of a column of panels, and the least height in which call-outs can be read.
const COLUMN: f32 = 3.8;
const LOWEST_CALL_OUTS: f32 = 3.2;

/// Pairs and pillars are told apart by each crystal's colour, so they fill the column's width.
fn narrow_slot(rules: &Rules) -> Option<Vector> {
    let shapes = || rules.kinds.iter().map(|kind| kind.shape(Rotation::Up));
    let tallest = shapes().map(|shape| shape.height() / rules.scale).max()?;
    shapes().all(|shape| shape.width() <= 2 * rules.scale).then(|| vector(3.0, tallest as f32 + 0.7))
}

impl Layout {
    pub(super) fn arrange_upright(&mut self, rules: &Rules, needs: Needs) {
        let (table, Viewport { mut free, ratio, parts, .. }) = (&rules.tables.well_layout, self.viewport);
        let meter = (free.width / 22.0).min(free.height / 30.0);
        let gap = meter * 0.45;
        self.meter = meter;
        let has_stats_column = parts == Parts::Seat && free.width > free.height * 0.72;
        free = free.grown(-gap);
        if parts == Parts::Seat {
            free.height -= meter * 1.9;
        }
        if matches!(parts, Parts::Everything | Parts::Seat) {
            free = self.take_bars(free, needs.extra_rows, has_stats_column);
        }

        let (holds, previews) =
            if parts == Parts::WellAlone { (0, 0) } else { (usize::from(rules.has_hold), rules.previews) };
        let side = if holds + previews > 0 || needs.has_rival || has_stats_column { meter * COLUMN + gap } else { 0.0 };
        let (left_wall, wall) = (meter * if has_meter(rules) || needs.is_attacked { 1.0 } else { 0.3 }, meter * 0.3);
        let headroom = (table.rows - table.visible_rows).clamp(0, 2) as f32 + 0.1;
        let (columns, rows) = (table.columns as f32, table.visible_rows as f32 + headroom);
        let taken = side * if has_stats_column { 2.0 } else { 1.0 } + left_wall + wall;
        self.cell = ((free.width - taken) / columns).min((free.height - meter * 0.4) / rows).floor().max(1.0);
        let spare = free.width - columns * self.cell - left_wall - wall;
        let has_two_sides = has_stats_column || holds > 0 && spare >= 2.0 * side;
        let side = (if has_two_sides { spare / 2.0 } else { spare }).min(side * 1.45);
        // On a tall phone the well stands low, and what it leaves above is for the call-outs.
        let above = free.height - meter * 0.4 - rows * self.cell;
        let has_sky =
            parts == Parts::Everything && above + (headroom - 1.0).max(0.0) * self.cell >= LOWEST_CALL_OUTS * meter;
        let lowered = if has_sky { (above / 2.0).min(meter * 6.5 - above / 2.0).max(0.0) } else { 0.0 };
        let aside = (left_wall - wall - if has_two_sides { 0.0 } else { side }) / 2.0;
        self.place_well(rules, free.middle() + vector(aside, (headroom * self.cell - meter * 0.4) / 2.0 + lowered));
        let well = self.well;
        self.call_outs = match has_sky {
            true => rect(free.left, free.top, free.width, well.top - free.top - self.cell * headroom.min(1.0)),
            false => Rect::around(well.at(0.5, 0.26), well.width * 0.92, (7.0 * meter).min(well.height * 0.4)),
        };
        self.badge = well.at(0.5, 0.0) + vector(0.0, meter * 2.2);
        if parts == Parts::Seat {
            self.plate = Some(
                rect(well.left, well.bottom() + meter * 0.6, well.width, (meter * 1.6).max(11.0 * ratio)).snapped(),
            );
        }

        // Beside a low well the column may be taller than the well.
        let (width, label) = (side - gap, meter * 1.25);
        let height = well.height.max(free.height * 0.6);
        let mut column =
            rect(well.right() + wall + gap, within(well.top, free.top, free.bottom() - height), width, height);
        let left_column = Rect { left: well.left - left_wall - side, ..column };
        let button = PAUSE_BUTTON * ratio;
        if parts == Parts::Seat && column.right() > self.viewport.screen.right() - button && column.top < button {
            column = rect(column.left, button, width, column.bottom() - button);
        }
        if needs.has_rival {
            let rival_height = (width * 2.1).min(height * 0.36);
            self.rival = Some(rect(column.left, column.bottom() - rival_height, width, rival_height).snapped());
            column.height -= rival_height + gap;
        }
        let (floor, stacked) = (column.bottom(), (previews + if has_two_sides { 0 } else { holds }).max(1) as f32);
        self.slot_cells = narrow_slot(rules).unwrap_or(SLOT_CELLS);
        let tallest_slot = width * 1.11 * self.slot_cells.y / self.slot_cells.x;
        let pitch = ((column.height - 2.0 * label - 3.0 * gap) / stacked).min(tallest_slot);
        for (count, is_hold) in [(holds, true), (previews, false)].into_iter().filter(|(count, _)| *count > 0) {
            let mut panel = Rect { height: label + pitch * count as f32 + gap / 2.0, ..column };
            if is_hold && has_two_sides {
                panel.left = left_column.left;
            } else {
                column.top += panel.height + gap;
            }
            for index in 0..count {
                let middle = panel.at(0.5, 0.0) + vector(0.0, label + pitch * (index as f32 + 0.5));
                let cell =
                    (width / self.slot_cells.x).min(pitch / self.slot_cells.y) * if index == 0 { 1.06 } else { 0.94 };
                self.slots.push(Slot { middle, cell });
            }
            *(if is_hold { &mut self.hold_panel } else { &mut self.next_panel }) = Some(panel.snapped());
        }
        // The special action's touch button floats under the previews.
        if floor - column.top >= meter * 1.6 && width > 0.0 && !rules.has_special() {
            self.badge = vector(column.middle().x, column.top + meter * 0.8);
        }
        if has_stats_column {
            self.stats_panel = Some(left_column.part([0.0, 1.0], [0.58, 1.0]).snapped());
            self.call_outs = left_column.part([0.0, 1.0], [0.25, 0.56]);
        }
    }

    /// Sets the bars of figures at the top and the bottom, and returns what is left between them.
    fn take_bars(&mut self, mut free: Rect, extra_rows: usize, has_stats_column: bool) -> Rect {
        let (meter, Viewport { ratio, screen, .. }) = (self.meter, self.viewport);
        let bar = (meter * 2.7).max(if self.viewport.parts == Parts::Everything { 44.0 } else { 30.0 } * ratio);
        if !has_stats_column {
            let is_by_the_button =
                free.top < PAUSE_BUTTON * ratio * 2.0 && free.right() > screen.right() - PAUSE_BUTTON * ratio;
            let width = free.width - if is_by_the_button { PAUSE_BUTTON * ratio - meter * 0.45 } else { 0.0 };
            self.stats_panel = Some(rect(free.left, free.top, width, bar).snapped());
            free = rect(free.left, free.top + bar, free.width, free.height - bar);
        }
        if extra_rows > 0 {
            let strip = bar * 0.85;
            let is_on_top = self.viewport.parts == Parts::Seat;
            self.extras_panel = Some(
                rect(free.left, if is_on_top { free.top + 2.0 } else { free.bottom() - strip }, free.width, strip)
                    .snapped(),
            );
            free = rect(
                free.left,
                free.top + if is_on_top { strip * 1.15 } else { 0.0 },
                free.width,
                free.height - strip * 1.15,
            );
        }
        free
    }
}
