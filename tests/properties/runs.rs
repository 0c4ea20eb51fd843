//! How many cases a run takes, and which.

use proptest::test_runner::{Config, RngSeed};

/// Drawing and checking a whole variant is what a case costs, so an ordinary run takes few.
pub fn config() -> Config {
    let cases = std::env::var("PROPTEST_CASES").map_or(32, |cases| cases.parse().expect("a whole number"));
    let seed = std::env::var("FUZZ_SEED").map_or(1, |seed| seed.parse().expect("a whole number"));
    Config {
        cases,
        rng_seed: RngSeed::Fixed(seed),
        failure_persistence: None,
        max_shrink_iters: 200,
        ..Config::default()
    }
}
