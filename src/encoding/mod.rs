//! Values as text and back: JSON as people write it, numbers, checksums, and the faults that reading finds.

mod checksum;
pub mod fault;
mod json;
mod number;
pub mod text;

pub use checksum::crc32;
pub use fault::{Fault, Faults, shorten};
pub use json::{empty_object, entries_of, json_number, number_of, object};
pub use number::{clock_text, counted, decimal, grouped, parse_number};
