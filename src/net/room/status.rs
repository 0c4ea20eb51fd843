//! What a member says of itself, every second and on each change.

use super::Room;
use crate::net::Presence;
use crate::net::link::Counters;
use crate::net::message::{Message, Stance, Status};
use crate::net::parcel::Parcel;

const STATUS_MILLISECONDS: f64 = 1000.0;
/// While this member waits for an answer, or others wait for its clock.
const EAGER_STATUS_MILLISECONDS: f64 = 300.0;
const CHANGED_STATUS_MILLISECONDS: f64 = 60.0;

impl Room {
    pub(super) fn send_status(&mut self) {
        let (id, now, waited) = (self.id(), self.now, self.now - self.status_sent_at);
        if !self.link.is_connected() || waited < CHANGED_STATUS_MILLISECONDS {
            return;
        }
        let stance = self.stance();
        let is_eager = stance.missing_variant_part.is_some()
            || stance.reveal.is_some()
            || (stance.is_host && self.round.as_ref().is_some_and(|round| round.is_counting_down(now)));
        let has_changed = self.presences.get(&id).and_then(Presence::stance) != Some(&stance);
        if has_changed || waited >= if is_eager { EAGER_STATUS_MILLISECONDS } else { STATUS_MILLISECONDS } {
            let Counters { connection, serial } = self.link.count_status(now);
            let progress = self.round.as_ref().and_then(|round| round.progress(now));
            let status = Status { connection, serial, delay: self.link.delay as u16, stance, progress };
            if status.stance.is_host {
                self.attend_to(id, &status.stance);
            }
            self.link.say(Message::Status(Box::new(status.clone())));
            self.presences.entry(id).or_insert_with(|| Presence::new(now)).hear(status, now);
            self.status_sent_at = now;
        }
    }

    fn stance(&self) -> Stance {
        Stance {
            key: (!self.is_member()).then(|| self.link.identity.key()),
            name: self.name.clone(),
            wants_seat: self.wants_seat,
            is_host: self.is_host(),
            edition: self.plan.as_ref().map(|plan| plan.edition),
            missing_variant_part: self.parcel.as_ref().and_then(Parcel::missing_part),
            ready: self.readiness(),
            reveal: self.shown_share(),
            emote: self.emote,
        }
    }
}
