//! A game's way from the countdown to the results.

use super::practice::Practice;
use super::settings::{HANDLING, PREFERENCES};
use super::{Activity, App, Cue, Screen, Session, best_key};
use crate::arena::{LASTING_KEYS, Match, Seat};
use crate::engine::{EventKind, Setup};
use crate::model::Action;
use crate::replay::scenario::Start;
use crate::tuning::{Handling, Rules};
use serde_json::Value;
use std::rc::Rc;

/// Whoever tries again already has their hands on the keys.
const RETRY_COUNTDOWN_MILLISECONDS: f64 = 1000.0;

impl App {
    /// The tools of the game in hand, if it is practice.
    pub fn practice(&self) -> Option<&Practice> {
        self.session()?.practice.as_ref()
    }

    /// The player's handling under these rules.
    pub fn handling_for(&self, rules: &Rules) -> Handling {
        Handling::of_checked(rules, &self.own_handling(rules))
    }

    /// A start with the player's handling.
    pub fn own_start(&self, rules: Rc<Rules>, setup: Setup) -> Start {
        Start { handling: self.handling_for(&rules), rules, setup }
    }

    /// The player's handling as a scenario's `handling` would state it.
    pub(super) fn own_handling(&self, rules: &Rules) -> Value {
        let mut own = self.profile.settings.json(&HANDLING);
        // A variant can remove the preset that the player picked.
        if own["preset"].as_str().is_some_and(|id| rules.tables.handling_presets.get(id).is_none()) {
            own["preset"] = Value::Null;
        }
        // Scenarios and old replays have these off, as the first release played.
        for key in ["earlyShift", "earlyRescue"] {
            if own[key].is_null() {
                own[key] = true.into();
            }
        }
        own
    }

    /// In milliseconds: the tables', unless the player has shortened it.
    pub fn countdown_for(&self, rules: &Rules) -> f64 {
        let tables = rules.tables.logic.count_down.countdown.seconds;
        let is_set = !self.profile.settings.stored(PREFERENCES.key, "countdownSeconds").is_null();
        let own = self.profile.settings.preferences.longest_countdown;
        1000.0 * if is_set { tables.min(own) } else { tables }
    }

    /// Starts a game for one.
    pub fn begin(&mut self, start: Start, keeps_seed: bool) {
        let countdown = self.countdown_for(&start.rules);
        self.begin_after(start, keeps_seed, countdown);
    }

    fn begin_after(&mut self, start: Start, keeps_seed: bool, countdown: f64) {
        let round = Match::solo(Seat::player(start), self.now, countdown);
        self.begin_session(Session { keeps_seed, longest_countdown: countdown, ..Session::new(round) });
    }

    pub fn begin_match(&mut self, round: Match) {
        self.begin_session(Session::new(round));
    }

    pub fn begin_session(&mut self, mut session: Session) {
        // A direction held through a restart keeps charging.
        if let Some(last) = self.session().filter(|last| self.screen().is_playing() && last.ended_at.is_none()) {
            for key in LASTING_KEYS.into_iter().filter(|key| last.game().will_be_down(*key)) {
                session.round.press(session.round.focus, key, true, self.now);
            }
        }
        self.take_up(session);
        self.run_on();
    }

    /// Puts a session in the place of whatever is in hand.
    pub(super) fn take_up(&mut self, mut session: Session) {
        self.leave_game();
        if !session.round.is_versus() || session.start().rules.mode.is_puzzle {
            let rules = &session.start().rules;
            let known = self.modes.iter().find(|entry| Rc::ptr_eq(&entry.rules, rules));
            session.best_key = known.map_or_else(|| best_key(rules), |entry| entry.best_key.clone());
        }
        self.cues.push(Cue::Started);
        self.activity = Activity::Playing(Box::new(session));
        self.navigation.beneath.clear();
    }

