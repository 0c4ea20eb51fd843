//! Replays, challenges, practice and progress.
#![cfg(not(target_arch = "wasm32"))]

#[path = "../support/apps.rs"]
mod apps;
mod challenges;
#[path = "../support/command.rs"]
mod command;
mod format;
mod keeping;
mod player;
mod playing;
mod practice;
mod recorded;
#[path = "../support/scenarios.rs"]
mod scenarios;
mod support;
mod watching;
