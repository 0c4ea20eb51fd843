//! Keeps a thumb that rolls across the d-pad from dropping the piece on its way.

use super::{Control, Pad};

/// A drop this soon after left or right may be part of a roll. Any later one counts at once.
const SUSPECT_MILLISECONDS: f64 = 100.0;
/// A suspect drop counts once left and right have stayed up for this long.
const WAIT_MILLISECONDS: f64 = 60.0;

#[derive(Default)]
pub struct RollGuard {
    side_was_down: bool,
    suspect_until: f64,
    waiting: Option<Waiting>,
}

#[derive(Clone, Copy)]
struct Waiting {
    control: Control,
    alone_since: f64,
    /// It has been down together with left or right, so it counts only if it outlasts the wait.
    was_diagonal: bool,
    is_down: bool,
}

impl RollGuard {
    /// Passes on what a reading of `pad` changed, holding back a press of `drop` that may be a slip. Call it for every
    /// reading.
    pub fn filter(
        &mut self,
        pad: &Pad,
        changes: &[(Control, bool)],
        drop: Option<Control>,
        now: f64,
    ) -> Vec<(Control, bool)> {
        let side_is_down =
            drop.and_then(Control::sides).is_some_and(|sides| sides.iter().any(|side| pad.is_down(*side)));
        if std::mem::replace(&mut self.side_was_down, side_is_down) || side_is_down {
            self.suspect_until = now + SUSPECT_MILLISECONDS;
        }
        let mut passed = Vec::new();
        for &(control, pressed) in changes {
            match &mut self.waiting {
                Some(waiting) if waiting.control == control => waiting.is_down = pressed,
                _ if pressed && drop == Some(control) && now < self.suspect_until => {
                    self.waiting = Some(Waiting { control, alone_since: now, was_diagonal: false, is_down: true });
                }
                _ => passed.push((control, pressed)),
            }
        }
        if let Some(mut waiting) = self.waiting.take() {
            if side_is_down {
                (waiting.alone_since, waiting.was_diagonal) = (now, true);
            }
            let was_slip = waiting.was_diagonal && !waiting.is_down;
            if !was_slip && now - waiting.alone_since >= WAIT_MILLISECONDS {
                passed.push((waiting.control, true));
                passed.extend((!waiting.is_down).then_some((waiting.control, false)));
            } else if !was_slip {
                self.waiting = Some(waiting);
            }
        }
        passed
    }
}
