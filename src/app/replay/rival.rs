//! Racing a replay: the same pieces, with the recorded game running alongside.

use crate::app::summary::standing_text;
use crate::app::{App, Best, Session};
use crate::arena::{Contest, Match, Seat, Terms};
use crate::replay::scenario::Start;
use crate::replay::{Playback, Replay, Status};
use crate::tuning::Faults;
use crate::tuning::tables::BestBy;
use std::rc::Rc;

/// The second seat of such a race.
pub struct Rival<'a> {
    pub playback: &'a Playback,
}

pub(in crate::app) fn race_against(replay: Rc<Replay>, start: Start, now: f64, countdown: f64) -> Match {
    let seats = vec![Seat::player(start), Seat::replay(Playback::new(replay))];
    Match::new(Terms::between(Contest::Alongside, &["YOU", "RIVAL"]), seats, now, countdown)
}

impl Session {
    pub fn rival(&self) -> Option<Rival<'_>> {
        self.round.seats().iter().find_map(Seat::playback).map(|playback| Rival { playback })
    }
}

impl Rival<'_> {
    pub fn replay(&self) -> &Rc<Replay> {
        &self.playback.replay
    }

    pub fn caption(&self) -> String {
        match self.playback.is_at_end().then(|| self.final_figures()).flatten() {
            Some(figures) => figures.headline(&self.replay().start.rules),
            None => standing_text(&self.playback.game),
        }
    }

    /// Nothing where it never reached the goal that it is timed to.
    fn final_figures(&self) -> Option<Best> {
        if self.replay().start.rules.mode.best_by() != BestBy::Counter {
            return self.replay().figures();
        }
        let mut rest = self.playback.clone();
        rest.run_to(self.replay().claim.tick);
        Some(Best::of(&rest.game))
    }

    /// Who won, for the results.
    pub fn verdict(&self, session: &Session) -> String {
        let by = session.start().rules.mode.best_by();
        // A score of nothing is no best, but it is a result.
        let own = session.earned_best().or((!by.is_lower_better()).then(|| Best::of(session.game())));
        let (own, rival) = match (own, self.final_figures()) {
            (Some(own), Some(rival)) => (own, rival),
            (Some(_), None) => return "You won the race: your rival did not finish.".to_owned(),
            (None, Some(rival)) => return format!("Your rival won with {}.", rival.headline(&session.start().rules)),
            (None, None) => return "Neither of you finished.".to_owned(),
        };
        match own.measure(by).abs_diff(rival.measure(by)) {
            0 => "A dead heat.".to_owned(),
            margin => {
                let winner = if own.beats(Some(rival), by) { "You" } else { "Your rival" };
                format!("{winner} won by {}.", Best::measure_text(margin, by))
            }
        }
    }
}

impl Replay {
    /// What it claims, as a best would be ranked. A claim holds no counter.
    pub fn figures(&self) -> Option<Best> {
        let (claim, rules) = (&self.claim, &self.start.rules);
        let is_time_up = (1..=claim.tick).contains(&rules.mode.time_limit.ticks);
        let has_finished = claim.status == Status::Finished && !self.log.was_stopped() && !is_time_up;
        let milliseconds = rules.pace.milliseconds(claim.tick);
        let figures =
            Best { score: claim.score, lines: claim.lines, milliseconds, pieces: claim.pieces, ..Best::default() };
        let by = rules.mode.best_by();
        (by != BestBy::Counter && (has_finished || !by.is_lower_better())).then_some(figures)
    }
}

impl App {
    pub fn race(&mut self, replay: Rc<Replay>) {
        let countdown = self.countdown_for(&replay.start.rules);
        self.race_after(replay, countdown);
    }

    pub(in crate::app) fn race_after(&mut self, replay: Rc<Replay>, countdown: f64) {
        let start = Start { handling: self.handling_for(&replay.start.rules), ..replay.start.clone() };
        let round = race_against(replay, start, self.now, countdown);
        self.begin_session(Session { keeps_seed: true, longest_countdown: countdown, ..Session::new(round) });
    }

    /// Races a stored replay, or says why not.
    pub fn race_if_sound(&mut self, replay: Result<Replay, Faults>) {
        match replay.map(Rc::new).and_then(|replay| replay.verify().map(|_| replay)) {
            Ok(replay) => self.race(replay),
            Err(faults) => self.notify(&faults.to_string()),
        }
    }
}
