use crate::apps::*;
use crate::on_screen::*;
use crystal_cascade::internals::app::NoBest;
use crystal_cascade::internals::app::replay::list::Tab;
use crystal_cascade::internals::app::{Best, best_key};
use crystal_cascade::internals::model::Action;
use crystal_cascade::internals::share::VariantSource;

fn best(app: &App, mode: &str) -> Option<Best> {
    app.best_of(app.modes.iter().find(|entry| entry.rules.mode_key == mode).unwrap())
}

fn drop_pieces(app: &mut App, fields: Value, pieces: usize) {
    start(app, fields);
    for _ in 0..pieces {
        tap(app, Action::HardDrop);
        wait(app, 500.0);
    }
}

fn is_new_best(app: &App) -> bool {
    app.session().unwrap().is_new_best
}

#[test]
fn only_a_better_game_replaces_the_best_even_from_another_tab() {
    let storage = MemoryStorage::default();
    let (mut first, mut second) = (app_on(storage.clone()), app_on(storage.clone()));
    drop_pieces(&mut first, json!({}), 3);
    drop_pieces(&mut second, json!({}), 2);
    first.end_game();
    second.end_game();
    assert_eq!([is_new_best(&first), is_new_best(&second)], [true, false]);
    assert_eq!(best(&app_on(storage), "marathon").unwrap().pieces, 3);
}

#[test]
fn a_fastest_time_needs_the_goal() {
    let mut app = new_app();
    drop_pieces(&mut app, json!({"mode": "sprint"}), 1);
    app.end_game();
    start(&mut app, json!({"mode": "sprint"}));
    drop_until_results(&mut app);
    assert_eq!(best(&app, "sprint"), None);

    let variant = json!({"modes": {"sprint": {"goalPieces": 1}}});
    let finish_after = |app: &mut App, milliseconds: f64| {
        start(app, json!({"mode": "sprint", "variant": variant}));
        wait(app, milliseconds);
        tap(app, Action::HardDrop);
        is_new_best(app)
    };
    assert_eq!([900.0, 950.0, 800.0].map(|milliseconds| finish_after(&mut app, milliseconds)), [true, false, true]);
    assert_eq!(best(&app, "sprint"), None, "an easier variant keeps its own best");
}

#[test]
fn zen_saves_its_best_as_it_grows() {
    let storage = MemoryStorage::default();
    let mut app = app_on(storage.clone());
    drop_pieces(&mut app, json!({"mode": "zen"}), 2);
    assert_eq!(best(&app_on(storage), "zen").unwrap().pieces, 2);
    app.pause();
    app.end_game();
    assert!(app.screen() == Screen::Results && is_new_best(&app));
}

#[test]
fn bests_go_by_how_the_rules_differ_in_play() {
    let stock = new_app().variant;
    let key = |patch: Value| best_key(&stock.patched(&patch).unwrap().rules(Some("marathon")).unwrap());
    assert_eq!(key(json!({})), "best::bestMarathon");
    assert_eq!(
        key(json!({"about": {"name": "Red"}, "pieceKinds": {"T": {"color": "#f00"}}, "modes": {"zen": null}})),
        key(json!({}))
    );
    assert_eq!(key(json!({"logic": {"pieceGravity": {"lockDelaySeconds": "500 ms"}}})), key(json!({})));
    // Stored bests are found by this very text, so it can never change.
    assert_eq!(key(json!({"wellLayout": {"columns": 6}})), "best:bba69caa45:bestMarathon");
}

#[test]
fn no_mode_can_name_the_best_of_another() {
    let stock = new_app().variant;
    let key = |mode: &str, name: &str| {
        let patch = json!({"modes": {mode: {"bestKey": name}}});
        best_key(&stock.patched(&patch).unwrap().rules(Some(mode)).unwrap())
    };
    for name in ["bestMarathon", "marathon", "", "mine", "@marathon:mine"] {
        assert_ne!(key("sprint", name), key("marathon", name));
        assert_ne!(key("sprint", name), "best::bestMarathon");
    }
}

#[test]
fn a_best_that_the_release_kept_under_a_borrowed_name_moves_to_its_own_mode_only() {
    let mut app = new_app();
    let renamed = |mode: &str| json!({"modes": {mode: {"bestKey": "mine"}}});
    drop_pieces(&mut app, json!({"variant": renamed("marathon")}), 2);
    app.end_game();
    for key in app.profile.store.keys().into_iter().filter(|key| key.contains("@marathon")) {
        app.profile.store.write_text(&key.replace("@marathon", ""), &app.profile.store.read_text(&key).unwrap());
        app.profile.store.remove(&key);
    }
    app.choose_variant(app.site.defaults.patched(&renamed("ultra")).unwrap());
    assert_eq!(best(&app, "ultra"), None);
    app.choose_variant(app.site.defaults.patched(&renamed("marathon")).unwrap());
    assert_eq!(best(&app, "marathon").unwrap().pieces, 2);
}

#[test]
fn one_best_is_deleted_after_a_question_and_the_others_stay() {
    let mut app = new_app();
    for mode in ["marathon", "ultra"] {
        drop_pieces(&mut app, json!({"mode": mode}), 2);
        app.end_game();
    }
    app.open_replays(Tab::Bests);
    click(&mut app, "DELETE the best in ULTRA");
    click(&mut app, "KEEP");
    assert!(best(&app, "ultra").is_some());
    click(&mut app, "DELETE the best in ULTRA");
    click(&mut app, "YES, DELETE");
    assert!(best(&app, "ultra").is_none() && best(&app, "marathon").is_some() && !words(&app).contains("ULTRA"));
}

#[test]
fn a_set_up_position_or_time_to_think_sets_no_best() {
    let long_countdown = json!({"logic": {"countDown": {"countdownSeconds": 60}}});
    for (fields, patch, expected) in [
        (json!({"seed": 4}), json!({}), None),
        (json!({"queue": "OOOO"}), json!({}), Some(NoBest::SetUpPosition)),
        (json!({"board": ["XXXX..XXXX"]}), json!({}), Some(NoBest::SetUpPosition)),
        (json!({"hold": "I"}), json!({}), Some(NoBest::SetUpPosition)),
        (json!({}), long_countdown, Some(NoBest::TimeToThink)),
    ] {
        let mut app = new_app();
        app.start_from_json(&fields, Some(&VariantSource::Patch(patch.clone())), &patch).unwrap();
        app.advance(app.now + app.countdown_for(app.rules_in_force()));
        app.press(Action::HardDrop, true, app.now);
        app.end_game();
        assert_eq!(app.session().unwrap().why_no_best(), expected, "{fields}");
        assert_eq!(app.best_of(&app.modes[0]).is_some(), expected.is_none(), "{fields}");
    }
}
