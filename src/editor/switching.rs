//! Which variant is the draft: opening, beginning, copying, deleting and importing, and keeping up with other tabs.

use super::json_text::read_patch;
use super::library::{Saved, VariantStorage, fingerprint};
use super::{Draft, Editor, Entered, Page, Path};
use crate::share::{VariantSource, read_pasted};
use crate::tuning::{Document, Faults, text};
use serde_json::Value;

/// Leaves room for " copy" within a name's limit.
const LONGEST_COPIED_NAME: usize = 150;

impl Editor {
    /// Reads the library again. Edits that another tab made to this draft become a step of its history, so that the
    /// next edit here builds on them.
    pub fn catch_up(&mut self, storage: &impl VariantStorage) {
        self.library.reload(storage);
        let saved = self.id.and_then(|id| self.library.get(id));
        if let Some(entered) = saved.map(|saved| saved.entered.clone()).filter(|entered| *entered != self.stored) {
            self.draft.adopt(entered.clone());
            (self.stored, self.typed) = (entered, None);
        }
    }

    /// Turns to `document`. The site's own tables lead back to the latest draft. Other tables lead to the draft that
    /// has them or was begun from them, and else become a draft of their own.
    pub fn remix(&mut self, document: &Document) {
        self.library.purge_old((self.sources.date)());
        self.notice.clear();
        self.original = None;
        if self.id.is_some_and(|id| self.library.kept().all(|kept| kept.0 != id)) {
            self.begin(self.defaults.clone());
        }
        let patch = document.patch_from_stock().clone();
        if patch == self.defaults {
            self.open_latest();
        } else if document != self.draft.good() {
            self.turn_to(document, patch);
        }
    }

    fn open_latest(&mut self) {
        let latest = self.library.kept().next().map(|(id, _)| id);
        match latest {
            _ if self.id.is_some() => {}
            Some(id) => {
                self.open(id);
                "This is your latest draft.".clone_into(&mut self.notice);
                self.original = Some(self.defaults.clone());
            }
            None => self.begin(self.defaults.clone()),
        }
    }

    fn turn_to(&mut self, document: &Document, patch: Value) {
        let plays_as_it =
            |saved: &Saved| Document::stock().patched(saved.entered.patch_in_force()).as_ref() == Ok(document);
        let origin = Some(fingerprint(&patch));
        let same = self.library.kept().find(|(_, saved)| plays_as_it(saved)).map(|(id, _)| id);
        let begun = self.library.kept().find(|(_, saved)| saved.origin == origin).map(|(id, _)| id);
        match (same, begun) {
            (Some(id), _) => self.open(id),
            (None, Some(id)) => {
                self.open(id);
                "This is your draft of it, with your edits.".clone_into(&mut self.notice);
                self.original = Some(patch);
            }
            (None, None) => self.begin_beside(patch),
        }
    }

    /// Begins a variant from `patch`, and says that earlier work is safe.
    pub fn begin_beside(&mut self, patch: Value) {
        self.begin(patch);
        if self.library.kept().next().is_some() {
            "Your earlier draft is kept under My variants.".clone_into(&mut self.notice);
        }
    }

    pub(super) fn begin(&mut self, patch: Value) {
        self.origin = Some(fingerprint(&patch));
        self.take_up(None, Draft::new(patch));
    }

    pub(super) fn open(&mut self, id: u64) {
        if self.id == Some(id) {
            return self.show(Page::Start);
        }
        let Some(saved) = self.library.get(id).cloned() else { return };
        self.origin = saved.origin;
        self.take_up(Some(id), Draft::resume(saved.entered.clone()));
        self.stored = saved.entered;
        self.align_stored();
    }

    /// Opening completes an entry of an older format. That is no edit, so its date stays.
    fn align_stored(&mut self) {
        if let Some(id) = self.id.filter(|_| self.stored != *self.draft.entered()) {
            self.stored = self.draft.entered().clone();
            self.library.change(id, |saved| saved.entered = self.stored.clone());
        }
    }

    fn take_up(&mut self, id: Option<u64>, draft: Draft) {
        (self.id, self.stored, self.draft) = (id, draft.entered().clone(), draft);
        (self.typed, self.original) = (None, None);
        self.show(Page::Start);
    }

    fn add(&mut self, draft: Draft) {
        self.origin = None;
        self.take_up(None, draft);
        self.keep();
        self.page = Page::Library;
    }

    pub(super) fn copy(&mut self, id: u64) {
        let Some(saved) = self.library.get(id) else { return };
        let name: String = saved.entered.name().chars().take(LONGEST_COPIED_NAME).chain(" copy".chars()).collect();
        self.add(Draft::resume(renamed(&saved.entered, &name)));
    }

    /// Its place in the list stays.
    pub(super) fn rename(&mut self, id: u64, name: &str) {
        self.renaming = None;
        if self.id == Some(id) {
            self.draft.set(&Path::of("about.name"), name.into());
            self.align_stored();
        } else {
            self.library.change(id, |saved| saved.entered = renamed(&saved.entered, name));
        }
    }

    pub(super) fn delete(&mut self, id: u64) {
        let (today, mut just_deleted) = ((self.sources.date)(), std::mem::take(&mut self.just_deleted));
        self.library.change(id, |saved| saved.deleted = Some(today));
        if self.id == Some(id) {
            self.begin(self.defaults.clone());
        }
        just_deleted.push(id);
        (self.page, self.just_deleted) = (Page::Library, just_deleted);
    }

    /// Adds a file, of JSON or holding a link, to the library. Wrong values come in too, to be mended here.
    pub fn import(&mut self, file: &[u8]) {
        let entered = match read_pasted(file).map(|address| address.variant) {
            Ok(Some(VariantSource::Code(patch) | VariantSource::Patch(patch))) if patch.is_object() => {
                let text = text::decode(file).ok().filter(|text| read_patch(text).is_ok());
                Ok(Entered { text, ..Entered::of(patch) })
            }
            Ok(_) => Err(Faults::one("", "The file holds neither a variant's JSON nor its link")),
            Err(faults) => Err(faults),
        };
        self.notice = match entered {
            Ok(entered) => {
                self.add(Draft::resume(entered));
                format!("Imported {}.", self.stored.name())
            }
            Err(faults) => format!("Nothing was imported. {faults}"),
        };
    }

    pub(super) fn keep_if_changed(&mut self) {
        if *self.draft.entered() != self.stored {
            self.keep();
        }
    }

    pub fn keep_if_new(&mut self) {
        if self.id.is_none() {
            self.keep();
        }
    }

    /// For an edit that was taken back as if it had never been: if it was the first, so is the library's entry.
    pub(super) fn forget_unless_edited(&mut self) {
        let Entered { patch, text, .. } = self.draft.entered();
        let is_untouched =
            !self.draft.history().can_undo() && text.is_none() && self.origin == Some(fingerprint(patch));
        if let Some(id) = self.id.take_if(|_| is_untouched) {
            self.library.remove(id);
            self.stored = self.draft.entered().clone();
        }
        self.keep_if_changed();
    }

    /// One that another tab has deleted comes back, since it is being edited.
    fn keep(&mut self) {
        self.stored = self.draft.entered().clone();
        let id = *self.id.get_or_insert_with(|| self.library.free_id((self.sources.random)()));
        let edited = (self.sources.date)();
        self.library.keep(id, Saved { entered: self.stored.clone(), edited, origin: self.origin, deleted: None });
    }
}

fn renamed(entered: &Entered, name: &str) -> Entered {
    let mut draft = Draft::resume(entered.clone());
    draft.set(&Path::of("about.name"), name.into());
    draft.entered().clone()
}
