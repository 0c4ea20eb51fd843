//! From READY to the score: the lineup, the seed that all players draw together, and counting the result.

use super::Room;
use crate::net::crypto::Hash;
use crate::net::message::Ready;
use crate::net::plan::{Lineup, Owner, commitment_to};
use crate::net::{MemberId, Plan, Round};

/// A round that has not begun at its host after this long is called off.
const DRAW_MILLISECONDS: f64 = 10_000.0;

/// Every member's part.
impl Room {
    fn share_of_seed(&self, round: u32) -> Hash {
        self.link.identity.private_number("seed", round)
    }

    pub(super) fn readiness(&self) -> Option<Ready> {
        let plan = self.plan.as_ref()?;
        let can_play = plan.round.is_none() && matches!(self.variant(), Some(Ok(_)));
        (self.is_ready && can_play).then(|| Ready {
            round: plan.next_round,
            commitment: commitment_to(&self.share_of_seed(plan.next_round)),
            handling: self.handling.clone(),
        })
    }

    /// This member's share of the seed, while the host is gathering them.
    pub(super) fn shown_share(&self) -> Option<Hash> {
        let lineup = self.plan.as_ref()?.round.as_ref()?;
        let is_shown = !lineup.has_begun() && self.revealed_for == Some((lineup.number, lineup.tag()));
        is_shown.then(|| self.share_of_seed(lineup.number))
    }

    /// Shows this member's share of the seed once the lineup is fixed, and begins the round once it has every share.
    pub(super) fn follow_lineup(&mut self) {
        let Some((plan, lineup)) = self.plan.as_ref().and_then(|plan| Some((plan, plan.round.as_ref()?))) else {
            return;
        };
        if self.round.as_ref().is_some_and(|round| round.lineup().number >= lineup.number) {
            return;
        }
        let own = || lineup.owners.iter().filter(|owner| owner.key.id() == self.id());
        let (plays, agreed) = (own().next().is_some(), Some((lineup.number, lineup.tag())));
        if !lineup.has_begun() {
            let commitment = commitment_to(&self.share_of_seed(lineup.number));
            let is_first = self.revealed_for.is_none_or(|(number, _)| number < lineup.number);
            if plays && is_first && own().all(|owner| owner.commitment == commitment) {
                self.revealed_for = agreed;
            }
            return;
        }
        // A host that changed the lineup after seeing the shares could choose the pieces.
        let is_fair = !plays || self.revealed_for == agreed;
        if let Some(Ok(variant)) = self.variant().filter(|_| is_fair)
            && let Ok(rules) = variant.rules(Some(&plan.mode))
        {
            self.round = Some(Round::new(lineup.clone(), &rules, self.id(), self.now));
            self.is_ready &= !plays;
        }
    }
}

/// The host's part.
impl Room {
    pub(super) fn run_rounds(&mut self) {
        match self.plan.as_ref().and_then(|plan| plan.round.as_ref()) {
            None => self.line_up(),
            Some(lineup) => self.see_round_through(lineup.number, lineup.has_begun()),
        }
    }

    /// Fixes the lineup once everyone who has to write a log is ready.
    fn line_up(&mut self) {
        let Some(plan) = &self.plan else { return };
        let owner_of = |id: MemberId| {
            let presence = self.presence(id).filter(|presence| !presence.is_away(self.now))?;
            let ready = presence.stance()?.ready.as_ref().filter(|ready| ready.round == plan.next_round)?;
            Some(Owner { key: plan.member(id)?.key, commitment: ready.commitment, handling: ready.handling.clone() })
        };
        let owners = plan.places.iter().map(|place| owner_of(place.member.unwrap_or(plan.host))).collect();
        let Some(owners) = owners else { return };
        self.revise(|plan| {
            if plan.terms().champion().is_some() {
                plan.places.iter_mut().for_each(|place| place.entrant.wins = 0);
            }
            plan.round = Some(Lineup { number: plan.next_round, terms: plan.terms(), owners, reveals: Vec::new() });
            plan.next_round = plan.next_round.saturating_add(1);
        });
    }

    fn see_round_through(&mut self, number: u32, has_begun: bool) {
        if let Some(round) = self.round.as_ref().filter(|round| round.lineup().number == number) {
            if let Some(team) = round.ending().map(|ending| ending.winning_team()) {
                self.revise(|plan| count_round(plan, team));
            }
            return;
        }
        let since =
            self.duties.awaited_round.filter(|awaited| awaited.0 == number).map_or(self.now, |awaited| awaited.1);
        self.duties.awaited_round = Some((number, since));
        if self.now - since > DRAW_MILLISECONDS {
            self.revise(|plan| plan.round = None);
        } else if !has_begun {
            self.gather_reveals();
        }
    }

    fn gather_reveals(&mut self) {
        let Some(lineup) = self.plan.as_ref().and_then(|plan| plan.round.as_ref()) else { return };
        let reveal_of = |owner: &Owner| {
            self.presence(owner.key.id())?.stance()?.reveal.filter(|reveal| commitment_to(reveal) == owner.commitment)
        };
        let Some(reveals) = lineup.owners.iter().map(reveal_of).collect() else { return };
        let lineup = Lineup { reveals, ..lineup.clone() };
        self.revise(|plan| plan.round = Some(lineup));
        self.follow_lineup();
        if let Some(round) = &mut self.round {
            round.start_clock(self.now);
        }
    }
}

fn count_round(plan: &mut Plan, winning_team: Option<u8>) {
    let Some(lineup) = plan.round.take() else { return };
    for place in &mut plan.places {
        if lineup.seat_for(place).is_some_and(|seat| Some(lineup.terms.entrants[seat].team) == winning_team) {
            place.entrant.wins = (place.entrant.wins + 1).min(plan.first_to);
            place.matches_won = place.matches_won.saturating_add((place.entrant.wins == plan.first_to).into());
        }
    }
}
