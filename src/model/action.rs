//! What a player can do, and when.

use super::{Tick, named};

named! {
    Action {
        Left = "left",
        Right = "right",
        SoftDrop = "softDrop",
        HardDrop = "hardDrop",
        Clockwise = "clockwise",
        Counterclockwise = "counterclockwise",
        HalfTurn = "halfTurn",
        Hold = "hold",
    }
}

impl Action {
    /// Clockwise quarters for a turn, nothing for any other action.
    pub fn quarter_turns(self) -> Option<u8> {
        match self {
            Action::Clockwise => Some(1),
            Action::HalfTurn => Some(2),
            Action::Counterclockwise => Some(3),
            _ => None,
        }
    }
}

/// A key going down or up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Input {
    pub tick: Tick,
    pub action: Action,
    pub pressed: bool,
}
