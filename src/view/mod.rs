//! What the player sees and hears, worked out without a browser.

pub mod audio;
pub mod stage;
