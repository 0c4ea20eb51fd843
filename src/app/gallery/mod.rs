//! The gallery of built-in variants: which have arrived, and what is shown of each.

mod sample;

pub use sample::game_under_way;

use super::{App, ModeEntry, best_key};
use crate::engine::Game;
use crate::tuning::built_in::IDS;
use crate::tuning::{Document, Faults};
use serde_json::Value;

pub struct Exhibit {
    pub variant: Document,
    pub modes: Vec<ModeEntry>,
    /// For the thumbnail.
    pub sample: Game,
}

pub enum Place {
    Loading,
    Failed(String),
    Ready(Box<Exhibit>),
}

impl Exhibit {
    fn new(tables: &Document, patch: &Value) -> Result<Box<Exhibit>, Faults> {
        let variant = tables.patched(patch)?;
        let mut modes = Vec::new();
        for (key, _) in variant.modes() {
            let rules = variant.rules(Some(&key))?;
            modes.push(ModeEntry { best_key: best_key(&rules), rules });
        }
        Ok(Box::new(Exhibit { sample: sample::game_under_way(variant.rules(None)?), variant, modes }))
    }

    /// The first of its modes that has a best, as that mode's name and the figure.
    pub fn best(&self, app: &App) -> Option<(&str, String)> {
        self.modes.iter().find_map(|entry| {
            let (rules, best) = (&entry.rules, app.best_of(entry)?);
            Some((rules.mode_title(), best.headline(rules.mode.best_by())))
        })
    }
}

impl App {
    /// Marks every variant that is neither here nor on its way as loading, and returns their places in [`IDS`].
    pub fn request_exhibits(&mut self) -> Vec<usize> {
        let is_missing = |index: &usize| matches!(self.gallery.get(*index), None | Some(Place::Failed(_)));
        let missing: Vec<usize> = (0..IDS.len()).filter(is_missing).collect();
        self.gallery.resize_with(IDS.len(), || Place::Loading);
        for index in &missing {
            self.gallery[*index] = Place::Loading;
        }
        missing
    }

    pub fn receive_exhibit(&mut self, index: usize, patch: Result<Value, Faults>) {
        let exhibit = patch.and_then(|patch| Exhibit::new(&self.site.tables, &patch));
        if let Some(place) = self.gallery.get_mut(index) {
            *place = exhibit.map_or_else(|faults| Place::Failed(faults.to_string()), Place::Ready);
        }
        self.refresh();
    }

    /// Goes to the main menu with this variant in force and its first mode picked.
    pub fn choose_exhibit(&mut self, index: usize) {
        let Some(Place::Ready(exhibit)) = self.gallery.get(index) else { return };
        let first_mode = exhibit.sample.rules().mode_key.clone();
        self.choose_variant(exhibit.variant.clone());
        self.choose_mode(&first_mode);
        self.go_to_menu();
    }
}
