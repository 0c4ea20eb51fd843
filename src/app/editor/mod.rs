//! The remix editor, without the browser: the draft and its history, the library, and the tables arranged for people.

mod draft;
pub mod drawing;
pub mod entries;
mod follow_ups;
mod history;
pub mod library;
pub mod outline;
mod patching;
mod path;
mod review;
pub mod typing;
pub mod words;

pub use draft::{Draft, Entered, read_patch};
pub use path::Path;
pub use review::{Difference, place_of_fault};
