//! Everything that the game keeps track of outside the browser.

pub mod controls;
pub mod editor;
