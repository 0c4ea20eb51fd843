//! Reading a gamepad: levels in, clean presses and releases out.

use super::pad_controls::{AXES, BUTTONS, Control};

/// A button goes down above the first level and up below the second, so a trigger that trembles presses once.
const BUTTON_LEVELS: [f64; 2] = [0.5, 0.3];
/// A pushed stick is let go at this part of the dead zone.
const STICK_RELEASE: f64 = 0.8;
/// A stick's lesser axis counts once it reaches this part of the greater, about 35 degrees.
const DIAGONAL: f64 = 0.7;
const FIRST_DIRECTION_BUTTON: usize = 12;

#[derive(Clone, Default, PartialEq)]
pub struct PadModel {
    pub name: String,
    /// Whether it has the standard layout.
    pub is_standard: bool,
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
