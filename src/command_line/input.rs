//! What the arguments name: files, standard input and variants.

use crate::tuning::{Document, Faults, built_in, files, shorten, text};
use std::io::Read;

/// The file's bytes, or those of standard input for `-`. Reading stops at the limit, so an endless input ends too.
pub fn read_file(path: &str, most_bytes: usize) -> Result<Vec<u8>, Faults> {
    let refuse = |reason: &str| Faults::one("", &format!("Cannot read {}: {reason}", shorten(path)));
    let source: Box<dyn Read> = match path {
        "-" => Box::new(std::io::stdin()),
        _ => Box::new(std::fs::File::open(path).map_err(|error| refuse(&error.to_string()))?),
    };
    let mut bytes = Vec::new();
    source.take(most_bytes as u64 + 1).read_to_end(&mut bytes).map_err(|error| refuse(&error.to_string()))?;
    if bytes.len() > most_bytes {
        return Err(refuse(&format!("it is larger than the limit of {} KiB", most_bytes / 1024)));
    }
    Ok(bytes)
}

/// The default tables with a VARIANT argument laid over them.
pub fn read_variant(argument: Option<&str>) -> Result<Document, Faults> {
    let defaults = files::built_in_defaults()?;
    let Some(argument) = argument else { return Ok(defaults) };
    let bytes =
        built_in::content(argument).map_or_else(|| read_file(argument, text::MOST_BYTES), |bytes| Ok(bytes.into()))?;
    defaults.patched(&text::parse(&bytes)?)
}
