//! Changing the player's handling: what each number stands at, and what becomes of typed text.

use super::{Counting, TimeForm, TimeUnit, TimingForms};
use crate::app::App;
use crate::app::settings::{HANDLING, PREFERENCES};
use crate::encoding::decimal;
use crate::model::named;
use crate::tuning::tables::Preset;
use crate::tuning::{Handling, PlayerHandling, Rules, json_number, parse_number};
use serde_json::{Value, json};
use std::rc::Rc;

/// The section of the settings that keeps the player's own DAS and ARR for each preset that is not chosen.
const SET_ASIDE: &str = "handlingByPreset";

named! {
    /// A number of the handling, by its key.
    HandlingNumber { Das = "das", Arr = "arr", DasCut = "dasCut", SoftDrop = "softDropFactor", DropGuard = "dropGuard" }
}

impl HandlingNumber {
    pub fn label(self) -> &'static str {
        match self {
            HandlingNumber::Das => "DAS",
            HandlingNumber::Arr => "ARR",
            HandlingNumber::DasCut => "DAS cut",
            HandlingNumber::SoftDrop => "Soft drop",
            HandlingNumber::DropGuard => "Drop guard",
        }
    }
}

/// A handling in today's style, from which a player can go on to their own.
#[derive(Debug)]
pub struct StartingPoint {
    pub name: &'static str,
    /// DAS, ARR and DAS cut in seconds, and the soft drop's factor.
    numbers: [(HandlingNumber, f64); 4],
}

const fn starting_point(name: &'static str, das: f64, arr: f64, das_cut: f64, soft_drop: f64) -> StartingPoint {
    StartingPoint {
        name,
        numbers: [
            (HandlingNumber::Das, das),
            (HandlingNumber::Arr, arr),
            (HandlingNumber::DasCut, das_cut),
            (HandlingNumber::SoftDrop, soft_drop),
        ],
    }
}

pub static STARTING_POINTS: [StartingPoint; 3] = [
    starting_point("STEADY", 0.15, 0.03, 0.0, 20.0),
    starting_point("QUICK", 0.12, 0.015, 0.0, 40.0),
    starting_point("EXPERT", 0.09, 0.0, 0.017, f64::INFINITY),
];

/// Text in a field, kept as typed for as long as it is being typed or cannot be read.
pub struct TypedNumber {
    pub number: HandlingNumber,
    pub text: String,
    pub fault: Option<String>,
    /// The setting before the typing, which returns while the text cannot be read.
    before: Value,
}

/// The player's handling as the settings show it.
pub struct HandlingForm {
    /// Where values that the player has not set come from: the rules in force, unless they lock handling.
    pub rules: Rc<Rules>,
    pub own: PlayerHandling,
    pub handling: Handling,
    pub forms: TimingForms,
}

impl HandlingForm {
    pub fn of(app: &App) -> HandlingForm {
        let mut rules = app.rules_in_force().clone();
        if rules.tables.lock_handling {
            rules = app.site.defaults.rules(None).unwrap_or(rules);
        }
        let (own, forms) = (app.profile.settings.handling.clone(), app.profile.settings.timing.clone());
        HandlingForm { handling: app.handling_for(&rules), rules, own, forms }
    }

    pub fn preset(&self) -> Option<&Preset> {
        self.rules.tables.handling_presets.get(self.own.preset.as_ref()?)
    }

    /// Ids and presets, in their order.
    pub fn presets(&self) -> Vec<(&str, &Preset)> {
        let mut list: Vec<_> =
            self.rules.tables.handling_presets.0.iter().map(|(id, preset)| (id.as_str(), preset)).collect();
        list.sort_by(|first, second| first.1.order.total_cmp(&second.1.order));
        list
    }

    /// Frames are the chosen preset's, so that its figures read as its own game counts them.
    pub fn form(&self, number: HandlingNumber) -> TimeForm {
        let frames_per_second =
            self.preset().map_or(self.rules.pace.frames_per_second, |preset| preset.frames_per_second);
        let (unit, counting) = match number {
            HandlingNumber::Das => (self.forms.das_unit, self.forms.counting),
            HandlingNumber::Arr => (self.forms.arr_unit, Counting::HalfInclusive),
            _ => (TimeUnit::Milliseconds, Counting::HalfInclusive),
        };
        TimeForm { unit, counting, frames_per_second }
    }

