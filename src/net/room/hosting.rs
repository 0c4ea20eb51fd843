//! The host's work on the plan: letting members in and out, granting their wishes, and sending it.

use super::Room;
use crate::net::allowance::Allowance;
use crate::net::message::{Message, Stance};
use crate::net::parcel::Parcel;
use crate::net::plan::{Edition, Member};
use crate::net::{MemberId, Plan, Presence};
use crate::tuning::{Document, Faults};

const DROP_MILLISECONDS: f64 = 20_000.0;
const CHANGED_PLAN_MILLISECONDS: f64 = 50.0;
const REPEATED_PLAN_MILLISECONDS: f64 = 300.0;
const VARIANT_PARTS_A_SECOND: f64 = 20.0;

pub(super) struct Duties {
    pub someone_lacks_plan: bool,
    /// The round that has not begun here, and since when.
    pub awaited_round: Option<(u32, f64)>,
    plan_sent: Option<(Edition, f64)>,
    variant_parts: Allowance,
}

impl Default for Duties {
    fn default() -> Duties {
        let variant_parts = Allowance::new(VARIANT_PARTS_A_SECOND);
        Duties { someone_lacks_plan: false, awaited_round: None, plan_sent: None, variant_parts }
    }
}

impl Room {
    /// Changes the plan. It does nothing for anyone but the host, or if the result would be out of bounds.
    pub fn revise(&mut self, change: impl FnOnce(&mut Plan)) {
        let Some(before) = self.plan.as_ref().filter(|_| self.is_host()) else { return };
        let mut plan = before.clone();
        change(&mut plan);
        if plan != *before && plan.is_sound() {
            plan.edition.revision = plan.edition.revision.saturating_add(1);
            self.adopt(plan);
        }
    }

    /// Everyone has to say again that they are ready.
    pub fn choose_variant(&mut self, variant: &Document, mode: &str) -> Result<(), Faults> {
        if !self.is_host() || self.plan.as_ref().is_some_and(|plan| plan.round.is_some()) {
            return Err(Faults::one("", "Only the host can change the variant, and only between rounds"));
        }
        let parcel = Parcel::of(variant)?;
        self.revise(|plan| {
            (plan.variant, plan.mode) = (parcel.label, mode.to_owned());
            plan.next_round = plan.next_round.saturating_add(1);
        });
        self.parcel = Some(parcel);
        Ok(())
    }

    /// Answers what a status asks for.
    pub(super) fn attend_to(&mut self, id: MemberId, stance: &Stance) {
        self.revise(|plan| grant_wishes(plan, id, stance));
        let Some((plan, parcel)) = self.plan.as_ref().zip(self.parcel.as_ref()) else { return };
        let has_plan = stance.edition == Some(plan.edition);
        self.duties.someone_lacks_plan |= id != plan.host && (!has_plan || stance.is_host || stance.key.is_some());
        if let Some(index) = stance.missing_variant_part.filter(|_| plan.member(id).is_some())
            && let Some(part) = parcel.parts.get(usize::from(index))
            && self.duties.variant_parts.spend(self.now)
        {
            self.link.say(Message::Variant { id: parcel.label.id, index, part: part.clone() });
        }
    }

    pub(super) fn do_host_duties(&mut self) {
        if !self.is_host() {
            return;
        }
        let has_listened = self.has_listened();
        let is_gone = |one: &Presence| one.has_left() || (has_listened && one.silent_for(self.now) > DROP_MILLISECONDS);
        let gone = self.presences.iter().find(|(id, one)| **id != self.id() && is_gone(one)).map(|(id, _)| *id);
        if let Some(id) = gone {
            self.revise(|plan| plan.drop_member(id));
        }
        self.run_rounds();
        self.send_plan();
    }

    fn send_plan(&mut self) {
        let Some(plan) = self.plan.as_ref().filter(|_| self.link.is_connected()) else { return };
        let is_due = self.duties.plan_sent.is_none_or(|(edition, sent_at)| {
            let waited = self.now - sent_at;
            (edition != plan.edition && waited >= CHANGED_PLAN_MILLISECONDS)
                || (self.duties.someone_lacks_plan && waited >= REPEATED_PLAN_MILLISECONDS)
        });
        if is_due {
            self.link.say(Message::Plan(Box::new(plan.clone())));
            (self.duties.plan_sent, self.duties.someone_lacks_plan) = (Some((plan.edition, self.now)), false);
        }
    }
}

/// Lets a member in, and gives it its name and a seat or a place to watch from, as far as there is room.
fn grant_wishes(plan: &mut Plan, id: MemberId, stance: &Stance) {
    let name = plan.unique_name(&stance.name, Some(id));
    if let Some(member) = plan.members.iter_mut().find(|member| member.key.id() == id) {
        member.name.clone_from(&name);
    } else if let Some(key) = stance.key.filter(|_| !plan.is_locked && !plan.removed.contains(&id))
        && (plan.has_room_to_watch() || (plan.has_free_seat() && stance.wants_seat))
    {
        plan.members.push(Member { key, name: name.clone() });
    } else {
        return;
    }
    match plan.place_of(id) {
        Some(place) if !stance.wants_seat && plan.has_room_to_watch() => drop(plan.places.remove(place)),
        Some(place) => plan.places[place].entrant.name = name,
        None if stance.wants_seat => plan.seat(Some(id), &name, None),
        None => {}
    }
}
