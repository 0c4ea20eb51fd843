//! Undo and redo for changes to the position. Each such change begins a new game, so the old one is put by whole.

use super::Coach;
use crate::app::{App, Session};
use crate::arena::{Match, Seat};
use crate::engine::Game;
use crate::replay::scenario::Start;
use crate::replay::{Log, Timeline};
use crate::training::Finesse;
use std::collections::VecDeque;

const MAX_STEPS: usize = 200;

/// Changes of one kind that follow each other are one step.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Gesture {
    Stroke,
    Typing,
}

struct Snapshot {
    start: Start,
    game: Game,
    log: Log,
    kept_as: Option<u64>,
    undone: Option<Timeline>,
}

#[derive(Default)]
pub(super) struct Edits {
    earlier: VecDeque<Snapshot>,
    later: Vec<Snapshot>,
    pub gesture: Option<Gesture>,
}

impl Edits {
    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.later.is_empty()
    }

    pub fn forget_redo(&mut self) {
        (self.later, self.gesture) = (Vec::new(), None);
    }
}

impl Session {
    /// Puts another game in the place of this one, stopped, and returns the old one.
    fn swap(&mut self, new: Snapshot, now: f64) -> Snapshot {
        let undone = std::mem::replace(&mut self.make_practice().undone, new.undone);
        let (start, game, log) = (self.start().clone(), self.game().clone(), self.log().clone());
        let kept_as = std::mem::replace(&mut self.kept_as, new.kept_as);
        self.round = Match::solo(Seat::player(new.start), now, 0.0);
        let (own_game, own_log) = self.round.game_and_log();
        (*own_game, *own_log) = (new.game, new.log);
        self.set_gravity(game.has_gravity());
        if self.game().tick() >= 0 {
            self.round.restart_clock(now, 0.0);
        }
        self.round.freeze(now);
        (self.ended_at, self.hinting, self.finesse) = (None, None, Finesse::default());
        self.finesse.begin_piece(self.round.game(), &self.round.seat().log().entries);
        if let Some(coach) = self.practice.as_mut().and_then(|practice| practice.coach.as_mut()) {
            *coach = Coach::new(coach.makes_retry);
        }
        Snapshot { start, game, log, kept_as, undone }
    }

    /// Begins a new game from a changed position, as a step that can be undone.
    pub(super) fn begin_from(&mut self, start: Start, gesture: Option<Gesture>, now: f64) {
        let (game, log) = (start.game(), Log::default());
        let old = self.swap(Snapshot { start, game, log, kept_as: None, undone: None }, now);
        let practice = self.make_practice();
        (practice.is_chosen, practice.lesson.drill) = (true, None);
        let edits = &mut practice.edits;
        if gesture.is_none() || edits.gesture != gesture {
            edits.earlier.push_back(old);
        }
        if edits.earlier.len() > MAX_STEPS {
            edits.earlier.pop_front();
        }
        (edits.later, edits.gesture) = (Vec::new(), gesture);
    }
}

impl App {
    pub(super) fn step_through_edits(&mut self, is_redo: bool) {
        let Some(session) = self.activity.session_mut() else { return };
        let edits = &mut session.make_practice().edits;
        let Some(wanted) = (if is_redo { edits.later.pop() } else { edits.earlier.pop_back() }) else { return };
        let left = session.swap(wanted, self.now);
        let edits = &mut session.make_practice().edits;
        edits.gesture = None;
        if is_redo {
            edits.earlier.push_back(left)
        } else {
            edits.later.push(left)
        }
        self.navigation.beneath.clear();
        self.show(crate::app::Screen::Practice);
        self.save_unfinished();
        self.refresh();
    }
}
