//! How the wells of a match share the screen, and the layout of a small one.

use super::upright::PAUSE_BUTTON;
use super::{Layout, Parts, Viewport};
use crate::tuning::Rules;
use crate::view::stage::drawing::*;

/// How many times as high as it is wide a well is, with all that stands around it.
const SEAT_PROPORTION: f32 = 1.45;
const RIVAL_PROPORTION: f32 = 2.05;

/// Each well's part of the screen. Those that people here play are large; so are both of a pair on a wide screen.
pub fn share_screen(whole: Viewport, are_played_here: &[bool]) -> Vec<Viewport> {
    let (free, is_upright, seats) = (whole.free, whole.is_upright(), are_played_here.len());
    let is_large = |seat: usize| are_played_here[seat] || seats == 2 && !is_upright;
    let large = (0..seats).filter(|seat| is_large(*seat)).count();
    let button = PAUSE_BUTTON * whole.ratio;
    let (large_area, small_area) = if large == seats {
        (free, Rect::default())
    } else if is_upright {
        let strip = free.part([0.0, 1.0], [0.0, 0.16]);
        (free.part([0.0, 1.0], [0.16, 1.0]), Rect { width: strip.width - button, ..strip })
    } else {
        let share = 1.0 - 1.0 / (large as f32 + 1.0).max(2.0);
        let rest = free.part([share, 1.0], [0.0, 1.0]);
        (free.part([0.0, share], [0.0, 1.0]), Rect { width: rest.width - button * 0.8, ..rest })
    };
    let mut large_places = grid(large_area, large, SEAT_PROPORTION, 1.4).into_iter();
    let mut small_places = grid(small_area, seats - large, RIVAL_PROPORTION, 1.15).into_iter();
    let large_parts = if is_upright && large == 1 { Parts::Everything } else { Parts::Seat };
    let viewport = |seat: usize| {
        let (place, parts) =
            if is_large(seat) { (large_places.next(), large_parts) } else { (small_places.next(), Parts::Rival) };
        Viewport { free: place.unwrap_or(free), parts, ..whole }
    };
    let mut viewports: Vec<Viewport> = (0..seats).map(viewport).collect();
    // One's own well is on the left in any seat, as it is among more.
    if are_played_here == [false, true] && !is_upright {
        viewports.reverse();
    }
    viewports
}

/// `count` boxes in as many rows as make things of this proportion largest. `slack` limits their spare room.
fn grid(area: Rect, count: usize, proportion: f32, slack: f32) -> Vec<Rect> {
    let size_in = |rows: usize| vector(area.width / count.div_ceil(rows) as f32, area.height / rows as f32);
    let fit = |rows: usize| (size_in(rows).x * proportion).min(size_in(rows).y);
    let Some(rows) = (1..=count).rev().max_by(|one, other| fit(*one).total_cmp(&fit(*other))) else {
        return Vec::new();
    };
    let (columns, size) = (count.div_ceil(rows), size_in(rows));
    let width = size.x.min(size.y / proportion * slack);
    let height = size.y.min(width * proportion * slack * slack);
    let top = area.middle().y - height * rows as f32 / 2.0;
    let place = |index: usize| {
        let (row, column) = (index / columns, index % columns);
        let in_row = columns.min(count - row * columns) as f32;
        rect(area.middle().x + (column as f32 - in_row / 2.0) * width, top + row as f32 * height, width, height)
            .snapped()
    };
    (0..count).map(place).collect()
}

impl Layout {
    pub(super) fn arrange_rival(&mut self, rules: &Rules) {
        let (table, Viewport { free, ratio, .. }) = (&rules.tables.well_layout, self.viewport);
        self.meter = (free.width / 14.0).min(free.height / 26.0);
        let plate = (self.meter * 1.7).max(12.0 * ratio);
        let room = vector(free.width - self.meter * 1.8, free.height - plate - self.meter * 1.2);
        self.cell = (room.x / table.columns as f32).min(room.y / (table.visible_rows + 1) as f32).floor().max(1.0);
        self.place_well(rules, free.middle() + vector(self.meter * 0.35, (self.cell - plate) / 2.0));
        let width = (self.well.width + self.meter * 1.3).max(free.width * 0.7);
        self.plate =
            Some(rect(free.middle().x - width / 2.0, self.well.bottom() + self.meter * 0.5, width, plate).snapped());
        self.call_outs = self.well.part([0.04, 0.96], [0.08, 0.42]);
        self.badge = self.well.at(0.5, 0.05);
    }
}
