//! Undo and redo by piece. Both are a seek in the game's own replay, followed by a take-over.

use super::edits::Edits;
use crate::app::{App, Screen, Session};
use crate::replay::{Playback, Timeline};
use crate::tuning::Handling;
use std::rc::Rc;

impl Session {
    /// Makes a moment of a replay the present. Keys that were down then are let go.
    pub(in crate::app) fn go_on_from(&mut self, moment: Playback, handling: Handling, has_gravity: bool) {
        let (game, log) = self.round.game_and_log();
        (*log, *game) = (moment.log_so_far(), moment.game);
        log.adjust(game, handling, has_gravity);
        log.is_assisted = true;
        game.skip_waits();
        game.take_events();
        self.finesse.begin_piece(game, &log.entries);
    }
}

impl App {
    /// A game that has reached its results stays as it ended, unless it was practice.
    fn rewindable(&self) -> Option<&Session> {
        let is_stopped = matches!(self.screen(), Screen::Paused | Screen::Practice | Screen::Results);
        let is_in_game = self.screen().is_playing() || is_stopped && self.practice().is_some();
        let is_open = |session: &&Session| session.ended_at.is_none() || session.practice.is_some();
        self.session().filter(|session| is_in_game && !session.round.is_versus() && !session.is_drill()).filter(is_open)
    }

    fn can_step_through_edits(&self, can: fn(&Edits) -> bool) -> bool {
        self.rewindable().and(self.practice()).is_some_and(|practice| can(&practice.edits))
    }

    pub fn can_undo(&self) -> bool {
        self.can_undo_piece() || self.can_step_through_edits(Edits::can_undo)
    }

    pub fn can_redo(&self) -> bool {
        self.can_redo_piece() || self.can_step_through_edits(Edits::can_redo)
    }

    fn can_undo_piece(&self) -> bool {
        self.rewindable().is_some_and(|session| session.game().tally().pieces > 0 || session.game().hold_is_spent())
    }

    fn can_redo_piece(&self) -> bool {
        let undone = self.practice().and_then(|practice| practice.undone.as_ref());
        self.rewindable()
            .zip(undone)
            .is_some_and(|(session, undone)| session.game().tally().pieces < undone.locks.len() as u64)
    }

    /// Takes back a hold made with this piece, or else the last piece, or else the last change to the position.
    pub fn undo(&mut self) {
        if self.can_undo_piece() {
            self.rewind(|locked, has_held| locked.checked_sub(usize::from(!has_held)));
        } else if self.can_undo() {
            self.step_through_edits(false);
        }
    }

    pub fn redo(&mut self) {
        if self.can_redo_piece() {
            self.rewind(|locked, _| Some(locked + 1));
        } else if self.can_redo() {
            self.step_through_edits(true);
        }
    }

    /// `choose` gets the number of locks so far and whether the piece in play came by a hold, and says how many stay.
    pub(super) fn rewind(&mut self, choose: fn(usize, bool) -> Option<usize>) {
        self.take_help();
        let Some(session) = self.activity.session_mut() else { return };
        let (game, timeline) =
            (session.round.game(), session.practice.as_mut().and_then(|practice| practice.undone.take()));
        let locked = game.tally().pieces as usize;
        let Some(kept) = choose(locked, game.hold_is_spent() && game.piece().is_some()) else { return };
        let (handling, has_gravity) = (*game.handling(), game.has_gravity());
        let timeline = timeline.unwrap_or_else(|| {
            let mut timeline = Timeline::new(Rc::new(session.replay()));
            timeline.check_some(u64::MAX);
            timeline
        });
        // Without waits, pieces can lock on the same tick. They then go and come together.
        let moment = if kept > locked { timeline.after_pieces(kept) } else { timeline.before_piece(kept) };
        session.go_on_from(moment, handling, has_gravity);
        session.round.restart_clock(self.now, 0.0);
        session.make_practice().undone = Some(timeline);
        if session.ended_at.take().is_some() {
            session.kept_as = None;
        }
        if self.navigation.shown == Screen::Practice && session.game().ending().is_none() {
            session.round.freeze(self.now);
            self.save_unfinished();
            self.refresh();
        } else {
            self.navigation.beneath.clear();
            self.run_on();
        }
    }
}
