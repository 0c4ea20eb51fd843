//! Sound without a browser: the game's cues go in, and notes with their times come out.

mod director;
mod sequencer;
mod voice;

pub use director::{Act, Channel, Command, Director, MOST_VOICES, Situation};
pub use sequencer::LOOK_AHEAD_SECONDS;
pub use voice::Voice;
