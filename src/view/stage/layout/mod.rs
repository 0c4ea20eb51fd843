//! Where the well and its panels go, on a screen of any shape. All is in device pixels, and cells are whole ones.

mod seats;
mod upright;
mod wide;

pub use seats::share_screen;

use crate::engine::entrance;
use crate::model::{Point, Rotation};
use crate::tuning::Rules;
use crate::view::stage::drawing::*;

/// A preview has room for this many cells across and up, unless the pieces are unusually large or narrow.
const SLOT_CELLS: Vector = vector(5.2, 3.0);

/// What stands beside the well.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Parts {
    #[default]
    WellAlone,
    Previews,
    /// A small well in a match, with its name and what is coming at it.
    Rival,
    /// A large well in a match: all that, the previews and the figures.
    Seat,
    /// The only large well on the stage.
    Everything,
}

/// What a well needs room for, besides what its tables ask.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Needs {
    pub extra_rows: usize,
    /// A second, small well among its own panels.
    pub has_rival: bool,
    /// The meter of incoming attacks.
    pub is_attacked: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Viewport {
    pub screen: Rect,
    /// The part that notches, touch buttons and toolbars leave free.
    pub free: Rect,
    /// Device pixels in a CSS pixel.
    pub ratio: f32,
    pub parts: Parts,
}

impl Viewport {
    pub fn is_upright(&self) -> bool {
        self.free.width < self.free.height * 1.05
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Slot {
    pub middle: Vector,
    pub cell: f32,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Layout {
    pub viewport: Viewport,
    /// The size of lettering, walls and particles: a meter of the stage, or what stands for it when upright.
    pub meter: f32,
    pub cell: f32,
    /// The visible rows.
    pub well: Rect,
    /// The cells in it that new pieces need.
    pub entrance: Vec<Point>,
    /// The hold's, if there is one, then the queue's.
    pub slots: Vec<Slot>,
    /// How many of its own cells a slot has room for.
    pub slot_cells: Vector,
    pub hold_panel: Option<Rect>,
    pub next_panel: Option<Rect>,
    pub stats_panel: Option<Rect>,
    pub extras_panel: Option<Rect>,
    pub rival: Option<Rect>,
    /// Beside the well where there is room, else inside it.
    pub call_outs: Rect,
    /// Where a run of back-to-backs is counted.
    pub badge: Vector,
    /// For the name of whoever plays it.
    pub plate: Option<Rect>,
    pub is_upright: bool,
}

impl Layout {
    pub fn new(rules: &Rules, viewport: Viewport, needs: Needs) -> Layout {
        let mut layout = Layout { viewport, entrance: entrance(rules), slot_cells: SLOT_CELLS, ..Layout::default() };
        layout.is_upright = viewport.parts != Parts::Everything || viewport.is_upright();
        match viewport.parts {
            Parts::Rival => layout.arrange_rival(rules),
            _ if layout.is_upright => layout.arrange_upright(rules, needs),
            _ => layout.arrange_wide(rules, needs),
        }
        // A set of large pieces is shown smaller throughout; the very largest are fitted one by one when drawn.
        // In the tables' own slots, one of pairs is shown larger.
        let is_small = !layout.is_upright && rules.kinds.iter().all(|kind| kind.table.cells.len() <= 2);
        let mut fit = if is_small { 1.35f32 } else { 1.0 };
        for kind in &rules.kinds {
            let (shape, room) = (kind.shape(Rotation::Up), layout.slot_cells * rules.scale as f32);
            fit = fit.min(room.x / shape.width() as f32).min(room.y / shape.height() as f32);
        }
        layout.slots.iter_mut().for_each(|slot| slot.cell = (slot.cell * fit.max(0.7)).floor().max(1.0));
        layout.slot_cells = layout.slot_cells * (1.0 / fit.max(0.7));
        layout
    }

    fn place_well(&mut self, rules: &Rules, middle: Vector) {
        let table = &rules.tables.well_layout;
        let size = vector(table.columns as f32, table.visible_rows as f32) * self.cell;
        let corner = (middle - size * 0.5).rounded();
        self.well = rect(corner.x, corner.y, size.x, size.y);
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

    /// The thinnest line: a CSS pixel, in whole device pixels.
    pub fn hairline(&self) -> f32 {
        self.viewport.ratio.floor().max(1.0)
    }

    /// The size of labels, which stay legible on the smallest screen.
    pub fn label_size(&self) -> f32 {
        (self.meter * 0.62).max(9.0 * self.viewport.ratio).min(self.meter)
    }
}
