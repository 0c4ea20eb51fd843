//! The colours of everything that is not a piece.

use crate::tuning::Color;
use crate::tuning::schema::*;

table! {
    Theme {
        background: Color = look("background", Kind::Color, "The dark of the cave");
    }
}
