//! Changing hands in mid-game: taking over a replay, undoing a piece, or switching gravity off to practise.

use super::Game;
use super::keys::Keys;
use crate::tuning::Handling;

impl Game {
    /// Completes this tick, lets go of every key, and plays on with this handling. Without gravity only soft drop
    /// and hard drop bring a piece down.
    pub fn adjust(&mut self, handling: Handling, has_gravity: bool) {
        self.run_to(self.tick);
        self.keys = Keys::default();
        self.lagging.clear();
        (self.handling, self.has_gravity) = (handling, has_gravity);
        self.levels.fall_speeds = self.rules.fall_speeds(self.level(), handling.soft_drop_factor);
    }

    pub fn has_gravity(&self) -> bool {
        self.has_gravity
    }
}
