//! The editor as a whole: the draft, the library that it belongs to, and what is on show.

use super::entries::keys_in_order;
use super::library::Library;
use super::outline::group_of;
use super::stroke::{SliderTouch, Stroke};
use super::{Draft, Entered, Path};
use crate::tuning::{Document, Rules};
use serde_json::Value;
use std::collections::BTreeMap;
use std::rc::Rc;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Start,
    /// By its place among [`groups`](super::outline::groups).
    Group(usize),
    Changes,
    Json,
    Test,
    Library,
    Publish,
}

/// What the editor needs of the world.
#[derive(Clone, Copy)]
pub struct Sources {
    /// Milliseconds since 1970.
    pub date: fn() -> u64,
    pub random: fn() -> u64,
}

pub struct Editor {
    pub draft: Draft,
    pub library: Library,
    pub page: Page,
    pub query: String,
    /// A word on the last command.
    pub notice: String,
    /// Whether a small screen shows the whole list of pages.
    pub shows_all_pages: bool,
    /// The draft's id in the library, once it has been edited.
    pub id: Option<u64>,
    /// The variant whose name is being typed in the library.
    pub renaming: Option<u64>,
    /// These keep their place in the list while it shows, so that a second click meets no other variant.
    pub just_deleted: Vec<u64>,
    /// The patch that was asked for, where the player's own draft of it was opened in its place.
    pub original: Option<Value>,
    /// The patch that a new variant starts from.
    pub(super) defaults: Value,
    /// The fingerprint of the tables that the draft was begun from.
    pub(super) origin: Option<u32>,
    /// The draft as the library last had it.
    pub(super) stored: Entered,
    /// The field that was typed in last, with its very text: `0,50` must not turn into `0.5` under the caret.
    pub(super) typed: Option<(Path, String)>,
    pub(super) stroke: Option<Stroke>,
    pub(super) slider_touch: SliderTouch,
    pub(super) sources: Sources,
    selections: BTreeMap<Path, String>,
}

impl Editor {
    pub fn new(defaults: &Document, sources: Sources) -> Editor {
        let defaults = defaults.patch_from_stock().clone();
        let draft = Draft::new(defaults.clone());
        Editor {
            stored: draft.entered().clone(),
            draft,
            library: Library::default(),
            page: Page::Start,
            query: String::new(),
            notice: String::new(),
            shows_all_pages: false,
            id: None,
            renaming: None,
            just_deleted: Vec::new(),
            original: None,
            defaults,
            origin: None,
            typed: None,
            stroke: None,
            slider_touch: SliderTouch::None,
            sources,
            selections: BTreeMap::from([(Path::of("kicks"), "standard".to_owned())]),
        }
    }

    pub fn show(&mut self, page: Page) {
        (self.page, self.shows_all_pages, self.renaming) = (page, false, None);
        self.query.clear();
        self.just_deleted.clear();
    }

    pub(super) fn reveal(&mut self, place: &Path) {
        let path = place.within_overrides();
        if path != *place {
            self.draft.set_scope(Some(place.cut(2)));
        }
        for depth in 1..path.0.len() {
            self.select(&path.cut(depth), path.key(depth));
        }
        // A key that is not declared has no field.
        self.show(group_of(&path).filter(|_| path.kind().is_some()).map_or(Page::Json, Page::Group));
    }

    pub fn select(&mut self, path: &Path, key: &str) {
        self.selections.insert(path.clone(), key.to_owned());
    }

    pub fn typed_at(&self, path: &Path) -> Option<&str> {
        self.typed.as_ref().filter(|typed| typed.0 == *path).map(|typed| typed.1.as_str())
    }

    /// Empty where nothing was picked.
    pub fn selection(&self, path: &Path) -> &str {
        self.selections.get(path).map_or("", String::as_str)
    }

    /// The entry of a map that is on show.
    pub fn selected_entry(&self, map: &Path) -> Option<String> {
        let keys = keys_in_order(&self.draft, map);
        keys.iter().find(|key| *key == self.selection(map)).or(keys.first()).cloned()
    }

    /// The kind of piece whose page is on show.
    pub fn kind_on_show(&self) -> Option<String> {
        let kinds = Path::of("pieceKinds");
        self.selected_entry(&kinds).filter(|_| group_of(&kinds).map(Page::Group) == Some(self.page))
    }

    /// The rules in force, of the mode that is being edited or was picked.
    pub fn rules(&self) -> Option<Rc<Rules>> {
        let modes = Path::of("modes");
        let mode =
            self.draft.scope().filter(|scope| scope.key(0) == "modes").map_or(self.selection(&modes), Path::last);
        self.draft.good().rules(Some(mode)).or_else(|_| self.draft.good().rules(None)).ok()
    }
}
