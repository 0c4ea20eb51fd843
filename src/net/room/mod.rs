//! One member's visit to a room. This file holds its state; each file beside it adds one of the member's jobs.

mod hearing;
mod hosting;
mod keepsake;
mod rounds;
mod status;
mod succession;

pub use keepsake::Keepsake;

use super::allowance::Allowance;
use super::crypto::Hash;
use super::link::{Counters, Link};
use super::message::{Emote, MAX_HANDLING_BYTES};
use super::parcel::Parcel;
use super::plan::{Member, Plan, clean_name};
use super::{Failure, Identity, Invitation, MemberId, Presence, Round, Transport};
use crate::arena::Match;
use crate::tuning::{Document, Faults};
use hosting::Duties;
use serde_json::Value;
use std::collections::BTreeMap;
use succession::Succession;

/// After its own line has come back, a member listens this long before it takes anyone for absent.
const LISTEN_MILLISECONDS: f64 = 4000.0;
const UNANSWERED_MILLISECONDS: f64 = 5000.0;
/// A full room of fast players sends about a third of this.
const SIGNATURES_A_SECOND: f64 = 500.0;
const VARIANTS_A_SECOND: f64 = 2.0;
/// Bounds one call's work, whatever the broker pours in.
const MAX_PACKETS_A_POLL: usize = 2000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Connecting,
    /// Waiting for the host to answer.
    Knocking,
    /// Nobody has answered. This member keeps knocking, since the host may only be in another app.
    Unanswered,
    Inside,
    Reconnecting,
    Failed(Failure),
}

/// What a player brings to a room.
pub struct Visitor {
    pub identity: Identity,
    pub name: String,
    /// As in a scenario.
    pub handling: Value,
}

pub struct Room {
    pub wants_seat: bool,
    /// Cleared when a round begins, and when the variant changes.
    pub is_ready: bool,
    invitation: Invitation,
    link: Link,
    name: String,
    handling: String,
    plan: Option<Plan>,
    parcel: Option<Parcel>,
    /// Of each member in the plan, and of this one.
    presences: BTreeMap<MemberId, Presence>,
    /// The latest, which stays after its end so that others can still ask for its logs.
    round: Option<Round>,
    /// The number and tag of the lineup for which this member has shown its share of the seed.
    revealed_for: Option<(u32, Hash)>,
    duties: Duties,
    succession: Succession,
    now: f64,
    is_suspended: bool,
    emote: Option<(u8, Emote)>,
    status_sent_at: f64,
    signatures: Allowance,
    variants: Allowance,
}

impl Room {
    pub fn join(transport: Box<dyn Transport>, invitation: Invitation, visitor: Visitor) -> Room {
        let link = Link::new(transport, &invitation, visitor.identity, Counters::default());
        let mut room = Room::over(link, invitation);
        room.rename(&visitor.name);
        room.set_handling(&visitor.handling);
        room
    }

    fn over(link: Link, invitation: Invitation) -> Room {
        Room {
            wants_seat: true,
            is_ready: false,
            invitation,
            link,
            name: "Guest".to_owned(),
            handling: String::new(),
            plan: None,
            parcel: None,
            presences: BTreeMap::new(),
            round: None,
            revealed_for: None,
            duties: Duties::default(),
            succession: Succession::default(),
            now: 0.0,
            is_suspended: false,
            emote: None,
            status_sent_at: f64::NEG_INFINITY,
            signatures: Allowance::new(SIGNATURES_A_SECOND),
            variants: Allowance::new(VARIANTS_A_SECOND),
        }
    }

    /// Makes this member the host of a new room.
    pub fn found(mut self, variant: &Document, mode: &str) -> Result<Room, Faults> {
        let parcel = Parcel::of(variant)?;
        let plan = Plan::new(Member { key: self.link.identity.key(), name: self.name.clone() }, parcel.label, mode);
        self.parcel = Some(parcel);
        self.adopt(plan);
        Ok(self)
    }

    pub fn id(&self) -> MemberId {
        self.link.identity.id()
    }

    pub fn invitation(&self) -> &Invitation {
        &self.invitation
    }

    pub fn plan(&self) -> Option<&Plan> {
        self.plan.as_ref()
    }

