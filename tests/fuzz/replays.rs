use crate::codes::with_changed_deflate_data;
use crate::fuzz;
use crate::mutation::Mutator;
use crate::tables::is_explained;
use crystal_cascade::internals::scenario::replay::{Replay, Timeline};
use std::rc::Rc;

/// Between them they have a variant, a position, input lag and changes of hands.
const CODES: [&str; 2] =
    [include_str!("../formats/samples/replay-1.txt"), include_str!("../formats/samples/replay-1-practice.txt")];

#[test]
fn replay_codes() {
    let replays = CODES.map(|code| Replay::open(code).unwrap());
    let make = |mutator: &mut Mutator| match (mutator.below(4), mutator.below(CODES.len())) {
        (0, sample) => mutator.bytes(CODES[sample].as_bytes()),
        (1, sample) => with_changed_deflate_data(CODES[sample].trim(), mutator),
        (_, sample) => mutator.bytes(replays[sample].bytes()),
    };
    fuzz("replay codes", make, |input| {
        let is_code = input.starts_with(b"R");
        let opened =
            if is_code { Replay::open(&String::from_utf8_lossy(input)) } else { Replay::from_bytes(input.to_vec()) };
        // The limit on work has a test of its own; reaching it here would only slow the run.
        let verdict = opened.and_then(|replay| Timeline::new(Rc::new(replay)).check_some(20_000).transpose());
        verdict.inspect_err(|faults| assert!(is_explained(faults))).is_ok_and(|end| end.is_some())
    });
}
