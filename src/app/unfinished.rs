//! Games that are not over, saved as they go so that CONTINUE can take them up.
//!
//! Each has an entry of its own, and is in the hands of the tab that saved it last.

use super::journey::Counted;
use super::journey::daily::Date;
use super::replay::{KeptGame, in_base64, race_against, replay_in_base64};
use super::{Activity, App, Screen, Session};
use crate::arena::{Match, Seat};
use crate::replay::Timeline;
use crate::tuning::Faults;
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;
use std::rc::Rc;

const PREFIX: &str = "unfinished:";
const VERSION: u32 = 1;
/// Past this many, the shortest is counted as it stands and moves to the list of replays.
const MAX_UNFINISHED: usize = 8;
const SHORTEST_INTERVAL_MILLISECONDS: f64 = 500.0;
/// A save writes the whole log, so a long game is saved less often.
const MILLISECONDS_FOR_AN_ENTRY: f64 = 0.1;

#[derive(Default, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Unfinished {
    #[serde(flatten)]
    pub game: KeptGame,
    /// The daily game's number, where this is one.
    pub daily: Option<u64>,
    /// Earlier releases did not store it.
    pieces: Option<u64>,
    keeps_seed: bool,
    is_new_best: bool,
    kept_as: Option<u64>,
    counted: Counted,
    /// Set in practice: whether the player asked for it.
    is_chosen_practice: Option<bool>,
    /// The replay that is being raced, in base64.
    rival: Option<String>,
}

/// Where and when a session was last saved.
#[derive(Clone, Default)]
pub struct Saving {
    key: Option<String>,
    /// The entry as this tab last read or wrote it.
    text: Option<String>,
    pieces: u64,
    next_at: f64,
    /// The player has asked to begin again.
    pub(super) is_given_up: bool,
}

impl Unfinished {
    /// Stopped where it was saved, with every key let go.
    fn session(&self, now: f64) -> Result<Session, Faults> {
        let replay = Rc::new(self.game.open()?);
        let mut timeline = Timeline::new(replay.clone());
        timeline.check_some(u64::MAX).transpose()?;
        let (start, moment) = (replay.start.clone(), timeline.at(replay.claim.tick));
        let mut session = Session::new(match self.rival.as_deref().and_then(|rival| replay_in_base64(rival).ok()) {
            Some(rival) => race_against(Rc::new(rival), start, now, 0.0),
            None => Match::solo(Seat::player(start), now, 0.0),
        });
        let (game, log) = session.round.game_and_log();
        (*log, *game) = (moment.log_so_far(), moment.game);
        log.adjust(game, *game.handling(), game.has_gravity());
        game.take_events();
        session.finesse.begin_piece(game, &log.entries);
        session.round.restart_clock(now, 0.0);
        session.round.freeze(now);
        if let Some(is_chosen) = self.is_chosen_practice {
            session.make_practice().is_chosen = is_chosen;
        }
        (session.keeps_seed, session.is_new_best, session.kept_as) = (self.keeps_seed, self.is_new_best, self.kept_as);
        session.counted_totals = self.counted.clone();
        Ok(session)
    }
}

impl App {
    /// With their keys, the latest first.
    pub fn unfinished_games(&self) -> Vec<(String, Unfinished)> {
        let store = &self.profile.store;
        let read = |key: String| store.load(&key, VERSION).map(|game| (key, game));
        let mut games: Vec<(String, Unfinished)> =
            store.keys_under(PREFIX).into_iter().rev().filter_map(read).collect();
        games.sort_by_key(|(_, unfinished)| Reverse(unfinished.game.date));
        games
    }

    /// Saves the game in hand if a piece has locked since the last time, and that is long enough ago.
    pub(super) fn save_game_if_due(&mut self) {
        let is_due = |it: &Session| it.game().tally().pieces != it.saving.pieces && self.now >= it.saving.next_at;
        if self.session().is_some_and(is_due) {
            self.save_unfinished();
        }
    }

