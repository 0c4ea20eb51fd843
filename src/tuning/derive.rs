//! Values that follow from a patch unless it sets them itself: a resized well still plays and looks right.

use crate::encoding::{json_number, number_of};
use serde_json::Value;

/// The well may take this share of the stage's width, which leaves room for the panels.
const WIDEST_WELL: f64 = 0.6;
/// Rows of room above and below the well together; a new piece shows in the upper part.
const MARGIN_ROWS: f64 = 2.5;
/// However small the well, the stage stays at least this many cells high.
const FEWEST_STAGE_ROWS: f64 = 13.5;
const HIDDEN_ROWS: f64 = 2.0;
const SPAWN_BOX_COLUMNS: f64 = 4.0;
/// The keys of a kind that follow from its cells.
pub const CENTRES: [&str; 4] = ["middleColumn", "middleRow", "rotationColumn", "rotationRow"];

/// `merged` is `patch` over `base`, not yet checked: values that make no sense are left for the check to name.
pub fn derive(base: &Value, patch: &Value, merged: &mut Value) {
    let mut document = Derivation { base, patch, merged };
    document.size_well();
    document.place_well();
    document.centre_kinds();
}

struct Derivation<'a> {
    base: &'a Value,
    patch: &'a Value,
    merged: &'a mut Value,
}

fn number_at(document: &Value, path: &[&str]) -> Option<f64> {
    number_of(path.iter().fold(document, |value, key| &value[*key]))
}

impl Derivation<'_> {
    fn changed(&self, path: &[&str]) -> Option<f64> {
        number_at(self.merged, path).filter(|value| Some(*value) != number_at(self.base, path))
    }

    fn set_unless_patched(&mut self, path: &[&str], value: f64) {
        let Some((key, parents)) = path.split_last() else { return };
        let is_patched = !path.iter().fold(self.patch, |value, key| &value[*key]).is_null();
        let table = parents.iter().try_fold(&mut *self.merged, |value, key| value.get_mut(*key));
        if let (false, Some(Value::Object(table))) = (is_patched, table) {
            table.insert((*key).to_owned(), json_number((value * 1e6).round() / 1e6));
        }
    }

    fn changed_size(&self, key: &str, lowest: f64, highest: f64) -> Option<f64> {
        self.changed(&["wellLayout", key]).filter(|size| size.fract() == 0.0 && (lowest..=highest).contains(size))
    }

    fn size_well(&mut self) {
        if let Some(columns) = self.changed_size("columns", 4.0, 40.0) {
            self.set_unless_patched(
                &["logic", "spawnPiece", "startColumn"],
                ((columns - SPAWN_BOX_COLUMNS) / 2.0).floor(),
            );
        }
        if let Some(rows) = self.changed_size("rows", 4.0, 100.0) {
            self.set_unless_patched(&["wellLayout", "visibleRows"], rows - HIDDEN_ROWS);
        } else if let Some(visible) = self.changed_size("visibleRows", 2.0, 100.0) {
            self.set_unless_patched(&["wellLayout", "rows"], visible + HIDDEN_ROWS);
        }
    }

    fn place_well(&mut self) -> Option<()> {
        let well = |document: &Value, key: &str| number_at(document, &["wellLayout", key]);
        let resized = ["columns", "visibleRows"].iter().any(|key| self.changed(&["wellLayout", key]).is_some());
        let columns = well(self.merged, "columns").filter(|columns| (4.0..=40.0).contains(columns))?;
        let rows = well(self.merged, "visibleRows").filter(|rows| (2.0..=100.0).contains(rows))?;
        let stage = |key| number_at(self.merged, &["stage", key]).filter(|size| (10.0..=1000.0).contains(size));
        let (width, height) = (stage("width")?, stage("height")?);
        if !resized {
            return None;
        }
        let fitting = (height / (rows + MARGIN_ROWS).max(FEWEST_STAGE_ROWS)).min(width * WIDEST_WELL / columns);
        self.set_unless_patched(&["wellLayout", "cellSize"], fitting);
        let cell = well(self.merged, "cellSize").filter(|size| (0.01..=100.0).contains(size))?;
        self.set_unless_patched(&["wellLayout", "left"], (width - columns * cell) / 2.0);
        self.set_unless_patched(&["wellLayout", "bottom"], (height - rows * cell) / 2.0);

        // Each preview keeps its distance from the nearer wall.
        let (old_left, left) = (well(self.base, "left")?, well(self.merged, "left")?);
        let old_right = old_left + well(self.base, "columns")? * well(self.base, "cellSize")?;
        for (key, slot) in self.base["previewSlots"].as_object()? {
            let middle = slot["middleX"].as_f64()?;
            let is_left = middle < (old_left + old_right) / 2.0;
            let shift = if is_left { left - old_left } else { left + columns * cell - old_right };
            self.set_unless_patched(&["previewSlots", key, "middleX"], middle + shift);
        }
        Some(())
    }

    /// A redrawn kind is centred in the previews, and a new one turns about its middle.
    fn centre_kinds(&mut self) -> Option<()> {
        for (key, kind) in self.patch["pieceKinds"].as_object()? {
            let cells = self.merged["pieceKinds"][key]["cells"].as_array().map_or(&[][..], Vec::as_slice);
            let middle = |axis: usize| {
                let places = cells.iter().filter_map(|cell| cell[axis].as_f64()).map(|place| place.clamp(-12.0, 12.0));
                let (low, high) =
                    places.fold((12.0f64, -12.0f64), |(low, high), place| (low.min(place), high.max(place)));
                (low + high) / 2.0
            };
            let (column, row) = (middle(0), middle(1));
            let old = &self.base["pieceKinds"][key];
            let is_redrawn = !kind["cells"].is_null() && kind["cells"] != old["cells"];
            // A turn keeps crystals on the grid only about a cell's centre or corner.
            let (turn_column, turn_row) =
                if (column + row).fract() == 0.0 { (column, row) } else { (column.floor(), row.floor()) };
            let centres =
                [(column + 0.5, is_redrawn), (row + 0.5, is_redrawn), (turn_column, false), (turn_row, false)];
            for (name, (value, follows_cells)) in CENTRES.into_iter().zip(centres) {
                if follows_cells || self.merged["pieceKinds"][key][name].is_null() {
                    self.set_unless_patched(&["pieceKinds", key, name], value);
                }
            }
        }
        Some(())
    }
}
