//! What a game reports.

use super::resolving::{Blast, Fall};
use crate::model::{Cell, KindKey, Piece, Point, Tick, named};
use crate::tuning::tables::Twist;
use std::rc::Rc;

#[derive(Clone, Debug, PartialEq)]
pub struct Event {
    pub tick: Tick,
    pub what: EventKind,
}

#[derive(Clone, Debug, PartialEq)]
pub enum EventKind {
    /// Also for a piece that comes out of the hold.
    Spawn(Piece),
    /// One column, of a piece or a power's figure.
    Shift,
    Turn {
        kicked: bool,
    },
    SoftDrop {
        rows: i32,
    },
    /// `piece` is where it ends.
    HardDrop {
        piece: Piece,
        rows: i32,
    },
    Land,
    Hold(KindKey),
    Lock {
        piece: Piece,
        twist: Twist,
        lines: u32,
    },
    /// One for each step of a chain, and for a twist that clears nothing.
    Clear(Clear),
    /// The stack drops into these rows: one bit a row.
    Collapse(u128),
    /// The well already holds these crystals where they land.
    Fell(Rc<[Fall]>),
    /// What matched in these cells now lies on the floor.
    Sank {
        from: Vec<Point>,
        lines: u32,
    },
    /// The well rests after two steps or more.
    ChainEnd {
        steps: u32,
    },
    LevelUp(u32),
    /// A row rose, drawn as text.
    Garbage(String),
    /// Garbage fell from above into these cells.
    GarbageFell(Vec<Point>),
    /// One packet, before any cancelling.
    Attack {
        lines: u32,
    },
    /// The part of that packet that met waiting garbage.
    Cancel {
        lines: u32,
    },
    /// The rest, in a battle.
    Sent {
        to: u8,
        lines: u32,
    },
    /// An attack has arrived and waits. It comes from a seat, or from no one.
    Incoming {
        from: Option<u8>,
        lines: u32,
    },
    /// A mark's row was cleared. This and the others give an index into the tables' powers.
    Power(u8),
    /// A figure fired, dropped a crystal or was let go.
    PowerUsed {
        power: u8,
        from: Point,
    },
    CrystalLanded(Point),
    /// Crystals that a figure removed, around `at`.
    Destroyed {
        power: u8,
        at: Point,
        crystals: Vec<(Point, Cell)>,
    },
    /// A bird or satellite has done its work.
    FigureLeft {
        power: u8,
        from: Point,
    },
    PowerEnded(u8),
    /// The well was emptied: after a top out, or by a trigger.
    FreshStart,
    /// A trigger's call-out.
    Say(String),
    /// A trigger plays this entry of the tables' sounds.
    Sound(String),
    /// The game has other rules from here on. An empty key stands for the mode's own.
    Stage {
        key: String,
        name: String,
        kept_well: bool,
    },
    End(Ending),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Clear {
    /// The rows that were emptied, one bit each.
    pub rows: u128,
    /// All that went.
    pub crystals: Vec<(Point, Cell)>,
    /// How many of them matched, which nuisance beside a match did not.
    pub matched: u32,
    /// The step of the chain, from 1.
    pub chain: u32,
    pub blasts: Vec<Blast>,
    pub lines: u32,
    /// With `twist`, the row of the score table.
    pub scored_as: u32,
    pub twist: Twist,
    pub points: u64,
    /// Clears in a row before this one; 0 where the tables have no combos.
    pub combo: u64,
    pub back_to_back: bool,
    pub all_clear: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Finished,
    ToppedOut(TopOut),
}

/// What finished a game that was not lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finish {
    Goal,
    TimeUp,
    Stopped,
}

named! {
    TopOut {
        Blocked = "blocked",
        LockedAbove = "lockedAbove",
        Buried = "buried",
        OutOfPieces = "outOfPieces",
        OutOfTime = "outOfTime",
        Lost = "lost",
    }
}

impl TopOut {
    pub fn explanation(self) -> &'static str {
        match self {
            TopOut::Blocked => "The stack blocked the place where pieces come in.",
            TopOut::LockedAbove => "A piece locked above the rim.",
            TopOut::Buried => "Garbage pushed the stack out of the well.",
            TopOut::Lost => "A rule of this game was broken.",
            TopOut::OutOfTime => "The time ran out.",
            TopOut::OutOfPieces => "The pieces ran out.",
        }
    }
}
