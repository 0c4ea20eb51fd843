//! `cascade verify`.

use super::input::read_file;
use crate::arena::Match;
use crate::replay::Recording;
use crate::replay::scenario::result_json;
use crate::share::{MAX_PASTED_BYTES, read_pasted};
use crate::tuning::Faults;
use serde_json::Value;
use std::path::Path;

fn open(argument: &str) -> Result<Recording, Faults> {
    let code = match replay_code(argument.as_bytes()) {
        // A missing file may be named like the start of a code, but has no "=" as a link does, and is not as long.
        Ok(code) if !Path::new(argument).exists() && (argument.contains('=') || code.len() > 24) => code,
        Err(faults) if argument.contains('#') && !Path::new(argument).exists() => return Err(faults),
        _ => replay_code(&read_file(argument, MAX_PASTED_BYTES)?)?,
    };
    Recording::open(&code)
}

/// A line for each seat.
pub fn digests(argument: &str) -> Result<String, Faults> {
    let digests = open(argument)?.seats.into_iter().map(|replay| Ok(replay.verify()?.digest().to_string()));
    Ok(digests.collect::<Result<Vec<_>, Faults>>()?.join("\n"))
}

pub fn verify(argument: &str) -> Result<Value, Faults> {
    let recording = open(argument)?;
    if recording.terms.is_some() {
        return Match::verify(&recording).map(|round| round.result_json());
    }
    let replay = &recording.seats[0];
    let mut result = result_json(&replay.verify()?);
    result["seed"] = replay.start.setup.seed.into();
    result["assisted"] = replay.log.is_assisted.into();
    Ok(result)
}

fn replay_code(text: &[u8]) -> Result<String, Faults> {
    let code = read_pasted(text).ok().and_then(|address| address.replay);
    code.ok_or_else(|| {
        Faults::one("", "This holds no replay: a replay's code starts with R and a digit, and follows #r= in a link")
    })
}
