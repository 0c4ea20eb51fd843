//! What a replay holds, and its bytes: a run of LEB128 numbers, laid out in `docs/replay-formats.md`.

mod reading;
mod version_1;
mod writing;

use super::Log;
use crate::engine::{Ending, Game};
use crate::model::{Action, Tick};
use crate::tuning::Handling;

/// Days of fast play, for all seats together. An entry takes two bytes in a code but 24 in memory.
pub const MAX_ENTRIES: usize = 4_000_000;
/// An adjustment takes far more memory than a key.
const MAX_ADJUSTMENTS: usize = MAX_ENTRIES / 16;
const MAX_SEATS: u64 = 8;

/// An entry for one of the first eight keys is one number: its wait plus one, above the key's code in this many bits.
/// The numbers that are too small for that name the other commands, whose wait follows.
const CODE_BITS: u32 = 3;
const SHORT_CODES: u64 = 1 << CODE_BITS;
const STOP: u64 = 0;
const ADJUST: u64 = 1;
const TAKE: u64 = 2;
const TARGET: u64 = 3;
const FURTHER_KEY: u64 = 4;

/// The bits of the number that says how a game ended.
const STATUS_BITS: u64 = 0b11;
const IS_ASSISTED: u64 = 1 << 3;

/// Replays depend on these numbers. A new action takes the next one.
fn code_of(action: Action) -> u64 {
    match action {
        Action::Left => 0,
        Action::Right => 1,
        Action::SoftDrop => 2,
        Action::HardDrop => 3,
        Action::Clockwise => 4,
        Action::Counterclockwise => 5,
        Action::HalfTurn => 6,
        Action::Hold => 7,
        Action::Special => 8,
    }
}

const SWITCHES: u32 = 9;

/// A handling's switches from the lowest bit up. Version 1 has the first three.
fn switches_of(handling: &mut Handling) -> [&mut bool; SWITCHES as usize] {
    [
        &mut handling.recharge_on_turn,
        &mut handling.early_turn,
        &mut handling.early_hold,
        &mut handling.early_shift,
        &mut handling.early_rescue,
        &mut handling.drops_first,
        &mut handling.flies_over_gaps,
        &mut handling.das_follows_level,
        &mut handling.arr_follows_level,
    ]
}

/// Replays depend on these numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Playing = 0,
    Finished = 1,
    ToppedOut = 2,
}

/// How a replay says that it ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Claim {
    pub status: Status,
    pub tick: Tick,
    pub score: u64,
    pub lines: u64,
    pub pieces: u64,
}

pub fn claim_of(game: &Game) -> Claim {
    let status = match game.ending() {
        None => Status::Playing,
        Some(Ending::Finished) => Status::Finished,
        Some(Ending::ToppedOut(_)) => Status::ToppedOut,
    };
    let tally = game.tally();
    Claim { status, tick: game.tick(), score: tally.score, lines: tally.lines, pieces: tally.pieces }
}

/// A replay before its header has been read.
pub(super) struct Content {
    /// A scenario's JSON without inputs or handling. Its variant is a patch over the stock tables.
    pub header: Vec<u8>,
    /// A match's terms as JSON; empty for a game played alone.
    pub terms: Vec<u8>,
    pub seats: Vec<SeatContent>,
}

pub(super) struct SeatContent {
    pub handling: Handling,
    pub log: Log,
    pub claim: Claim,
}

pub(super) use writing::to_bytes;
