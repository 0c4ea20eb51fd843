//! What holds for every valid variant under any inputs. `PROPTEST_CASES` runs more cases, and `FUZZ_SEED` others.
#![cfg(not(target_arch = "wasm32"))]

#[path = "../support/apps.rs"]
mod apps;
mod games;
mod runs;
#[path = "../support/scenarios.rs"]
mod scenarios;
#[path = "../support/screens.rs"]
mod screens;
#[path = "../support/theatre.rs"]
mod theatre;
mod variants;
mod wandering;
