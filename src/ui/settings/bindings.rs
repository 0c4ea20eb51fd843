//! The table in which a device's inputs are bound.

use crate::app::controls::{Bindings, Command, Device, GAMEPAD};
use crate::app::{App, Request};
use crate::ui::widgets::button;
use crate::ui::{Event, Message, Node, On, element, text};

#[derive(Debug)]
enum BindingMessage {
    Capture(&'static Device, Command),
    CancelCapture,
    Remove(&'static Device, Command, String),
    Reset(&'static Device),
}

impl Message for BindingMessage {
    fn apply(&self, app: &mut App, _: &Event) {
        match self {
            BindingMessage::Capture(device, command) => app.begin_capture(device, *command),
            BindingMessage::CancelCapture => app.cancel_capture(),
            BindingMessage::Remove(device, command, input) => {
                app.unbind(device, input);
                app.request(Request::Focus(adder_id(*command)));
            }
            BindingMessage::Reset(device) => app.reset_bindings(device),
        }
    }
}

pub fn table(app: &App, device: &'static Device) -> Node {
    table_of(app, device, Command::all())
}

pub fn table_of(app: &App, device: &'static Device, commands: impl Iterator<Item = Command>) -> Node {
    let (bindings, mut rows) = (app.bindings(device), element("div.bindings"));
    for command in commands {
        rows.add(row(app, device, &bindings, command));
    }
    element("div.stack").child(rows).child(button("RESET BINDINGS", BindingMessage::Reset(device)).class("small"))
}

fn adder_id(command: Command) -> String {
    format!("bind-{}", command.name())
}

fn row(app: &App, device: &'static Device, bindings: &Bindings, command: Command) -> Node {
    let mut inputs = element("div.inputs");
    for input in bindings.inputs(command).map(str::to_owned) {
        let (name, id) = (app.controls.label(device, &input), format!("bound-{input}"));
        let remove = button(&name, BindingMessage::Remove(device, command, input));
        inputs
            .add(remove.class("input").attribute("id", &id).label(&format!("Remove {name} from {}", command.label())));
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
    let prompt = if device.key == GAMEPAD.key { "Press a button" } else { "Press a key" };
    let toggle = if is_waiting { BindingMessage::CancelCapture } else { BindingMessage::Capture(device, command) };
    button(if is_waiting { prompt } else { "+" }, toggle)
        .class("add")
        .attribute("id", adder_id(command))
        .label(&format!("{} for {}", if is_waiting { prompt } else { "Add a binding" }, command.label()))
        .pressed(is_waiting)
        .on(On::FocusOut, BindingMessage::CancelCapture)
}
