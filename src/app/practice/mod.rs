//! Practice in any variant: undo and redo, gravity off, a position of one's own, and finesse coaching.

mod edits;
mod position;
mod undo;

pub use position::LinkedPosition;

use super::training::Lesson;
use super::{App, Cue, MenuSound, Screen, Session};
use crate::arena::SeatEvent;
use crate::engine::EventKind;
use crate::model::Piece;
use crate::replay::Timeline;
use crate::replay::scenario::Start;
use crate::training::Finesse;

/// Shows the shortest presses after a piece that had too many.
#[derive(Clone, Copy)]
pub struct Coach {
    pub makes_retry: bool,
    target: Option<Piece>,
}

impl Coach {
    fn new(makes_retry: bool) -> Coach {
        Coach { makes_retry, target: None }
    }

    /// Where the piece that is being tried again went.
    pub fn target(&self) -> Option<Piece> {
        self.target
    }
}

#[derive(Default)]
pub struct Practice {
    /// The player asked for practice, so a restart is practice too. After a mere undo it is an ordinary game.
    pub is_chosen: bool,
    pub coach: Option<Coach>,
    pub lesson: Lesson,
    /// What the well is painted with, besides rubbing out; garbage by default.
    pub brush: Option<u8>,
    /// The game as it was before the undos, until another piece locks.
    undone: Option<Timeline>,
    edits: edits::Edits,
}

impl Session {
    /// From here on the game sets no best.
    pub(super) fn make_practice(&mut self) -> &mut Practice {
        self.is_new_best = false;
        self.practice.get_or_insert_default()
    }

    fn set_gravity(&mut self, has_gravity: bool) {
        let (game, log) = self.round.game_and_log();
        if game.has_gravity() != has_gravity {
            log.adjust(game, *game.handling(), has_gravity);
        }
    }
}

impl App {
    pub fn practice_mut(&mut self) -> Option<&mut Practice> {
        self.activity.session_mut()?.practice.as_mut()
    }

    /// The menu's mode, with no countdown.
    pub fn practise(&mut self) {
        self.begin_practice(self.picked_start(), self.picked_seed().is_some(), true, Practice::default());
    }

    fn begin_practice(&mut self, start: Start, keeps_seed: bool, has_gravity: bool, tools: Practice) {
        let mut session = Session::solo(start, self.now);
        session.keeps_seed = keeps_seed;
        *session.make_practice() = Practice { is_chosen: true, ..tools };
        session.set_gravity(has_gravity);
        self.begin_session(session);
    }

    /// With the same tools in force. A pattern deals another queue.
    pub(super) fn restart_practice(&mut self, mut start: Start) {
        let Some(practice) = self.practice_mut() else { return };
        let lesson = std::mem::take(&mut practice.lesson);
        if let Some(pattern) = &lesson.pattern {
            start.setup.queue = pattern.deal((self.random_seed)());
        }
        self.begin_lesson(start, lesson);
    }

    /// With the tools of the practice in hand, if there is any.
    pub(super) fn begin_lesson(&mut self, start: Start, lesson: Lesson) {
        let coach = self.practice().and_then(|practice| Some(Coach::new(practice.coach?.makes_retry)));
        let session = self.session().filter(|session| session.practice.is_some());
        let (keeps_seed, has_gravity) = session.map_or((false, true), |it| (it.keeps_seed, it.game().has_gravity()));
        self.begin_practice(start, keeps_seed, has_gravity, Practice { coach, lesson, ..Practice::default() });
    }

    /// Stops the game, with its well in sight.
    pub fn open_practice_tools(&mut self) {
        self.pause();
        if self.screen() == Screen::Paused && self.practice().is_some() {
            self.show(Screen::Practice);
        }
    }

    pub fn set_gravity(&mut self, has_gravity: bool) {
        if let Some(session) = self.activity.session_mut().filter(|session| session.practice.is_some()) {
            session.set_gravity(has_gravity);
        }
    }

    /// `None` for no coaching, else whether a piece with wasted presses has to be placed again.
    pub fn set_coaching(&mut self, makes_retry: Option<bool>) {
        if let Some(Session { practice: Some(practice), round, finesse, .. }) = self.activity.session_mut() {
            practice.coach = makes_retry.map(Coach::new);
            *finesse = Finesse::default();
            finesse.begin_piece(round.game(), &round.seat().log().entries);
        }
    }

    /// Sees each event of a practice game, before the game is taken to have ended. Returns true if the coach has
    /// taken the piece back, which it may if that had wasted presses.
    pub(super) fn follow_practice(&mut self, events: &[SeatEvent], has_fault: bool) -> bool {
        let Some(Session { practice: Some(practice), round, .. }) = self.activity.session_mut() else { return false };
        let mut must_retry = false;
        for event in events.iter().filter(|it| it.seat == round.focus).map(|it| &it.event) {
            let EventKind::Lock { piece, .. } = event.what else { continue };
            practice.undone = None;
            practice.edits.forget_redo();
            self.needs_redraw = true;
            if let Some(run) = &mut practice.lesson.drill {
                run.follow(round.game().rules(), piece, &self.profile.store, self.now);
            } else if let Some(coach) = &mut practice.coach {
                must_retry = has_fault && coach.makes_retry;
                coach.target = must_retry.then_some(piece);
            }
        }
        if must_retry {
            self.cues.push(Cue::Menu(MenuSound::Back));
            self.rewind(|locked, _| locked.checked_sub(1));
            if let Some(practice) = self.practice_mut() {
                practice.undone = None;
            }
        }
        must_retry
    }
}
