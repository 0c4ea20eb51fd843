//! Somebody at the keys of an [`App`], on a clock that the test drives.

use crate::apps;
use crystal_cascade::internals::app::{App, MemoryStorage, Screen, Session, StorageBackend};
use crystal_cascade::internals::bot::Bot;
use crystal_cascade::internals::model::Action;
use crystal_cascade::internals::replay::scenario::{Start, result_json};
use crystal_cascade::internals::replay::{Log, Replay};
use serde_json::Value;

pub struct Player {
    pub app: App,
}

impl Player {
    pub fn new() -> Player {
        Player::with_storage(MemoryStorage::default())
    }

    pub fn with_storage(storage: impl StorageBackend + 'static) -> Player {
        let mut app = apps::app_on(storage);
        app.go_to_menu();
        Player { app }
    }

    pub fn wait(&mut self, milliseconds: f64) {
        assert!(self.app.now < 3e6, "what the test waits for never came");
        self.app.cues.clear();
        self.app.advance(self.app.now + milliseconds);
    }

    /// A scenario's fields, and the countdown waited out.
    pub fn start(&mut self, fields: Value) {
        apps::start(&mut self.app, fields);
    }

    pub fn practise(&mut self, mode: &str) {
        self.app.choose_mode(mode);
        self.app.practise();
        self.wait(10.0);
    }

    pub fn hold_for(&mut self, key: Action, milliseconds: f64) {
        self.app.press(key, true, self.app.now);
        self.wait(milliseconds);
        self.app.press(key, false, self.app.now);
        self.wait(80.0);
    }

    pub fn tap(&mut self, keys: &[Action]) {
        keys.iter().for_each(|key| self.hold_for(*key, 20.0));
    }

    pub fn drop_until_results(&mut self) {
        while self.app.screen() != Screen::Results {
            self.tap(&[Action::HardDrop]);
        }
    }

    /// Plays the same keys as a replay, in a game that has just begun, up to this tick.
    pub fn copy(&mut self, replay: &Replay, last_tick: i64) {
        let began = self.app.now;
        for input in replay.log.inputs().take_while(|input| input.tick <= last_tick) {
            self.wait((began + (input.tick - 1) as f64 - self.app.now).max(0.0));
            self.app.press(input.action, input.pressed, self.app.now);
        }
        self.wait(began + last_tick as f64 - self.app.now);
    }

    pub fn session(&self) -> &Session {
        self.app.session().unwrap()
    }

    pub fn state(&self) -> Value {
        result_json(self.app.match_in_hand().unwrap().game())
    }

    /// What an undo has to put back.
    pub fn position(&self) -> Vec<Value> {
        let state = self.state();
        let keys = ["board", "queue", "hold", "score", "lines", "level", "pieces"];
        keys.iter().map(|key| state[key].clone()).chain([state["piece"]["kind"].clone()]).collect()
    }

    pub fn stored(&self, start: &str) -> Vec<String> {
        self.app.profile.store.keys_under(start)
    }
}

pub fn played_by_bot(start: &Start, presses_a_second: u32, pieces: u64) -> Replay {
    let mut bot = Bot::new(start.game(), presses_a_second);
    bot.play(pieces);
    Replay::record(start, Log::of_inputs(bot.take_inputs()), bot.game())
}
