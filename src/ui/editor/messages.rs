//! What the editor's controls send, and the buttons that carry it.

use super::{LIVE_WELL, RENAME_FIELD, id_of};
use crate::app::{App, Request};
use crate::editor::{Command, EditorAction, Page, Path};
use crate::ui::widgets::outline_icon;
use crate::ui::{Event, Message, Node, On, element, text};
use serde_json::Value;

#[derive(Debug)]
pub enum Edit {
    /// A step of its own to undo.
    Press(Command),
    /// With the text of its field, slider or list.
    Enter(Command),
    /// A cell of a grid. A pointer paints by strokes, so its click is left out.
    Tap(Command),
    BeginStroke(Command),
    ContinueStroke(Command),
    /// The rest come from anywhere in the editor.
    Touch,
    Lift,
    Scroll,
    Rest,
    Key,
}

impl Message for Edit {
    fn apply(&self, app: &mut App, event: &Event) {
        let Some(editor) = app.remix.as_mut().map(|remix| &mut remix.editor) else { return };
        match self {
            Edit::Tap(_) if event.is_by_pointer => {}
            Edit::Press(command) | Edit::Tap(command) => {
                editor.draft.end_gesture();
                press(app, command);
            }
            Edit::Enter(command) => app.edit(command, &event.value),
            Edit::BeginStroke(cell) if event.is_pressed => editor.begin_stroke(cell),
            Edit::ContinueStroke(cell) if event.is_pressed && editor.stroke_leaves_for(cell) => {
                app.change_editor(|editor| editor.continue_stroke(cell));
            }
            Edit::Lift if editor.is_drawing() => app.change_editor(|editor| editor.end_stroke()),
            Edit::Touch => editor.touch(event.field_type == "range"),
            Edit::Scroll => app.change_editor(|editor| editor.cancel_touch()),
            Edit::Rest => app.end_editing_gesture(),
            Edit::Key => {
                editor.touch(false);
                undo_by_key(app, event);
            }
            Edit::BeginStroke(_) | Edit::ContinueStroke(_) | Edit::Lift => {}
        }
    }
}

fn press(app: &mut App, command: &Command) {
    app.edit(command, "");
    let focused = match command.action {
        EditorAction::TakeKeys if app.remix.as_ref().is_some_and(|remix| remix.well.is_players()) => {
            LIVE_WELL.to_owned()
        }
        EditorAction::Reveal => id_of(&command.path.within_overrides()),
        // The page's own button, which a small screen then scrolls into sight.
        EditorAction::Show(page) if page != Page::Changes => return app.request(Request::FocusFirst),
        EditorAction::BeginRenaming(_) => return app.request(Request::SelectText(RENAME_FIELD)),
        _ => return,
    };
    app.request(Request::Focus(focused));
}

fn undo_by_key(app: &mut App, event: &Event) {
    let action = match event.key.as_str() {
        _ if !event.control => return,
        "z" | "Z" if !event.shift => EditorAction::Undo,
        "z" | "Z" | "y" => EditorAction::Redo,
        _ => return,
    };
    // The JSON view and the search keep the browser's own undo, which goes word by word.
    if !matches!(event.field_type.as_str(), "textarea" | "search") {
        event.consume();
        app.edit(&Command::at(action, &Path::default()), "");
    }
}

pub(super) trait Does {
    /// Gives the command at the events that fit this control.
    fn does(self, action: EditorAction, path: &Path, value: Value) -> Node;
}

impl Does for Node {
    fn does(self, action: EditorAction, path: &Path, value: Value) -> Node {
        let command = Command { action, path: path.clone(), value };
        match action {
            EditorAction::PaintCrystal(_) | EditorAction::PaintBoard => self
                .on(On::PointerDown, Edit::BeginStroke(command.clone()))
                .on(On::PointerMove, Edit::ContinueStroke(command.clone()))
                .on(On::Click, Edit::Tap(command)),
            EditorAction::Rename => self.on(On::Change, Edit::Enter(command)),
            EditorAction::RenameVariant(_) => {
                self.on(On::Change, Edit::Enter(command.clone())).on(On::FocusOut, Edit::Enter(command))
            }
            _ if matches!(self.tag, "button" | "canvas") => self.on(On::Click, Edit::Press(command)),
            _ => self.on(On::Input, Edit::Enter(command)),
        }
    }
}

/// A button with words, for an action that needs no place.
pub(super) fn button(label: &str, action: EditorAction) -> Node {
    button_at(label, action, &Path::default())
}

pub(super) fn button_at(label: &str, action: EditorAction, path: &Path) -> Node {
    text("button.chip", label).does(action, path, Value::Null)
}

/// Outlines in a box of 24 by 24.
pub(super) mod icon {
    pub const BACK: &str = "M15 5l-7 7 7 7";
    pub const UNDO: &str = "M8 5l-4 4 4 4M4 9h10a5 5 0 010 10H9";
    pub const REDO: &str = "M16 5l4 4-4 4M20 9H10a5 5 0 000 10h5";
    pub const REMOVE: &str = "M7 7l10 10M17 7L7 17";
    pub const RESTART: &str = "M5 4v5h5M5 9a8 8 0 11-1 5";
}

pub(super) fn icon_button(outline: &str, label: &str, action: EditorAction, path: &Path) -> Node {
    element("button.chip.icon")
        .label(label)
        .attribute("title", label)
        .does(action, path, Value::Null)
        .child(outline_icon(outline))
}
