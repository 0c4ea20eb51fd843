//! The keyboard.

use crate::app::{App, Screen};
use crate::model::Action;
use crate::web::browser::{listen, window};
use crate::web::focus::{self, Direction};
use crate::web::with_app;
use wasm_bindgen::JsCast;
use web_sys::KeyboardEvent;

pub fn install() {
    listen(&window(), "keydown", |event| change_key(event.unchecked_ref(), true));
    listen(&window(), "keyup", |event| change_key(event.unchecked_ref(), false));
}

fn action_of(code: &str) -> Option<Action> {
    Some(match code {
        "ArrowLeft" => Action::Left,
        "ArrowRight" => Action::Right,
        "ArrowDown" => Action::SoftDrop,
        "Space" => Action::HardDrop,
        "ArrowUp" | "KeyX" => Action::Clockwise,
        "KeyZ" => Action::Counterclockwise,
        "KeyA" => Action::HalfTurn,
        "KeyC" | "ShiftLeft" | "ShiftRight" => Action::Hold,
        _ => return None,
    })
}

fn change_key(event: &KeyboardEvent, pressed: bool) {
    let (code, Some(screen)) = (event.code(), with_app(|app| app.screen())) else { return };
    if pressed && (event.ctrl_key() || event.meta_key() || event.alt_key() || focus::is_typing() && code != "Escape") {
        return;
    }
    let is_new = pressed && !event.repeat();
    match (code.as_str(), action_of(&code)) {
        (_, Some(action)) if screen.is_playing() => {
            if !event.repeat() {
                with_app(|app| app.press(action, pressed, event.time_stamp().min(app.now)));
            }
        }
        ("Escape", _) if is_new => _ = with_app(App::go_back),
        ("KeyP", _) if is_new && (screen.is_playing() || screen == Screen::Paused) => _ = with_app(App::go_back),
        ("KeyR", _) if is_new => _ = with_app(App::restart),
        ("Enter", _) if is_new && !screen.is_playing() => focus::confirm(),
        ("ArrowUp", _) if pressed => focus::step(Direction::Up),
        ("ArrowDown", _) if pressed => focus::step(Direction::Down),
        ("ArrowLeft", _) if pressed => focus::step(Direction::Left),
        ("ArrowRight", _) if pressed => focus::step(Direction::Right),
        // A hard drop too many must not press a button on the results.
        ("Space", _) if matches!(screen, Screen::Paused | Screen::Results) => {}
        _ => return,
    }
    event.prevent_default();
}
