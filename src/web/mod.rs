//! The browser: the only layer that uses web-sys, js-sys and wasm-bindgen. One concern a file.

mod audio;
mod browser;
mod canvas;
mod chart;
mod dom;
mod editor;
mod failure;
mod fetch;
mod focus;
mod input;
mod page_api;
mod runtime;
mod screens;
mod start;
mod storage;
mod widgets;

pub use runtime::{later, with_app};
pub use start::start_game;
