//! Turning fingers on the stage into actions. Lengths are CSS pixels, y down; times are milliseconds.

use super::KeyChange;
use crate::model::Action;

/// A finger is followed in strides of this length, each either across or upright. One that makes none is a tap.
const STRIDE: f64 = 9.0;
const LONGEST_TAP: f64 = 500.0;
const SOFT_DROP_LENGTH: f64 = 24.0;
const SWIPE_LENGTH: f64 = 40.0;
/// A flick leaves the glass at this many pixels a millisecond, measured over the time below.
const FLICK_SPEED: f64 = 0.45;
const FLICK_TIME: f64 = 100.0;
/// No well is wider, so a longer jump of a finger can do no more.
const MAX_SHIFTS: f64 = 40.0;

#[derive(Clone, Copy)]
pub struct Touch {
    pub finger: i32,
    pub x: f64,
    pub y: f64,
    pub time: f64,
}

/// What the stage and the rules make of a finger, fixed as it lands.
#[derive(Clone, Copy)]
pub struct Feel {
    /// The drag that shifts the piece one column.
    pub column: f64,
    pub tap: Action,
    /// Without one, a flick keeps soft drop down until the piece locks.
    pub has_hard_drop: bool,
}

struct FingerTrack {
    feel: Feel,
    /// Where the last stride ended.
    anchor: Touch,
    /// The latest places, back to the newest that is [`FLICK_TIME`] old.
    trail: Vec<Touch>,
    is_tap: bool,
    /// Travel that has not yet become a shift.
    across: f64,
    /// Travel since the finger last changed between up, down and shifting.
    down: f64,
    /// Its piece has locked or been held, so it must not drop or hold the next.
    is_spent: bool,
}

#[derive(Default)]
pub struct Gestures {
    tracks: Vec<FingerTrack>,
    /// The finger that began the soft drop.
    soft_drop: Option<i32>,
    changes: Vec<KeyChange>,
}

impl Gestures {
    pub fn land(&mut self, touch: Touch, feel: Feel) {
        self.cancel(touch.finger);
        let trail = vec![touch];
        self.tracks.push(FingerTrack {
            feel,
            anchor: touch,
            trail,
            is_tap: true,
            across: 0.0,
            down: 0.0,
            is_spent: false,
        });
    }

    pub fn drag(&mut self, touch: Touch) {
        if let Some(mut track) = self.take(touch.finger) {
            self.follow(&mut track, touch);
            self.tracks.push(track);
        }
    }

    pub fn lift(&mut self, touch: Touch) {
        let Some(mut track) = self.take(touch.finger) else { return };
        self.follow(&mut track, touch);
        let from = track.trail.first().unwrap_or(&touch);
        let is_fast = touch.y - from.y >= FLICK_SPEED * (touch.time - from.time);
        let is_flick = is_fast && track.down >= SWIPE_LENGTH && !track.is_spent;
        if is_flick && !track.feel.has_hard_drop {
            return;
        }
        self.end_soft_drop(touch.finger);
        if is_flick {
            self.tap(Action::HardDrop);
        } else if track.is_tap && touch.time - track.anchor.time <= LONGEST_TAP {
            self.tap(track.feel.tap);
        }
    }

    pub fn cancel(&mut self, finger: i32) {
        self.take(finger);
        self.end_soft_drop(finger);
    }

    /// Call when a piece locks or a power ends: a drop that was meant for it stops there.
    pub fn end_piece(&mut self) {
        for track in &mut self.tracks {
            track.is_spent |= track.down > 0.0;
        }
        if let Some(finger) = self.soft_drop {
            self.end_soft_drop(finger);
        }
    }

    /// What the fingers have done since this was last called.
    pub fn take_changes(&mut self) -> Vec<KeyChange> {
        std::mem::take(&mut self.changes)
    }

    fn take(&mut self, finger: i32) -> Option<FingerTrack> {
        let index = self.tracks.iter().position(|track| track.anchor.finger == finger)?;
        Some(self.tracks.remove(index))
    }

    fn follow(&mut self, track: &mut FingerTrack, touch: Touch) {
        track.trail.push(touch);
        while track.trail.get(1).is_some_and(|next| touch.time - next.time >= FLICK_TIME) {
            track.trail.remove(0);
        }
        let (across, down) = (touch.x - track.anchor.x, touch.y - track.anchor.y);
        if across.abs().max(down.abs()) < STRIDE {
            return;
        }
        (track.anchor, track.is_tap) = (touch, false);
        if across.abs() >= down.abs() {
            self.stride_across(track, across);
        } else {
            self.stride_upright(track, down);
        }
    }

    /// The piece takes the column nearest to the finger, with some slack so that it does not tremble between two.
    fn stride_across(&mut self, track: &mut FingerTrack, length: f64) {
        let column = track.feel.column.max(STRIDE);
        track.across += length.clamp(-MAX_SHIFTS * column, MAX_SHIFTS * column);
        while track.across.abs() >= column * 0.7 {
            self.end_soft_drop(track.anchor.finger);
            self.tap(if track.across < 0.0 { Action::Left } else { Action::Right });
            track.across -= column.copysign(track.across);
            (track.down, track.is_spent) = (0.0, false);
        }
    }

    fn stride_upright(&mut self, track: &mut FingerTrack, length: f64) {
        let finger = track.anchor.finger;
        if length * track.down < 0.0 {
            track.down = 0.0;
            self.end_soft_drop(finger);
        }
        track.down += length;
        if track.is_spent {
            return;
        }
        if track.down <= -SWIPE_LENGTH {
            track.is_spent = true;
            self.tap(Action::Hold);
        } else if track.down >= SOFT_DROP_LENGTH && self.soft_drop.replace(finger).is_none() {
            self.changes.push((Action::SoftDrop, true));
        }
    }

    fn end_soft_drop(&mut self, finger: i32) {
        if self.soft_drop.take_if(|holder| *holder == finger).is_some() {
            self.changes.push((Action::SoftDrop, false));
        }
    }

    fn tap(&mut self, action: Action) {
        self.changes.extend([(action, true), (action, false)]);
    }
}
