//! Walks the declaration: tables, and each value with its name, help, range, default and faults.

use super::messages::*;
use super::{Form, id_of};
use crate::editor::{EditorAction, Path, plain_fault, typing, words};
use crate::tuning::schema::Kind;
use crate::ui::{Node, element, text};
use serde_json::Value;

impl Form<'_> {
    /// One key of a table.
    pub(super) fn part(&self, path: &Path) -> Node {
        match path.kind() {
            Some(Kind::Table(_) | Kind::Map { .. }) => {
                let mut section = element("div.part").child(text("h3", &words::label(path)));
                self.fill(&mut section, path);
                section
            }
            _ if matches!(path.dotted().as_str(), "startingWell" | "garbage.pattern") => self.board(path),
            _ => self.field(path, ""),
        }
    }

    /// Adds what is in a table or a map.
    pub(super) fn fill(&self, section: &mut Node, path: &Path) {
        section.add(text("p.help", words::help(path)));
        section.add(self.faults(path, false));
        match (path.kind(), path.key(0), path.0.len()) {
            (_, "pieceKinds", 2) => self.kind(section, path),
            (_, "kicks", 2) => self.kick_set(section, path),
            (_, "matches", 2) => self.match_rule(section, path),
            (_, "logic", 2) if path.last() == "settle" => self.settling(section, path),
            (_, "colors", 1) => {
                section.add(self.color_count(path));
                self.map(section, path);
            }
            (_, "attack", 1) => self.attack(section, path),
            (_, "triggers", 1) => self.triggers(section, path),
            (Some(Kind::Table(fields)), ..) => {
                if path.key(0) == "crystalKinds" {
                    section.add(self.crystal_explanation(path));
                }
                if path.last() == "pieceGravity" {
                    section.add(self.gravity_plot());
                }
                fields.iter().for_each(|field| section.add(self.part(&path.child(field.key))));
                if fields.iter().any(|field| matches!(field.kind, Kind::Formula)) {
                    section.add(self.formula_guide());
                }
            }
            (_, "previewSlots", _) => self.previews(section, path),
            _ => self.map(section, path),
        }
    }

    /// Always there, so that the controls after it keep their place when a fault comes.
    pub(super) fn faults(&self, path: &Path, with_parts: bool) -> Node {
        let said = |selector, faults: Vec<_>| {
            faults.into_iter().map(move |fault| text(selector, &plain_fault(self.draft, fault)))
        };
        element("div.faults")
            .children(said("p.fault", self.draft.faults_at(path, with_parts)))
            .children(said("p.warning", self.draft.warnings_at(path, with_parts)))
    }

    pub(super) fn is_changed(&self, path: &Path) -> bool {
        let default = self.draft.default_value(path);
        self.draft.is_changed(path) && !default.is_null() && default != *self.draft.value(path)
    }

    pub(super) fn put_back_button(&self, path: &Path) -> Node {
        let label = format!("Put back the default of {}", words::label(path));
        icon_button(icon::UNDO, &label, EditorAction::PutBack, &self.draft.place_of(path))
            .flag("hidden", !self.is_changed(path))
    }

    /// `trail` says where the value lies, when it is shown out of its table.
    pub(super) fn field(&self, path: &Path, trail: &str) -> Node {
        let (kind, id, label) = (path.kind().unwrap_or(&Kind::Patch), id_of(path), words::label(path));
        let default = self.draft.default_value(path);
        let mut facts = words::range(kind);
        if !default.is_null() {
            let described = words::describe(&default);
            let described = if let Kind::Choice(_) = kind { words::spell_out(&described) } else { described };
            facts = format!("{facts}{}default {described}", if facts.is_empty() { "" } else { " · " });
        }
        let name = element("div.name").child(text("small", trail)).child(text("label", &label).attribute("for", &id));
        let notes = element("div.notes")
            .attribute("id", format!("{id}-notes"))
            .child(text("p.help", words::help(path)))
            .child(text("p.facts", &facts));
        let value = self.draft.value(path);
        let control = match kind {
            Kind::Patch => element("div.control").child(text("button.chip", "Edit its own tables").does(
                EditorAction::Scope,
                path,
                path.parent().dotted().into(),
            )),
            Kind::List { .. } if typing::is_typed_list(path) => self.control(path, &label),
            Kind::List { .. } if !trail.is_empty() => {
                element("div.control").child(button_at("Go there", EditorAction::Reveal, path))
            }
            Kind::List { .. } => self.rows(path),
            Kind::Steps { .. } if value.is_object() => self.rows(path),
            _ => self.control(path, &label),
        };
        let mut extras = element("div.extras");
        if let Kind::Steps { by, .. } = kind {
            let toggle = text("button.link", &format!("Vary by {by}")).label(&format!("{label}: vary by {by}"));
            extras.add(toggle.does(EditorAction::ToggleSteps, path, Value::Null).pressed(value.is_object()));
        }
        element("div.setting")
            .flag("data-changed", self.is_changed(path))
            .child(name)
            .child(control)
            .child(notes)
            .child(extras.child(self.put_back_button(path)))
            .child(self.faults(path, true).attribute("id", format!("{id}-faults")))
    }
}
