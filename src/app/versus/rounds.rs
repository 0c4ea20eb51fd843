//! Starting a round: from the VERSUS screen, from the last one's results, or from a moment of a replay.

use super::{Occupant, Seated};
use crate::app::controls::Held;
use crate::app::{App, Section, Session};
use crate::arena::{Controller, Entrant, Match, Seat, Terms, rival_of};
use crate::bot::rivals;
use crate::engine::Setup;
use crate::replay::scenario::Start;
use crate::tuning::schema::{Kind, look, table, whole};
use crate::tuning::{Faults, Handling, Rules};
use serde_json::json;

/// Who plays on for a person, in a match that is taken over.
const STAND_IN: u8 = 3;

table! {
    GuestHandling {
        das: u32 = look("das", whole(0, 400, "ms"), "Delay before a held key repeats").or("150");
        arr: u32 = look("arr", whole(0, 100, "ms"), "Time between repeats").or("30");
        soft_drop_factor: u32 = look("softDropFactor", whole(1, 40, "times"), "Soft drop speed").or("20");
        drops_at_once: bool = look("instantSoftDrop", Kind::Switch, "Instant soft drop").or("false");
    }
}

/// The handling of the second person and those after. The first has the device's own settings.
pub static GUESTS: [Section; super::MAX_PEOPLE - 1] = [
    Section { key: "player2", fields: GuestHandling::FIELDS },
    Section { key: "player3", fields: GuestHandling::FIELDS },
    Section { key: "player4", fields: GuestHandling::FIELDS },
];

impl App {
    /// Of the person who came as this one, from 0.
    fn handling_of_person(&self, person: usize, rules: &Rules) -> Handling {
        let Some(own) = person.checked_sub(1).and_then(|guest| self.profile.settings.guests.get(guest)) else {
            return self.handling_for(rules);
        };

        let factor = if own.drops_at_once { json!("instant") } else { json!(own.soft_drop_factor) };
        let [das, arr] = [own.das, own.arr].map(|milliseconds| f64::from(milliseconds) / 1000.0);
        let json = json!({"das": das, "arr": arr, "softDropFactor": factor, "earlyShift": true, "earlyRescue": true});
        Handling::of_checked(rules, &json)
    }

    /// If the rules are still on their way, it starts when they come.
    pub fn start_versus(&mut self) {
        let (terms, rules) = (self.lineup.terms(), self.lineup.rules());
        if let Err(faults) = terms.check() {
            return self.notify(&faults.to_string());
        }
        self.lineup.starts_on_arrival = rules.is_none();
        let Some(rules) = rules.map(|rules| terms.contest.rules(&rules)) else { return };
        let is_shared = self.lineup.people().count() > 1;
        let people = self.lineup.people_by_arrival().into_iter().filter(|_| is_shared);
        let seating = people.map(|(seat, source)| Seated { source, seat, held: Held::default() }).collect();
        let level = self.start_level().min(*rules.start_levels().end());
        let setup = Setup { level: if self.lineup.rule_set.is_none() { level } else { 0 }, ..Setup::default() };
        self.begin_round(terms, self.own_start(rules, setup), seating);
    }

    /// An entrant with a strength is a rival, and any other a person. All are dealt the same new pieces.
    fn begin_round(&mut self, terms: Terms, mut start: Start, seating: Vec<Seated>) {
        start.setup.seed = self.seed.unwrap_or_else(self.random_seed);
        let seat = |(index, entrant): (u8, &Entrant)| match entrant.strength {
            Some(strength) => Seat::rival(strength, index, terms.contest, &start),
            None => {
                let person = seating.iter().position(|seated| seated.seat == usize::from(index));
                let handling = self.handling_of_person(person.unwrap_or(0), &start.rules);
                Seat::player(Start { handling, ..start.clone() })
            }
        };
        let seats = (0..).zip(&terms.entrants).map(seat).collect();
        let mut round = Match::new(terms, seats, self.now, self.countdown_for(&start.rules));
        round.focus = seating.first().map_or(round.focus, |seated| seated.seat);
        self.begin_session(Session { seating, ..Session::new(round) });
    }

    /// The next round, or once the match is won, a new match. A round is never restarted, since that would undo a loss.
    pub fn play_next_round(&mut self) {
        let is_due = |session: &&mut Session| session.round.is_over() && session.round.can_pause();
        let Some(session) = self.activity.session_mut().filter(is_due) else { return };
        let mut terms = session.round.next_terms();
        if terms.champion().is_some() {
            terms.entrants.iter_mut().for_each(|entrant| entrant.wins = 0);
        }
        let (start, mut seating) = (session.start().clone(), std::mem::take(&mut session.seating));
        seating.iter_mut().for_each(|seated| seated.held = Held::default());
        self.begin_round(terms, start, seating);
    }

    /// The strength after that of the lone rival whom the player has just beaten.
    pub fn next_rival(&self) -> Option<u8> {
        let terms = self.session()?.round.next_terms();
        let [own, Entrant { strength: Some(strength), .. }] = &terms.entrants[..] else { return None };
        let is_lineups = matches!(&self.lineup.places[..], [_, it] if it.occupant == Occupant::Rival(*strength));
        let has_won = terms.champion() == Some(own.team);
        (is_lineups && has_won && usize::from(*strength) < rivals().len()).then(|| strength + 1)
    }

    /// The player goes on in the seat in focus, and rivals in all the others.
    pub(in crate::app) fn take_over_match(&mut self) -> Result<(), Faults> {
        let Some(viewer) = self.viewer() else { return Ok(()) };
        let focus = viewer.round.focus;
        if viewer.replay().claim.tick <= viewer.tick() || viewer.round.outcome().is_some() {
            return Err(Faults::one("", "This seat's round is over here. Go back to an earlier moment to take over."));
        }
        let mut round = Match::retrace(&viewer.recording, viewer.tick())?;
        let start = round.seat().start().clone();
        round.focus = focus;
        for seat in 0..round.seats().len() {
            let Entrant { team, strength, .. } = round.terms().entrants[seat];
            let strength = strength.unwrap_or(STAND_IN);
            if seat == focus {
                round.hand_over(seat, Controller::Player, &Entrant::new("You", team), self.handling_for(&start.rules));
            } else {
                let rival = Controller::rival(strength, seat as u8, round.terms().contest, start.setup.seed);
                let handling = rival_of(strength).skill.handling(&start.rules);
                round.hand_over(seat, rival, &Entrant::rival(strength, team), handling);
            }
        }
        round.restart_clock(self.now, self.countdown_for(&start.rules));
        self.begin_match(round);
        Ok(())
    }
}
