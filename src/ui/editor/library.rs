//! The page of the player's own variants, and the built-in games that a new one can start from.

use super::messages::{Does, button};
use super::pages::card;
use super::{Form, RENAME_FIELD};
use crate::app::gallery::LoadState;
use crate::editor::library::{DAYS_KEPT, Saved};
use crate::editor::outline::{group_of, groups};
use crate::editor::{EditorAction, Path};
use crate::tuning::entries_of;
use crate::ui::widgets::text_box;
use crate::ui::{Node, element, text};
use serde_json::Value;
use std::collections::BTreeSet;

/// The groups that a patch touches, which tells variants without a name apart.
fn summary(patch: &Value) -> String {
    let logic = entries_of(&patch["logic"]).map(|entry| Path::of("logic").child(entry.0));
    let others = entries_of(patch).filter(|entry| entry.0 != "about").map(|entry| Path::of(entry.0));
    let touched: BTreeSet<usize> = logic.chain(others).filter_map(|path| group_of(&path)).collect();
    touched.into_iter().map(|index| groups()[index].name.as_str()).collect::<Vec<_>>().join(", ")
}

impl Form<'_> {
    pub(super) fn library(&self) -> Vec<Node> {
        let is_listed = |(id, saved): &(u64, &Saved)| saved.deleted.is_none() || self.editor.just_deleted.contains(id);
        let (listed, deleted): (Vec<_>, Vec<_>) = self.editor.library.variants().into_iter().partition(is_listed);
        let tools = [button("New variant", EditorAction::New), button("Import a file", EditorAction::Import)];
        let promise = if self.app.profile.store.has_unsaved() || self.app.browser.forgets_storage {
            "This browser is not keeping everything. Export what you want to have tomorrow."
        } else {
            "Every variant that you edit is kept here, in this browser."
        };
        let own = card("My variants")
            .child(text("p.help", promise))
            .child(element("div.chips").children(tools))
            .children(listed.into_iter().map(|(id, saved)| self.variant_line(id, saved)));
        let bin = card("Deleted")
            .flag("hidden", deleted.is_empty())
            .child(text("p.help", &format!("These can be brought back for {DAYS_KEPT} days.")))
            .children(deleted.into_iter().map(|(id, saved)| self.variant_line(id, saved)))
            .child(element("div.chips").child(button("Delete these for good", EditorAction::Purge)));
        vec![own, bin, self.built_ins()]
    }

    /// A deleted variant's line has the same shape, with nothing to press where Delete was.
    fn variant_line(&self, id: u64, saved: &Saved) -> Node {
        let (name, is_deleted) = (saved.entered.name(), saved.deleted.is_some());
        let date = saved.date().map(self.app.browser.date_text);
        let warning = (!self.editor.library.is_saved(id)).then(|| "Not saved".to_owned());
        let facts = [warning, date, Some(summary(&saved.entered.patch)).filter(|summary| !summary.is_empty())];
        let facts = text("small", &facts.into_iter().flatten().collect::<Vec<_>>().join(" · "));
        let title = if self.editor.renaming == Some(id) {
            let field = text_box("input.words", saved.entered.patch["about"]["name"].as_str().unwrap_or(""));
            let field = field.attribute("id", RENAME_FIELD).attribute("maxlength", 160).label("New name");
            field.does(EditorAction::RenameVariant(id), &Path::default(), Value::Null)
        } else {
            let open = element("button.entry-name").does(EditorAction::Open(id), &Path::default(), Value::Null);
            open.enabled(!is_deleted)
                .state("aria-current", self.editor.id == Some(id))
                .child(text("b", name))
                .child(facts)
        };
        let tool = |label: &str, action| button(label, action).label(&format!("{label} {name}"));
        let tools = if is_deleted {
            vec![tool("Bring back", EditorAction::Undelete(id)).class("double"), text("span.help", "Deleted")]
        } else {
            vec![
                tool("Rename", EditorAction::BeginRenaming(id)),
                tool("Copy", EditorAction::Copy(id)),
                tool("Export", EditorAction::Export(id)),
                tool("Delete", EditorAction::Delete(id)),
            ]
        };
        element("div.line").child(title).child(element("div.variant-tools").children(tools))
    }

    /// They are fetched only once they are asked for.
    pub(super) fn built_ins(&self) -> Node {
        let mut games = element("div.chips");
        for (index, state) in self.app.gallery.iter().enumerate() {
            if let LoadState::Ready(entry) = state {
                let about = entry.variant.about();
                let start =
                    button(&about.name, EditorAction::StartFrom(index)).label(&format!("Start from {}", about.name));
                games.add(start.attribute("title", about.description));
            }
        }
        let is_loading = self.app.gallery.iter().any(|state| matches!(state, LoadState::Loading));
        let has_failed = self.app.gallery.iter().any(|state| matches!(state, LoadState::Failed(_)));
        if has_failed || self.app.gallery.iter().any(|state| matches!(state, LoadState::Unasked)) {
            let label = if has_failed { "Some did not load: try again" } else { "Choose a game" };
            games.add(button(label, EditorAction::ListBuiltIns));
        }
        card("Start from a built-in game").child(games).maybe(is_loading.then(|| text("p.help", "Loading…")))
    }
}
