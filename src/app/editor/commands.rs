//! What the editor's controls ask for, and what comes of it.

use super::entries::free_key;
use super::ideas::IDEAS;
use super::{Editor, Page, Path, drawing, sliding, typing};
use crate::model::Rotation;
use crate::tuning::json_number;
use crate::tuning::schema::Kind;
use serde_json::Value;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verb {
    Show(Page),
    /// Goes to where the path is edited.
    Reveal,
    /// Picks which part of the path is on show.
    Select,
    Search,
    Scope,

    Set,
    Type,
    Slide,
    Rename,
    /// Adds an entry to a map: a copy of the one that the value names, if any.
    AddEntry,
    AddItem,
    ToggleSteps,
    SetPreviews,
    /// The value is `[column, row, is filled]`.
    PaintCrystal(Rotation),
    /// The value is `[column, row, letter]`.
    PaintBoard,
    ToggleKick,
    CentrePivot,
    TryIdea(usize),
    TypeJson,
    DiscardJson,
    PutBack,
    PutAllBack,
    Undo,
    Redo,

    New,
    Open(u64),
    Copy(u64),
    Delete(u64),
    Undelete,

    // These need the browser, and are left to it.
    Leave,
    Play,
    Share,
    Import,
    Export(u64),
    Hear,
    Fire(usize),
    Restart,
    TakeKeys,
    Test,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Command {
    pub verb: Verb,
    pub path: Path,
    pub value: Value,
}

impl Editor {
    /// `typed` is what the control holds, if it is a field, a slider or a list to choose from.
    pub fn obey(&mut self, command: &Command, typed: &str) {
        let Command { verb, path, value } = command;
        let (draft, kind) = (&mut self.draft, path.kind().unwrap_or(&Kind::Patch));
        let chosen = value.as_str().unwrap_or(typed);
        let cell = drawing::point(value).unwrap_or_default();
        self.notice.clear();
        if !matches!(verb, Verb::Show(_)) {
            self.typed = matches!(verb, Verb::Type | Verb::TypeJson).then(|| (path.clone(), typed.to_owned()));
        }
        match *verb {
            Verb::Show(page) => self.show(page),
            Verb::Reveal => self.reveal(path),
            Verb::Select => self.select(path, chosen),
            Verb::Search => self.query = typed.to_owned(),
            Verb::Scope => {
                draft.set_scope((!chosen.is_empty()).then(|| chosen.to_owned()));
                if value.is_string() {
                    self.show(Page::Start);
                }
            }
            Verb::Set => draft.set(path, value.clone()),
            Verb::Type => draft.adjust(path, typing::from_text(path, kind, typed)),
            Verb::Slide => {
                if let Some(stop) = sliding::slider_stops(kind).get(typed.parse().unwrap_or(0)) {
                    draft.adjust(path, json_number(*stop));
                }
            }
            Verb::Rename => {
                let outcome = draft.rename_entry(path, typed.trim());
                self.select_entry(&path.parent(), typed.trim(), outcome);
            }
            Verb::AddEntry => {
                let key = free_key(draft, path).unwrap_or_default();
                let outcome = draft.add_entry(path, &key, value.as_str());
                if path.key(0) == "pieceKinds" {
                    self.reveal(&path.child(&key));
                }
                self.select_entry(path, &key, outcome);
            }
            Verb::AddItem => draft.add_item(path),
            Verb::ToggleSteps => draft.toggle_steps(path),
            Verb::SetPreviews => draft.set_preview_count(typed.parse().unwrap_or(0)),
            Verb::PaintCrystal(rotation) => draft.paint_crystal(path, rotation, cell, value[2] == true),
            Verb::PaintBoard => draft.paint_board(path, cell, value[2].as_u64().map_or(b'.', |letter| letter as u8)),
            Verb::ToggleKick => draft.toggle_kick(path, cell),
            Verb::CentrePivot => draft.centre_pivot(path),
            Verb::TryIdea(index) => draft.toggle_idea(IDEAS[index].1),
            Verb::TypeJson => draft.set_text(typed),
            Verb::DiscardJson => draft.discard_text(),
            Verb::PutBack => draft.put_back(path),
            Verb::PutAllBack => draft.put_all_back(),
            Verb::Undo => draft.undo(),
            Verb::Redo => draft.redo(),
            Verb::New => self.begin(self.defaults.clone()),
            Verb::Open(id) => self.open(id),
            Verb::Copy(id) => self.copy(id),
            Verb::Delete(id) => self.delete(id),
            Verb::Undelete => self.undelete(),
            _ => {}
        }
        self.shelve();
    }

    fn select_entry(&mut self, map: &Path, key: &str, outcome: Result<(), String>) {
        match outcome {
            Ok(()) => self.select(map, key),
            Err(refusal) => self.notice = refusal,
        }
    }
}
