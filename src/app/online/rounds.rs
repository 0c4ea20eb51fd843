//! Moving between a room's lobby and its rounds. A round is the session while the player looks at it, and is parked
//! in the visit otherwise.

use crate::app::{Activity, App, Screen};
use crate::arena::Match;
use crate::net::RoundEnding;

/// After the end of a round, its results give way to the lobby.
const RESULTS_MILLISECONDS: f64 = 8000.0;

impl App {
    /// The session's match, if it is a round of the room.
    pub fn online_round(&self) -> Option<&Match> {
        self.session().map(|session| &session.round).filter(|round| round.shares_its_clock())
    }

    /// Shows the lobby, unless the player still has a well to play in.
    pub fn return_to_room(&mut self) {
        if self.online_round().is_some_and(|round| round.seat().is_player() && !round.seat().is_done()) {
            return self.resume();
        }
        if self.screen() != Screen::Lobby {
            self.leave_game();
            self.navigation.beneath = vec![Screen::Menu];
            self.show(Screen::Lobby);
        }
        self.refresh();
    }

    pub fn show_round(&mut self) {
        if let Some(played) = self.online.visit.as_mut().and_then(|visit| visit.parked.take()) {
            self.begin_match(played);
        }
    }

    pub fn watch_last_round(&mut self) {
        let Some(played) = self.online.visit.as_ref().and_then(|visit| visit.parked.as_ref()) else { return };
        let seat = played.focus;
        self.watch(Ok(played.recording()));
        self.focus_on(seat);
    }

    /// For when the session gives way to something else. A player who walks away from a round gives it up.
    pub(in crate::app) fn park_round(&mut self) {
        if self.online_round().is_some()
            && let Activity::Playing(mut session) = std::mem::take(&mut self.activity)
            && let Some(visit) = &mut self.online.visit
        {
            session.round.concede();
            visit.parked = Some(session.round);
        }
    }

    /// A player is taken to the round from wherever they are, and a spectator only from the room.
    pub(super) fn begin_online_round(&mut self, played: Match) {
        let is_in_room = self.online_round().is_some() || self.screen() == Screen::Lobby;
        self.park_round();
        let Some(visit) = &mut self.online.visit else { return };
        visit.parked = Some(played);
        visit.verdicts_told.clear();
        if is_in_room || visit.room.round().is_some_and(|round| round.own_seat().is_some()) {
            self.show_round();
        }
    }

    pub(super) fn close_online_round(&mut self) {
        let ending = self.online.visit.as_ref().and_then(|visit| visit.room.round()?.ending());
        let ended_at = self.session().and_then(|session| session.ended_at);
        let has_shown_results = self.screen() == Screen::Results
            && ended_at.is_some_and(|ended_at| self.now - ended_at > RESULTS_MILLISECONDS);
        if self.online_round().is_some() && (ending == Some(RoundEnding::Void) || has_shown_results) {
            self.park_round();
            self.return_to_room();
        }
    }
}
