//! The keyboard.

use super::{commands, layout, live_well, note_device};
use crate::app::controls::{Command, InHand, KEYBOARD, KeyPress, position_of_key};
use crate::app::{App, Screen};
use crate::web::browser::{listen, window};
use crate::web::focus::{self, Direction};
use crate::web::with_app;
use wasm_bindgen::JsCast;
use web_sys::KeyboardEvent;

pub fn install() {
    listen(&window(), "keydown", |event| {
        // Autofill sends plain events under this name.
        if event.dyn_ref().is_some_and(key_down) {
            event.prevent_default();
        }
    });
    listen(&window(), "keyup", |event| event.dyn_ref().map_or((), key_up));
}

fn code_of(event: &KeyboardEvent) -> String {
    position_of_key(&event.code(), &event.key(), event.location() == KeyboardEvent::DOM_KEY_LOCATION_LEFT)
}

/// Returns whether the key was the game's, so that the browser must neither scroll nor type with it.
fn key_down(event: &KeyboardEvent) -> bool {
    let (code, key) = (code_of(event), event.key());
    let control = event.ctrl_key() || event.meta_key();
    let press = KeyPress { code: &code, key: &key, control, alt: event.alt_key(), shift: event.shift_key() };
    let leaves_field =
        code == "Escape" || matches!(code.as_str(), "ArrowUp" | "ArrowDown") && focus::is_on("[data-in-row]");
    if focus::is_typing() && (!leaves_field || event.is_composing()) {
        return false;
    }
    let (is_new, in_live_well) = (!event.repeat(), live_well::has_focus());
    let Some((screen, command, captured)) = with_app(|app| {
        note_device(app, InHand::Keyboard);
        layout::learn_from(app, &press);
        app.controls.still_down.press(&code, None, &code);
        let command = press.command(&app.bindings(&KEYBOARD), app.screen().is_playing() || in_live_well);
        (app.screen(), command, app.captured_key())
    }) else {
        return false;
    };
    if !press.control && !press.alt && with_app(|app| app.offer_key(&code, is_new, event.time_stamp())) == Some(true) {
        return true;
    }
    let run = |command: Command| {
        let is_due = is_new || matches!(command, Command::Undo | Command::Redo);
        with_app(|app| is_due && commands::run(app, command, &code, event.time_stamp(), in_live_well)) == Some(true)
    };
    if let Some(captured) = captured {
        with_app(|app| is_new.then(|| capture(app, captured, &press)));
        true
    } else if let Some(command) = command.filter(|_| screen.is_playing()) {
        run(command);
        true
    } else if command.is_some_and(|command| command.action().is_some())
        && with_app(|app| app.is_late_press(false)) == Some(true)
    {
        true
    } else if in_live_well && code == "Escape" {
        live_well::leave();
        true
    } else if let Some(command) = command.filter(|command| in_live_well && command.action().is_some()) {
        run(command);
        true
    } else {
        // In a menu its own keys come first, so that no binding can lock the player out.
        menu_key(&press, screen, is_new) || command.is_some_and(run)
    }
}

fn key_up(event: &KeyboardEvent) {
    let code = code_of(event);
    with_app(|app| {
        app.let_go(&code, event.time_stamp().min(app.now));
        // A Mac says nothing of keys that come up while Command is down.
        if code.starts_with("Meta") {
            app.let_go_of_all();
        }
        if app.captured_key().is_some() && is_modifier(&code) {
            app.finish_capture(&code);
        }
    });
    // Some browsers press the focused button as Space comes up, whatever became of its going down.
    if code == "Space" && !focus::is_typing() && !focus::is_on("select") {
        event.prevent_default();
    }
}

fn is_modifier(code: &str) -> bool {
    ["Control", "Meta", "Shift"].iter().any(|name| code.starts_with(name))
}

/// A modifier may be the start of a chord, so it is bound only as it comes up.
fn capture(app: &mut App, command: Command, press: &KeyPress) {
    if press.code == "Escape" && command != Command::Pause {
        app.cancel_capture();
    } else if !is_modifier(press.code) {
        app.finish_capture(press.chord().filter(|_| command.action().is_none()).as_deref().unwrap_or(press.code));
    }
}

fn menu_key(press: &KeyPress, screen: Screen, is_new: bool) -> bool {
    let direction = match press.code {
        _ if press.control || press.alt => return false,
        "ArrowUp" => Direction::Up,
        "ArrowDown" => Direction::Down,
        "ArrowLeft" => Direction::Left,
        "ArrowRight" => Direction::Right,
        // Space opens a list, which scrolls nothing.
        "Space" if focus::is_on("select") => return false,
        "Escape" | "Enter" | "NumpadEnter" | "Space" => {
            // A hard drop too many must not press a button of the pause or the results.
            let is_late_drop = press.code == "Space" && matches!(screen, Screen::Paused | Screen::Results);
            if is_new && press.code == "Escape" {
                with_app(go_back);
            } else if is_new && screen.is_playing() {
                with_app(App::skip_ending);
            } else if is_new && !is_late_drop {
                focus::confirm();
            }
            return true;
        }
        _ => return false,
    };
    if !screen.is_playing() {
        focus::step(direction);
    }
    true
}

fn go_back(app: &mut App) {
    if app.controls.capture.is_some() { app.cancel_capture() } else { app.go_back() }
}
