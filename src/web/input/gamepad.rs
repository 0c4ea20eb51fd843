//! Gamepads, which the browser only tells about when asked.

use super::{commands, live_well, note_device};
use crate::app::controls::{Command, Control, GAMEPAD, InHand, Pad, PadModel, Reading, RollGuard};
use crate::app::versus::InputSource;
use crate::app::{App, Screen};
use crate::model::Action;
use crate::web::browser::navigator;
use crate::web::focus::{self, Direction};
use crate::web::{audio, with_app};
use std::cell::RefCell;
use wasm_bindgen::JsCast;
use web_sys::{Gamepad, GamepadButton, GamepadMappingType};

const CONFIRM: Control = Control::button(0);
const BACK: Control = Control::button(1);
const START: Control = Control::button(9);
/// For a direction that is held in a menu.
const FIRST_REPEAT_MILLISECONDS: f64 = 400.0;
const REPEAT_MILLISECONDS: f64 = 70.0;

thread_local!(static PADS: RefCell<Vec<Plugged>> = const { RefCell::new(Vec::new()) });

#[derive(Default)]
struct Plugged {
    slot: usize,
    model: PadModel,
    pad: Pad,
    guard: RollGuard,
    /// The hard drop that the guard watches, and the revision of the settings that it was found in.
    guarded: Option<(Option<Control>, u32)>,
    read_at: f64,
    repeat: Option<Repeat>,
    /// The d-pad passes over a live well like any other control, until the player presses A on it.
    is_in_live_well: bool,
}

struct Repeat {
    control: Control,
    direction: Direction,
    due: f64,
}

/// Call at the start of a frame, while the app is free.
pub fn poll_gamepads(now: f64) {
    let found = navigator().get_gamepads().unwrap_or_default();
    let listed = found.iter().enumerate().filter(|(_, gamepad)| gamepad.is_object());
    let mut gamepads: Vec<(usize, Gamepad)> = listed.map(|(slot, gamepad)| (slot, gamepad.unchecked_into())).collect();
    gamepads.retain(|(_, gamepad)| gamepad.connected());
    // Of a pad that is listed twice, the entry with the standard layout should be the one that is heard.
    gamepads.sort_by_key(|(_, gamepad)| !is_standard(gamepad));
    let (mut known, mut plugged) = (PADS.take(), Vec::new());
    for (slot, gamepad) in gamepads {
        let place = known.iter().position(|pad| pad.slot == slot);
        let mut pad = place.map_or_else(|| Plugged::new(slot, &gamepad), |place| known.remove(place));
        pad.poll(&gamepad, now);
        plugged.push(pad);
    }
    if !known.is_empty() {
        with_app(|app| {
            app.controls.pad = plugged.first().map(|pad| pad.model.clone());
            app.pause();
            app.let_go_of_all();
            app.notify("Gamepad unplugged.");
        });
    }
    PADS.set(plugged);
}

fn is_standard(gamepad: &Gamepad) -> bool {
    gamepad.mapping() == GamepadMappingType::Standard
}

/// Some pads have buttons that are pressed but have no value.
fn level(button: GamepadButton) -> f64 {
    if button.value() > 0.0 { button.value() } else { f64::from(button.pressed()) }
}

impl Plugged {
    fn new(slot: usize, gamepad: &Gamepad) -> Plugged {
        // Browsers list a pad only once it has been touched.
        with_app(|app| note_device(app, InHand::Gamepad));
        let model = PadModel { name: gamepad.id(), is_standard: is_standard(gamepad) };
        let pad = Plugged { slot, model, ..Plugged::default() };
        with_app(|app| pad.introduce(app));
        pad
    }

    fn introduce(&self, app: &mut App) {
        let own = Some(self.model.clone());
        if app.controls.pad != own {
            app.controls.pad = own;
            app.refresh();
        }
    }

