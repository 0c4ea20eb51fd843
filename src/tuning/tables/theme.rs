//! The colours of everything that is not a piece.

use crate::tuning::Color;
use crate::tuning::schema::*;

table! {
    Theme {
        cave: Color = look("cave", Kind::Color, "The air of the cave");
        cave_deep: Color = look("caveDeep", Kind::Color, "Its darkest corners, and the back of the well");
        glow: Color = look("glow", Kind::Color, "The light in the cave and in its crystals");
        glass: Color = look("glass", Kind::Color, "The walls of the well and the edges of panels");
        stone: Color = look("stone", Kind::Color, "Garbage, and the stack after a top out");
        panel: Color = look("panel", Kind::Color, "Panels and menus; darkened if text could not be read on it");
        ink: Color = look("ink", Kind::Color, "Text and figures");
        ink_soft: Color = look("inkSoft", Kind::Color, "Labels");
        accent: Color = look("accent", Kind::Color, "Highlights, motes and the logo");
        accent_warm: Color = look("accentWarm", Kind::Color, "Rewards: cascades, combos and bests");
        danger: Color = look("danger", Kind::Color, "Warnings, and a stack near the top");
    }
}
