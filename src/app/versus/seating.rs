//! Which device plays which seat, where people share a screen. Someone who plays alone has every device.

use super::Occupant;
use crate::app::controls::{Command, Device, GAMEPAD, Held, KEYBOARD};
use crate::app::{App, Cue, MenuSound, Screen};
use crate::model::Action;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InputSource {
    /// All of it, or its right half while someone has the left.
    Keyboard,
    LeftKeys,
    /// By the browser's slot.
    Pad(usize),
}

pub const LEFT_KEYS: Device = Device {
    key: "leftKeys",
    defaults: |command| match command {
        Command::Act(Action::Left) => &["KeyA"],
        Command::Act(Action::Right) => &["KeyD"],
        Command::Act(Action::SoftDrop) => &["KeyS"],
        Command::Act(Action::HardDrop) => &["KeyW"],
        Command::Act(Action::Clockwise) => &["KeyV"],
        Command::Act(Action::Counterclockwise) => &["KeyC"],
        Command::Act(Action::HalfTurn) => &["KeyX"],
        Command::Act(Action::Hold) => &["KeyB"],
        Command::Act(Action::Special) => &["KeyG"],
        Command::Target => &["KeyT"],
        _ => &[],
    },
    is_input: KEYBOARD.is_input,
};

pub const RIGHT_KEYS: Device = Device {
    key: "rightKeys",
    defaults: |command| match command {
        Command::Act(Action::Left) => &["ArrowLeft"],
        Command::Act(Action::Right) => &["ArrowRight"],
        Command::Act(Action::SoftDrop) => &["ArrowDown"],
        Command::Act(Action::HardDrop) => &["ArrowUp"],
        Command::Act(Action::Clockwise) => &["Period"],
        Command::Act(Action::Counterclockwise) => &["Comma"],
        Command::Act(Action::HalfTurn) => &["KeyM"],
        Command::Act(Action::Hold) => &["Slash"],
        Command::Act(Action::Special) => &["KeyL"],
        Command::Target => &["KeyK"],
        _ => &[],
    },
    is_input: KEYBOARD.is_input,
};

pub struct Seated {
    pub source: InputSource,
    pub seat: usize,
    pub(super) held: Held,
}

impl App {
    /// Sees every key first. Returns whether it has taken a seat or belongs to a shared round.
    pub fn offer_key(&mut self, code: &str, is_new: bool, stamp: f64) -> bool {
        let command_on = |device| self.bindings(device).command(code);
        if self.controls.capture.is_some() {
            return false;
        }
        if self.screen() == Screen::Versus {
            // The keys that work the screen take no seat.
            if code.starts_with("Arrow") || matches!(code, "Enter" | "NumpadEnter" | "Space" | "Tab" | "Escape") {
                return false;
            }
            let is_right = command_on(&RIGHT_KEYS).is_some_and(|it| it.action().is_some());
            let is_left = command_on(&LEFT_KEYS).is_some_and(|command| command.action().is_some());
            return is_left && self.take_seat(InputSource::LeftKeys)
                || is_right && self.take_seat(InputSource::Keyboard);
        }
        let is_split = self.seat_of(InputSource::LeftKeys).is_some();
        let (left, own) = (command_on(&LEFT_KEYS), command_on(if is_split { &RIGHT_KEYS } else { &KEYBOARD }));
        let is_pause = command_on(&KEYBOARD) == Some(Command::Pause);
        self.lineup.last_source = InputSource::Keyboard;
        match (left.filter(|_| is_split), own) {
            _ if !self.is_shared_round() => false,
            (Some(command), _) => !is_new || self.run_for(InputSource::LeftKeys, command, code, stamp),
            (_, Some(command)) => {
                is_split && !is_new || is_new && self.run_for(InputSource::Keyboard, command, code, stamp)
            }
            // Fullscreen and the like lie under the players' fingers.
            (None, None) => is_split && !is_pause && code.starts_with("Key"),
        }
    }