    /// The same mode again, with the player's present handling.
    pub fn restart(&mut self) {
        if self.drill_run().is_some() {
            return self.repeat_drill();
        }
        let Some(session) = self.session() else { return self.seek(0) };
        if session.round.is_versus() {
            return self.play_next_round();
        }
        if self.has_outdated_rules() {
            self.choose_mode(&session.start().rules.mode_key.clone());
            return self.play();
        }
        let mut start = Start { handling: self.handling_for(&session.start().rules), ..session.start().clone() };
        if !session.keeps_seed {
            start.setup.seed = (self.random_seed)();
        }
        let (keeps_seed, rival) = (session.keeps_seed, session.rival().map(|rival| rival.replay().clone()));
        let is_practice = session.practice.as_ref().is_some_and(|practice| practice.is_chosen);
        let countdown = self.countdown_for(&start.rules).min(RETRY_COUNTDOWN_MILLISECONDS);
        self.forget_unfinished();
        if let Some(session) = self.activity.session_mut() {
            session.saving.is_given_up = true;
        }
        match rival {
            _ if is_practice => self.restart_practice(start),
            Some(rival) => self.race_after(rival, countdown),
            None => self.begin_after(start, keeps_seed, countdown),
        }
    }

    pub(super) fn leave_game(&mut self) {
        self.close_viewer();
        self.park_round();
        self.count_unfinished_game();
        self.save_unfinished();
        self.activity = Activity::default();
    }

    /// It counts as it stands, as with END GAME.
    fn count_unfinished_game(&mut self) {
        if self.session().is_some_and(|session| session.ended_at.is_none()) {
            self.put_on_record();
        }
    }

    pub(super) fn put_on_record(&mut self) {
        let mut activity = std::mem::take(&mut self.activity);
        if let Some(session) = activity.session_mut() {
            session.put_on_record(&self.profile.store, (self.date)());
            self.add_to_progress(session);
        }
        self.activity = activity;
    }

    /// Call before any help is given. From then on the game sets no best; one that it has already set stands.
    pub fn take_help(&mut self) {
        if self.session().is_some_and(|session| session.is_new_best) {
            self.count_unfinished_game();
        }
        let Some(session) = self.activity.session_mut() else { return };
        let did_count = session.why_no_best().is_none();
        session.round.game_and_log().1.is_assisted = true;
        if did_count {
            self.save_unfinished();
            self.notify("With help, this game sets no best.");
        }
    }

    /// A key change for the seat in focus.
    pub fn press(&mut self, action: Action, pressed: bool, stamp: f64) {
        self.press_at(self.session().map_or(0, |session| session.round.focus), action, pressed, stamp);
    }

    pub fn press_at(&mut self, seat: usize, action: Action, pressed: bool, stamp: f64) {
        let is_playing = self.screen().is_playing();
        if let Some(session) = self.activity.session_mut().filter(|_| is_playing) {
            session.round.press(seat, action, pressed, stamp);
            self.collect_events();
        }
    }

    /// A match that cannot pause only lets go of the keys.
    pub fn pause(&mut self) {
        if !self.screen().is_playing() {
            return;
        }
        let handling = self.handling_for(self.rules_in_force());
        let Some(session) = self.activity.session_mut() else { return };
        session.round.pause(self.now);
        session.handling_at_pause = Some(handling);
        let has_paused = session.round.clock().is_paused();
        self.collect_events();
        if self.session().is_some_and(|session| session.ended_at.is_some()) {
            self.show(Screen::Results);
        } else if has_paused {
            self.show(Screen::Paused);
        }
        // Closing the tab pauses too, and is how a game without an end is often left.
        if self.rules_in_force().mode.fresh_start {
            self.count_unfinished_game();
        }
        self.save_unfinished();
    }

    /// What the pause key does. Under the menu, a match that cannot pause plays on.
    pub fn open_pause_menu(&mut self) {
        self.pause();
        if self.screen().is_playing() {
            self.show(Screen::Paused);
        }
    }

