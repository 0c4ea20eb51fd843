//! Versus on this device: who sits where, under which rules, and the way from one round to the next.

mod lineup;
mod rounds;
mod seating;
mod standings;

pub use lineup::{Lineup, MAX_PEOPLE, Occupant, Place, REMEMBERED, RULE_SETS, Remembered};
pub use rounds::{GUESTS, GuestHandling};
pub use seating::{InputSource, LEFT_KEYS, RIGHT_KEYS, Seated};
pub use standings::{Standings, headline};
