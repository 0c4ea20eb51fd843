//! The controls' sections of the settings. Handling itself is [`crate::app::settings::HANDLING`].

use super::{Counting, Feel, TimeUnit};
use crate::app::Section;
use crate::model::Action;
use crate::tuning::Rules;
use crate::tuning::schema::{Kind, choice, look, number, table, text};

choice! { TouchScheme { Gestures = "gestures", Buttons = "buttons", Both = "both" } }

choice! { TapTurn { BySide = "by side", Clockwise = "clockwise", Counterclockwise = "counter-clockwise" } }

table! {
    PadSettings {
        dead_zone: f64 = look("deadZone", number(0.2, 0.9, ""), "Stick dead zone").or("0.4");
        guards_rolls: bool = look("rollGuard", Kind::Switch, "Ignore a hard drop brushed while rolling the d-pad").or("true");
    }

    TouchSettings {
        scheme: TouchScheme = look("scheme", TouchScheme::KIND, "Play with").or("\"gestures\"");
        is_mirrored: bool = look("mirrored", Kind::Switch, "Mirror buttons for the left hand").or("false");
        tap: TapTurn = look("tap", TapTurn::KIND, "A tap turns").or("\"by side\"");
        drag_speed: f64 = look("dragSpeed", number(0.5, 2.0, ""), "Drag speed").or("1");
    }

    /// How the handling settings write their times.
    TimingForms {
        das_unit: TimeUnit = look("dasUnit", Kind::Choice(&["ms", "frames"]), "DAS unit").or("\"ms\"");
        counting: Counting = look("dasCounting", Counting::KIND, "DAS counted").or("\"half-inclusive\"");
        arr_unit: TimeUnit = look("arrUnit", TimeUnit::KIND, "ARR unit").or("\"ms\"");
        compared: String = look("compared", text(40), "Compare with").or("\"nes\"");
    }
}

pub const PAD: Section = Section { key: "gamepad", fields: PadSettings::FIELDS };
pub const TOUCH: Section = Section { key: "touch", fields: TouchSettings::FIELDS };
pub const TIMING: Section = Section { key: "timing", fields: TimingForms::FIELDS };

impl TouchSettings {
    /// For a finger that lands `across` the screen, from 0 to 1, over cells of this many pixels.
    pub fn feel(&self, rules: &Rules, cell: f64, across: f64) -> Feel {
        let is_counterclockwise = match self.tap {
            TapTurn::BySide => across < 1.0 / 3.0,
            tap => tap == TapTurn::Counterclockwise,
        };
        Feel {
            // The piece stays under the finger, unless cells are too small to aim at or too large to cross.
            column: cell.clamp(18.0, 48.0) / self.drag_speed,
            tap: if is_counterclockwise { Action::Counterclockwise } else { Action::Clockwise },
            has_hard_drop: rules.tables.controls.effect_of(Action::HardDrop) == Some(Action::HardDrop),
        }
    }
}
