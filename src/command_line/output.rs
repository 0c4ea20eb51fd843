//! What the command puts out besides its result.

use crate::tuning::{Faults, shorten};
use std::io::Write;

/// A line on standard error. The result still counts if nobody is there to read it.
pub fn note(message: &str) {
    let _ = writeln!(std::io::stderr(), "{message}");
}

pub fn write_replay(path: &str, code: &str) -> Result<(), Faults> {
    let written = std::fs::write(path, format!("{code}\n"));
    written.map_err(|error| Faults::one("", &format!("Cannot write {}: {error}", shorten(path))))
}
