//! The stage: what it draws for a game, on every screen and for every player.
#![cfg(not(target_arch = "wasm32"))]

#[path = "../support/apps.rs"]
mod apps;
mod colour_games;
mod comfort;
mod counters;
mod crystals;
mod effects;
mod layout;
mod look_keys;
mod matches;
mod places;
#[path = "../support/scenarios.rs"]
mod scenarios;
#[path = "../support/theatre.rs"]
mod theatre;
