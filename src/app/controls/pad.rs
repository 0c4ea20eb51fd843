//! Reading a gamepad: levels in, clean presses and releases out.

use super::{Command, Device};

#[rustfmt::skip]
pub const GAMEPAD: Device = Device {
    key: "gamepad",
    defaults: [
        "left axis0-", "right axis0+", "down axis1+", "up", "button0", "button1 button2", "button3", "button4 button5",
        "button9", "button8", "", "", "", "", "",
    ],
    is_input: |name| Control::from_name(name).is_some(),
};

const BUTTONS: u8 = 32;
const AXES: u8 = 16;
/// A button goes down above the first level and up below the second, so a trigger that trembles presses once.
const BUTTON_LEVELS: [f64; 2] = [0.5, 0.3];
/// A pushed stick is let go at this part of the dead zone.
const STICK_RELEASE: f64 = 0.8;
/// A stick's lesser axis counts once it reaches this part of the greater, about 35 degrees.
const DIAGONAL: f64 = 0.7;
const FIRST_DIRECTION_BUTTON: usize = 12;

#[rustfmt::skip]
const BUTTON_LABELS: [&str; 12] = ["A", "B", "X", "Y", "LB", "RB", "LT", "RT", "Select", "Start", "L3", "R3"];
const DIRECTIONS: [&str; 4] = ["up", "down", "left", "right"];
const ARROWS: [&str; 4] = ["↑", "↓", "←", "→"];

/// One thing on a pad that can be down: a direction of the d-pad, a button, or one side of an axis.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Control(u8);

impl Control {
    pub const UP: Control = Control(0);
    pub const DOWN: Control = Control(1);
    pub const LEFT: Control = Control(2);
    pub const RIGHT: Control = Control(3);
    const FIRST_BUTTON: u8 = 4;
    const FIRST_AXIS: u8 = Self::FIRST_BUTTON + BUTTONS;

    pub const fn button(index: u8) -> Control {
        Control(Self::FIRST_BUTTON + index)
    }

    pub const fn axis(index: u8, is_positive: bool) -> Control {
        Control(Self::FIRST_AXIS + index * 2 + is_positive as u8)
    }

    fn all() -> impl Iterator<Item = Control> {
        (0..Self::FIRST_AXIS + AXES * 2).map(Control)
    }

    fn bit(self) -> u128 {
        1 << self.0
    }

    /// As it is stored.
    pub fn name(self) -> String {
        match (self.0.checked_sub(Self::FIRST_BUTTON), self.0.checked_sub(Self::FIRST_AXIS)) {
            (_, Some(side)) => format!("axis{}{}", side / 2, ["-", "+"][usize::from(side % 2)]),
            (Some(button), _) => format!("button{button}"),
            _ => DIRECTIONS[usize::from(self.0)].to_owned(),
        }
    }

    pub fn from_name(name: &str) -> Option<Control> {
        Control::all().find(|control| control.name() == name)
    }

    /// As it is shown. Only in the standard layout does a number say where a button is.
    pub fn label(self, is_standard: bool) -> String {
        match (self.0.checked_sub(Self::FIRST_BUTTON), self.0.checked_sub(Self::FIRST_AXIS)) {
            (_, Some(side @ 0..4)) => ["Stick ", ARROWS[usize::from(side ^ 2)]].concat(),
            (_, Some(side @ 4..8)) if is_standard => ["Right stick ", ARROWS[usize::from(side ^ 6)]].concat(),
            (_, Some(side)) => format!("Axis {}{}", side / 2, ["-", "+"][usize::from(side % 2)]),
            (Some(button @ 0..12), _) if is_standard => BUTTON_LABELS[usize::from(button)].to_owned(),
            (Some(button), _) => format!("Button {button}"),
            _ => ["D-pad ", ARROWS[usize::from(self.0)]].concat(),
        }
    }

    /// For up or down on the d-pad or a stick, the two directions that lie beside it.
    pub fn sides(self) -> Option<[Control; 2]> {
        match self.0.checked_sub(Self::FIRST_AXIS) {
            Some(side) => Some([false, true].map(|is_positive| Control::axis((side / 2) ^ 1, is_positive))),
            None => matches!(self, Control::UP | Control::DOWN).then_some([Control::LEFT, Control::RIGHT]),
        }
    }

