//! Sound and music, up to the notes that the browser is asked to play.
#![cfg(not(target_arch = "wasm32"))]

mod music;
mod notation;
mod support;
mod tables;
