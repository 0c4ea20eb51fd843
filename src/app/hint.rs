//! A hint on request: the bot's choice for the player's piece, shown until that piece locks.

use super::replay::Viewer;
use super::settings::CONSENT;
use super::{App, Screen};
use crate::bot::{Advice, Hint};
use crate::model::Grid;

/// The player is waiting for it, so it gets more of a frame than a demo does.
const SLICES_A_FRAME: usize = 2;

#[derive(Default)]
pub struct Hinting {
    /// The locks and the stack that it is for, from when there is a piece to advise on.
    position: Option<(u64, Grid)>,
    hold_was_spent: bool,
    thinking: Option<Box<Hint>>,
    advice: Option<Advice>,
    /// The next piece gets a hint too.
    lasts: bool,
}

impl App {
    /// A newcomer may press it for "help" or "hold", so the first time that it would cost a best, the game asks.
    pub fn press_hint_key(&mut self) {
        let is_at_stake =
            self.session().is_some_and(|session| session.why_no_best().is_none() && !session.round.is_over());
        if is_at_stake && !self.profile.settings.consent.knows_hints {
            self.pause();
            self.controls.asks_about_hint = true;
        } else {
            self.ask_for_hint();
        }
    }

    pub fn agree_to_hints(&mut self) {
        self.set_setting(CONSENT.key, "knowsHints", true.into());
        self.ask_for_hint();
    }

    /// Between pieces it is for the next one. From the pause it goes on with the game.
    pub fn ask_for_hint(&mut self) {
        if self.session().is_none_or(|session| session.round.is_over() || session.round.is_versus()) {
            return;
        }
        self.take_help();
        if let Some(session) = self.activity.session_mut() {
            let lasts = session.hinting.as_ref().is_some_and(|hinting| hinting.lasts);
            session.hinting = Some(Hinting { lasts, ..Hinting::default() });
        }
        if self.screen() == Screen::Paused {
            self.resume();
        }
        self.refresh();
    }

    pub fn restart_with_hints(&mut self) {
        self.restart();
        self.ask_for_hint();
        if let Some(hinting) = self.activity.session_mut().and_then(|session| session.hinting.as_mut()) {
            hinting.lasts = true;
        }
    }

    pub fn is_thinking_of_hint(&self) -> bool {
        self.session().and_then(|session| session.hinting.as_ref()).is_some_and(|hinting| hinting.thinking.is_some())
    }

    pub fn hint(&self) -> Option<Advice> {
        self.viewer().and_then(Viewer::advice).or_else(|| self.session()?.hinting.as_ref()?.advice)
    }

    pub(super) fn advance_hint(&mut self) {
        let before = (self.hint(), self.is_thinking_of_hint());
        let Some(session) = self.activity.session_mut() else { return };
        let (Some(hinting), game) = (&mut session.hinting, session.round.game()) else { return };
        let (pieces, grid) = (game.tally().pieces, game.well().grid());
        if game.ending().is_some()
            || hinting.position.as_ref().is_some_and(|(locks, stack)| (*locks, stack) != (pieces, grid))
        {
            let goes_on = hinting.lasts && game.ending().is_none();
            session.hinting = goes_on.then(|| Hinting { lasts: true, ..Hinting::default() });
        } else if game.piece().is_some() && self.navigation.shown.is_playing() {
            if hinting.position.is_none() || hinting.hold_was_spent != game.hold_is_spent() {
                let (position, thinking) = (Some((pieces, grid.clone())), Hint::new(game).map(Box::new));
                let (hold_was_spent, lasts) = (game.hold_is_spent(), hinting.lasts);
                *hinting = Hinting { position, hold_was_spent, thinking, advice: None, lasts };
            }
            if let Some(hint) = &mut hinting.thinking {
                hinting.advice = (0..SLICES_A_FRAME).find_map(|_| hint.think());
                hinting.thinking.take_if(|_| hinting.advice.is_some());
            }
        }
        self.needs_redraw |= (self.hint(), self.is_thinking_of_hint()) != before;
    }
}
