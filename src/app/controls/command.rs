//! What a key or a button can be bound to.

use crate::model::{Action, named};

named! {
    /// The game's actions, in the order of [`Action`], then what acts on the game from outside.
    Command {
        Left = "left",
        Right = "right",
        SoftDrop = "softDrop",
        HardDrop = "hardDrop",
        Clockwise = "clockwise",
        Counterclockwise = "counterclockwise",
        HalfTurn = "halfTurn",
        Hold = "hold",
        Pause = "pause",
        Restart = "restart",
        Mute = "mute",
        Fullscreen = "fullscreen",
        Hint = "hint",
        Undo = "undo",
        Redo = "redo",
    }
}

#[rustfmt::skip]
const LABELS: [&str; Command::ALL.len()] = [
    "Move left", "Move right", "Soft drop", "Hard drop", "Turn clockwise", "Turn counter-clockwise", "Half turn", "Hold",
    "Pause", "Restart", "Mute", "Fullscreen", "Hint", "Undo", "Redo",
];

impl Command {
    pub fn of(action: Action) -> Command {
        Command::ALL[action as usize]
    }

    pub fn action(self) -> Option<Action> {
        Action::ALL.get(self as usize).copied()
    }

    pub fn label(self) -> &'static str {
        LABELS[self as usize]
    }
}
