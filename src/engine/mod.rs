//! One game: commands in, events out. It never reads a clock and knows no variant. It counts in integers; the
//! speed of a level is worked out with basic floating-point operations, which give the same bits on every machine.
//!
//! [`Game`] holds the state; `time` steps it, and each other file adds one part of the rules to it.

mod adjusting;
mod attack;
mod chain;
mod coloring;
mod command;
mod dealing;
mod digest;
mod event;
mod falling;
mod figure;
mod game;
mod garbage;
mod keys;
mod levels;
pub mod movement;
mod pending;
mod powers;
mod randomizer;
mod ration;
pub mod resolving;
mod scattering;
mod scoring;
mod spawning;
mod stages;
mod time;
mod triggers;

pub use attack::{MAX_PACKET_LINES, Placed, Streak, attack_of};
pub use command::{Adjustment, Command, Entry, MAX_LAGGING};
pub use dealing::Dealt;
pub use event::{Clear, Ending, Event, EventKind, Finish, TopOut};
pub use falling::Falling;
pub use figure::Figure;
pub use game::{Game, Phase, Setup};
pub use scoring::Tally;
pub use spawning::entrance;
pub use triggers::Forecast;

#[cfg(feature = "internals")]
pub use {command::Refusal, randomizer::surge_kind};
