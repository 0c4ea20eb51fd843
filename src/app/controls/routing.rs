//! Where a press goes: to the game, to a live well, or to a binding that is being made.

use super::late_presses::{InHand, LastPress};
use super::rebinding::{Capture, Clash};
use super::still_down::StillDown;
use super::{Command, Control, Device, EchoGuard, GAMEPAD, Held, Import, KeyChange, KeyNames, PadModel, TypedNumber};
use crate::app::App;
use crate::model::Action;
use crate::tuning::Rules;

#[derive(Default)]
pub struct Controls {
    pub key_names: KeyNames,
    /// The pad that was last used or plugged in.
    pub pad: Option<PadModel>,
    pub capture: Option<Capture>,
    pub clash: Option<Clash>,
    pub typed_number: Option<TypedNumber>,
    pub import: Option<Import>,
    pub held: Held,
    pub still_down: StillDown,
    /// The pause is asking whether a hint is worth the best.
    pub asks_about_hint: bool,
    /// What the player last pressed on.
    pub in_hand: Option<InHand>,
    /// Since the last click, other controls have come to lie under the pointer.
    pub has_page_shifted: bool,
    pub(super) last_press: Option<LastPress>,
    echoes: EchoGuard,
    live_keys: Vec<(Action, bool, f64)>,
}

impl Controls {
    pub fn captured_by(&self, device: &Device) -> Option<Command> {
        self.capture.filter(|capture| capture.device.key == device.key).map(|capture| capture.command)
    }

    /// For when another screen shows. A game that pauses lets go of its keys by itself.
    pub fn forget_screen(&mut self) {
        (self.capture, self.clash, self.typed_number, self.import) = (None, None, None, None);
        self.held.release_all();
        self.still_down.mark_due();
        self.asks_about_hint = false;
        self.live_keys.clear();
    }

    /// Whether a change on the pad in this slot counts. A press that only echoes another pad's does not.
    pub fn hears_pad(&mut self, slot: usize, control: Control, pressed: bool, now: f64) -> bool {
        if !pressed {
            self.echoes.release(slot, control, now);
        }
        !pressed || self.echoes.admits(slot, control, now)
    }

    /// An input's name as the player knows it.
    pub fn label(&self, device: &Device, input: &str) -> String {
        match Control::from_name(input).filter(|_| device.key == GAMEPAD.key) {
            Some(control) => control.label(self.pad.as_ref().is_none_or(|pad| pad.is_standard)),
            None => self.key_names.name(input),
        }
    }
}

/// What the key for `action` does under these rules, if anything.
pub fn effect_of(rules: &Rules, action: Action) -> Option<Action> {
    rules.tables.controls.effect_of(action).filter(|effect| match effect {
        Action::Hold => rules.has_hold,
        Action::Special => rules.has_special(),
        _ => true,
    })
}

impl App {
    /// A key, button or finger goes down. Outside a game it is meant for the live well.
    pub fn hold_down(&mut self, holder: &str, action: Action, stamp: f64) {
        let changes = self.controls.held.press(holder, action);
        self.pass_on(&changes, stamp);
    }

    pub fn let_go(&mut self, holder: &str, stamp: f64) {
        self.controls.still_down.release(holder);
        self.let_go_in_seats(Some(holder), stamp);
        let change = self.controls.held.release(holder);
        self.pass_on(change.as_slice(), stamp);
    }

    pub fn let_go_of_all(&mut self) {
        self.controls.still_down.release_all();
        self.let_go_in_seats(None, self.now);
        let changes = self.controls.held.release_all();
        self.pass_on(&changes, self.now);
    }

    pub fn pass_on(&mut self, changes: &[KeyChange], stamp: f64) {
        if self.screen().is_playing() && changes.iter().any(|(_, pressed)| *pressed) {
            self.note_game_press();
            changes.iter().filter(|(_, pressed)| *pressed).for_each(|(action, _)| self.note_use_of(*action));
        }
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
}
