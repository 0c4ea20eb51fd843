//! How much the stage may shake, flash and glitter, and in which colours. No variant can change these.

use super::{App, Section};
use crate::tuning::schema::*;

choice! { PaletteChoice { Standard = "standard", ColorBlind = "colorBlind", HighContrast = "highContrast" } }

choice! { GhostChoice { Standard = "standard", Strong = "strong", Off = "off" } }

choice! { Skin { Gem = "gem", Joined = "joined", Flat = "flat" } }

const STRENGTH: Kind = whole(0, 100, "%");

table! {
    /// A strength or vibration that the player never set follows the system's wish for reduced motion.
    StoredDisplay {
        shake: Option<u32> = look("shake", STRENGTH, "Shake").optional();
        flash: Option<u32> = look("flash", STRENGTH, "Flash").optional();
        particles: Option<u32> = look("particles", STRENGTH, "Particles").optional();
        vibration: Option<bool> = look("vibration", Kind::Switch, "Vibration and rumble").optional();
        skin: Skin = look("skin", Skin::KIND, "Skin").or("\"gem\"");
        palette: PaletteChoice = look("palette", PaletteChoice::KIND, "Palette").or("\"standard\"");
        ghost: GhostChoice = look("ghost", GhostChoice::KIND, "Ghost").or("\"standard\"");
        grid: bool = look("grid", Kind::Switch, "Grid").or("true");
    }
}

pub const DISPLAY: Section = Section { key: "display", fields: StoredDisplay::FIELDS };

/// The settings in force. Strengths run from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct DisplaySettings {
    pub shake: f32,
    pub flash: f32,
    pub particles: f32,
    pub vibrates: bool,
    pub skin: Skin,
    pub palette: PaletteChoice,
    pub ghost: GhostChoice,
    pub has_grid: bool,
}

impl App {
    pub fn follow_system_motion(&self, prefers_reduced_motion: bool) {
        self.prefers_reduced_motion.set(prefers_reduced_motion);
    }

    pub fn display_settings(&self) -> DisplaySettings {
        let (set, is_still) = (&self.profile.settings.display, self.prefers_reduced_motion.get());
        let strength = |own: Option<u32>| own.unwrap_or(if is_still { 0 } else { 100 }) as f32 / 100.0;
        DisplaySettings {
            shake: strength(set.shake),
            flash: strength(set.flash),
            particles: strength(set.particles),
            vibrates: set.vibration.unwrap_or(!is_still),
            skin: set.skin,
            palette: set.palette,
            ghost: set.ghost,
            has_grid: set.grid,
        }
    }
}
