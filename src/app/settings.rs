//! The player's settings: sections of keys, each declared like a table.

use super::controls::{PAD, PadSettings, TIMING, TOUCH, TimingForms, TouchSettings};
use super::display_settings::{DISPLAY, StoredDisplay};
use super::replay::live::{LIVE_FIGURES, LiveFigures};
use super::versus::{GUESTS, GuestHandling, MAX_PEOPLE, REMEMBERED, Remembered};
use super::{App, SOUND, Screen, SoundSettings, Store};
use crate::model::named;
use crate::tuning::schema::{Field, Kind, look, number, table, whole};
use crate::tuning::{Pace, PlayerHandling, Read, check_table};
use serde_json::{Value, json};

pub(super) const KEY: &str = "settings";
const VERSION: u32 = 1;

named! {
    SettingsTab {
        Handling = "HANDLING", Keys = "KEYS", Gamepad = "GAMEPAD", Touch = "TOUCH", Display = "DISPLAY", Sound = "SOUND",
        Data = "DATA",
    }
}

/// Every field needs a default or must be optional.
pub struct Section {
    pub key: &'static str,
    pub fields: &'static [Field],
}

table! {
    Preferences {
        longest_countdown: f64 = look("countdownSeconds", number(0.0, 3.0, "s"), "Countdown").or("3");
    }

    /// It is stored among the preferences, but no form shows it.
    Consent {
        knows_hints: bool = look("knowsHints", Kind::Switch, "A hint may cost the game its best").or("false");
    }

    /// What is picked on the menu itself.
    MenuChoices {
        skips_waits: bool = look("noWaits", Kind::Switch, "Races have no waits").or("false");
    }

    BotSettings {
        presses_a_second: u32 = look("presses", whole(1, 20, "a second"), "Presses, at most").or("20");
    }
}

pub(super) const MENU: Section = Section { key: "menu", fields: MenuChoices::FIELDS };
pub(super) const CONSENT: Section = Section { key: PREFERENCES.key, fields: Consent::FIELDS };
pub const BOT: Section = Section { key: "bot", fields: BotSettings::FIELDS };
pub const HANDLING: Section = Section { key: "handling", fields: PlayerHandling::FIELDS };
pub const PREFERENCES: Section = Section { key: "preferences", fields: Preferences::FIELDS };

/// Every section, checked and read when the settings last changed. Change them through [`App::set_setting`].
pub struct Settings {
    pub handling: PlayerHandling,
    pub timing: TimingForms,
    pub preferences: Preferences,
    pub pad: PadSettings,
    pub touch: TouchSettings,
    pub sound: SoundSettings,
    pub live_figures: LiveFigures,
    pub(super) display: StoredDisplay,
    pub(super) bot: BotSettings,
    pub(super) menu: MenuChoices,
    pub(super) consent: Consent,
    pub(super) versus: Remembered,
    pub(super) guests: [GuestHandling; MAX_PEOPLE - 1],
    /// Rises with each change, so that what is worked out from the settings can be kept until then.
    pub revision: u32,
    stored: Value,
}

impl Settings {
    pub(super) fn load(store: &Store) -> Settings {
        Settings::of(stored_in(store), 0)
    }

    fn of(stored: Value, revision: u32) -> Settings {
        Settings {
            handling: HANDLING.read(&stored),
            timing: TIMING.read(&stored),
            preferences: PREFERENCES.read(&stored),
            pad: PAD.read(&stored),
            touch: TOUCH.read(&stored),
            sound: SOUND.read(&stored),
            live_figures: LIVE_FIGURES.read(&stored),
            display: DISPLAY.read(&stored),
            bot: BOT.read(&stored),
            menu: MENU.read(&stored),
            consent: CONSENT.read(&stored),
            versus: REMEMBERED.read(&stored),
            guests: GUESTS.each_ref().map(|guest| guest.read(&stored)),
            revision,
            stored,
        }
    }

    /// What the player has set, unchecked; `null` where that is nothing.
    pub fn stored(&self, section: &str, key: &str) -> &Value {
        &self.stored[section][key]
    }

    /// A section as checked JSON, for a form that walks its fields.
    pub fn json(&self, section: &Section) -> Value {
        section.checked(&self.stored)
    }
}

impl Section {
    /// A value that is broken or out of range falls back by itself.
    fn checked(&self, stored: &Value) -> Value {
        let (mut json, pace) = (json!({}), Pace::of(&Value::Null));
        for field in self.fields {
            let mut value = stored[self.key][field.key].clone();
            if !value.is_null() && check_table(&field.kind, &mut value, &pace).0.is_empty() {
                json[field.key] = value;
            }
        }
        check_table(&Kind::Table(self.fields), &mut json, &pace);
        json
    }

    fn read<Table: Read>(&self, stored: &Value) -> Table {
        Table::read(&self.checked(stored), &Pace::of(&Value::Null))
    }
}

fn stored_in(store: &Store) -> Value {
    Some(store.read(KEY, VERSION)).filter(Value::is_object).unwrap_or_else(|| json!({}))
}

impl App {
    pub fn open_settings(&mut self, tab: SettingsTab) {
        self.forms.settings_tab = Some(tab);
        self.open(Screen::Settings);
        self.refresh();
    }

    /// The most presses a second that the player allows the bot.
    pub fn bot_rate(&self) -> u32 {
        self.profile.settings.bot.presses_a_second
    }

    pub(super) fn reload_settings(&mut self) {
        self.adopt_settings(stored_in(&self.profile.store));
    }

    fn adopt_settings(&mut self, stored: Value) {
        self.profile.settings = Settings::of(stored, self.profile.settings.revision.wrapping_add(1));
        self.refresh();
    }

    /// Changes what is stored now, so that what another tab has changed is kept.
    fn change_settings(&mut self, change: impl FnOnce(&mut Value)) {
        let mut stored = stored_in(&self.profile.store);
        change(&mut stored);
        self.profile.store.write(KEY, VERSION, &stored);
        self.adopt_settings(stored);
    }

    /// Takes from imported settings each section in which the player has set nothing here.
    pub(super) fn fill_in_settings(&mut self, imported: &Value) {
        self.change_settings(|stored| {
            for (section, entries) in imported.as_object().into_iter().flatten() {
                // Bindings only make sense as a whole, as do a preset and the timings that it replaces.
                if entries.is_object() && stored[section].as_object().is_none_or(|own| own.is_empty()) {
                    stored[section] = entries.clone();
                }
            }
        });
    }

    /// `null` puts the default back.
    pub fn set_setting(&mut self, section: &str, key: &str, value: Value) {
        self.change_settings(|stored| {
            let mut entries = stored[section].as_object().cloned().unwrap_or_default();
            entries.insert(key.to_owned(), value);
            entries.retain(|_, value| !value.is_null());
            stored[section] = entries.into();
        });
    }
}
