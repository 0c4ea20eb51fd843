//! Recorded games: making a replay, opening one, playing it again and seeking in it.

mod format;
mod header;
mod log;
mod playback;
mod recording;
pub mod scenario;
mod timeline;

pub use format::{Claim, Status, claim_of};
pub use header::{read_header_in_slices, write_header};
pub use log::Log;
pub use playback::Playback;
pub use recording::{Recording, Replay};
pub use timeline::Timeline;
