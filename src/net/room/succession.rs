//! Who is host: whose plan a member follows, and when it takes the room over.

use super::Room;
use crate::net::plan::{Edition, Member};
use crate::net::{MemberId, Plan};

/// Long enough for a reload.
const CUT_OFF_HOST_MILLISECONDS: f64 = 5000.0;
const SILENT_HOST_MILLISECONDS: f64 = 8000.0;
/// For this long after the host was missed, another's claim to follow it is believed.
const DOUBT_MILLISECONDS: f64 = 30_000.0;

#[derive(Default)]
pub(super) struct Succession {
    /// When the plan's host last spoke as one.
    pub host_heard_at: f64,
    host_doubted_at: Option<f64>,
}

impl Room {
    /// Nobody but its founder can take the room from a host whom this member has heard all along.
    pub(super) fn would_follow(&self, offered: &Plan) -> bool {
        let Some(held) = &self.plan else { return true };
        let was_missed = self.succession.host_doubted_at.is_some_and(|since| self.now - since < DOUBT_MILLISECONDS);
        let may_take_over = was_missed || !self.is_member() || offered.host == held.founder;
        let may_host = offered.host == held.host || (may_take_over && !held.removed.contains(&offered.host));
        offered.rank() > held.rank() && may_host
    }

    pub(super) fn keep_a_host(&mut self) {
        let Some(plan) = &self.plan else { return };
        if self.misses_host(plan) {
            self.succession.host_doubted_at = Some(self.now);
        }
        if self.is_host() || !(self.inherits(plan) || self.is_back_as_founder(plan)) {
            return;
        }
        let mut plan = plan.clone();
        if !self.is_member() {
            plan.drop_member(plan.host);
            plan.members.push(Member { key: self.link.identity.key(), name: self.name.clone() });
        }
        (plan.host, plan.edition) = (self.id(), Edition { term: plan.edition.term.saturating_add(1), revision: 0 });
        // The last host may have lined up the next round unheard, and players show their shares for one lineup only.
        plan.next_round = plan.next_round.saturating_add(1);
        self.adopt(plan);
    }

    fn host_unheard_for(&self) -> f64 {
        self.now - self.succession.host_heard_at
    }

    /// A member whose own line is broken may have missed a change of host, also if it is the host.
    fn misses_host(&self, plan: &Plan) -> bool {
        let is_away = self.presence(plan.host).is_some_and(|host| host.is_away(self.now));
        let is_quiet = is_away || self.host_unheard_for() > SILENT_HOST_MILLISECONDS / 2.0;
        (is_quiet && !self.is_host()) || (self.link.steady_for(self.now).is_none() && self.link.has_worked())
    }

    /// When the host is gone, the member who has been here longest takes its place.
    fn inherits(&self, plan: &Plan) -> bool {
        let is_gone = self.presence(plan.host).is_some_and(|host| {
            let patience = if host.is_cut_off() { CUT_OFF_HOST_MILLISECONDS } else { SILENT_HOST_MILLISECONDS };
            host.has_left() || (self.host_unheard_for() > patience && self.has_listened())
        });
        let is_here = |id: &MemberId| *id == self.id() || self.presence(*id).is_some_and(|one| !one.is_away(self.now));
        let mut heirs = plan.members.iter().map(|member| member.key.id()).filter(|id| *id != plan.host);
        is_gone && heirs.find(is_here).is_none_or(|heir| heir == self.id())
    }

    /// A phone stops the page while its owner sends the invitation from another app, which must not cost the room.
    fn is_back_as_founder(&self, plan: &Plan) -> bool {
        let can_host = self.is_member() && self.variant().is_some() && self.has_listened();
        plan.founder == self.id() && plan.round.is_none() && can_host
    }
}