    /// Seconds before any rounding to ticks, or the soft drop's factor.
    pub fn value(&self, number: HandlingNumber) -> f64 {
        let (own, tables) = (&self.own, &self.rules.tables);
        let (keys, preset) = (&tables.logic.read_the_move_keys, self.preset());
        let (set, frames, otherwise) = match number {
            HandlingNumber::Das => (own.das, preset.map(|preset| preset.delay), keys.auto_repeat_delay.at(0)),
            HandlingNumber::Arr => (own.arr, preset.map(|preset| preset.period), keys.auto_repeat.at(0)),
            HandlingNumber::DasCut => (own.das_cut, None, tables.handling.das_cut),
            HandlingNumber::DropGuard => (own.drop_guard, None, tables.handling.drop_guard),
            HandlingNumber::SoftDrop => return self.handling.soft_drop_factor,
        };
        let of_preset = frames.map(|frames| f64::from(frames) / self.form(number).frames_per_second);
        set.map(|time| time.seconds).or(of_preset).unwrap_or(otherwise.seconds)
    }

    pub fn text(&self, number: HandlingNumber) -> String {
        match (number, self.value(number)) {
            (HandlingNumber::SoftDrop, f64::INFINITY) => "instant".to_owned(),
            (HandlingNumber::SoftDrop, factor) => decimal(factor, 2),
            (_, seconds) => self.form(number).write(seconds),
        }
    }

    pub fn text_with_unit(&self, number: HandlingNumber) -> String {
        match (number, self.value(number)) {
            (HandlingNumber::SoftDrop, f64::INFINITY) => self.text(number),
            (HandlingNumber::SoftDrop, _) => format!("{} times", self.text(number)),
            (_, seconds) => self.form(number).write_with_unit(seconds),
        }
    }

    pub fn is_at(&self, point: &StartingPoint) -> bool {
        point.numbers.iter().all(|(number, value)| self.value(*number) == *value)
    }

    fn read(&self, number: HandlingNumber, text: &str) -> Result<Value, String> {
        if number != HandlingNumber::SoftDrop {
            return self.form(number).read(text).map(json_number);
        }
        if text.trim().eq_ignore_ascii_case("instant") {
            return Ok("instant".into());
        }
        let factor = parse_number(text).filter(|factor| (1.0..=1_000_000.0).contains(factor));
        factor.map(json_number).ok_or_else(|| "Type a number from 1 to 1000000, or instant.".to_owned())
    }
}

impl App {
    /// Takes effect with each letter, so that the live well is never behind the field.
    pub fn type_handling(&mut self, number: HandlingNumber, text: &str) {
        let before = match self.controls.typed_number.take().filter(|typed| typed.number == number) {
            Some(typed) => typed.before,
            None => self.profile.settings.stored(HANDLING.key, number.name()).clone(),
        };
        let read = HandlingForm::of(self).read(number, text);
        self.set_setting(HANDLING.key, number.name(), read.as_ref().unwrap_or(&before).clone());
        self.controls.typed_number = Some(TypedNumber { number, text: text.to_owned(), fault: read.err(), before });
    }

    pub fn set_handling(&mut self, key: &str, value: Value) {
        self.controls.typed_number = None;
        self.set_setting(HANDLING.key, key, value);
    }

    /// The preset's DAS and ARR replace the player's own, which come back with the choice that they were set under.
    /// `""` is no preset.
    pub fn choose_preset(&mut self, id: &str) {
        let stored = |key| self.profile.settings.stored(HANDLING.key, key);
        let left = stored("preset").as_str().unwrap_or("").to_owned();
        let own = json!({"das": stored("das"), "arr": stored("arr")});
        let has_own = !(own["das"].is_null() && own["arr"].is_null());
        self.set_setting(SET_ASIDE, &left, if has_own { own } else { Value::Null });

        let earlier = self.profile.settings.stored(SET_ASIDE, id).clone();
        self.set_handling("preset", if id.is_empty() { Value::Null } else { id.into() });
        for key in ["das", "arr"] {
            self.set_handling(key, earlier[key].clone());
        }
    }

    pub fn start_handling_from(&mut self, point: &StartingPoint) {
        self.choose_preset("");
        for (number, value) in point.numbers {
            self.set_handling(number.name(), if value.is_finite() { json_number(value) } else { "instant".into() });
        }
    }

    pub fn reset_handling(&mut self) {
        let presets: Vec<String> = HandlingForm::of(self).presets().iter().map(|(id, _)| (*id).to_owned()).collect();
        for id in presets.iter().map(String::as_str).chain([""]) {
            self.set_setting(SET_ASIDE, id, Value::Null);
        }
        for field in HANDLING.fields {
            self.set_handling(field.key, Value::Null);
        }
        self.set_setting(PREFERENCES.key, "countdownSeconds", Value::Null);
    }
}