    pub fn round(&self) -> Option<&Round> {
        self.round.as_ref()
    }

    pub fn presence(&self, id: MemberId) -> Option<&Presence> {
        self.presences.get(&id)
    }

    /// Nothing while it is on its way.
    pub fn variant(&self) -> Option<&Result<Document, Faults>> {
        self.parcel.as_ref()?.document.as_ref()
    }

    pub fn is_host(&self) -> bool {
        self.plan.as_ref().is_some_and(|plan| plan.host == self.id())
    }

    fn is_member(&self) -> bool {
        self.plan.as_ref().is_some_and(|plan| plan.member(self.id()).is_some())
    }

    fn has_listened(&self) -> bool {
        self.link.steady_for(self.now) > Some(LISTEN_MILLISECONDS)
    }

    pub fn standing(&self) -> Standing {
        match (self.link.failure, self.link.steady_for(self.now)) {
            (Some(failure), _) => Standing::Failed(failure),
            (None, None) if self.link.has_worked() => Standing::Reconnecting,
            (None, None) => Standing::Connecting,
            _ if self.is_member() => Standing::Inside,
            (None, Some(waited)) if self.plan.is_none() && waited > UNANSWERED_MILLISECONDS => Standing::Unanswered,
            _ => Standing::Knocking,
        }
    }

    /// A name with nothing in it changes nothing.
    pub fn rename(&mut self, typed: &str) {
        let name = clean_name(typed);
        if !name.is_empty() {
            self.name = name;
        }
    }

    /// Counts from the next round.
    pub fn set_handling(&mut self, handling: &Value) {
        self.handling = Some(handling.to_string()).filter(|text| text.len() <= MAX_HANDLING_BYTES).unwrap_or_default();
    }

    pub fn show_emote(&mut self, emote: Emote) {
        self.emote = Some((self.emote.map_or(0, |(count, _)| count.wrapping_add(1)), emote));
    }

    /// Gives up this member's seats, and says goodbye.
    pub fn leave(mut self, played: Option<&mut Match>) {
        if let Some((round, played)) = self.round.as_mut().zip(played) {
            round.give_up(played, &mut self.link, self.now);
        }
        self.link.leave();
    }

    /// Does all that is due. Call it for each frame, timer and message, with the match that it last returned, once
    /// that has been advanced to `now`. Returns the match of a round that begins.
    pub fn poll(&mut self, now: f64, played: Option<&mut Match>) -> Option<Match> {
        if self.is_suspended {
            return None;
        }
        self.now = now.max(self.now);
        for _ in 0..MAX_PACKETS_A_POLL {
            match self.link.receive(self.now) {
                Some(packet) => self.hear(packet),
                None => break,
            }
        }
        self.link.keep_up(self.now);
        if self.link.failure.is_some() {
            return None;
        }
        let is_host = self.is_host();
        if let Some(round) = &mut self.round {
            round.poll(played, is_host, &mut self.link, self.now);
        }
        self.keep_a_host();
        self.do_host_duties();
        self.follow_lineup();
        self.send_status();
        self.round.as_mut()?.take_match(self.now)
    }

    fn adopt(&mut self, plan: Plan) {
        let (id, now) = (self.id(), self.now);
        if plan.removed.contains(&id) {
            self.fail(Failure::Removed);
        } else if plan.member(id).is_none() && plan.is_locked {
            self.fail(Failure::Locked);
        } else if plan.member(id).is_none() && !plan.has_free_seat() && !plan.has_room_to_watch() {
            self.fail(Failure::Full);
        }
        self.presences.retain(|known, _| *known == id || plan.member(*known).is_some());
        for member in &plan.members {
            self.presences.entry(member.key.id()).or_insert_with(|| Presence::new(now));
        }
        if self.parcel.as_ref().is_none_or(|parcel| parcel.label != plan.variant) {
            self.is_ready &= self.parcel.is_none();
            self.parcel = Some(Parcel::awaited(plan.variant));
        }
        self.succession.host_heard_at = now;
        self.plan = Some(plan);
    }

    fn fail(&mut self, failure: Failure) {
        self.link.leave();
        self.link.failure = Some(failure);
    }
}
