use crate::apps::{Action, new_app, start, tap, wait};
use crystal_cascade::internals::app::replay::history;
use crystal_cascade::internals::app::sharing::backup::{Backup, export};
use crystal_cascade::internals::app::{App, Best, MemoryStorage, Refused, StorageBackend};
use serde_json::json;

const SAMPLE: &str = include_str!("../formats/samples/data-1.json");

/// Refuses any entry longer than its room.
struct SmallStorage(MemoryStorage, usize);

impl StorageBackend for SmallStorage {
    fn get(&self, key: &str) -> Result<Option<String>, Refused> {
        self.0.get(key)
    }

    fn set(&self, key: &str, text: Option<&str>) -> Result<(), Refused> {
        if text.is_some_and(|text| text.len() > self.1) { Err(Refused) } else { self.0.set(key, text) }
    }

    fn keys(&self) -> Result<Vec<String>, Refused> {
        self.0.keys()
    }
}

fn app_with_room(room: usize) -> App {
    crate::apps::app_on(SmallStorage(MemoryStorage::default(), room))
}

fn import_sample(app: &mut App) -> String {
    app.replace_data(&Backup::read(SAMPLE.as_bytes()).unwrap());
    app.notice.clone().unwrap().0
}

fn marathon_score(app: &App) -> Option<u64> {
    app.best_of(&app.modes[0]).map(|best| best.score)
}

#[test]
fn the_first_released_export_still_opens_and_is_exported_unchanged() {
    let mut app = app_with_room(1000);
    app.profile.store.write("left over", 1, &json!({}));
    assert_eq!(import_sample(&mut app), "Your data has been imported.");
    assert_eq!(marathon_score(&app), Some(123_456));
    assert_eq!(app.countdown_for(&app.rules), 1000.0);
    assert_eq!(export(&app.profile.store), SAMPLE.replace("\r\n", "\n"));
}

#[test]
fn an_import_that_has_no_room_leaves_the_old_data() {
    let mut app = app_with_room(70);
    app.set_setting("preferences", "countdownSeconds", json!(2));
    let before = export(&app.profile.store);
    assert!(import_sample(&mut app).contains("as it was"));
    assert_eq!(export(&app.profile.store), before);
}

#[test]
fn without_storage_an_import_lasts_for_the_visit() {
    let mut app = app_with_room(0);
    app.set_setting("preferences", "countdownSeconds", json!(2));
    assert!(import_sample(&mut app).contains("this visit only"));
    assert_eq!(marathon_score(&app), Some(123_456));
}

#[test]
fn a_file_that_cannot_be_imported_says_why() {
    let refusal = |file: &str| Backup::read(file.as_bytes()).err().unwrap().to_string();
    assert!(refusal(&SAMPLE[..100]).contains("cut short"));
    assert!(refusal(&SAMPLE.replace("Data\": 1", "Data\": 2")).contains("newer version"));
    assert!(refusal(r#"{"wellLayout": {}}"#).contains("not a file of exported data"));
    assert!(refusal(r#"{"crystalCascadeData": 1, "entries": {"settings": 5}}"#).starts_with("entries.settings"));
}

/// Plays a Sprint of one piece in this time, and a Marathon of this many pieces.
fn played(milliseconds: f64, pieces: usize, date: fn() -> u64) -> App {
    let mut app = new_app();
    app.date = date;
    start(&mut app, json!({"mode": "sprint", "variant": {"modes": {"sprint": {"goalPieces": 1}}}}));
    wait(&mut app, milliseconds);
    tap(&mut app, Action::HardDrop);
    start(&mut app, json!({}));
    for _ in 0..pieces {
        tap(&mut app, Action::HardDrop);
        wait(&mut app, 500.0);
    }
    app.end_game();
    app
}

#[test]
fn merging_keeps_every_replay_and_the_better_of_each_best_with_its_replay() {
    let devices = || [played(900.0, 2, || 1000), played(1500.0, 4, || 5000)];
    for (mut own, other) in devices().into_iter().zip(devices().into_iter().rev()) {
        let file = Backup::read(export(&other.profile.store).as_bytes()).unwrap();
        own.merge_data(&file);
        let once = export(&own.profile.store);
        own.merge_data(&file);
        assert_eq!(export(&own.profile.store), once, "a second merge changes nothing");
        let [marathon, sprint] = &own.profile.store.keys_under("best:")[..] else { panic!("two bests") };
        assert_eq!(Best::load(&own.profile.store, marathon).unwrap().pieces, 4);
        assert_eq!(own.best_replay(marathon).unwrap().claim.pieces, 4);
        assert!(Best::load(&own.profile.store, sprint).unwrap().milliseconds < 1000);
        assert!(own.best_replay(sprint).unwrap().claim.tick < 1000);
        assert_eq!(
            (own.profile.store.keys_under("replay:game:").len(), history::games(&own.profile.store, marathon).len()),
            (4, 2)
        );
    }
}

#[test]
fn the_released_export_merges_without_replays_and_leaves_settings_that_were_made_here() {
    let mut app = played(900.0, 2, || 1000);
    app.set_setting("preferences", "countdownSeconds", json!(2));
    app.merge_data(&Backup::read(SAMPLE.as_bytes()).unwrap());
    assert_eq!((marathon_score(&app), app.countdown_for(&app.rules)), (Some(123_456), 2000.0));
    assert!(app.best_replay("best::bestMarathon").is_err(), "the replay of the beaten best is not passed off as its");
}
