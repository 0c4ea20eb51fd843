//! How much the stage may shake, flash and glitter, and in which colours. No variant can change these.

use super::{App, Section};
use crate::tuning::schema::*;
use std::cell::Cell;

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

/// Spares each frame the reading of the settings.
#[derive(Default)]
pub struct DisplayCache {
    prefers_reduced_motion: Cell<bool>,
    /// With the revision of the settings that it was read from.
    read: Cell<Option<(u32, DisplaySettings)>>,
}

impl App {
    pub fn follow_system_motion(&self, prefers_reduced_motion: bool) {
        self.display_cache.prefers_reduced_motion.set(prefers_reduced_motion);
        self.display_cache.read.set(None);
    }

    pub fn display_settings(&self) -> DisplaySettings {
        let cache = &self.display_cache;
        if let Some((_, settings)) = cache.read.get().filter(|read| read.0 == self.profile.settings.revision) {
            return settings;
        }
        let set: StoredDisplay = self.profile.settings.read(&DISPLAY);
        let strength =
            |own: Option<u32>| own.unwrap_or(if cache.prefers_reduced_motion.get() { 0 } else { 100 }) as f32 / 100.0;
        let settings = DisplaySettings {
            shake: strength(set.shake),
            flash: strength(set.flash),
            particles: strength(set.particles),
            vibrates: set.vibration.unwrap_or(!cache.prefers_reduced_motion.get()),
            skin: set.skin,
            palette: set.palette,
            ghost: set.ghost,
            has_grid: set.grid,
        };
        cache.read.set(Some((self.profile.settings.revision, settings)));
        settings
    }
}
