//! The way from the title to the results, real time, bests and stored data, all without a browser.
#![cfg(not(target_arch = "wasm32"))]

mod accidents;
#[path = "../support/apps.rs"]
mod apps;
mod bests;
mod counters;
mod first_release;
mod interruptions;
mod journey;
mod layers;
#[path = "../support/network.rs"]
mod network;
#[path = "../support/screens.rs"]
mod on_screen;
mod online;
mod pages;
mod real_time;
mod screens;
mod storage;
mod unfinished;
