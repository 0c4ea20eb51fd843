//! Plain values that every other layer speaks in.

mod action;
mod grid;
mod number;
mod piece;
pub mod slicing;
mod well;

pub use action::{Action, ActionSet, Input};
pub use grid::Grid;
pub use number::{LARGEST_COUNT, Tick, add_counts};
pub use piece::{KindKey, Letters, MAX_CRYSTALS, Mark, Piece, Point, Rotation, Shape};
pub use well::{CONJURED, Cell, GARBAGE, Joins, SOLID, Side, Well};

/// Declares an enum whose values have names in JSON, so that each name is written once.
macro_rules! named {
    ($(#[$note:meta])* $name:ident { $($(#[$value_note:meta])* $value:ident = $text:literal),+ $(,)? }) => {
        $(#[$note])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum $name { $($(#[$value_note])* $value),+ }

        #[allow(dead_code, reason = "each enum needs only some of these")]
        impl $name {
            pub const ALL: &'static [Self] = &[$(Self::$value),+];
            pub const NAMES: &'static [&'static str] = &[$($text),+];

            pub fn name(self) -> &'static str {
                Self::NAMES[self as usize]
            }

            pub fn from_name(name: &str) -> Option<Self> {
                $crate::model::position_of(Self::NAMES, name).map(|index| Self::ALL[index])
            }
        }
    };
}
pub(crate) use named;

pub fn position_of(names: &[&str], name: &str) -> Option<usize> {
    names.iter().position(|known| *known == name)
}
