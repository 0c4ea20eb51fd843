//! Files and standard input.

use crate::tuning::Faults;
use std::io::Read;

/// The file's bytes, or those of standard input for `-`. Reading stops at the limit, so an endless input ends too.
pub fn read_file(path: &str, most_bytes: usize) -> Result<Vec<u8>, Faults> {
    let bytes = read_start(path, most_bytes + 1)?;
    if bytes.len() > most_bytes {
        return Err(refusal(path, &format!("it is larger than the limit of {} KiB", most_bytes / 1024)));
    }
    Ok(bytes)
}

/// Like [`read_file`], but whatever lies past `length` is left unread.
pub fn read_start(path: &str, length: usize) -> Result<Vec<u8>, Faults> {
    let source: Box<dyn Read> = match path {
        "-" => Box::new(std::io::stdin()),
        _ => Box::new(std::fs::File::open(path).map_err(|error| refusal(path, &error.to_string()))?),
    };
    let mut bytes = Vec::new();
    source.take(length as u64).read_to_end(&mut bytes).map_err(|error| refusal(path, &error.to_string()))?;
    Ok(bytes)
}

fn refusal(path: &str, reason: &str) -> Faults {
    Faults::one("", &format!("Cannot read {path}: {reason}"))
}
