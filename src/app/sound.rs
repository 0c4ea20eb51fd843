//! The player's sound settings.

use super::{App, Section};
use crate::tuning::schema::{Kind, look, number, table};

table! {
    SoundSettings {
        music: f32 = look("music", number(0.0, 1.0, ""), "Music").or("0.8");
        effects: f32 = look("effects", number(0.0, 1.0, ""), "Effects").or("0.8");
        is_muted: bool = look("mute", Kind::Switch, "Mute").or("false");
    }
}

pub const SOUND: Section = Section { key: "sound", fields: SoundSettings::FIELDS };

impl App {
    pub fn toggle_mute(&mut self) {
        let was_muted = self.profile.settings.sound.is_muted;
        self.set_setting(SOUND.key, "mute", (!was_muted).into());
        self.notify(if was_muted { "Sound is on." } else { "Sound is off." });
    }
}
