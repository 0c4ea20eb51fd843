//! The stored replays, as the Replays screen lists them.

use super::keeping::{BEST_PREFIX, RECENT_PREFIX, VERSION};
use crate::app::{App, Screen};
use crate::model::named;

named! { Tab { Recent = "RECENT", Bests = "BESTS", Progress = "PROGRESS" } }

pub struct Listed {
    pub key: String,
    /// Milliseconds since 1970.
    pub date: u64,
    pub mode: String,
    /// Empty where it has no name.
    pub variant: String,
    pub result: String,
    pub is_assisted: bool,
}

/// Read when a tab opens, since reading means going through every replay.
pub struct List {
    pub tab: Tab,
    /// Newest first.
    pub entries: Vec<Listed>,
}

impl App {
    pub fn open_replays(&mut self, tab: Tab) {
        let keys = match tab {
            Tab::Recent => self.store.keys_under(RECENT_PREFIX),
            Tab::Bests => self.store.keys_under(BEST_PREFIX),
            Tab::Progress => Vec::new(),
        };
        let mut entries: Vec<Listed> = Vec::new();
        for key in keys {
            let entry = self.store.read(&key, VERSION);
            let Some(date) = entry["date"].as_u64() else { continue };
            let [mode, variant, result] =
                ["mode", "variant", "result"].map(|key| entry[key].as_str().unwrap_or("").to_owned());
            let listed = Listed { key, date, mode, variant, result, is_assisted: entry["assisted"] == true };
            entries.insert(entries.partition_point(|other| other.date > date), listed);
        }
        self.replays = Some(List { tab, entries });
        self.open(Screen::Replays);
        self.refresh();
    }
}
