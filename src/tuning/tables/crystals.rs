//! Colours, kinds of crystal, what matches, and what falls afterwards.

use super::FRAME;
use crate::tuning::schema::*;
use crate::tuning::{Color, Duration, Steps};

choice! { MatchShape { Row = "row", Run = "run", Group = "group" } }

choice! { MatchOutcome { Remove = "remove", Sink = "sink", Detonate = "detonate" } }

choice! {
    FallingUnit {
        Rows = "rows", Crystals = "crystals", Pieces = "pieces", Touching = "touching", TouchingColor = "touchingColor",
    }
}

const BLAST: Kind = Kind::Steps { item: &whole(1, 99, "cells"), by: "full rows" };

table! {
    CrystalColor {
        name: String = look("name", text(40), "What it is called").or("\"\"");
        color: Color = look("color", Kind::Color, "Its colour").or("\"#f078e6\"");
        frame: Option<u32> = look("frame", FRAME, "The cut of its gems; one of its own where left out").optional();
    }

    CrystalKind {
        name: String = look("name", text(40), "What it is called").or("\"\"");
        color: Option<Color> = look("color", Kind::Color, "Its colour; where left out, that of what it matches as").optional();
        frame: Option<u32> = look("frame", FRAME, "The cut of its gems; where left out, that of what it matches as").optional();
        matches_as: String = play("matchesAs", Kind::Reference("colors"), "The colour that it counts as in runs and groups").or("\"\"");
        is_fixed: bool = play("isFixed", Kind::Switch, "It never falls, unless whole rows drop").or("false");
        is_target: bool = play("isTarget", Kind::Switch, "It counts among the targets to clear").or("false");
        is_nuisance: bool = play("isNuisance", Kind::Switch, "It matches nothing, and goes with a match beside it").or("false");
        is_bomb: bool = play("isBomb", Kind::Switch, "It goes off in a match that detonates, or in another's blast").or("false");
        is_prism: bool = play("isPrism", Kind::Switch, "It removes every crystal of the colour that it lands on").or("false");
        chance: u32 = play("chance", whole(0, 100, "percent"), "How many of the dealt pieces hold one").or("0");
        fills_piece: bool = play("fillsPiece", Kind::Switch, "Such a piece is made of it alone").or("false");
    }

    MatchRule {
        shape: MatchShape = play("shape", MatchShape::KIND, "A full row, a straight run of one colour, or a connected group of one colour").or("\"group\"");
        size: usize = play("size", whole(2, 100, "crystals"), "The fewest crystals in a run or group").or("4");
        across: bool = play("across", Kind::Switch, "A run can lie in a row").or("true");
        upright: bool = play("upright", Kind::Switch, "A run can stand in a column").or("true");
        diagonal: bool = play("diagonal", Kind::Switch, "A run can lie on a diagonal").or("false");
        outcome: MatchOutcome = play("then", MatchOutcome::KIND, "It is removed; or sinks to the floor and stays; or stays and sets off its bombs").or("\"remove\"");
        above_rim: bool = play("aboveRim", Kind::Switch, "Crystals above the rim take part").or("true");
        takes_nuisance: Option<bool> = play("takesNuisance", Kind::Switch, "Garbage and nuisance beside it go too; where left out, they do except beside a row").optional();
        blast_width: Steps<i32> = play("blastWidth", BLAST, "How wide each bomb's blast is").or("3");
        blast_height: Steps<i32> = play("blastHeight", BLAST, "How high each bomb's blast is").or("3");
    }

    Settle {
        unit: FallingUnit = play("unit", FallingUnit::KIND, "What falls as one: whole rows, single crystals, what is left of a piece, all that touches, or all of one colour that touches").or("\"rows\"");
        after_every_lock: bool = play("afterEveryLock", Kind::Switch, "Things also fall after a lock, and not only after a clear").or("false");
        row: Duration = play("rowSeconds", WAIT, "Time for each row of the longest fall").or("0.03");
    }

    Scatter {
        crystals: String = play("crystals", text(32), "What is scattered at the start, a letter each, in equal shares").or("\"\"");
        count: Steps<u32> = play("count", by_level(&whole(0, 4000, "crystals")), "How many, if they can lie without a match").or("0");
        rows: Steps<i32> = play("rows", by_level(&whole(1, 100, "rows")), "In how many of the lowest rows").or("10");
    }
}

impl MatchRule {
    pub fn takes_nuisance(&self) -> bool {
        self.takes_nuisance.unwrap_or(self.shape != MatchShape::Row)
    }
}