    /// The direction of the d-pad that this stands for in a menu. The first stick points too, and so does any other
    /// axis that is bound as a d-pad would be.
    pub fn direction(self, bound_to: Option<Command>) -> Option<Control> {
        match (self.0.checked_sub(Self::FIRST_AXIS), bound_to) {
            (None, _) => Some(self).filter(|_| self.0 < Self::FIRST_BUTTON),
            (Some(side @ 0..4), _) => Some(Control(side ^ 2)),
            (_, Some(Command::HardDrop)) => Some(Control::UP),
            (_, Some(Command::SoftDrop)) => Some(Control::DOWN),
            (_, Some(Command::Left)) => Some(Control::LEFT),
            (_, Some(Command::Right)) => Some(Control::RIGHT),
            _ => None,
        }
    }
}

/// One look at a pad.
pub struct Reading<'a> {
    pub buttons: &'a [f64],
    pub axes: &'a [f64],
    pub is_standard: bool,
}

#[derive(Default)]
pub struct Pad {
    down: u128,
    /// Sides of axes that have been seen at rest. A trigger that reports as an axis rests at one end of it.
    seen_at_rest: u128,
    /// The axis on which the whole d-pad reports. It gives itself away by resting outside -1 to 1.
    hat: Option<usize>,
}

impl Pad {
    /// What has gone up since the last reading, then what has gone down.
    pub fn read(&mut self, reading: &Reading, dead_zone: f64) -> Vec<(Control, bool)> {
        self.hat = self.hat.or(reading.axes.iter().position(|level| level.abs() > 1.1));
        let down = self.buttons(reading) | self.sticks(reading, dead_zone) | self.hat_directions(reading);
        let changed = down ^ std::mem::replace(&mut self.down, down);
        let mut changes = Vec::new();
        for (bits, pressed) in [(changed & !down, false), (changed & down, true)] {
            changes
                .extend(Control::all().filter(|control| bits & control.bit() != 0).map(|control| (control, pressed)));
        }
        changes
    }

    pub fn is_down(&self, control: Control) -> bool {
        self.down & control.bit() != 0
    }

    fn buttons(&self, reading: &Reading) -> u128 {
        let mut down = 0;
        for (index, level) in (0..BUTTONS).zip(reading.buttons) {
            let control = match usize::from(index).checked_sub(FIRST_DIRECTION_BUTTON) {
                Some(direction @ 0..4) if self.hat.is_none() => Control(direction as u8),
                _ => Control::button(index),
            };
            if *level > BUTTON_LEVELS[usize::from(self.is_down(control))] {
                down |= control.bit();
            }
        }
        down
    }

    fn sticks(&mut self, reading: &Reading, dead_zone: f64) -> u128 {
        let mut down = 0;
        for (index, level) in (0..AXES).zip(reading.axes).filter(|(index, _)| self.hat != Some(usize::from(*index))) {
            let partner = usize::from(index ^ 1);
            let is_stick = (index < 2 || reading.is_standard) && self.hat != Some(partner);
            let across = reading.axes.get(partner).filter(|_| is_stick).map_or(0.0, |level| level.abs());
            for (control, push) in [(Control::axis(index, false), -level), (Control::axis(index, true), *level)] {
                let ease = if self.is_down(control) { STICK_RELEASE } else { 1.0 };
                if push.is_nan() || push <= dead_zone.max(across * DIAGONAL) * ease {
                    self.seen_at_rest |= control.bit();
                } else if is_stick || self.seen_at_rest & control.bit() != 0 {
                    down |= control.bit();
                }
            }
        }
        down
    }

    /// Eight directions lie evenly from -1 to 1, clockwise from up.
    fn hat_directions(&self, reading: &Reading) -> u128 {
        let Some(level) = self.hat.and_then(|hat| reading.axes.get(hat)) else { return 0 };
        let [up, down, left, right] = [Control::UP, Control::DOWN, Control::LEFT, Control::RIGHT].map(Control::bit);
        let directions = [up, up | right, right, down | right, down, down | left, left, up | left];
        let place = (level + 1.0) * 3.5;
        let is_direction = place > -0.25 && (place - place.round()).abs() < 0.25;
        directions.get(place.round() as usize).copied().filter(|_| is_direction).unwrap_or(0)
    }
}
