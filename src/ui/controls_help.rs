//! The help's account of the controls, with the player's own bindings.

use super::control_words::{CONTROLS, ControlWords};
use super::{Node, element, text};
use crate::app::App;
use crate::app::controls::{Command, Device, GAMEPAD, KEYBOARD, TouchScheme, effect_of};

/// The style sheet moves the device in the player's hands to the front.
pub fn controls_help(app: &App, columns: &mut Node) {
    let touch = match app.profile.settings.touch.scheme {
        TouchScheme::Buttons => {
            text("p", "Hold the buttons on the screen as you would keys, with as many fingers as you like.")
        }
        _ => gesture_legend(app),
    };
    let sections = [
        ("section.by-keys", "KEYS", bindings(app, &KEYBOARD)),
        ("section.by-pad", "GAMEPAD", bindings(app, &GAMEPAD)),
        ("section.by-touch", "TOUCH", touch),
    ];
    for (selector, title, content) in sections {
        columns.add(element(selector).child(text("h2", title)).child(content));
    }
}

fn entry(name: &str, inputs: Node) -> Node {
    element("div").child(text("dt", name)).child(inputs)
}

/// Each under what it does in the variant in force.
fn bindings(app: &App, device: &Device) -> Node {
    let (bindings, mut list) = (app.bindings(device), element("dl.list.bound"));
    let effect = |command: Command| match command.action() {
        Some(action) => effect_of(app.rules_in_force(), action).map(Command::Act),
        None => Some(command),
    };
    for command in Command::all() {
        let mut inputs = None;
        for key in Command::all().filter(|key| effect(*key) == Some(command)) {
            for input in bindings.inputs(key) {
                inputs.get_or_insert_with(|| element("dd")).add(text("kbd", &app.controls.label(device, input)));
            }
        }
        list = list.maybe(inputs.map(|inputs| entry(command.label(), inputs)));
    }
    list
}

pub fn gesture_legend(app: &App) -> Node {
    let row =
        |control: &ControlWords| Some(entry(control.name, text("dd", control.gesture(app, app.rules_in_force())?)));
    element("dl.list.bound").children(CONTROLS.iter().filter_map(row))
}
