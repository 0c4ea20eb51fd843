//! Keys, pads and fingers, turned into actions and menu moves.

mod buttons;
mod commands;
mod gamepad;
mod help;
mod keyboard;
mod layout;
mod live_well;
pub mod settings;
mod touch;

pub use buttons::{buttons, touch_controls};
pub use gamepad::poll_gamepads;
pub use help::controls_help;

use super::browser::document;
use crate::app::{App, Cue};
use help::gesture_legend;

pub fn install() {
    keyboard::install();
    layout::ask_browser();
    live_well::install();
    touch::install();
}

/// Once a frame.
pub fn present(app: &mut App, cues: &[Cue], now: f64) {
    if app.controls.capture.is_some_and(|capture| capture.until <= now) {
        app.cancel_capture();
    }
    touch::follow(app, cues);
    settings::show_trial(app, now);
}

/// Lets the style sheet suit prompts and focus rings to what the player is holding.
fn note_device(name: &str) {
    if let Some(body) = document().body().filter(|body| body.get_attribute("data-device").as_deref() != Some(name)) {
        body.set_attribute("data-device", name).ok();
    }
}
