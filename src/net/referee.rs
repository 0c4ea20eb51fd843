//! When a seat is out for how its log behaves.
//!
//! Every member watches every seat. Verdicts spread in statuses, and the earliest tick stands, so all end with the
//! same. A member who has watched a seat behave well does not believe one, and its holder then withdraws it.

use crate::model::Tick;
use serde::{Deserialize, Serialize};

const MARK_MILLISECONDS: f64 = 1000.0;
const LATE_MILLISECONDS: f64 = 20_000.0;
/// More than a clock can be off that was set over a steady line.
const AHEAD_MILLISECONDS: f64 = 5000.0;
/// Counted only while the seat's log is on time, so that a break in its line is not held against it twice.
const UNTAKEN_MILLISECONDS: f64 = 10_000.0;
/// After a break in the judge's own line, the others have this long to be heard.
const JUDGE_AFTER_MILLISECONDS: f64 = 6000.0;
/// A seat that has come this share of the way to a verdict has given cause to believe one.
const SUSPECT_SHARE: f64 = 1.0 / 3.0;
/// A verdict may take this long to arrive.
const REMEMBER_MILLISECONDS: f64 = 15_000.0;
/// A verdict is withdrawn once its seat has played on well for this long, if another judge still does not share it.
const WITHDRAW_MILLISECONDS: f64 = 5000.0;
/// Statuses come every second, so older dissent has been given up.
const DISSENT_MILLISECONDS: f64 = 1500.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Offence {
    Illegal,
    Late,
    Ahead,
    Untaken,
}

impl Offence {
    /// Follows the seat's name.
    pub fn words(self) -> &'static str {
        match self {
            Offence::Illegal => "is out: their game sent a move that the rules do not allow.",
            Offence::Late => "is out: nothing came from their game for 20 seconds.",
            Offence::Ahead => "is out: their game ran ahead of the clock.",
            Offence::Untaken => "is out: their game did not take an attack.",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Verdict {
    /// The seat is out from here.
    pub tick: Tick,
    pub seat: u8,
    pub offence: Offence,
}

/// How a seat's log stands at one moment.
pub struct Conduct {
    /// Milliseconds by which the log is behind the clock; negative if it is ahead.
    pub behind: f64,
    /// Its game has not ended, and all that has come of it has been played.
    pub plays_on: bool,
    /// The copy waits at a take whose attack has not been seen, though every other copy is up to date.
    pub is_held: bool,
    /// The tick of the oldest attack on it that it has not taken.
    pub untaken: Option<Tick>,
    pub has_broken_a_rule: bool,
    /// Someone has lately said that it has more of the log.
    pub is_on_its_way: bool,
}

/// How the member who watches stands at that moment. All are in milliseconds.
pub struct Vigil {
    pub now: f64,
    /// Since tick 0.
    pub clock: f64,
    /// Since it last looked.
    pub passed: f64,
    /// How long its own line has held in this round.
    pub steady_for: Option<f64>,
}

#[derive(Clone, Default)]
pub struct Watch {
    pub verdict: Option<Verdict>,
    pub is_late: bool,
    held_for: f64,
    untaken: Option<Tick>,
    untaken_for: f64,
    /// When the seat last gave cause, or could not be watched.
    doubted_at: Option<f64>,
    /// How long the seat has played on under its verdict without giving cause.
    blameless_for: f64,
    /// When another judge was last heard to hold no verdict on the seat.
    dissented_at: Option<f64>,
}

impl Watch {
    /// Returns an offence that is proven, and has no verdict yet.
    pub fn observe(&mut self, conduct: &Conduct, vigil: &Vigil) -> Option<Offence> {
        let Vigil { now, clock, passed, steady_for } = *vigil;
        let counted = steady_for.map_or(0.0, |steady_for| passed.min(steady_for));
        self.held_for = if conduct.is_held { self.held_for + counted } else { 0.0 };
        self.is_late = conduct.behind.max(self.held_for) > MARK_MILLISECONDS;
        if conduct.untaken.is_none() || conduct.untaken != self.untaken {
            (self.untaken, self.untaken_for) = (conduct.untaken, 0.0);
        } else if conduct.behind < 2.0 * MARK_MILLISECONDS && !conduct.is_held {
            self.untaken_for += counted;
        }
        let shares = [
            (Offence::Illegal, f64::from(conduct.has_broken_a_rule)),
            (Offence::Late, conduct.behind.max(self.held_for) / LATE_MILLISECONDS),
            (Offence::Ahead, -conduct.behind / AHEAD_MILLISECONDS),
            (Offence::Untaken, self.untaken_for / UNTAKEN_MILLISECONDS),
        ];
        let is_in_doubt = steady_for.is_none() || shares.iter().any(|(_, share)| *share > SUSPECT_SHARE);
        if is_in_doubt {
            self.doubt(now);
        }
        let is_blameless = self.verdict.is_some() && conduct.plays_on && !is_in_doubt && !self.is_late;
        self.blameless_for = if is_blameless { self.blameless_for + counted } else { 0.0 };
        let is_disputed = self.dissented_at.is_some_and(|dissented_at| now - dissented_at < DISSENT_MILLISECONDS);
        if is_disputed && self.blameless_for > WITHDRAW_MILLISECONDS {
            (self.verdict, self.doubted_at) = (None, None);
        }
        // A judge that has only just come, or is slow itself, must not blame a seat for what it has yet to fetch.
        let can_judge = |offence: &Offence| match offence {
            Offence::Illegal => true,
            Offence::Late if conduct.is_on_its_way => steady_for > Some(LATE_MILLISECONDS),
            // A clock that was set after a break may itself be behind.
            Offence::Ahead if steady_for <= Some(clock) => false,
            _ => steady_for > Some(JUDGE_AFTER_MILLISECONDS),
        };
        let proven = shares.into_iter().find(|(_, share)| *share >= 1.0).map(|(offence, _)| offence);
        proven.filter(|offence| self.verdict.is_none() && can_judge(offence))
    }

    pub fn doubt(&mut self, now: f64) {
        self.doubted_at = Some(now);
    }

    pub fn hear_dissent(&mut self, now: f64) {
        self.dissented_at = Some(now);
    }

    /// Takes another member's verdict, if there is cause to.
    pub fn hear(&mut self, verdict: Verdict, now: f64) {
        let is_believable = match self.verdict {
            Some(known) => verdict < known,
            None => self.doubted_at.is_some_and(|doubted_at| now - doubted_at < REMEMBER_MILLISECONDS),
        };
        if is_believable {
            self.verdict = Some(verdict);
        }
    }
}
