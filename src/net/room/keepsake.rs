//! What a page keeps over a reload, so that it comes back as the same member.
//!
//! The other seats' logs are asked for again. This member's own are kept: if it went on from a shorter copy than
//! someone else holds, it would sign two different logs.

use super::Room;
use crate::net::allowance::Allowance;
use crate::net::crypto::Hash;
use crate::net::link::{Counters, Link};
use crate::net::packet::to_bytes;
use crate::net::{Identity, Invitation, LogPart, Packet, Plan, Transport, VERSION};
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub struct Keepsake {
    version: u8,
    invitation: String,
    identity: [u8; 32],
    counters: Counters,
    name: String,
    handling: String,
    wants_seat: bool,
    plan: Option<Plan>,
    variant: Vec<Vec<u8>>,
    revealed_for: Option<(u32, Hash)>,
    logs: Vec<LogPart>,
}

impl Keepsake {
    /// Nothing for bytes that are damaged, or that another version of the protocol wrote.
    pub fn read(bytes: &[u8]) -> Option<Keepsake> {
        postcard::from_bytes(bytes).ok().filter(|kept: &Keepsake| {
            kept.version == VERSION
                && kept.counters.connection.max(kept.counters.serial) < u32::MAX / 2
                && kept.plan.iter().all(Plan::is_sound)
                && kept.logs.iter().all(|part| Packet::Log(part.clone()).is_within_limits())
        })
    }

    pub fn invitation(&self) -> Option<Invitation> {
        Invitation::open(&self.invitation).ok()
    }
}

impl Room {
    /// Returns the bytes of a [`Keepsake`], and says nothing more, since the keepsake would not know of it.
    pub fn suspend(&mut self) -> Vec<u8> {
        self.is_suspended = true;
        to_bytes(&Keepsake {
            version: VERSION,
            invitation: self.invitation.code(),
            identity: self.link.identity.seed(),
            counters: self.link.counters,
            name: self.name.clone(),
            handling: self.handling.clone(),
            wants_seat: self.wants_seat,
            plan: self.plan.clone(),
            variant: self.parcel.as_ref().map_or(Vec::new(), |parcel| parcel.parts.clone()),
            revealed_for: self.revealed_for,
            logs: self.round.as_ref().map_or(Vec::new(), |round| round.own_logs()),
        })
    }

    /// For when the keepsake will not be used after all.
    pub fn go_on(&mut self) {
        self.is_suspended = false;
    }

    pub fn resume(transport: Box<dyn Transport>, invitation: Invitation, kept: Keepsake, now: f64) -> Room {
        let link = Link::new(transport, &invitation, Identity::new(kept.identity), kept.counters);
        let mut room = Room::over(link, invitation);
        room.rename(&kept.name);
        (room.handling, room.wants_seat, room.revealed_for) = (kept.handling, kept.wants_seat, kept.revealed_for);
        room.now = now;
        if let Some(plan) = kept.plan {
            room.adopt(plan);
        }
        if let Some(parcel) = &mut room.parcel {
            kept.variant.into_iter().for_each(|part| parcel.add(part));
        }
        room.follow_lineup();
        if let Some(round) = &mut room.round {
            for part in &kept.logs {
                round.hear_log(part, &mut Allowance::new(1.0), now);
            }
        }
        room
    }
}
