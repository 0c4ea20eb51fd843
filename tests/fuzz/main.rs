//! Seeded mutation fuzzing of every reader of outside data. None may panic, and what one accepts must work.
//!
//! `FUZZ_INPUTS` sets the number of inputs for each reader, and `FUZZ_SEED` picks other ones.
#![cfg(not(target_arch = "wasm32"))]

#[path = "../support/apps.rs"]
mod apps;
mod calls;
mod codes;
mod formulas;
mod mutation;
#[path = "../support/network.rs"]
mod network;
mod packets;
#[path = "../support/peers.rs"]
mod peers;
mod positions;
mod stored;
mod tables;

use mutation::Mutator;
use std::panic::{AssertUnwindSafe, catch_unwind};

fn setting(name: &str, default: u64) -> u64 {
    std::env::var(name).map_or(default, |text| text.parse().expect("a whole number"))
}

/// `make` gives an input, and `read` says whether the reader accepted it.
fn fuzz(name: &str, mut make: impl FnMut(&mut Mutator) -> Vec<u8>, mut read: impl FnMut(&[u8]) -> bool) {
    let (inputs, seed) = (setting("FUZZ_INPUTS", 2000), setting("FUZZ_SEED", 1));
    let mut mutator = Mutator::new(seed);
    let mut accepted = 0;
    for index in 0..inputs {
        let input = make(&mut mutator);
        let outcome = catch_unwind(AssertUnwindSafe(|| read(&input)));
        let is_accepted = outcome.unwrap_or_else(|_| panic!("input {index} of seed {seed}: {}", input.escape_ascii()));
        accepted += u64::from(is_accepted);
    }
    println!("{name}: {inputs} inputs, {accepted} accepted");
    assert!(0 < accepted && accepted < inputs, "the inputs should reach both outcomes");
}
