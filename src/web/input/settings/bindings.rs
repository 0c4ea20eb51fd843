//! The table in which a device's inputs are bound.

use crate::app::App;
use crate::app::controls::{Bindings, Command, Device, KEYBOARD};
use crate::web::dom::{Node, element, text};
use crate::web::focus;
use crate::web::widgets::button;

pub fn table(app: &App, device: &'static Device) -> Node {
    let (bindings, mut rows) = (app.bindings(device), element("div.bindings"));
    for &command in Command::ALL {
        rows.add(row(app, device, &bindings, command));
    }
    element("div.stack")
        .child(rows)
        .child(button("RESET BINDINGS", move |app| app.reset_bindings(device)).class("small"))
}

fn adder_id(command: Command) -> String {
    ["bind-", command.name()].concat()
}

fn row(app: &App, device: &'static Device, bindings: &Bindings, command: Command) -> Node {
    let mut inputs = element("div.inputs");
    for input in bindings.inputs(command).map(str::to_owned) {
        let (name, id) = (app.controls.label(device, &input), ["bound-", &input].concat());
        let remove = button(&name, move |app| {
            app.unbind(device, &input);
            focus::give_once_drawn(adder_id(command));
        });
        inputs.add(
            remove.class("input").attribute("id", &id).label(&["Remove ", &name, " from ", command.label()].concat()),
        );
    }
    // Only a game's actions are missed; the rest can be reached by other ways.
    if bindings.inputs(command).next().is_none() && command.action().is_some() {
        inputs.add(text("span.fault", "Nothing bound"));
    }
    let clash = app.controls.clash.as_ref().filter(|clash| clash.device.key == device.key && clash.command == command);
    element("div.row")
        .child(text("span", command.label()))
        .child(inputs.child(adder(app, device, command)))
        .maybe(clash.map(|clash| text("p.warning", &clash.warning).attribute("role", "alert")))
}

fn adder(app: &App, device: &'static Device, command: Command) -> Node {
    let is_waiting = app.controls.captured_by(device) == Some(command);
    let prompt = if device.key == KEYBOARD.key { "Press a key" } else { "Press a button" };
    let toggle =
        move |app: &mut App| if is_waiting { app.cancel_capture() } else { app.begin_capture(device, command) };
    button(if is_waiting { prompt } else { "+" }, toggle)
        .class("add")
        .attribute("id", &adder_id(command))
        .label(&[if is_waiting { prompt } else { "Add a binding" }, " for ", command.label()].concat())
        .state("aria-pressed", is_waiting)
        .on("focusout", |app, _| app.cancel_capture())
}
