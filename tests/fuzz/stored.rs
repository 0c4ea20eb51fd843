//! Entries in the browser's storage, and the file that they are exported to.

use crate::apps::{self, Action, App, MemoryStorage, Value, json};
use crate::fuzz;
use crate::mutation::Mutator;
use crystal_cascade::internals::app::controls::{GAMEPAD, KEYBOARD};
use crystal_cascade::internals::app::replay::{history, list::Tab};
use crystal_cascade::internals::app::sharing::backup::{Backup, export};
use crystal_cascade::internals::app::{Best, SOUND, StorageBackend};
use crystal_cascade::internals::editor::Draft;
use crystal_cascade::internals::editor::library::{Library, import_entry};
use crystal_cascade::internals::tuning::text;

const PREFIX: &str = "crystal-cascade::";
const EXPORT: &str = "export";

/// An app that has stored one entry of every kind.
fn seasoned_app(storage: &MemoryStorage) -> App {
    let mut app = apps::app_on(storage.clone());
    apps::start(&mut app, json!({"mode": "marathon"}));
    apps::drop_until_results(&mut app);
    app.go_to_menu();
    app.profile.store.write_text("unfinished:1", include_str!("../formats/samples/unfinished-1.json"));
    for (key, sample) in [
        ("settings", include_str!("../formats/samples/settings-1.json")),
        ("variants", include_str!("../formats/samples/library-1.json")),
    ] {
        app.profile.store.write_text(key, sample);
    }
    app.set_setting("handling", "preset", json!("nes"));
    app.set_setting("bindings", KEYBOARD.key, json!({"left": ["KeyJ", "Ctrl+KeyZ"], "hold": []}));
    app.set_setting("bindings", GAMEPAD.key, json!({"left": ["button3"]}));
    app.set_setting("display", "shake", json!(50));
    app.set_setting(SOUND.key, "mute", json!(true));
    app
}

/// Does with an entry what the game does with it, and says whether any of it was usable.
fn use_entry(app: &mut App, key: &str) -> bool {
    let best_key = app.modes[0].best_key.clone();
    match key.split(':').next().unwrap() {
        "settings" => {
            app.reload_stored_data();
            let _ = (app.display_settings(), app.bindings(&KEYBOARD), app.bindings(&GAMEPAD));
            app.play();
            apps::wait(app, 3000.0);
            apps::tap(app, Action::Left);
            app.go_to_menu();
            !app.profile.settings.stored("handling", "preset").is_null()
        }
        "variants" => {
            // Reading the first release's list moves it, so it is read into a store of its own.
            let (mut library, store) = (Library::default(), apps::new_app().profile.store);
            import_entry(&store, key, &app.profile.store.read(key, 1));
            library.reload(&store);
            let drafts: Vec<Draft> = library.kept().map(|(_, saved)| Draft::resume(saved.entered.clone())).collect();
            !drafts.is_empty()
        }
        "best" => Best::load(&app.profile.store, key).map(|best| best.headline(&app.rules)).is_some(),
        "history" => !history::games(&app.profile.store, &best_key).is_empty(),
        "progress" => {
            app.reload_stored_data();
            let progress = &app.profile.progress;
            let _ = (progress.feats().count(), progress.streak(app.today().0));
            !progress.totals.is_empty()
        }
        "unfinished" => {
            app.continue_game(key);
            let has_continued = app.session().is_some();
            app.go_to_menu();
            has_continued
        }
        _ => {
            app.open_replays(if key.contains("best") { Tab::Bests } else { Tab::Recent });
            app.go_to_menu();
            app.kept_replay(key).is_ok()
        }
    }
}

#[test]
fn stored_data() {
    let storage = MemoryStorage::default();
    let mut app = seasoned_app(&storage);
    let mut samples: Vec<(String, Value)> =
        app.profile.store.keys().into_iter().map(|key| (key.clone(), app.profile.store.read(&key, 1))).collect();
    assert!(samples.len() >= 6, "settings, variants, a best, its history and two replays");
    samples.push((EXPORT.to_owned(), text::parse(export(&app.profile.store).as_bytes()).unwrap()));

    let make = |mutator: &mut Mutator| {
        let (key, sample) = mutator.pick(&samples);
        [key.as_bytes(), b"\n", &mutator.json_text(sample)].concat()
    };
    fuzz("stored data", make, |input| {
        let (key, content) = input.split_at(input.iter().position(|byte| *byte == b'\n').unwrap());
        let key = str::from_utf8(key).unwrap();
        if key == EXPORT {
            return Backup::read(content).is_ok();
        }
        let place = format!("{PREFIX}{key}");
        let (before, damaged) = (storage.get(&place).unwrap(), String::from_utf8_lossy(content));
        storage.set(&place, Some(&damaged)).unwrap();
        let is_usable = use_entry(&mut app, key);
        // A game that could be taken up is saved again as it is left.
        if !(is_usable && key.starts_with("unfinished:")) {
            assert_eq!(storage.get(&place).unwrap().unwrap(), damaged, "reading must change nothing");
        }
        storage.set(&place, before.as_deref()).unwrap();
        app.cues.clear();
        is_usable
    });
}