    pub fn resume(&mut self) {
        let countdown = if self.practice().is_some() { 0.0 } else { self.countdown_for(self.rules_in_force()) };
        let (handling, is_playing) = (self.handling_for(self.rules_in_force()), self.screen().is_playing());
        let Some(session) = self.activity.session_mut().filter(|it| !is_playing && it.ended_at.is_none()) else {
            return;
        };
        // Only a change counts, since a host page may have started this game with a handling of its own.
        if session.handling_at_pause.take().is_some_and(|before| before != handling) {
            session.round.change_handling(session.round.focus, handling);
        }
        session.round.resume(self.now, countdown);
        session.longest_countdown = session.longest_countdown.max(countdown);
        self.navigation.beneath.clear();
        self.run_on();
    }

    /// END GAME: straight to the results, with the game as it stands. A match elsewhere goes on without the player.
    pub fn end_game(&mut self) {
        let Some(session) = self.activity.session_mut().filter(|session| session.ended_at.is_none()) else { return };
        session.round.concede();
        let is_over = session.round.is_over();
        self.collect_events();
        if is_over { self.show(Screen::Results) } else { self.resume() }
    }

    /// Shows the game again, in its countdown or in play.
    pub(super) fn run_on(&mut self) {
        if let Some(session) = self.activity.session_mut() {
            session.countdown_shown = None;
        }
        self.refresh();
        self.advance_game();
    }

    pub(super) fn advance_game(&mut self) {
        let (now, is_playing) = (self.now, self.screen().is_playing());
        let Some(session) = self.activity.session_mut() else { return };
        let is_shown = is_playing || session.countdown_shown.is_none();
        if !is_shown && (session.round.can_pause() || session.ended_at.is_some()) {
            return;
        }
        let caption = |session: &Session| session.rival().map(|rival| rival.caption());
        let before = caption(session);
        session.round.advance(now);
        self.needs_redraw |= caption(session) != before;
        let count = (session.round.clock().countdown_left(now) / 1000.0 - 1e-9).ceil() as u32;
        // A frame's time can lie a little before the moment at which the countdown began.
        if is_shown && session.countdown_shown.is_none_or(|shown| count < shown) {
            session.countdown_shown = Some(count);
            self.show(if count > 0 { Screen::Countdown } else { Screen::Play });
            self.cues.push(Cue::Countdown(count));
        }
        self.collect_events();
        self.follow_best();
        self.save_game_if_due();
        self.advance_tips();
        let delay = if is_shown { self.rules_in_force().tables.logic.open_results.delay.seconds * 1000.0 } else { 0.0 };
        if self.session().and_then(|session| session.ended_at).is_some_and(|ended_at| now >= ended_at + delay) {
            self.show(Screen::Results);
        }
    }

    fn collect_events(&mut self) {
        let Some(session) = self.activity.session_mut() else { return };
        let events = session.round.take_events();
        let has_fault = session.follow_finesse(&events);
        let is_taken_back = match session.practice {
            Some(_) => self.follow_practice(&events, has_fault),
            None => has_fault && self.answer_fault(),
        };
        if is_taken_back {
            return;
        }
        let Some(session) = self.activity.session_mut() else { return };
        let has_locked = events.iter().any(|it| matches!(it.event.what, EventKind::Lock { .. }));
        let has_just_ended = session.round.is_over() && session.ended_at.is_none();
        let never_ends = session.start().rules.mode.fresh_start;
        self.needs_redraw |= events.iter().any(|it| matches!(it.event.what, EventKind::End(_)));
        self.cues.extend(events.into_iter().map(Cue::from));
        if !session.is_decided && session.round.outcome().is_some() {
            session.is_decided = true;
            self.cues.push(Cue::Decided);
        }
        if has_just_ended {
            session.ended_at = Some(self.now);
            self.cues.push(Cue::Ended);
        }
        if has_just_ended {
            self.begin_study();
            self.put_on_record();
            self.forget_unfinished();
        } else if let Some(session) = self.activity.session_mut().filter(|_| has_locked && never_ends) {
            session.save_best(&self.profile.store);
        }
    }
}
