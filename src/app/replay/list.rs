//! The stored replays, as the Replays screen lists them.

use super::keeping::{KeptGame, RECENT_PREFIX, VERSION, best_replay_key};
use crate::app::bests::BEST_PREFIX;
use crate::app::{App, Best, Screen};
use crate::encoding::{clock_text, grouped};
use crate::model::named;
use std::cmp::Reverse;

named! { Tab { Recent = "RECENT", Bests = "BESTS", Progress = "PROGRESS", Unfinished = "UNFINISHED" } }

pub struct Listed {
    /// Of its replay.
    pub key: String,
    /// Set in the list of bests.
    pub best_key: Option<String>,
    pub game: KeptGame,
}

/// Read when a tab opens, since reading means going through every replay.
pub struct List {
    pub tab: Tab,
    /// Newest first.
    pub entries: Vec<Listed>,
    /// The best that goes if the player says yes.
    pub asked_to_delete: Option<String>,
}

impl App {
    pub fn open_replays(&mut self, tab: Tab) {
        let recent = |key: String| Some(Listed { game: self.profile.store.load(&key, VERSION)?, key, best_key: None });
        let mut entries: Vec<Listed> = match tab {
            Tab::Recent => self.profile.store.keys_under(RECENT_PREFIX).into_iter().rev().filter_map(recent).collect(),
            Tab::Bests => {
                self.profile.store.keys_under(BEST_PREFIX).into_iter().filter_map(|key| self.listed_best(key)).collect()
            }
            Tab::Progress | Tab::Unfinished => Vec::new(),
        };
        entries.sort_by_key(|entry| Reverse(entry.game.date));
        self.replays = Some(List { tab, entries, asked_to_delete: None });
        self.open(Screen::Replays);
        self.refresh();
    }

    /// One whose replay found no room is listed too, so that it can be deleted.
    fn listed_best(&self, best_key: String) -> Option<Listed> {
        let (key, best) = (best_replay_key(&best_key), Best::load(&self.profile.store, &best_key)?);
        let game = self.profile.store.load(&key, VERSION).unwrap_or_else(|| KeptGame {
            mode: best_key.rsplit(':').next().unwrap_or_default().trim_start_matches("best").to_uppercase(),
            result: format!("{} in {}", grouped(best.score), clock_text(best.milliseconds, 3)),
            ..KeptGame::default()
        });
        Some(Listed { key, best_key: Some(best_key), game })
    }

    pub fn delete_best(&mut self, best_key: &str) {
        self.profile.store.remove(best_key);
        self.profile.store.remove(&best_replay_key(best_key));
        self.open_replays(Tab::Bests);
    }
}
