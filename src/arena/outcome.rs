//! Who wins a round. It follows from the logs alone, so every copy of a match names the same winner.

use super::{Match, Seat, Terms};
use crate::engine::Ending;
use crate::model::Tick;
use crate::replay::scenario::result_json;
use crate::tuning::tables::BestBy;
use serde_json::{Value, json};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// Nothing for a draw.
    pub team: Option<u8>,
    /// The first seat of that team to have earned the win.
    pub seat: Option<usize>,
    pub tick: Tick,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Fate {
    Out,
    ReachedGoal,
    /// It lasted to the mode's limit.
    Lasted,
}

fn fate_of(seat: &Seat) -> Option<(Tick, Fate)> {
    let game = seat.game();
    let own = game.ending().map(|ending| match ending {
        Ending::Finished if game.goal_reached() => (game.tick(), Fate::ReachedGoal),
        Ending::Finished if !game.was_stopped() => (game.tick(), Fate::Lasted),
        _ => (game.tick(), Fate::Out),
    });
    seat.ruled_out_at.map(|tick| (tick, Fate::Out)).into_iter().chain(own).min_by_key(|fate| fate.0)
}

/// What decides between seats that all last to the limit.
fn standing_of(seat: &Seat) -> u64 {
    let game = seat.game();
    let mode = &game.mode_rules().mode;
    match mode.best_by() {
        BestBy::Score => game.tally().score,
        BestBy::Counter => game.count_of(&mode.best_counter),
        _ => game.tally().lines,
    }
}

impl Match {
    /// Ends are ordered by their ticks, and one counts only when every seat that plays on has passed it.
    pub fn outcome(&self) -> Option<Outcome> {
        let fates: Vec<_> = self.seats.iter().filter(|_| self.is_versus()).map(fate_of).collect();
        let playing = self.seats.iter().zip(&fates).filter(|(_, fate)| fate.is_none());
        let known_before = playing.map(|(seat, _)| seat.game().tick()).min().unwrap_or(Tick::MAX);
        let ends = fates.iter().flatten().map(|fate| fate.0).filter(|tick| *tick < known_before);
        ends.filter_map(|tick| self.outcome_at(tick, &fates)).min_by_key(|outcome| outcome.tick)
    }

    fn outcome_at(&self, tick: Tick, fates: &[Option<(Tick, Fate)>]) -> Option<Outcome> {
        let fate = |seat: usize| fates[seat].filter(|fate| fate.0 <= tick).map(|fate| fate.1);
        let are_one_team = |seats: &[usize]| seats.iter().all(|seat| !self.terms.are_opponents(seats[0], *seat));
        let mut leaders: Vec<usize> = (0..fates.len()).filter(|seat| fate(*seat) != Some(Fate::Out)).collect();
        if leaders.iter().any(|seat| fate(*seat) == Some(Fate::ReachedGoal)) {
            leaders.retain(|seat| fate(*seat) == Some(Fate::ReachedGoal));
        } else if leaders.iter().all(|seat| fate(*seat) == Some(Fate::Lasted)) {
            let best = leaders.iter().map(|seat| standing_of(&self.seats[*seat])).max();
            leaders.retain(|seat| Some(standing_of(&self.seats[*seat])) == best);
        } else if !are_one_team(&leaders) {
            return None;
        }
        let seat = leaders.first().copied().filter(|_| are_one_team(&leaders));
        Some(Outcome { team: seat.map(|seat| self.terms.entrants[seat].team), seat, tick })
    }

    /// Whether the seat has topped out, or gave up or was ruled out while the round was still open.
    pub fn is_out(&self, seat: usize) -> bool {
        let seat = &self.seats[seat];
        let was_open_at = |tick| self.outcome().is_none_or(|outcome| tick <= outcome.tick);
        matches!(seat.game().ending(), Some(Ending::ToppedOut(_)))
            || (seat.is_done() && fate_of(seat).is_some_and(|(tick, fate)| fate == Fate::Out && was_open_at(tick)))
    }

    /// Local seats that still play log their end. That comes after the deciding tick, so it changes nothing.
    pub(super) fn stop_seats_once_decided(&mut self) {
        if self.outcome().is_some() {
            (0..self.seats.len()).for_each(|seat| self.give_up(seat));
        }
    }

    /// Ends a round at once: the players give up, and bots that are left draw unless that has decided it.
    pub fn concede(&mut self) {
        let players: Vec<usize> = (0..self.seats.len()).filter(|seat| self.seats[*seat].is_player()).collect();
        let latest = |round: &Match| round.seats.iter().map(|seat| seat.game.tick()).fold(0, Tick::max);
        let ends_all = self.is_versus() && self.can_pause();
        let stop_together = |round: &mut Match, seats: &[usize], tick| {
            for seat in seats {
                while ends_all && round.step_seat_toward(*seat, tick) {}
                round.give_up(*seat);
            }
        };
        stop_together(self, &players, latest(self));
        if ends_all {
            stop_together(self, &Vec::from_iter(0..self.seats.len()), latest(self) + 1);
        }
    }

    /// The seat counts as out from this tick, whatever its log says. The earliest ruling stands.
    pub fn rule_out(&mut self, seat: usize, tick: Tick) {
        let ruled_out_at = &mut self.seats[seat].ruled_out_at;
        *ruled_out_at = Some(ruled_out_at.map_or(tick, |earlier| earlier.min(tick)));
        self.give_up(seat);
    }

    /// Takes back a ruling on a seat that is played elsewhere.
    pub fn let_back_in(&mut self, seat: usize) {
        self.seats[seat].ruled_out_at = None;
    }

    /// Whether this seat's team has won the round.
    pub fn has_won(&self, seat: usize) -> bool {
        self.outcome().is_some_and(|outcome| outcome.team == Some(self.terms.entrants[seat].team))
    }

    /// The terms with this round's win counted.
    pub fn next_terms(&self) -> Terms {
        let (mut terms, winner) = (self.terms.clone(), self.outcome().and_then(|outcome| outcome.team));
        for entrant in terms.entrants.iter_mut().filter(|entrant| Some(entrant.team) == winner) {
            entrant.wins = entrant.wins.saturating_add(1);
        }
        terms
    }

    /// The winning seat, and each seat's name, team and result.
    pub fn result_json(&self) -> Value {
        let seats = self.seats.iter().zip(&self.terms.entrants).enumerate().map(|(index, (seat, entrant))| {
            let mut result = result_json(seat.game());
            (result["name"], result["team"]) = (json!(entrant.name), json!(entrant.team));
            (result["risen"], result["crossed"]) =
                (json!(seat.game().attack_tally().risen), json!(self.crossed(index)));
            result
        });
        json!({"winner": self.outcome().and_then(|outcome| outcome.seat), "seats": seats.collect::<Vec<_>>()})
    }
}
