//! Values that come in numbers: maps, lists and steps, and adding to and removing from them.

use super::Form;
use super::controls::{options, slider, switch};
use super::messages::*;
use crate::editor::entries::{free_key, keys_in_order, keys_of};
use crate::editor::{EditorAction, Path, words};
use crate::tuning::schema::{Field, Keys, Kind};
use crate::ui::widgets::text_box;
use crate::ui::{Node, element, text};
use serde_json::Value;

/// More entries than this are picked from a list.
const MAX_TABS: usize = 8;

impl Form<'_> {
    pub(super) fn map(&self, section: &mut Node, path: &Path) {
        match path.kind() {
            Some(Kind::Map { keys: Keys::Count(_), item: Kind::Table(fields), .. }) => self.grid(section, path, fields),
            Some(Kind::Map { item: Kind::Table(_) | Kind::Map { .. }, .. }) => self.tabs(section, path),
            _ => section.add(self.rows(path).child(self.faults(path, true))),
        }
    }

    pub(super) fn add_button(&self, label: &str, map: &Path, model: Option<&str>) -> Node {
        let add = text("button.chip", label).does(EditorAction::AddEntry, map, model.map_or(Value::Null, Value::from));
        add.enabled(free_key(self.draft, map).is_some())
    }

    fn can_remove_from(&self, map: &Path) -> bool {
        map.kind().and_then(keys_of).is_none_or(|(_, fewest, _)| keys_in_order(self.draft, map).len() > fewest)
    }

    /// One entry at a time.
    fn tabs(&self, section: &mut Node, map: &Path) {
        let Some(chosen) = self.editor.selected_entry(map) else {
            return section.add(
                element("div.chips")
                    .child(self.add_button("Add", map, None).label(&format!("Add to {}", words::label(map)))),
            );
        };
        let (entry, keys) = (map.child(&chosen), keys_in_order(self.draft, map));
        let titled: Vec<_> =
            keys.into_iter().map(|key| (key.clone(), words::title(self.draft, &map.child(&key)))).collect();
        let is_kinds = map.key(0) == "pieceKinds";
        let mut tabs = element("div.chips");
        if is_kinds {
            tabs = self.kind_strip(EditorAction::Select);
        } else if titled.len() > MAX_TABS && self.gem_of(&entry).is_none() {
            tabs.add(options(&titled, &chosen).label(&words::label(map)).does(EditorAction::Select, map, Value::Null));
        } else {
            for (key, title) in &titled {
                let tab = text("button.chip", title).maybe(self.gem_of(&map.child(key))).does(
                    EditorAction::Select,
                    map,
                    key.as_str().into(),
                );
                tabs.add(tab.pressed(*key == chosen).flag("data-changed", self.draft.is_changed(&map.child(key))));
            }
        }
        if matches!(map.dotted().as_str(), "sounds" | "instruments" | "tunes") {
            tabs.add(
                button_at(if map.last() == "tunes" { "Play or stop" } else { "Hear it" }, EditorAction::Hear, &entry)
                    .class("lit"),
            );
        }
        let mut body = element("div.part");
        self.fill(&mut body, &entry);

        let (title, key_name) = (
            words::title(self.draft, &entry),
            match map.kind().and_then(keys_of) {
                Some((Keys::Letter, ..)) => "Letter",
                Some((Keys::Word, ..)) => "In formulas",
                _ => "Key",
            },
        );
        let key = text_box("input", &chosen).label(key_name).does(EditorAction::Rename, &entry, Value::Null);
        let tools = element("div.chips")
            .child(
                self.add_button("Add", map, None)
                    .label(&format!("Add to {}", words::label(map)))
                    .flag("hidden", is_kinds),
            )
            .child(self.add_button("Copy", map, Some(&chosen)).label(&format!("Copy {title}")))
            .child(
                button_at("Remove", EditorAction::Set, &entry)
                    .label(&format!("Remove {title}"))
                    .enabled(self.can_remove_from(map)),
            )
            .child(element("label.key").child(text("span", key_name)).child(key));
        section.nodes.extend([tabs, tools, body]);
    }

    /// Every entry at once, as a table.
    fn grid(&self, section: &mut Node, map: &Path, fields: &[Field]) {
        let mut head = element("tr").child(text("th", "Lines"));
        let mut legend = element("details").child(text("summary", "What the columns mean"));
        for field in fields {
            let label = words::label(&map.child("0").child(field.key));
            head.add(text("th", &label).attribute("title", field.help));
            legend.add(text("p.help", &format!("{label}: {}. {}", field.help, words::range(&field.kind))));
        }
        let mut table = element("table").child(head.child(element("td")));
        let keys = keys_in_order(self.draft, map);
        for key in &keys {
            let (entry, title) = (map.child(key), format!("{} {key}", words::label(map)));
            let mut row = element("tr").child(text("th", key));
            for field in fields {
                let path = entry.child(field.key);
                let default = format!("Default {}", words::describe(&self.draft.default_value(&path)));
                let input =
                    self.input(&path, &format!("{title}: {}", words::label(&path))).attribute("title", &default);
                row.add(element("td").flag("data-changed", self.is_changed(&path)).child(input));
            }
            table.add(row.child(element("td").child(icon_button(
                icon::REMOVE,
                &format!("Remove {title}"),
                EditorAction::Set,
                &entry,
            ))));
        }
        section.add(element("div.wide").child(table));
        section.nodes.extend(keys.iter().map(|key| self.faults(&map.child(key), true)));
        section.add(
            element("div.chips")
                .child(self.add_button("Add a row", map, keys.last().map(String::as_str)))
                .child(legend),
        );
    }

    /// A line for each item of a list, step of a value, or entry of a map of plain values.
    pub(super) fn rows(&self, path: &Path) -> Node {
        let (kind, label) = (path.kind().unwrap_or(&Kind::Patch), words::label(path));
        let count = self.draft.value(path).as_array().map_or(0, Vec::len);
        let (keys, can_remove, add) = match *kind {
            Kind::List { fewest, most, .. } => {
                let add = button_at("Add", EditorAction::AddItem, path).flag("hidden", count >= most);
                ((0..count).map(|index| index.to_string()).collect(), count > fewest, add)
            }
            _ => {
                let keys = keys_in_order(self.draft, path);
                let add = self.add_button("Add", path, keys.last().map(String::as_str));
                (keys, self.can_remove_from(path), add)
            }
        };
        let from = if let Kind::Steps { by, .. } = kind { format!("From {by}") } else { "Key".to_owned() };
        let mut rows = element("div.rows");
        for (number, key) in (1_usize..).zip(&keys) {
            let (item, name) = (path.child(key), format!("{label} {number}"));
            let mut row = element("div.step");
            if let Kind::List { .. } = kind {
                row.add(text("span.key", &number.to_string()));
            } else {
                let key = text_box("input.figure", key).label(&format!("{name}: {from}"));
                row.add(element("label.key").child(text("span", &from)).child(key.does(
                    EditorAction::Rename,
                    &item,
                    Value::Null,
                )));
            }
            row.add(if let Some(Kind::Table(_) | Kind::Map { .. }) = item.kind() {
                self.part(&item)
            } else {
                self.control(&item, &name)
            });
            rows.add(
                row.child(
                    icon_button(icon::REMOVE, &format!("Remove {name}"), EditorAction::Set, &item)
                        .flag("hidden", !can_remove),
                ),
            );
        }
        rows.child(add.label(&format!("Add to {label}")))
    }

    /// People think of previews as a number and of hold as a switch; the slots' places come after that.
    pub(super) fn previews(&self, section: &mut Node, slots: &Path) {
        let (count, hold) = (self.draft.preview_count(), slots.child("hold"));
        let has_hold = !self.draft.value(&hold).is_null();
        let previews = element("div.control")
            .child(slider(count, 12).label("Previews").does(EditorAction::SetPreviews, slots, Value::Null))
            .child(text("span.unit", &count.to_string()));
        let slot = if has_hold { Value::Null } else { self.draft.fresh_entry(&hold) };
        let hold = element("div.control").child(switch(has_hold).label("Hold").does(EditorAction::Set, &hold, slot));
        for (name, control) in [("Previews", previews), ("Hold", hold)] {
            section.add(element("div.setting").child(text("div.name", name)).child(control));
        }
        let mut places = element("details").child(text("summary", "Where each slot stands"));
        self.tabs(&mut places, slots);
        section.add(places);
    }
}
