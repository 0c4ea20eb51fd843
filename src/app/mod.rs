//! Everything that the game keeps track of outside the browser.

mod activity;
mod api;
mod bests;
mod browser;
pub mod controls;
mod demo;
pub mod display_settings;
mod forms;
pub mod gallery;
mod hint;
mod interruptions;
pub mod journey;
mod menu;
pub mod online;
mod play;
pub mod practice;
mod ranking;
pub mod remix;
pub mod replay;
mod screen;
mod session;
pub mod settings;
pub mod sharing;
mod site;
mod sound;
mod state;
mod storage_backend;
mod store;
mod summary;
pub mod training;
mod unfinished;
pub mod versus;

pub use activity::Activity;
pub use api::variant_in;
pub use bests::{Best, best_key};
pub use browser::{Browser, Request};
pub use forms::{Forms, TypedQueue};
pub use menu::ModeEntry;
#[cfg(feature = "internals")]
pub use ranking::NoBest;
pub use screen::Screen;
pub use session::Session;
pub use settings::{Section, Settings};
pub use site::{SITE_PATH, Site};
pub use sound::{SOUND, SoundSettings};
pub use state::{App, Cue, MenuSound, Profile};
pub use storage_backend::{Refused, StorageBackend};
pub use store::Store;
pub use summary::{AgainstBest, Summary};
pub use unfinished::Unfinished;

#[cfg(feature = "internals")]
pub use storage_backend::MemoryStorage;
