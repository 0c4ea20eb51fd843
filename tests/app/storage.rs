use crate::apps::*;
use crate::on_screen::{click, serve, words};
use crystal_cascade::internals::app::settings::HANDLING;
use crystal_cascade::internals::app::{Refused, Request, Store};

struct Faulty {
    can_read: bool,
}

impl StorageBackend for Faulty {
    fn get(&self, _: &str) -> Result<Option<String>, Refused> {
        if self.can_read { Ok(None) } else { Err(Refused) }
    }

    fn set(&self, _: &str, _: Option<&str>) -> Result<(), Refused> {
        Err(Refused)
    }

    fn keys(&self) -> Result<Vec<String>, Refused> {
        Err(Refused)
    }
}

/// Plays two games and counts the notices.
fn play_through(app: &mut App) -> usize {
    let mut notices = 0;
    for _ in 0..2 {
        app.set_setting("handling", "das", json!(0.07));
        start(app, json!({}));
        notices += usize::from(app.notice.take().is_some());
        tap(app, Action::HardDrop);
        app.end_game();
        wait(app, 10.0);
        notices += usize::from(app.notice.take().is_some());
    }
    assert!(app.best_of(&app.modes[0]).is_some() && app.handling_for(&app.rules).das == 70);
    notices
}

#[test]
fn blocked_or_full_storage_gives_one_notice_and_the_visit_keeps_its_data() {
    assert_eq!([false, true].map(|can_read| play_through(&mut app_on(Faulty { can_read }))), [1, 1]);
    assert_eq!(play_through(&mut new_app()), 0);
}

#[test]
fn what_is_broken_or_newer_is_not_overwritten() {
    for text in ["{\"version\": 1, \"score\"", "[]", "{\"version\": 2}"] {
        let (storage, keys) =
            (MemoryStorage::default(), ["crystal-cascade::settings", "crystal-cascade::best::bestMarathon"]);
        keys.iter().for_each(|key| storage.set(key, Some(text)).unwrap());
        assert_eq!(play_through(&mut app_on(storage.clone())), 1);
        assert_eq!(keys.map(|key| storage.get(key).unwrap().unwrap()), [text; 2]);
    }
}

#[test]
fn settings_fall_back_one_by_one_and_two_tabs_keep_both_changes() {
    let storage = MemoryStorage::default();
    let stored = json!({"version": 1, "handling": {"das": -4, "arr": "10 ms", "earlyTurn": "maybe", "preset": "gone"}, "preferences": 3});
    storage.set("crystal-cascade::settings", Some(&stored.to_string())).unwrap();
    let (mut first, mut second) = (app_on(storage.clone()), app_on(storage.clone()));
    first.set_setting(HANDLING.key, "dasCut", json!(0.02));
    second.set_setting("preferences", "countdownSeconds", json!(1));
    let app = app_on(storage);
    let handling = app.handling_for(&app.rules);
    assert_eq!((handling.das, handling.arr, handling.early_turn, handling.das_cut), (150, 10, true, 20));
    assert_eq!(app.countdown_for(&app.rules), 1000.0);
}

#[test]
fn copies_with_different_storage_ids_keep_apart() {
    let storage = MemoryStorage::default();
    let [plain, named] = ["", "mine"].map(|id| Store::new(Box::new(storage.clone()), id));
    named.write("settings", 1, &json!({}));
    assert_eq!((plain.keys(), named.keys()), (vec![], vec!["settings".to_owned()]));
}

#[test]
fn the_first_formats_of_bests_and_settings_still_open() {
    let storage = MemoryStorage::default();
    storage.set("crystal-cascade::settings", Some(include_str!("../formats/samples/settings-1.json"))).unwrap();
    storage.set("crystal-cascade::best::bestMarathon", Some(include_str!("../formats/samples/best-1.json"))).unwrap();
    let app = app_on(storage);
    let best = app.best_of(&app.modes[0]).unwrap();
    assert_eq!([best.score, best.lines, best.milliseconds, best.level, best.pieces], [412_650, 150, 401_337, 16, 389]);
    assert_eq!((app.handling_for(&app.rules).das, app.countdown_for(&app.rules)), (95, 1500.0));
}

#[test]
fn the_menu_says_for_as_long_as_it_is_true_that_data_is_not_saved_and_offers_it_as_a_file() {
    let mut app = app_on(Faulty { can_read: true });
    app.go_to_menu();
    assert!(!words(&app).contains("Not saved"));
    play_through(&mut app);
    app.go_to_menu();
    wait(&mut app, 60_000.0);
    assert!(words(&app).contains("Not saved"));
    click(&mut app, "EXPORT DATA");
    assert!(
        serve(&mut app)
            .iter()
            .any(|request| matches!(request, Request::SaveFile { text, .. } if text.contains("bestMarathon")))
    );
}