    /// The same for a pad's control.
    pub fn offer_pad_press(&mut self, slot: usize, control: &str, holder: &str, stamp: f64) -> bool {
        if self.screen() == Screen::Versus {
            return control.starts_with("button") && self.take_seat(InputSource::Pad(slot));
        }
        self.lineup.last_source = InputSource::Pad(slot);
        let command = self.bindings(&GAMEPAD).command(control).filter(|_| self.is_shared_round());
        command.is_some_and(|command| self.run_for(InputSource::Pad(slot), command, holder, stamp))
    }

    /// Presses a key, or a control of the pad in this slot, if what it does in a shared round `is_wanted`.
    pub(in crate::app) fn press_in_seat(
        &mut self,
        pad: Option<usize>,
        input: &str,
        holder: &str,
        is_wanted: impl Fn(&Command) -> bool,
    ) {
        let devices = match pad {
            Some(slot) => vec![(InputSource::Pad(slot), &GAMEPAD)],
            None if self.seat_of(InputSource::LeftKeys).is_some() => {
                vec![(InputSource::LeftKeys, &LEFT_KEYS), (InputSource::Keyboard, &RIGHT_KEYS)]
            }
            None => vec![(InputSource::Keyboard, &KEYBOARD)],
        };
        let bound =
            devices.into_iter().find_map(|(source, device)| Some((source, self.bindings(device).command(input)?)));
        if let Some((source, command)) = bound.filter(|(_, command)| is_wanted(command)) {
            self.run_for(source, command, holder, self.now);
        }
    }

    /// Returns false where this device has a seat already, or none is free.
    pub fn take_seat(&mut self, source: InputSource) -> bool {
        let is_new = self.lineup.add(Occupant::Person(source));
        if is_new {
            self.cues.push(Cue::Menu(MenuSound::Confirm));
            self.refresh();
        }
        is_new
    }

    pub fn is_shared_round(&self) -> bool {
        self.screen().is_playing() && self.session().is_some_and(|session| !session.seating.is_empty())
    }

    pub fn seat_of(&self, source: InputSource) -> Option<usize> {
        Some(self.session()?.seating.iter().find(|seated| seated.source == source)?.seat)
    }

    /// Returns false for a command that is everyone's, such as the pause. A device with no seat plays nothing.
    fn run_for(&mut self, source: InputSource, command: Command, holder: &str, stamp: f64) -> bool {
        match (command, self.seat_of(source)) {
            (Command::Act(action), Some(_)) => {
                self.note_game_press();
                self.pass_to_seats(
                    stamp,
                    |it| if it.source == source { it.held.press(holder, action) } else { Vec::new() },
                );
            }
            (Command::Target, Some(seat)) => self.step_target(seat),
            (Command::Act(_) | Command::Target, None) => {}
            _ => return false,
        }
        true
    }

    /// A holder comes up, or with none, all do.
    pub(in crate::app) fn let_go_in_seats(&mut self, holder: Option<&str>, stamp: f64) {
        self.pass_to_seats(stamp, |seated| match holder {
            Some(holder) => Vec::from_iter(seated.held.release(holder)),
            None => seated.held.release_all(),
        });
    }

    fn pass_to_seats(&mut self, stamp: f64, changes_of: impl Fn(&mut Seated) -> Vec<(Action, bool)>) {
        let Some(session) = self.activity.session_mut() else { return };
        let changes: Vec<_> = session.seating.iter_mut().map(|seated| (seated.seat, changes_of(seated))).collect();
        for (seat, changes) in changes {
            for (action, pressed) in changes {
                self.press_at(seat, action, pressed, stamp.min(self.now));
            }
        }
    }

    pub fn step_own_target(&mut self) {
        self.step_target(self.session().map_or(0, |session| session.round.focus));
    }

    /// Picks each opponent in turn, and after the last lets the attacks go round again.
    fn step_target(&mut self, seat: usize) {
        let Some(round) = self.activity.session_mut().map(|session| &mut session.round) else { return };
        let first = round.picked_target(seat).map_or(0, |picked| picked + 1);
        round.pick_target(seat, (first..round.seats().len()).find(|target| round.can_attack(seat, *target)));
        self.refresh();
    }
}
