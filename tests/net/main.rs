//! Online play, among native peers over a broker in memory.
#![cfg(not(target_arch = "wasm32"))]

mod brokers;
mod cheats;
mod complaints;
mod invitations;
#[path = "../support/network.rs"]
mod network;
mod party;
#[path = "../support/peers.rs"]
mod peers;
mod rooms;
mod simulation;
mod versions;
