//! Which games are stored, and what gives way when there is no room.

use crate::apps::new_app;
use crate::player::Player;
use crystal_cascade::internals::app::replay::list::Tab;
use crystal_cascade::internals::app::replay::{MAX_RECENT, RECENT_PREFIX, history};
use crystal_cascade::internals::app::{Best, MemoryStorage, Refused, StorageBackend};
use crystal_cascade::internals::model::Action::HardDrop;
use serde_json::json;
use std::cell::Cell;
use std::rc::Rc;

const MARATHON: &str = "best::bestMarathon";

/// Refuses what would take it past a number of characters, as a browser does.
#[derive(Clone, Default)]
struct SmallStorage {
    storage: MemoryStorage,
    quota: Rc<Cell<usize>>,
}

impl SmallStorage {
    fn used_besides(&self, left_out: &str) -> usize {
        let keys = self.keys().unwrap().into_iter().filter(|key| key != left_out);
        keys.map(|key| key.len() + self.get(&key).unwrap().unwrap().len()).sum()
    }
}

impl StorageBackend for SmallStorage {
    fn get(&self, key: &str) -> Result<Option<String>, Refused> {
        self.storage.get(key)
    }

    fn set(&self, key: &str, text: Option<&str>) -> Result<(), Refused> {
        let fits = text.is_none_or(|text| self.used_besides(key) + key.len() + text.len() <= self.quota.get());
        if fits { self.storage.set(key, text) } else { Err(Refused) }
    }

    fn keys(&self) -> Result<Vec<String>, Refused> {
        self.storage.keys()
    }
}

fn play(player: &mut Player, mode: &str, seed: u64) {
    player.start(json!({"mode": mode, "seed": seed}));
    player.drop_until_results();
}

fn recent_seeds(player: &Player) -> Vec<u64> {
    player.stored(RECENT_PREFIX).iter().map(|key| player.app.kept_replay(key).unwrap().start.setup.seed).collect()
}

fn assert_best_has_its_replay(player: &Player, key: &str) {
    let game = Rc::new(player.app.best_replay(key).unwrap()).verify().unwrap();
    assert_eq!(game.tally().score, Best::load(&player.app.profile.store, key).unwrap().score);
}

#[test]
fn the_last_twenty_games_and_the_best_are_kept() {
    let mut player = Player::new();
    (1..=25).for_each(|seed| play(&mut player, "marathon", seed));
    assert_eq!(recent_seeds(&player), Vec::from_iter(6..=25));
    assert_best_has_its_replay(&player, MARATHON);
    assert_eq!(history::games(&player.app.profile.store, MARATHON).len(), 25);
    for (tab, count) in [(Tab::Recent, MAX_RECENT), (Tab::Bests, 1)] {
        player.app.open_replays(tab);
        assert_eq!(player.app.replays.as_ref().unwrap().entries.len(), count);
    }
}

#[test]
fn a_quick_restart_is_not_kept_but_a_game_left_later_is() {
    let mut player = Player::new();
    player.start(json!({"variant": {"wellLayout": {"rows": 60}}, "seed": 1}));
    // The first sets a best, and the second does not.
    for (pieces, kept) in [(5, 1), (3, 1), (10, 2)] {
        player.tap(&vec![HardDrop; pieces]);
        player.app.restart();
        player.wait(3000.0);
        assert_eq!(player.stored(RECENT_PREFIX).len(), kept);
    }
    let left = Rc::new(player.app.kept_replay(&player.stored(RECENT_PREFIX)[1]).unwrap());
    assert_eq!(left.verify().unwrap().tally().pieces, 10);
    assert_eq!(player.stored("history:").len(), 1);
}

#[test]
fn zen_is_kept_at_each_pause_as_one_game() {
    let mut player = Player::new();
    player.start(json!({"mode": "zen"}));
    for _ in 0..3 {
        player.tap(&[HardDrop, HardDrop]);
        player.app.pause();
        assert_best_has_its_replay(&player, "best::bestZen");
        player.app.resume();
        player.wait(3000.0);
    }
    player.app.end_game();
    assert_best_has_its_replay(&player, "best::bestZen");
    assert_eq!((recent_seeds(&player).len(), history::games(&player.app.profile.store, "best::bestZen").len()), (1, 1));
}

#[test]
fn in_full_storage_the_oldest_games_give_way_and_never_a_best() {
    let storage = SmallStorage::default();
    storage.quota.set(usize::MAX);
    storage.set("another game", Some("its save")).unwrap();
    let mut player = Player::with_storage(storage.clone());
    (1..=8).for_each(|seed| play(&mut player, "marathon", seed));
    storage.quota.set(storage.used_besides(""));
    play(&mut player, "ultra", 9);

    let next_visit = Player::with_storage(storage.clone());
    let seeds = recent_seeds(&next_visit);
    assert!((2..8).contains(&seeds.len()) && seeds.ends_with(&[8, 9]), "{seeds:?}");
    assert_best_has_its_replay(&next_visit, MARATHON);
    assert_best_has_its_replay(&next_visit, "best::bestUltra");
    assert!(storage.get("another game").unwrap().is_some() && !player.app.profile.store.has_failed());
}

#[test]
fn nothing_is_given_up_for_what_would_not_fit_anyway() {
    let storage = SmallStorage::default();
    storage.quota.set(5000);
    let mut player = Player::with_storage(storage.clone());
    (1..=3).for_each(|seed| play(&mut player, "marathon", seed));
    assert!(!player.app.profile.store.try_write("large", 1, &json!({"text": "x".repeat(5000)})));
    storage.quota.set(0);
    play(&mut player, "marathon", 4);
    assert_eq!(recent_seeds(&player), [1, 2, 3, 4], "the last is kept for this visit");
    assert_eq!(recent_seeds(&Player::with_storage(storage)), [1, 2, 3]);
}

#[test]
fn two_tabs_lose_nothing() {
    let storage = MemoryStorage::default();
    let mut tabs = [Player::with_storage(storage.clone()), Player::with_storage(storage)];
    for (tab, seed) in tabs.iter_mut().zip(1..) {
        tab.start(json!({"mode": "zen", "seed": seed}));
    }
    tabs[0].tap(&[HardDrop]);
    tabs[1].tap(&[HardDrop; 4]);
    tabs[1].app.end_game();
    tabs[0].app.end_game();
    assert_eq!(recent_seeds(&tabs[0]), [2, 1]);
    assert_eq!(history::games(&tabs[0].app.profile.store, "best::bestZen").len(), 2);
    assert_best_has_its_replay(&tabs[0], "best::bestZen");
}

#[test]
fn a_stored_result_that_no_game_could_reach_is_left_out_of_the_history() {
    let store = new_app().profile.store;
    store.write(&format!("history:{MARATHON}"), 1, &json!({"games": [[1, u64::MAX, 7], [2, 500, 7]]}));
    assert_eq!(history::games(&store, MARATHON), [history::PastGame { number: 2, measure: 500, seed: 7 }]);
}
