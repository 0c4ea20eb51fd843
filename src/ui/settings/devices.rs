//! The settings' tabs for keys, gamepad and touch.

use super::bindings;
use super::form::settings_form;
use crate::app::App;
use crate::app::controls::{GAMEPAD, KEYBOARD, PAD, TOUCH};
use crate::ui::controls_help::gesture_legend;
use crate::ui::{Node, element, text};

pub fn keys(app: &App) -> Node {
    let advice = text("p.soft", "Press + and then a key to add it. Press a key's button to remove it.");
    element("div.stack").child(advice).child(bindings::table(app, &KEYBOARD))
}

pub fn gamepad(app: &App) -> Node {
    let status = app.controls.pad.as_ref().map_or("No gamepad yet. Plug one in and press a button.", |pad| &pad.name);
    element("div.stack")
        .child(text("p", status).attribute("role", "status"))
        .child(text("p.soft", "In menus the d-pad or the stick moves, A confirms and B goes back."))
        .child(settings_form(app, &PAD))
        .child(bindings::table(app, &GAMEPAD))
}

pub fn touch(app: &App) -> Node {
    element("div.stack").child(settings_form(app, &TOUCH)).child(text("h2", "GESTURES")).child(gesture_legend(app))
}
