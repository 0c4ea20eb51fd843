//! The pages: the settings to start with, a group's tables, search results, the changes, the JSON and the test.

use super::Form;
use super::messages::*;
use crate::editor::ideas::{Idea, ideas};
use crate::editor::json_text::read_patch;
use crate::editor::outline::{FEATURED, groups, search};
use crate::editor::{Difference, EditorAction, Page, Path, place_of_fault, plain_fault, words};
use crate::tuning::Fault;
use crate::tuning::schema::Kind;
use crate::ui::widgets::text_box;
use crate::ui::{Node, element, text};
use serde_json::Value;

pub(super) fn card(title: &str) -> Node {
    element("section.slab").child(text("h2", title))
}

impl Form<'_> {
    pub(super) fn content(&self) -> Node {
        let cards = match self.editor.page {
            _ if !self.editor.query.trim().is_empty() => vec![self.results()],
            Page::Start => self.start(),
            Page::Group(index) => groups()[index].tables.iter().map(|table| self.table_card(table)).collect(),
            Page::Changes => vec![
                self.fault_list("Faults", "p.fault", self.draft.faults()),
                self.fault_list("Allowed, but is it meant?", "p.warning", self.draft.warnings()),
                self.changes(),
            ],
            Page::Json => vec![self.json()],
            Page::Test => vec![self.trial()],
            Page::Publish => self.publish(),
            Page::Library => self.library(),
        };
        element("div").children(cards)
    }

    fn table_card(&self, path: &Path) -> Node {
        let mut ideas = self.idea_buttons(|idea| idea.shows == path.dotted());
        if !ideas.nodes.is_empty() {
            ideas.nodes.insert(0, text("span.help", "Try an idea:"));
        }
        let mut card = card(&words::label(path)).child(ideas);
        match path.kind() {
            Some(Kind::Table(_) | Kind::Map { .. }) => self.fill(&mut card, path),
            _ if path.last() == "startingWell" => card.add(self.part(path)),
            _ => card = element("section.slab").child(self.part(path)),
        }
        card
    }

    fn idea_buttons(&self, is_offered: impl Fn(&Idea) -> bool) -> Node {
        let offered = ideas().iter().enumerate().filter(|(_, idea)| is_offered(idea));
        let toggle = |(index, idea): (usize, &Idea)| {
            button(&idea.name, EditorAction::TryIdea(index)).pressed(self.draft.has_idea(idea))
        };
        element("div.chips").children(offered.map(toggle))
    }

    fn start(&self) -> Vec<Node> {
        let mut featured = card("Start with these");
        for (path, _) in FEATURED {
            let path = Path::of(path);
            if self.draft.value(&path.parent()).is_object() {
                featured.add(self.field(&path, ""));
            }
        }
        let name = element("section.slab").child(self.field(&Path::of("about.name"), ""));
        vec![
            card("Try an idea").child(self.idea_buttons(|_| true)),
            card("Draw a piece").child(self.kind_strip(EditorAction::Reveal)),
            featured,
            name,
            self.built_ins(),
        ]
    }

    fn results(&self) -> Node {
        let (found, more) = search(self.draft, &self.editor.query);
        let mut card = card(if found.is_empty() { "No setting matches" } else { "Found" });
        for path in &found {
            card.add(self.field(path, &words::trail(self.draft, path)));
        }
        card.child(
            text("p.help", &format!("And {more} more: add a word to narrow the search.")).flag("hidden", more == 0),
        )
    }

    fn place_name(&self, place: &Path) -> Node {
        element("button.entry-name")
            .does(EditorAction::Reveal, place, Value::Null)
            .child(text("small", &words::trail(self.draft, place)))
            .child(text("b", &words::title(self.draft, place)))
    }

    fn fault_list(&self, title: &str, selector: &'static str, faults: &[Fault]) -> Node {
        let line = |fault: &Fault| {
            let place = place_of_fault(fault);
            let said = element("div")
                .child(text("small", &words::trail(self.draft, &place)))
                .child(text(selector, &plain_fault(self.draft, fault)));
            element("div.line").child(said).child(button_at("Go there", EditorAction::Reveal, &place))
        };
        card(title).flag("hidden", faults.is_empty()).children(faults.iter().map(line))
    }

    fn changes(&self) -> Node {
        let differences = self.draft.differences();
        let mut card = card("What differs from the default");
        for difference in &differences {
            let Difference { place, old, new } = difference;
            let (change, action) = match (old, new) {
                (_, Value::Null) => (text("p", "removed"), "Put it back"),
                (Value::Null, Value::Object(_)) => (text("p", "added"), "Take it out"),
                _ => {
                    let values = element("div.versus")
                        .child(self.sample("del", place, old))
                        .child(text("span", "→"))
                        .child(self.sample("ins", place, new));
                    (values, if old.is_number() { "Put the old number back" } else { "Put the old value back" })
                }
            };
            let undo = button_at(action, EditorAction::PutBack, place);
            card.add(element("div.line").child(self.place_name(place)).child(change).child(undo));
        }
        card.child(if differences.is_empty() {
            text("p.help", "Nothing yet. Whatever you change is listed here.")
        } else {
            element("div.chips").child(button("Put everything back", EditorAction::PutAllBack))
        })
    }

    fn json(&self) -> Node {
        let entered = self.draft.entered();
        let unread = entered.unread_text();
        let faults = unread.and_then(|text| read_patch(text).err()).map(|faults| faults.0);
        let faults = faults.as_deref().unwrap_or(self.draft.faults());
        let area = text_box("textarea", &entered.json_text())
            .label("The variant as JSON")
            .attribute("aria-describedby", "remix-json-faults")
            .state("aria-invalid", !faults.is_empty())
            .does(EditorAction::TypeJson, &Path::default(), Value::Null);
        let listed = element("div").children(faults.iter().map(|fault| text("p.fault", &fault.to_string())));
        card("The variant as JSON")
            .child(text("p.help", "Only what differs from the default is written. null removes an entry."))
            .child(area)
            .child(listed.attribute("id", "remix-json-faults"))
            .child(
                element("div.chips")
                    .child(button("Go back to the last readable JSON", EditorAction::DiscardJson))
                    .flag("hidden", unread.is_none()),
            )
    }
}