    pub(super) fn save_unfinished(&mut self) {
        let is_worth_it = |session: &&Session| {
            let has_begun =
                session.game().tally().pieces > 0 || session.saving.key.is_some() || session.has_own_position();
            has_begun
                && !session.is_drill()
                && !session.saving.is_given_up
                && session.game().ending().is_none()
                && !session.round.is_versus()
        };
        let Some(session) = self.session().filter(is_worth_it) else { return };
        let (date, pieces) = ((self.date)(), session.game().tally().pieces);
        let unfinished = Unfinished {
            game: KeptGame::of(session, date),
            daily: self.day_of(session.start().setup.seed, &session.best_key).map(Date::number),
            pieces: Some(pieces),
            keeps_seed: session.keeps_seed,
            is_new_best: session.is_new_best,
            kept_as: session.kept_as,
            counted: session.counted_totals.clone(),
            is_chosen_practice: session.practice.as_ref().map(|practice| practice.is_chosen),
            rival: session.rival().map(|rival| in_base64(rival.replay())),
        };
        let Some(key) = session.saving.key.clone().or_else(|| self.make_place_for(&unfinished)) else { return };
        let (store, Some(session)) = (&self.profile.store, self.activity.session_mut()) else { return };
        store.write(&key, VERSION, &unfinished);
        let interval = SHORTEST_INTERVAL_MILLISECONDS + session.log().entries.len() as f64 * MILLISECONDS_FOR_AN_ENTRY;
        let (text, next_at) = (store.read_text(&key), self.now + interval);
        session.saving = Saving { key: Some(key), text, pieces, next_at, is_given_up: false };
    }

    /// The key for a game's first save. There is none for a position that is kept already, as one from a link is when
    /// the page is reloaded.
    fn make_place_for(&mut self, new: &Unfinished) -> Option<String> {
        let mut others = self.unfinished_games();
        if new.pieces == Some(0) && others.iter().any(|(_, other)| other.game.replay == new.game.replay) {
            return None;
        }
        let mut keys = (new.game.date..).map(|number| format!("{PREFIX}{number:016}"));
        let key = keys.find(|key| self.profile.store.read_text(key).is_none());
        // A few games that were only tried must not end a long one.
        others.sort_by_key(|(_, other)| Reverse(other.pieces.unwrap_or(u64::MAX)));
        others.iter().skip(MAX_UNFINISHED - 1).for_each(|(shorter, _)| self.count_as_it_stands(shorter));
        key
    }

    /// Drops the stopped game in hand once another tab has saved it, since saving it here would undo what was played there.
    pub(super) fn let_go_of_moved_game(&mut self) {
        let Some(Saving { key: Some(key), text, .. }) = self.session().map(|session| &session.saving) else { return };
        let stored = self.profile.store.read_text(key);
        if self.screen().is_playing() || stored.is_none() || stored == *text {
            return;
        }
        self.activity = Activity::default();
        let shows_game = |screen: &Screen| matches!(screen, Screen::Paused | Screen::Practice);
        self.navigation.beneath.retain(|screen| !shows_game(screen));
        if shows_game(&self.screen()) {
            self.go_to_menu();
        }
        self.notify("Your game has gone on in another tab. CONTINUE takes it up from there.");
    }

    /// For when the game in hand is over, or is begun again.
    pub(super) fn forget_unfinished(&mut self) {
        if let Some(key) = self.activity.session_mut().and_then(|session| session.saving.key.take()) {
            self.profile.store.remove(&key);
        }
    }

    fn restore(&self, key: &str) -> Result<Session, Faults> {
        let gone = || Faults::one("", "That game has been finished in another tab");
        let mut session = self.profile.store.load::<Unfinished>(key, VERSION).ok_or_else(gone)?.session(self.now)?;
        let (text, pieces) = (self.profile.store.read_text(key), session.game().tally().pieces);
        session.saving = Saving { key: Some(key.to_owned()), text, pieces, ..Saving::default() };
        Ok(session)
    }

    /// Goes on after a countdown, with the player's present handling. Practice opens on its tools.
    pub fn continue_game(&mut self, key: &str) {
        // The game in hand may be this very one, and further on than its save.
        self.leave_game();
        match self.restore(key) {
            Ok(mut session) => {
                session.handling_at_pause = Some(*session.game().handling());
                let is_practice = session.practice.is_some();
                self.take_up(session);
                self.show(Screen::Paused);
                if is_practice { self.open_practice_tools() } else { self.resume() }
            }
            Err(faults) => {
                self.go_to_menu();
                self.notify(&faults.to_string());
            }
        }
    }

    pub fn give_up_unfinished(&mut self, key: &str) {
        if let Some(Unfinished { game, .. }) = self.profile.store.load(key, VERSION) {
            self.notify(&format!("{} has ended at {}.", game.mode, game.result));
        }
        self.count_as_it_stands(key);
        self.controls.has_page_shifted = true;
    }

    /// As with END GAME.
    fn count_as_it_stands(&mut self, key: &str) {
        if let Ok(mut session) = self.restore(key) {
            session.best_key = super::best_key(&session.start().rules);
            session.put_on_record(&self.profile.store, (self.date)());
            self.add_to_progress(&mut session);
        }
        self.profile.store.remove(key);
        self.refresh();
    }
}
