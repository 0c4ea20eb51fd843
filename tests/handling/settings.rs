//! The player's handling and bindings in the app: stored, typed and tried.

use crate::apps::{json, new_app, start, wait};
use crate::screens::{click, type_into};
use crate::support::{app_with, document};
use crystal_cascade::internals::app::controls::{
    Command, GAMEPAD, HandlingForm, HandlingNumber, HandlingTrial, KEYBOARD, TouchScheme,
};
use crystal_cascade::internals::app::{App, Screen};
use crystal_cascade::internals::engine::EventKind;
use crystal_cascade::internals::model::Action;

fn das(app: &App) -> i64 {
    app.handling_for(&app.rules).das
}

#[test]
fn the_first_stored_format_still_opens() {
    let app = app_with(include_str!("../formats/samples/settings-controls-1.json"));
    let (handling, form) = (app.handling_for(&app.rules), HandlingForm::of(&app));
    assert_eq!((handling.das, handling.arr, handling.input_lag, handling.early_hold), (83, 100, 17, false));
    assert_eq!(
        [HandlingNumber::Das, HandlingNumber::Arr, HandlingNumber::SoftDrop].map(|figure| form.text(figure)),
        ["5.99", "10.02", "instant"]
    );
    assert_eq!(
        ["KeyZ", "Ctrl+U"].map(|key| app.bindings(&KEYBOARD).command(key)),
        [Command::Act(Action::HardDrop), Command::Undo].map(Some)
    );
    assert_eq!(
        ["axis2+", "down"].map(|name| app.bindings(&GAMEPAD).command(name)),
        [Command::Act(Action::Hold), Command::Act(Action::HardDrop)].map(Some)
    );
    let (pad, touch) = (&app.profile.settings.pad, &app.profile.settings.touch);
    assert_eq!(
        (pad.dead_zone, pad.guards_rolls, touch.scheme, touch.is_mirrored),
        (0.6, false, TouchScheme::Both, true)
    );
    let feel = touch.feel(&app.rules, 30.0, 0.9);
    assert_eq!((feel.column, feel.tap), (20.0, Action::Counterclockwise));
}

#[test]
fn broken_settings_fall_back_one_by_one() {
    let stored = json!({
        "version": 1,
        "handling": {"das": -5, "arr": 0, "softDropFactor": "fast", "dasCut": 1e308, "earlyTurn": false, "preset": "gone"},
        "gamepad": {"deadZone": 7, "rollGuard": false},
        "touch": "buttons",
        "bindings": {"keyboard": {"left": ["KeyJ"], "right": 5}, "gamepad": []},
    });
    let app = app_with(&stored.to_string());
    let handling = app.handling_for(&app.rules);
    assert_eq!((handling.das, handling.arr, handling.soft_drop_factor, handling.das_cut), (150, 0, 20.0, 0));
    let (pad, touch) = (&app.profile.settings.pad, &app.profile.settings.touch);
    assert_eq!(
        (handling.early_turn, pad.dead_zone, pad.guards_rolls, touch.scheme),
        (false, 0.4, false, TouchScheme::Gestures)
    );
    assert_eq!(app.bindings(&KEYBOARD).to_json(&KEYBOARD), json!({"left": ["KeyJ"]}));
}

#[test]
fn text_that_cannot_be_read_stays_in_its_field_and_the_setting_from_before_returns() {
    let mut app = new_app();
    app.set_handling("das", json!(0.07));
    for (text, milliseconds) in [("", 70), ("9", 9), ("999", 999), ("9999", 70)] {
        app.type_handling(HandlingNumber::Das, text);
        assert_eq!(das(&app), milliseconds);
    }
    let draft = app.controls.typed_number.as_ref().unwrap();
    assert_eq!((draft.text.as_str(), draft.fault.as_deref()), ("9999", Some("Type a number from 0 to 5000 ms.")));
}

#[test]
fn a_preset_replaces_das_and_arr_and_reads_in_its_own_frames() {
    let mut app = new_app();
    app.set_handling("das", json!(0.07));
    app.set_setting("timing", "dasUnit", json!("frames"));
    app.choose_preset("gameboy");
    assert_eq!((das(&app), HandlingForm::of(&app).text(HandlingNumber::Das)), (385, "23".to_owned()));
    app.reset_handling();
    assert_eq!(das(&app), 150);
}

