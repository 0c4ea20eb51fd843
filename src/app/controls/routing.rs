//! Where a press goes: to the game, to a live well, or to a binding that is being made.

use super::{Bindings, Change, Command, Control, Device, Draft, GAMEPAD, Held, KEYBOARD, Layout};
use crate::app::App;
use crate::model::Action;
use crate::tuning::Rules;
use serde_json::Value;

const BINDINGS: &str = "bindings";
/// Every control of a pad can be bound, so none is left to cancel with.
const PAD_CAPTURE_MILLISECONDS: f64 = 5000.0;

#[derive(Default)]
pub struct Controls {
    pub layout: Layout,
    /// The pad that was last used or plugged in: its name, and whether it has the standard layout.
    pub pad: Option<(String, bool)>,
    pub capture: Option<Capture>,
    /// The command whose latest binding was taken from another, and the warning about that.
    pub clash: Option<(&'static Device, Command, String)>,
    pub draft: Option<Draft>,
    pub held: Held,
    live_keys: Vec<(Action, bool, f64)>,
}

/// A command that waits for the player to press its new input.
#[derive(Clone, Copy)]
pub struct Capture {
    pub device: &'static Device,
    pub command: Command,
    pub until: f64,
}

impl Controls {
    pub fn captured_by(&self, device: &Device) -> Option<Command> {
        self.capture.filter(|capture| capture.device.key == device.key).map(|capture| capture.command)
    }

    /// For when another screen shows. A game that pauses lets go of its keys by itself.
    pub fn forget_screen(&mut self) {
        (self.capture, self.clash, self.draft) = (None, None, None);
        self.held.release_all();
        self.live_keys.clear();
    }

    /// An input's name as the player knows it.
    pub fn label(&self, device: &Device, input: &str) -> String {
        match Control::from_name(input).filter(|_| device.key == GAMEPAD.key) {
            Some(control) => control.label(self.pad.as_ref().is_none_or(|pad| pad.1)),
            None => self.layout.name(input),
        }
    }
}

/// What the key for `action` does under these rules, if anything.
pub fn effect_of(rules: &Rules, action: Action) -> Option<Action> {
    rules.tables.controls.effect_of(action).filter(|effect| rules.has_hold || *effect != Action::Hold)
}

impl App {
    pub fn bindings(&self, device: &Device) -> Bindings {
        Bindings::read(device, self.settings.stored(BINDINGS, device.key))
    }

    /// A key, button or finger goes down. Outside a game it is meant for the live well.
    pub fn hold_down(&mut self, holder: &str, action: Action, stamp: f64) {
        let changes = self.controls.held.press(holder, action);
        self.pass_on(&changes, stamp);
    }

    pub fn let_go(&mut self, holder: &str, stamp: f64) {
        let change = self.controls.held.release(holder);
        self.pass_on(change.as_slice(), stamp);
    }

    pub fn let_go_of_all(&mut self) {
        let changes = self.controls.held.release_all();
        self.pass_on(&changes, self.now);
    }

    pub fn pass_on(&mut self, changes: &[Change], stamp: f64) {
        for &(action, pressed) in changes {
            if self.screen().is_playing() {
                self.press(action, pressed, stamp);
            } else {
                self.controls.live_keys.push((action, pressed, stamp));
            }
        }
    }

    /// What the player has pressed, with each stamp, while an element marked `data-live-well` had the focus. Whoever
    /// shows such an element takes these on each frame.
    pub fn take_live_keys(&mut self) -> Vec<(Action, bool, f64)> {
        std::mem::take(&mut self.controls.live_keys)
    }

    pub fn begin_capture(&mut self, device: &'static Device, command: Command) {
        let until = if device.key == KEYBOARD.key { f64::INFINITY } else { self.now + PAD_CAPTURE_MILLISECONDS };
        (self.controls.capture, self.controls.clash) = (Some(Capture { device, command, until }), None);
        self.refresh();
    }

    pub fn cancel_capture(&mut self) {
        if self.controls.capture.take().is_some() {
            self.refresh();
        }
    }

    /// Gives the input to the command that waits for one.
    pub fn finish_capture(&mut self, input: &str) {
        let Some(Capture { device, command, .. }) = self.controls.capture.take_if(|open| (open.device.is_input)(input))
        else {
            return;
        };
        let mut bindings = self.bindings(device);
        if let Some(loser) = bindings.bind(command, input) {
            let rest = if bindings.inputs(loser).next().is_none() { ", which now has nothing bound" } else { "" };
            let warning =
                format!("Clash: {} was taken from {}{rest}.", self.controls.label(device, input), loser.label());
            self.controls.clash = Some((device, command, warning));
        }
        self.set_setting(BINDINGS, device.key, bindings.to_json(device));
    }

    pub fn unbind(&mut self, device: &Device, input: &str) {
        let mut bindings = self.bindings(device);
        bindings.unbind(input);
        self.controls.clash = None;
        self.set_setting(BINDINGS, device.key, bindings.to_json(device));
    }

    pub fn reset_bindings(&mut self, device: &Device) {
        self.controls.clash = None;
        self.set_setting(BINDINGS, device.key, Value::Null);
    }
}
