//! The editor's PUBLISH page: what the author has chosen, and how far the zip has come.

use crate::app::{App, Request};
use crate::editor::library::file_stem;
use crate::publish::{Edition, MediaFile, Medium, Options};
use crate::tuning::{Faults, Rules};
use serde::Deserialize;
use serde_json::json;
use std::collections::BTreeMap;
use std::rc::Rc;

const VERSION: u32 = 1;

#[derive(Default)]
pub struct Publishing {
    /// By the variant's id. They are too large to store, so they last for this visit.
    media: BTreeMap<u64, BTreeMap<Medium, MediaFile>>,
    /// Why the file that was last picked was not taken.
    pub refusal: Option<(Medium, String)>,
    pub packing: PackingState,
}

#[derive(Debug, Default, PartialEq)]
pub enum PackingState {
    #[default]
    Idle,
    Packing,
    /// Under this file name.
    Saved(String),
    Failed(String),
}

/// What publishing asks of the browser.
#[derive(Clone)]
pub enum PublishingTask {
    /// Answered through [`App::take_media`].
    Pick(Medium),
    /// Answered through [`App::finish_publishing`]. The cover is still to be drawn, from the rules.
    Pack { edition: Box<Edition>, rules: Rc<Rules>, file_name: String },
}

impl std::fmt::Debug for PublishingTask {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self {
            PublishingTask::Pick(medium) => write!(out, "Pick({medium:?})"),
            PublishingTask::Pack { file_name, .. } => write!(out, "Pack({file_name})"),
        }
    }
}

fn key_of(id: u64) -> String {
    format!("publishing:{id}")
}

impl App {
    fn draft_id(&self) -> Option<u64> {
        self.remix.as_ref()?.editor.id
    }

    /// Puts a draft that was never edited in the library, since its choices are kept under its id.
    fn kept_draft_id(&mut self) -> Option<u64> {
        self.change_editor(|editor| editor.keep_if_new());
        self.draft_id()
    }

    /// They are stored with the variant, so that an update keeps its storage id, and its players their bests.
    pub fn publishing_options(&self) -> Options {
        let stored = self.draft_id().map(|id| self.profile.store.read(&key_of(id), VERSION));
        stored.and_then(|stored| Options::deserialize(stored).ok()).unwrap_or_default()
    }

    pub fn change_publishing_options(&mut self, change: impl FnOnce(&mut Options)) {
        let Some(id) = self.kept_draft_id() else { return };
        let mut options = self.publishing_options();
        change(&mut options);
        self.profile.store.write(&key_of(id), VERSION, &json!(options));
    }

    pub fn media(&self, medium: Medium) -> Option<&MediaFile> {
        self.remix.as_ref()?.publishing.media.get(&self.draft_id()?)?.get(&medium)
    }

    /// A file that is refused leaves the earlier one. `None` removes it.
    pub fn take_media(&mut self, medium: Medium, file: Option<Result<MediaFile, Faults>>) {
        let (Some(id), Some(remix)) = (self.kept_draft_id(), &mut self.remix) else { return };
        let Publishing { media, refusal, .. } = &mut remix.publishing;
        let media = media.entry(id).or_default();
        *refusal = None;
        match file {
            Some(Ok(file)) => _ = media.insert(medium, file),
            Some(Err(faults)) => *refusal = Some((medium, faults.to_string())),
            None => _ = media.remove(&medium),
        }
    }

    /// What must be mended first.
    pub fn publishing_obstacle(&self) -> Option<&'static str> {
        let draft = &self.remix.as_ref()?.editor.draft;
        if !draft.faults().is_empty() || draft.entered().unread_text().is_some() {
            Some("Mend the variant's faults first.")
        } else if draft.good().about().name.trim().is_empty() {
            Some("Give your game a name first.")
        } else {
            (!self.publishing_options().check().0.is_empty()).then_some("Mend the fields that are marked first.")
        }
    }

    pub fn publish(&mut self) {
        let Some(remix) = self.remix.as_ref().filter(|remix| remix.publishing.packing != PackingState::Packing) else {
            return;
        };
        let (rules, variant) = (remix.rules().clone(), remix.editor.draft.good().clone());
        let (None, Some(id)) = (self.publishing_obstacle(), self.kept_draft_id()) else { return };
        let stem = file_stem(&variant.about().name);
        self.change_publishing_options(|options| {
            if options.storage_id.trim().is_empty() {
                let letters: String = stem.chars().filter(char::is_ascii).take(40).collect();
                options.storage_id = format!("{letters}-{id:x}");
            }
        });
        let (options, patch) = (self.publishing_options(), variant.patch_from(&self.site.tables));
        let Some(publishing) = self.remix.as_mut().map(|remix| &mut remix.publishing) else { return };
        let media = publishing.media.get(&id).cloned().unwrap_or_default();
        let edition = Box::new(Edition { variant: Some((variant, patch)), options, media, cover: None });
        publishing.packing = PackingState::Packing;
        self.request(Request::Publishing(PublishingTask::Pack { edition, rules, file_name: format!("{stem}.zip") }));
    }

    /// `outcome` is the name under which the zip was saved.
    pub fn finish_publishing(&mut self, outcome: Result<String, Faults>) {
        if let Some(remix) = &mut self.remix {
            remix.publishing.packing =
                outcome.map_or_else(|faults| PackingState::Failed(faults.to_string()), PackingState::Saved);
        }
        self.refresh();
    }
}
