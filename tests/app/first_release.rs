//! All that Chromium had stored after a visit to the first release, and the file that it exported then. In that visit
//! the settings were changed, five games were played, and two variants were made, one of them with a fault.

use crate::apps::{Action, App, MemoryStorage, Screen, app_on, json, new_app};
use crate::on_screen::{click, words};
use crystal_cascade::internals::app::controls::{Command, GAMEPAD, KEYBOARD, TouchScheme};
use crystal_cascade::internals::app::replay::history;
use crystal_cascade::internals::app::replay::list::Tab;
use crystal_cascade::internals::app::{StorageBackend, best_key};
use crystal_cascade::internals::tuning::Document;
use std::collections::BTreeMap;
use std::rc::Rc;

#[test]
fn what_a_browser_stored_opens_whole() {
    let entries: BTreeMap<String, String> =
        serde_json::from_str(include_str!("../formats/samples/browser-1.json")).unwrap();
    let storage = MemoryStorage::default();
    entries.iter().for_each(|(key, text)| assert!(storage.set(key, Some(text)).is_ok()));
    assert_all_is_there(app_on(storage));
}

#[test]
fn what_a_browser_exported_opens_whole() {
    let mut app = new_app();
    assert!(app.open_known_file(include_bytes!("../formats/samples/browser-1-export.json")));
    assert_all_is_there(app);
}

fn assert_all_is_there(mut app: App) {
    assert_settings(&app);
    assert_bests_and_history(&mut app);
    assert_replays(&mut app);
    app.remix(Document::stock());
    click(&mut app, "My variants");
    assert!(["Slim ✦", "Tall surge"].iter().all(|name| words(&app).contains(name)), "{}", words(&app));
    assert!(app.screen() == Screen::Editor && !app.profile.store.has_failed());
}

fn assert_settings(app: &App) {
    let (handling, settings) = (app.handling_for(&app.rules), &app.profile.settings);
    assert_eq!((handling.das, handling.arr, handling.soft_drop_factor), (117, 0, f64::INFINITY));
    assert_eq!(app.bindings(&KEYBOARD).command("KeyS"), Some(Command::Act(Action::Hold)));
    assert_eq!(app.bindings(&GAMEPAD).command("button3"), None);
    assert!(settings.touch.scheme == TouchScheme::Both);
    assert_eq!(settings.sound.music, 0.25);
}

fn assert_bests_and_history(app: &mut App) {
    for (patch, scores) in [(json!({"wellLayout": {"columns": 7}}), vec![268]), (json!({}), vec![290, 306])] {
        app.choose_variant(Document::stock().patched(&patch).unwrap());
        let marathon = app.modes.iter().find(|mode| mode.rules.mode_key == "marathon").unwrap();
        assert_eq!(app.best_of(marathon).map(|best| best.score), scores.last().copied());
        let games = history::games(&app.profile.store, &best_key(&marathon.rules));
        assert_eq!(games.iter().map(|game| game.measure).collect::<Vec<_>>(), scores);
    }
}

fn assert_replays(app: &mut App) {
    app.open_replays(Tab::Recent);
    let entries = &app.replays.as_ref().unwrap().entries;
    let games = entries.iter().map(|entry| Rc::new(app.kept_replay(&entry.key).unwrap()).verify().unwrap());
    let endings: Vec<_> = games.map(|game| (game.tally().score, game.tally().pieces)).collect();
    assert_eq!(endings, [(268, 14), (0, 12), (0, 11), (306, 15), (290, 14)]);
}
