//! Sound without a browser: the game's cues go in, and notes with their times come out.

mod cues;
mod director;
mod sequencer;
mod soundtrack;
mod voice;

pub use cues::sounds_of;
pub use director::{Act, Channel, Command, Director, MOST_VOICES, Situation};
pub use sequencer::LOOK_AHEAD_SECONDS;
pub use soundtrack::Soundtrack;
pub use voice::Voice;