#[test]
fn a_look_at_other_presets_and_back_keeps_the_players_own_values() {
    let mut app = new_app();
    let timing = |app: &App| (das(app), app.handling_for(&app.rules).arr);
    app.set_handling("das", json!(0.07));
    app.set_handling("arr", json!(0));
    app.choose_preset("atari");
    app.set_handling("arr", json!(0.01));
    app.choose_preset("gameboy");
    app.choose_preset("atari");
    assert_eq!(timing(&app), (167, 10));
    app.choose_preset("");
    assert_eq!(timing(&app), (70, 0));
    app.reset_handling();
    app.choose_preset("atari");
    assert_eq!(timing(&app), (167, 183));
}

#[test]
fn a_direction_that_is_down_when_play_goes_on_counts_and_a_drop_does_not() {
    let mut app = new_app();
    start(&mut app, json!({"queue": "T"}));
    app.pause();
    for key in ["ArrowLeft", "ArrowRight", "Space"] {
        app.controls.still_down.press(key, None, key);
    }
    app.let_go("ArrowRight", app.now);
    app.resume();
    (0..40).for_each(|_| wait(&mut app, 100.0));
    let game = app.session().unwrap().game();
    assert_eq!(
        (game.piece().unwrap().at.column + game.rules().shape(&game.piece().unwrap()).low.column, game.tally().pieces),
        (0, 0)
    );
}

#[test]
fn the_hint_key_asks_the_first_time_and_costs_nothing_until_the_answer_is_yes() {
    let mut app = new_app();
    let counts = |app: &App| app.session().unwrap().why_no_best().is_none();
    for (answer, still_counts) in [("KEEP PLAYING", true), ("SHOW HINT", false)] {
        start(&mut app, json!({}));
        app.press_hint_key();
        assert!(app.screen() == Screen::Paused && counts(&app));
        click(&mut app, answer);
        assert_eq!((app.screen().is_playing(), counts(&app)), (true, still_counts));
    }
    start(&mut app, json!({}));
    app.press_hint_key();
    assert!(app.screen().is_playing() && !counts(&app));
}

#[test]
fn players_have_early_shift_and_rescue_unless_they_or_a_lock_say_otherwise() {
    let mut app = new_app();
    let switches = |app: &App| {
        let handling = app.handling_for(&app.rules);
        [handling.early_shift, handling.early_rescue, handling.drops_first]
    };
    assert_eq!(switches(&app), [true, true, false]);
    app.open(Screen::Settings);
    for name in ["Early shift", "Drop first"] {
        type_into(&mut app, name, "");
    }
    assert_eq!(switches(&app), [false, true, true]);
    app.choose_variant(document(&json!({"lockHandling": true})));
    assert_eq!(switches(&app), [false; 3]);
}

#[test]
fn under_a_lock_the_game_has_the_variants_handling_and_the_settings_still_show_the_players() {
    let mut app = new_app();
    app.set_handling("das", json!(0.07));
    app.choose_variant(document(&json!({"lockHandling": true})));
    assert_eq!((das(&app), HandlingForm::of(&app).handling.das), (150, 70));
    assert_eq!(HandlingTrial::new(&app).round.game().handling().das, 70);
}

#[test]
fn the_live_well_takes_a_change_at_once() {
    let mut app = new_app();
    app.open(Screen::Settings);
    let mut trial = HandlingTrial::new(&app);
    app.type_handling(HandlingNumber::Das, "40");
    trial.advance(&mut app);
    app.hold_down("ArrowLeft", Action::Left, 10.0);
    app.now = 60.0;
    let shifts = trial.advance(&mut app).into_iter().filter(|event| event.what == EventKind::Shift);
    let ticks: Vec<_> = shifts.map(|event| event.tick).collect();
    assert_eq!(ticks.iter().map(|tick| tick - ticks[0]).collect::<Vec<_>>(), [0, 40]);
}

#[test]
fn a_key_let_go_in_the_pause_does_not_keep_another_down() {
    let mut app = new_app();
    app.play();
    app.hold_down("ArrowLeft", Action::Left, 0.0);
    app.pause();
    app.resume();
    app.hold_down("KeyJ", Action::Left, 0.0);
    assert!(app.session().unwrap().game().will_be_down(Action::Left));
    app.let_go("KeyJ", 0.0);
    assert!(!app.session().unwrap().game().will_be_down(Action::Left));
}
