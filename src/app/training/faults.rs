//! Counting finesse as the player plays. It tells nothing about the pieces to come, so it is no help.

use crate::app::replay::live::FaultAnswer;
use crate::app::{App, Cue, MenuSound, Session};
use crate::arena::SeatEvent;

impl Session {
    /// Returns whether a piece has just locked with wasted presses.
    pub(in crate::app) fn follow_finesse(&mut self, events: &[SeatEvent]) -> bool {
        let own = events.iter().filter(|it| it.seat == self.round.focus).map(|it| &it.event);
        !self.round.is_versus() && self.finesse.follow(self.round.game(), &self.round.seat().log().entries, own)
    }
}

impl App {
    /// Does what the settings ask for at a fault. Returns true if that was to begin again.
    pub(in crate::app) fn answer_fault(&mut self) -> bool {
        let answer = self.profile.settings.live_figures.on_fault;
        // The piece that wins the game is forgiven.
        let restarts = answer == FaultAnswer::Restart && self.session().is_some_and(|session| !session.round.is_over());
        if restarts {
            self.restart();
        }
        if restarts || answer == FaultAnswer::Sound {
            self.cues.push(Cue::Menu(MenuSound::Back));
        }
        restarts
    }

    /// Call when a finger has dragged the piece.
    pub fn note_drag(&mut self) {
        if let Some(session) = self.activity.session_mut() {
            session.finesse.counts_drags = true;
        }
    }
}
