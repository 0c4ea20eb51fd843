//! Where the well and its panels go, on a screen of any shape. All is in device pixels, and cells are whole ones.

use super::garbage_meter::has_meter;
use super::geometry::{Rect, Vector, rect, vector, within};
use crate::model::{Point, Rotation};
use crate::tuning::Rules;

/// A preview has room for this many cells across and up.
pub const SLOT_CELLS: Vector = vector(5.2, 3.0);
/// In meters, like the tables' own places.
const PANEL_WIDTH: f32 = 9.0;
const PANEL_GAP: f32 = 1.265625;
const STAGE_MARGIN: f32 = 1.875;
/// The corner that the page's pause button takes, in CSS pixels.
const PAUSE_BUTTON: f32 = 56.0;

/// What stands beside the well.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Parts {
    #[default]
    WellAlone,
    Previews,
    /// Previews, the figures and the cave.
    Everything,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Room {
    pub screen: Rect,
    /// The part that notches, touch buttons and toolbars leave free.
    pub free: Rect,
    /// Device pixels in a CSS pixel.
    pub ratio: f32,
    pub parts: Parts,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Slot {
    pub middle: Vector,
    pub cell: f32,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Layout {
    pub room: Room,
    /// The size of lettering, walls and particles: a meter of the stage, or what stands for it when upright.
    pub meter: f32,
    pub cell: f32,
    /// The visible rows.
    pub well: Rect,
    /// The hold's, if there is one, then the queue's.
    pub slots: Vec<Slot>,
    /// How much more room the slots have than their cells suggest, where those were made smaller for large pieces.
    pub slot_slack: f32,
    pub hold_panel: Option<Rect>,
    pub next_panel: Option<Rect>,
    pub stats_panel: Option<Rect>,
    pub extras_panel: Option<Rect>,
    pub rival: Option<Rect>,
    /// Beside the well where there is room, else inside it.
    pub call_outs: Rect,
    pub is_upright: bool,
}

impl Layout {
    pub fn new(rules: &Rules, room: Room, extra_rows: usize, has_rival: bool) -> Layout {
        let mut layout = Layout { room, ..Layout::default() };
        layout.is_upright = room.parts != Parts::Everything || room.free.width < room.free.height * 1.05;
        if layout.is_upright {
            layout.arrange_upright(rules, extra_rows, has_rival);
        } else {
            layout.arrange_wide(rules, extra_rows, has_rival);
        }
        // A set of large pieces is shown smaller throughout; the very largest are fitted one by one when drawn.
        let mut fit = 1.0f32;
        for kind in &rules.kinds {
            let shape = kind.shape(Rotation::Up);
            fit = fit.min(SLOT_CELLS.x / shape.width() as f32).min(SLOT_CELLS.y / shape.height() as f32);
        }
        layout.slots.iter_mut().for_each(|slot| slot.cell = (slot.cell * fit.max(0.7)).floor().max(1.0));
        layout.slot_slack = 1.0 / fit.max(0.7);
        layout
    }

    /// The tables' own arrangement, as large as it fits.
    fn arrange_wide(&mut self, rules: &Rules, extra_rows: usize, has_rival: bool) {
        let (tables, free) = (&rules.tables, self.room.free);
        let (table, height) = (&tables.well_layout, tables.stage.height as f32);
        let cell = table.cell_size as f32;
        let (well_width, well_height) = (table.columns as f32 * cell, table.visible_rows as f32 * cell);
        let well = rect(table.left as f32, height - table.bottom as f32 - well_height, well_width, well_height);

        for place in usize::from(!rules.has_hold)..=12 {
            let key = if place == 0 { "hold".to_owned() } else { format!("next{place}") };
            let Some(slot) = tables.preview_slots.get(&key) else { continue };
            let mut slot = Slot {
                middle: vector(slot.middle_x as f32, height - slot.middle_y as f32),
                cell: slot.cell_size as f32,
            };
            // Slots added without a place of their own all have the same one.
            while self.slots.iter().any(|other| other.middle == slot.middle) {
                slot.middle.y += 3.5;
            }
            let mut panel = Rect::around(slot.middle, PANEL_WIDTH.max(slot.cell * 6.0), slot.cell * SLOT_CELLS.y);
            panel = rect(panel.left, panel.top - 1.21875, panel.width, panel.height + 1.8);
            let group = if place == 0 { &mut self.hold_panel } else { &mut self.next_panel };
            *group = Some(group.map_or(panel, |group| group.joined(&panel)));
            self.slots.push(slot);
        }

        let floor = height - STAGE_MARGIN;
        let stats = rect(well.left - PANEL_GAP - PANEL_WIDTH, floor - 14.0, PANEL_WIDTH, 14.0);
        let queue = self.next_panel.unwrap_or(rect(well.right(), 0.0, 0.0, 0.0));
        let extras_height = extra_rows as f32 * 2.9 + 0.6;
        let mut extras = rect(well.right() + PANEL_GAP, floor - extras_height, PANEL_WIDTH, extras_height);
        if extras.top < queue.bottom() + 0.3 {
            extras.left = queue.right() + PANEL_GAP;
        }
        self.stats_panel = Some(stats);
        self.extras_panel = (extra_rows > 0).then_some(extras);
        self.rival = has_rival.then_some(rect(queue.right().max(well.right()) + PANEL_GAP, 5.0, PANEL_WIDTH, 17.0));

        // The sides of the stage may be cut off, but nothing that stands on it.
        let middle = vector(tables.stage.width as f32, height) * 0.5;
        let mut used = well.joined(&Rect::around(middle, 0.0, height));
        for panel in self.panels().into_iter().flatten() {
            used = used.joined(panel);
        }
        let reach = (middle.x - used.left).max(used.right() - middle.x) + 0.8;
        let meter = (free.height / used.height).min(free.width / 2.0 / reach);
        // Rounding the cell down to whole pixels shrinks the rest with it, unless cells are so small that it would show.
        self.cell = (cell * meter + 0.01).floor().max(1.0);
        self.meter = within(self.cell / cell, meter * 0.94, meter);
        let (meter, origin) = (self.meter, free.middle() - vector(middle.x, used.middle().y) * self.meter);
        for panel in self.panels().into_iter().flatten() {
            *panel = panel.scaled(meter).moved(origin).snapped();
        }
        for slot in &mut self.slots {
            *slot = Slot { middle: origin + slot.middle * meter, cell: slot.cell * meter + 0.01 };
        }
        self.place_well(rules, origin + well.middle() * meter);
        let stats = stats.scaled(meter).moved(origin);
        let width = within(2.0 * (stats.middle().x - free.left), 0.0, meter * 10.6);
        self.call_outs = Rect::around(stats.at(0.5, 0.0) - vector(0.0, 4.7 * meter), width, 8.0 * meter);
    }

    /// A large well, with the figures in a bar above it and the previews in a narrow column beside it.
    fn arrange_upright(&mut self, rules: &Rules, extra_rows: usize, has_rival: bool) {
        let (table, Room { mut free, ratio, parts, .. }) = (&rules.tables.well_layout, self.room);
        let meter = (free.width / 22.0).min(free.height / 30.0);
        let gap = meter * 0.45;
        self.meter = meter;
        free = free.grown(-gap);
        if parts == Parts::Everything {
            let bar = (meter * 2.7).max(44.0 * ratio);
            self.stats_panel = Some(rect(free.left, free.top, free.width + gap - PAUSE_BUTTON * ratio, bar).snapped());
            let strip = if extra_rows > 0 { bar * 0.85 } else { 0.0 };
            self.extras_panel =
                (strip > 0.0).then_some(rect(free.left, free.bottom() - strip, free.width, strip).snapped());
            free = rect(free.left, free.top + bar, free.width, free.height - bar - strip * 1.15);
        }

        let (holds, previews) =
            if parts == Parts::WellAlone { (0, 0) } else { (usize::from(rules.has_hold), rules.previews) };
        let side = if holds + previews > 0 || has_rival { meter * 3.8 + gap } else { 0.0 };
        let wall = meter * if has_meter(rules) { 0.9 } else { 0.3 };
        let headroom = (table.rows - table.visible_rows).clamp(0, 2) as f32 + 0.1;
        let (columns, rows) = (table.columns as f32, table.visible_rows as f32 + headroom);
        self.cell =
            ((free.width - side - 2.0 * wall) / columns).min((free.height - meter * 0.4) / rows).floor().max(1.0);
        let spare = free.width - columns * self.cell - 2.0 * wall;
        let has_two_sides = holds > 0 && spare >= 2.0 * side;
        let side = (if has_two_sides { spare / 2.0 } else { spare }).min(side * 1.35);
        let shift = vector(if has_two_sides { 0.0 } else { -side / 2.0 }, (headroom * self.cell - meter * 0.4) / 2.0);
        self.place_well(rules, free.middle() + shift);
        self.call_outs = Rect::around(self.well.at(0.5, 0.24), self.well.width * 0.92, 8.0 * meter);

        // Beside a low well the column may be taller than the well.
        let (width, label) = (side - gap, meter * 1.25);
        let height = self.well.height.max(free.height * 0.6);
        let mut column = rect(self.well.right() + wall + gap, 0.0, width, height);
        column.top = within(self.well.top, free.top, free.bottom() - height);
        if has_rival {
            let rival_height = (width * 2.1).min(height * 0.36);
            self.rival = Some(rect(column.left, column.bottom() - rival_height, width, rival_height).snapped());
            column.height -= rival_height + gap;
        }
        let stacked = (previews + if has_two_sides { 0 } else { holds }).max(1) as f32;
        let pitch = ((column.height - 2.0 * label - 3.0 * gap) / stacked).min(width * 0.64);
        for (count, is_hold) in [(holds, true), (previews, false)] {
            if count == 0 {
                continue;
            }
            let mut panel = Rect { height: label + pitch * count as f32 + gap / 2.0, ..column };
            if is_hold && has_two_sides {
                panel.left = self.well.left - wall - side;
            } else {
                column.top += panel.height + gap;
            }
            for index in 0..count {
                let middle = panel.at(0.5, 0.0) + vector(0.0, label + pitch * (index as f32 + 0.5));
                let cell = (width / SLOT_CELLS.x).min(pitch / SLOT_CELLS.y) * if index == 0 { 1.06 } else { 0.94 };
                self.slots.push(Slot { middle, cell });
            }
            *(if is_hold { &mut self.hold_panel } else { &mut self.next_panel }) = Some(panel.snapped());
        }
    }

    fn place_well(&mut self, rules: &Rules, middle: Vector) {
        let table = &rules.tables.well_layout;
        let size = vector(table.columns as f32, table.visible_rows as f32) * self.cell;
        let corner = (middle - size * 0.5).rounded();
        self.well = rect(corner.x, corner.y, size.x, size.y);
    }

    fn panels(&mut self) -> [&mut Option<Rect>; 5] {
        [&mut self.hold_panel, &mut self.next_panel, &mut self.stats_panel, &mut self.extras_panel, &mut self.rival]
    }

    /// A place in the well, given in cells from its bottom left corner.
    pub fn in_well(&self, cells: Vector) -> Vector {
        vector(self.well.left + cells.x * self.cell, self.well.bottom() - cells.y * self.cell)
    }

    pub fn cell_box(&self, point: Point) -> Rect {
        let corner = self.in_well(vector(point.column as f32, point.row as f32 + 1.0));
        rect(corner.x, corner.y, self.cell, self.cell)
    }

    pub fn cell_at(&self, place: Vector) -> Option<Point> {
        let (across, up) = (place.x - self.well.left, self.well.bottom() - place.y);
        let is_inside = (0.0..self.well.width).contains(&across) && (0.0..self.well.height).contains(&up);
        is_inside.then(|| Point::new((across / self.cell) as i32, (up / self.cell) as i32))
    }

    /// The size of labels, which stay legible on the smallest screen.
    pub fn label_size(&self) -> f32 {
        (self.meter * 0.62).max(9.0 * self.room.ratio).min(self.meter)
    }
}
