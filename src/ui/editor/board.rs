//! Painting rows of the well: those that a game starts with, and the garbage pattern.

use super::Form;
use super::messages::*;
use super::pictures::{cell_with, drawing_grid};
use crate::editor::{EditorAction, Path, words};
use crate::model::GARBAGE;
use crate::ui::{Node, element, text};
use serde_json::Value;

impl Form<'_> {
    /// The special crystal, colour or kind of piece that a letter in a well stands for.
    fn entry_of(&self, letter: &str) -> Path {
        let mut own = ["crystalKinds", "colors"].into_iter().map(|table| Path::of(table).child(letter));
        own.find(|entry| self.draft.value(entry).is_object()).unwrap_or_else(|| Path::of("pieceKinds").child(letter))
    }

    pub(super) fn board(&self, path: &Path) -> Node {
        let (is_well, rows) = (path.0.len() == 1, self.draft.board(path));
        let brushes = if is_well { self.draft.board_letters() } else { vec!["X".to_owned()] };
        let brush = brushes.iter().find(|brush| *brush == self.editor.selection(path)).unwrap_or(&brushes[0]);
        let mut tools = element("div.chips");
        for key in brushes.iter().filter(|_| is_well) {
            let name = if key == "X" { "garbage".to_owned() } else { words::title(self.draft, &self.entry_of(key)) };
            let tab = text("button.chip.brush", key).label(&format!("Paint with {name}"));
            tools.add(tab.attribute("--crystal", self.color_of(&self.entry_of(key))).pressed(key == brush).does(
                EditorAction::Select,
                path,
                key.as_str().into(),
            ));
        }
        let clear = text("button.chip", "Clear").does(EditorAction::Set, path, Value::Array(Vec::new()));
        tools.add(clear.enabled(!rows.is_empty()));

        let area = self.editor.drawing_area(EditorAction::PaintBoard, path);
        let brush = brush.bytes().next().unwrap_or(GARBAGE);
        let grid = drawing_grid(&words::label(path), area, |cell, button| {
            let letter = rows.get(cell.row as usize).map_or(b'.', |row| row[cell.column as usize]);
            let paint = if letter == brush { b'.' } else { brush };
            let button =
                button.pressed(letter != b'.').does(EditorAction::PaintBoard, path, cell_with(cell, paint.into()));
            button.attribute("--crystal", self.color_of(&self.entry_of(&char::from(letter).to_string())))
        });
        let help = if is_well {
            "Tap or drag to paint what a game starts with; the same again rubs it out."
        } else {
            "Paint the rows that rise; they come in turn from the top. With none, the holes are random."
        };
        element("div.part")
            .child(text("h3", &words::label(path)).flag("hidden", is_well))
            .child(text("p.help", help))
            .child(tools)
            .child(element("div.wide.board").child(grid))
            .child(self.faults(path, true))
    }
}
