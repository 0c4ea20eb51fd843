//! What surrounds every page: the toolbar, the list of pages, the live well and the status line.

use super::controls::options;
use super::messages::*;
use super::{Form, LIVE_WELL};
use crate::editor::entries::keys_in_order;
use crate::editor::outline::{group_of, groups};
use crate::editor::{EditorAction, Page, Path, plain_fault, words};
use crate::ui::{Node, action_buttons, element, text};
use crate::view::stage::Effect;
use serde_json::Value;

const TOOLS: [Page; 4] = [Page::Test, Page::Json, Page::Library, Page::Publish];

impl Page {
    pub fn name(self) -> &'static str {
        match self {
            Page::Start => "Start here",
            Page::Group(index) => &groups()[index].name,
            Page::Changes => "Changes",
            Page::Json => "JSON",
            Page::Test => "Test",
            Page::Library => "My variants",
            Page::Publish => "Publish",
        }
    }
}

impl Form<'_> {
    pub(super) fn frame(&self) -> Node {
        // With an id of its own, each page starts scrolled to its top.
        let id = format!("remix-{}", self.editor.page.name().replace(' ', "-"));
        let sheet = element("div.sheet.scroll").attribute("id", &id).child(self.finder()).child(self.content());
        let work = element("div.work").child(sheet).child(self.status()).child(self.storage_warning());
        element("div.remix").child(self.toolbar()).child(self.pages()).child(work).child(self.live_well())
    }

    fn toolbar(&self) -> Node {
        let (history, here) = (self.draft.history(), Path::default());
        let count = self.draft.differences().len().to_string();
        let changes = element("button.chip.count")
            .does(EditorAction::Show(Page::Changes), &here, Value::Null)
            .state("aria-current", self.editor.page == Page::Changes)
            .child(text("span", "Changes "))
            .child(text("b", &count));
        element("header")
            .child(icon_button(icon::BACK, "Back", EditorAction::Leave, &here))
            .child(element("h1").child(text("span", "REMIX ")).child(text("small", self.draft.entered().name())))
            .child(icon_button(icon::UNDO, "Undo", EditorAction::Undo, &here).enabled(history.can_undo()))
            .child(icon_button(icon::REDO, "Redo", EditorAction::Redo, &here).enabled(history.can_redo()))
            .child(changes)
            .child(button("PUBLISH", EditorAction::Show(Page::Publish)).class("wide-only"))
            .child(button("SHARE", EditorAction::Share))
            .maybe(self.app.site.shows("online").then(|| button("INVITE", EditorAction::Invite)))
            .child(button("PLAY", EditorAction::Play).class("lit"))
    }

    fn pages(&self) -> Node {
        let changed: Vec<usize> =
            self.draft.differences().iter().filter_map(|change| group_of(&change.place)).collect();
        let mut list = element("nav").label("Editor pages");
        for (hue, page) in (0..).zip([Page::Start].into_iter().chain((0..groups().len()).map(Page::Group)).chain(TOOLS))
        {
            let link = text("button", page.name())
                .does(EditorAction::Show(page), &Path::default(), Value::Null)
                .flag("data-first", page == self.editor.page)
                .attribute("--hue", 190 + hue * 47)
                .state("aria-current", page == self.editor.page && self.editor.query.is_empty())
                .flag("data-changed", matches!(page, Page::Group(index) if changed.contains(&index)));
            list.add(link);
        }
        let is_open = self.editor.shows_all_pages;
        let all = button(if is_open { "Fewer ▴" } else { "All ▾" }, EditorAction::ToggleAllPages).label("All pages");
        element("div.pages").flag("data-open", is_open).child(list).child(all.state("aria-expanded", is_open))
    }

    fn mode_options(&self) -> Vec<(String, String)> {
        let modes = Path::of("modes");
        let option = |key: String| (key.clone(), words::title(self.draft, &modes.child(&key)));
        keys_in_order(self.draft, &modes).into_iter().map(option).collect()
    }

    fn finder(&self) -> Node {
        let here = Path::default();
        let search = element("input")
            .attribute("type", "search")
            .attribute("placeholder", "Find a setting")
            .label("Find a setting")
            .attribute("value", &self.editor.query)
            .does(EditorAction::Search, &here, Value::Null);
        let scope = |scope: &Path| {
            let before = if scope.key(0) == "stages" { "Stage " } else { "" };
            (scope.dotted(), format!("{before}{} only", words::title(self.draft, scope)))
        };
        let mut scopes: Vec<_> = self.draft.scopes().iter().map(scope).collect();
        scopes.insert(0, (String::new(), "Every mode".to_owned()));
        let scope = options(&scopes, &self.draft.scope().map(Path::dotted).unwrap_or_default())
            .label("Edits apply to")
            .flag("data-changed", self.draft.scope().is_some())
            .does(EditorAction::Scope, &here, Value::Null);
        element("div.finder").child(search).child(scope)
    }

    fn status(&self) -> Node {
        let mut status = element("div.status").attribute("role", "status");
        let problem = match self.draft.faults().len() {
            _ if self.draft.entered().unread_text().is_some() => {
                Some(("The JSON cannot be read yet.".to_owned(), Page::Json))
            }
            0 => None,
            1 => Some(("1 fault.".to_owned(), Page::Changes)),
            count => Some((format!("{count} faults."), Page::Changes)),
        };
        if !self.editor.notice.is_empty() {
            status.add(text("p", &self.editor.notice));
            status
                .nodes
                .extend(self.editor.original.is_some().then(|| button("Start afresh", EditorAction::UseOriginal)));
        } else if let Some((problem, page)) = problem {
            status.add(text("p.fault", &(problem + " All that is right is in force.")));
            status.add(button("Show", EditorAction::Show(page)));
        } else if let [first, others @ ..] = self.draft.warnings() {
            let more = if others.is_empty() { String::new() } else { format!(" And {} more.", others.len()) };
            status.add(text("p.warning", &format!("{}{more}", plain_fault(self.draft, first))));
            status.add(button("Show", EditorAction::Show(Page::Changes)));
        }
        status
    }

    /// It stays for as long as it is true.
    fn storage_warning(&self) -> Node {
        let warning = element("div.status").attribute("role", "alert");
        let (id, words) = match self.editor.id {
            Some(id) if !self.editor.library.is_saved(id) => {
                (id, "Not saved: this browser's storage is full or blocked. Export the variant to keep it.")
            }
            Some(id) if self.app.browser.forgets_storage => {
                (id, "Not saved for long: this browser forgets an embedded game's data when it closes.")
            }
            _ => return warning,
        };
        warning.child(text("p.fault", words)).child(button("Export", EditorAction::Export(id)))
    }

    fn live_well(&self) -> Node {
        let (here, has_keys) = (Path::default(), self.remix.well.is_players());
        let well = element("canvas").attribute("id", LIVE_WELL);
        let well = if has_keys {
            well.attribute("role", "application")
                .attribute("tabindex", "0")
                .flag("data-live-well", true)
                .label("Live well: your keys play here, and Escape leaves")
        } else {
            well.attribute("role", "img").label("The bot playing this variant").does(
                EditorAction::TakeKeys,
                &here,
                Value::Null,
            )
        };
        let mode = options(&self.mode_options(), &self.rules.mode_key).label("Mode to play");
        let mode = mode
            .does(EditorAction::Select, &Path::of("modes"), Value::Null)
            .flag("disabled", self.draft.scope().is_some_and(|scope| scope.key(0) == "modes"));
        let mut effects = element("div.effects").attribute("role", "group").label("Fire an effect");
        for (index, name) in Effect::NAMES.iter().enumerate() {
            effects.add(button(name, EditorAction::Fire(index)));
        }
        let driving = element("div.chips")
            .child(mode)
            .child(button("Let me play", EditorAction::TakeKeys).pressed(has_keys))
            .child(icon_button(icon::RESTART, "Restart the live well", EditorAction::Restart, &here));
        element("section.live").flag("data-playing", has_keys).label("Live well").child(well).child(
            element("div.tools").child(driving).child(if has_keys {
                action_buttons(self.app, self.rules)
            } else {
                effects
            }),
        )
    }
}
