//! Drawing a kind of piece.

use super::Form;
use super::messages::*;
use super::pictures::{cell_with, drawing_grid, mark, picture};
use crate::editor::drawing::{SHAPE_KEYS, bounds};
use crate::editor::entries::{free_key, keys_in_order};
use crate::editor::{EditorAction, Path, words};
use crate::model::{Point, Rotation};
use crate::tuning::tables::KindTable;
use crate::ui::{Node, Picture, element, text};
use serde_json::Value;

impl Form<'_> {
    /// Every kind in the game's own gems, and a button for one more.
    pub(super) fn kind_strip(&self, action: EditorAction) -> Node {
        let kinds = Path::of("pieceKinds");
        let add =
            button_at("New piece", EditorAction::AddEntry, &kinds).enabled(free_key(self.draft, &kinds).is_some());
        let mut strip = element("div.chips.kinds").child(add);
        let chosen = self.editor.selected_entry(&kinds);
        for key in keys_in_order(self.draft, &kinds) {
            // A canvas is painted once, so its id holds all that it shows.
            let table = &self.rules.document.json()["pieceKinds"][&key];
            let id = format!("remix-{key}{}{}{}", table["color"], table["frame"], table["cells"]);
            let tab = element("button.chip")
                .label(&format!("Piece {key}"))
                .flag("data-changed", self.draft.is_changed(&kinds.child(&key)))
                .child(self.shape_canvas(&key).attribute("id", id))
                .child(text("span", &key));
            strip.add(match action {
                EditorAction::Select => tab.pressed(Some(&key) == chosen.as_ref()).does(action, &kinds, key.into()),
                _ => tab.does(action, &kinds.child(&key), Value::Null),
            });
        }
        strip
    }

    /// Blank while the kind is not yet in force.
    fn shape_canvas(&self, key: &str) -> Node {
        match key.bytes().next().filter(|key| self.rules.find_kind(*key).is_some()) {
            Some(key) => element("canvas").picture(Picture::Shape(self.rules.clone(), key)),
            None => element("canvas"),
        }
    }

    pub(super) fn kind(&self, section: &mut Node, kind: &Path) {
        let rotation = Rotation::from_name(self.editor.selection(kind)).unwrap_or(Rotation::Up);
        let (cells, shape) = (self.draft.shape(kind, rotation), kind.child(SHAPE_KEYS[rotation as usize]));
        let area = self.editor.drawing_area(EditorAction::PaintCrystal(rotation), kind);
        let grid = drawing_grid("Shape", area, |cell, button| {
            let is_filled = cells.contains(&cell);
            button.pressed(is_filled).does(
                EditorAction::PaintCrystal(rotation),
                kind,
                cell_with(cell, (!is_filled).into()),
            )
        });
        let grid = grid.child(mark("i.pivot", self.draft.doubled_pivot(kind), area));

        let mut tools = element("div.chips").child(button_at("Centre the pivot", EditorAction::CentrePivot, kind));
        if rotation == Rotation::Up {
            tools.add(self.put_back_button(&shape));
        } else if !self.draft.value(&shape).is_null() {
            tools.add(button_at("Use the turned shape", EditorAction::Set, &shape));
        }
        let help =
            "Tap or drag to draw 1 to 16 crystals. It turns about the ring. Pick a rotation to draw it differently.";
        let side = element("div").child(self.rotations(kind, rotation)).child(text("p.help", help)).child(tools);
        section.add(element("div.studio").attribute("--crystal", self.color_of(kind)).child(grid).child(side));
        section.nodes.extend(SHAPE_KEYS.map(|key| self.faults(&kind.child(key), true)));
        for field in KindTable::FIELDS.iter().filter(|field| !SHAPE_KEYS.contains(&field.key)) {
            section.add(self.part(&kind.child(field.key)));
        }
    }

    fn rotations(&self, kind: &Path, chosen: Rotation) -> Node {
        let shapes: Vec<Vec<Point>> = Rotation::ALL.iter().map(|rotation| self.draft.shape(kind, *rotation)).collect();
        let area = bounds(&shapes.concat(), Point::new(0, 1), Point::new(2, 3));
        let mut tabs = element("div.rotations");
        for (rotation, cells) in Rotation::ALL.iter().zip(&shapes) {
            let is_drawn =
                *rotation != Rotation::Up && !self.draft.value(kind)[SHAPE_KEYS[*rotation as usize]].is_null();
            let tab = element("button.chip")
                .pressed(*rotation == chosen)
                .flag("data-changed", is_drawn)
                .does(EditorAction::Select, kind, rotation.name().into())
                .child(picture(area, &[("i.gem", cells)]).child(mark("i.pivot", self.draft.doubled_pivot(kind), area)))
                .child(text("span", &words::spell_out(rotation.name())));
            tabs.add(tab);
        }
        tabs
    }
}
