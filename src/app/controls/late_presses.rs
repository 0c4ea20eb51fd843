//! Presses that were meant for what was on the screen a moment ago, and must not work the buttons that are there now.
//!
//! A player who tops out is often still pressing, and many people click twice.

use crate::app::{App, Screen};
use crate::model::named;

/// A press after this long a rest is meant for what is on the screen now.
const REST_MILLISECONDS: f64 = 800.0;

named! { InHand { Keyboard = "keyboard", Gamepad = "gamepad", Touch = "touch", Mouse = "mouse" } }

impl InHand {
    pub fn is_pointer(self) -> bool {
        matches!(self, InHand::Touch | InHand::Mouse)
    }
}

#[derive(Clone, Copy)]
pub(super) struct LastPress {
    at: f64,
    by_pointer: bool,
}

impl App {
    fn is_still_pressing(&self) -> bool {
        self.controls.last_press.is_some_and(|last| self.now - last.at < REST_MILLISECONDS)
    }

    /// Once the game is over, a press after a rest skips to the results.
    pub(in crate::app) fn note_game_press(&mut self) {
        if !self.is_still_pressing() {
            self.skip_ending();
        }
        let by_pointer = self.controls.in_hand.is_some_and(InHand::is_pointer);
        self.controls.last_press = Some(LastPress { at: self.now, by_pointer });
    }

    /// Ask this of every click. The second of a double click is stray if the first has changed what lies under it.
    pub fn is_stray_click(&mut self, is_second: bool) -> bool {
        std::mem::take(&mut self.controls.has_page_shifted) && is_second
    }

    /// Ask this of a key or button that plays the game, and of a pointer's click. A late one keeps the run going.
    pub fn is_late_press(&mut self, by_pointer: bool) -> bool {
        // Whoever chose END GAME in the pause has stopped playing.
        let has_ended_itself =
            self.session().is_some_and(|session| session.ended_at.is_some() && !session.round.clock().is_paused());
        let is_late = self.screen() == Screen::Results && has_ended_itself && self.is_still_pressing();
        let last = self.controls.last_press.as_mut().filter(|last| is_late && last.by_pointer == by_pointer);
        last.map(|last| last.at = self.now).is_some()
    }
}
