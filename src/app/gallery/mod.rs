//! The gallery of built-in variants: which have arrived, and what is shown of each.

pub mod groups;
mod sample;

pub use sample::game_under_way;

use super::{App, ModeEntry, Request, Screen};
use crate::engine::Game;
use crate::model::slicing::at_once;
use crate::tuning::built_in::IDS;
use crate::tuning::{Document, Faults};
use serde_json::Value;

pub struct GalleryEntry {
    pub variant: Document,
    pub modes: Vec<ModeEntry>,
    /// For the thumbnail.
    pub sample: Game,
}

pub enum LoadState {
    Unasked,
    Loading,
    Failed(String),
    Ready(Box<GalleryEntry>),
}

impl GalleryEntry {
    fn new(tables: &Document, patch: &Value) -> Result<Box<GalleryEntry>, Faults> {
        let variant = tables.patched(patch)?;
        let modes = at_once(ModeEntry::all_in_slices(&variant));
        Ok(Box::new(GalleryEntry { sample: sample::game_under_way(variant.rules(None)?), variant, modes }))
    }

    /// The first of its modes that has a best, and the figure.
    pub fn best(&self, app: &App) -> Option<(&ModeEntry, String)> {
        self.modes.iter().find_map(|entry| Some((entry, app.best_of(entry)?.headline(&entry.rules))))
    }
}

fn place_of(id: &str) -> Option<usize> {
    IDS.iter().position(|known| *known == id)
}

impl App {
    pub fn open_gallery(&mut self) {
        self.open(Screen::Gallery);
        self.load_gallery();
    }

    /// Asks for each built-in variant that is not yet here.
    pub fn load_gallery(&mut self) {
        IDS.iter().for_each(|id| self.load_built_in(id));
    }

    /// Asks for it, unless it is here or on its way.
    pub fn load_built_in(&mut self, id: &'static str) {
        let reply =
            |app: &mut App, id: &str, patch| place_of(id).map_or((), |index| app.receive_built_in(index, patch));
        if let Some(state @ (LoadState::Unasked | LoadState::Failed(_))) =
            place_of(id).map(|index| &mut self.gallery[index])
        {
            *state = LoadState::Loading;
            self.request(Request::FetchVariant { id, reply });
        }
    }

    pub fn built_in(&self, id: &str) -> &LoadState {
        place_of(id).map_or(&LoadState::Unasked, |index| &self.gallery[index])
    }

    pub fn receive_built_in(&mut self, index: usize, patch: Result<Value, Faults>) {
        let entry = patch.and_then(|patch| GalleryEntry::new(&self.site.tables, &patch));
        if let Some(place) = self.gallery.get_mut(index) {
            *place = entry.map_or_else(|faults| LoadState::Failed(faults.to_string()), LoadState::Ready);
        }
        if IDS[index] == super::journey::DESCENT {
            self.count_descent();
        }
        self.refresh();
    }

    /// Goes to the main menu with this variant in force and its first mode picked.
    pub fn choose_built_in(&mut self, index: usize) {
        let Some(LoadState::Ready(entry)) = self.gallery.get(index) else { return };
        let first_mode = entry.sample.rules().mode_key.clone();
        self.sharing.named = Some((entry.variant.clone(), IDS[index].to_owned()));
        self.choose_variant(entry.variant.clone());
        self.choose_mode(&first_mode);
        self.has_new_menu = true;
        self.go_to_menu();
    }
}