    fn poll(&mut self, gamepad: &Gamepad, now: f64) {
        let buttons: Vec<f64> = gamepad.buttons().iter().map(|button| level(button.unchecked_into())).collect();
        let axes: Vec<f64> = gamepad.axes().iter().map(|axis| axis.as_f64().unwrap_or(0.0)).collect();
        let reading = Reading { buttons: &buttons, axes: &axes, is_standard: self.model.is_standard };
        // The pad's own stamp is finer than the frame's, where it can be believed.
        let last_read = std::mem::replace(&mut self.read_at, now);
        let stamp = Some(gamepad.timestamp()).filter(|stamp| (last_read..now).contains(stamp)).unwrap_or(now);
        for (control, pressed) in with_app(|app| self.changes(app, &reading, now)).unwrap_or_default() {
            let holder = format!("pad{}:{}", self.slot, control.name());
            if pressed {
                with_app(|app| {
                    note_device(app, InHand::Gamepad);
                    app.controls.still_down.press(&holder, Some(self.slot), &control.name());
                });
                audio::unlock();
                self.press(control, &holder, stamp);
            } else {
                self.repeat.take_if(|repeat| repeat.control == control);
                with_app(|app| app.let_go(&holder, stamp));
            }
        }
        if let Some(Repeat { direction, due, .. }) = self.repeat.as_mut().filter(|repeat| repeat.due <= now) {
            *due = now + REPEAT_MILLISECONDS;
            focus::step(*direction);
        }
    }

    fn changes(&mut self, app: &mut App, reading: &Reading, now: f64) -> Vec<(Control, bool)> {
        let (settings, revision) = (&app.profile.settings.pad, app.profile.settings.revision);
        self.guarded.take_if(|(_, found_in)| *found_in != revision);
        let (drop, _) = self.guarded.get_or_insert_with(|| {
            let bindings = app.bindings(&GAMEPAD);
            let mut drops = bindings.inputs(Command::Act(Action::HardDrop)).filter_map(Control::from_name);
            (drops.find(|drop| settings.guards_rolls && drop.sides().is_some()), revision)
        });
        let is_playing = app.screen().is_playing();
        self.repeat.take_if(|_| is_playing);
        let changes = self.pad.read(reading, settings.dead_zone);
        let mut changes =
            self.guard.filter(&self.pad, &changes, drop.filter(|_| is_playing || self.is_in_live_well), now);
        // Pads with seats of their own are different people's, however close their presses fall.
        let has_seat = app.is_shared_round() && app.seat_of(InputSource::Pad(self.slot)).is_some();
        changes.retain(|(control, pressed)| app.controls.hears_pad(self.slot, *control, *pressed, now) || has_seat);
        changes
    }

    fn press(&mut self, control: Control, holder: &str, stamp: f64) {
        if with_app(|app| app.offer_pad_press(self.slot, &control.name(), holder, stamp)) == Some(true) {
            return;
        }
        let Some((screen, command, was_capturing)) = with_app(|app| {
            self.introduce(app);
            let was_capturing = app.controls.capture.is_some();
            if app.controls.captured_by(&GAMEPAD).is_some() {
                app.finish_capture(&control.name());
            }
            app.cancel_capture();
            (app.screen(), app.bindings(&GAMEPAD).command(&control.name()), was_capturing)
        }) else {
            return;
        };
        self.is_in_live_well &= live_well::has_focus();
        let is_pause = command == Some(Command::Pause) || control == START && command.is_none();
        let plays = command.is_some_and(|command| command.action().is_some());
        if was_capturing || plays && with_app(|app| app.is_late_press(false)) == Some(true) {
            self.repeat = None;
        } else if self.is_in_live_well && is_pause {
            self.is_in_live_well = false;
            live_well::leave();
        } else if screen.is_playing() || self.is_in_live_well || !self.menu_control(control, command, screen) {
            let command = if is_pause { Some(Command::Pause) } else { command };
            with_app(|app| command.map(|command| commands::run(app, command, holder, stamp, self.is_in_live_well)));
        }
    }

    /// In a menu these controls keep their meaning whatever they are bound to. Returns whether this is one.
    fn menu_control(&mut self, control: Control, command: Option<Command>, screen: Screen) -> bool {
        if let Some(pointed) = control.direction(command) {
            let direction = match pointed {
                Control::UP => Direction::Up,
                Control::DOWN => Direction::Down,
                Control::LEFT => Direction::Left,
                _ => Direction::Right,
            };
            self.repeat = Some(Repeat { control, direction, due: self.read_at + FIRST_REPEAT_MILLISECONDS });
            focus::step(direction);
        } else if control == CONFIRM && live_well::has_focus() {
            self.is_in_live_well = true;
        } else if control == CONFIRM || control == START && screen != Screen::Paused {
            focus::confirm();
        } else if control == BACK {
            with_app(App::go_back);
        } else {
            return false;
        }
        true
    }
}
