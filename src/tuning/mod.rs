//! The tables: JSON in, checked and immutable [`Rules`] out.
//!
//! Each key is declared once in [`tables`]. Checking, reading, the editor's form, the JSON Schema and the reference
//! page all walk that declaration.

pub mod built_in;
mod check;
mod color;
mod crystals;
mod derive;
mod difference;
mod document;
mod expectation;
pub mod files;
pub mod formula;
mod handling;
mod hints;
mod notes;
pub mod reactions;
mod relations;
mod rules;
mod rules_key;
pub mod schema;
mod stages;
mod stock;
pub mod tables;
mod unknown_keys;
pub mod upgrade;
mod values;
mod warnings;

use crate::encoding::fault;
// Whoever reads or patches tables needs these too.
pub use crate::encoding::{Fault, Faults, empty_object, entries_of, json_number, object, parse_number, shorten, text};

pub use check::check_table;
pub use color::Color;
pub use crystals::{check_letters, letter_of};
#[cfg(not(target_arch = "wasm32"))]
pub use derive::CENTRES;
pub use difference::{Change, changes, patch_between};
pub use document::{Document, unchecked};
pub use handling::{Handling, PlayerHandling};
pub use notes::{Note, Notes};
pub use relations::check_board;
pub use rules::{ROW, Rules};
pub use values::{Duration, Keyed, Pace, Read, Steps, parse_duration};
pub use warnings::warnings;

#[cfg(feature = "internals")]
pub use document::merge;
