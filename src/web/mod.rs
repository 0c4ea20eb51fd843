//! The browser: the only layer that uses web-sys, js-sys and wasm-bindgen. One concern a file.

mod address;
mod audio;
mod browser;
mod canvas;
mod dom;
mod editor;
mod failure;
mod fetch;
mod files;
mod focus;
mod frame_focus;
mod haptics;
mod history;
mod host;
mod input;
mod online;
mod opening;
mod page;
mod page_api;
mod requests;
mod runtime;
mod site_media;
mod socket;
mod start;
mod storage;

pub use runtime::{later, with_app};
pub use start::start_game;
