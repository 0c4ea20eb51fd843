//! What becomes of a game once it is played: kept, watched, raced and measured against.

pub mod history;
mod keeping;
pub mod list;
pub mod live;
mod rival;
mod viewer;

pub use keeping::KeptGame;
pub(super) use keeping::{best_replay_key, in_base64, replay_in, replay_in_base64, stored_replay};
pub(super) use rival::race_against;
pub use viewer::{SPEEDS, Viewer};

#[cfg(feature = "internals")]
pub use keeping::{MAX_RECENT, RECENT_PREFIX};
