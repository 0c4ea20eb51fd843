//! The player's handling, and how it combines with the tables'.

use super::fault::Trail;
use super::relations::check_references;
use super::schema::{Kind, duration, look, number, table};
use super::tables::Preset;
use super::{Duration, Faults, Pace, Read, Rules, check_table};
use crate::model::Tick;
use serde::{Deserialize, Serialize};
use serde_json::Value;

/// The longest wait that the tables allow: 1,000 hours in milliseconds.
const LONGEST_WAIT: Tick = 3_600_000_000;
const DELAY: Kind = duration(3600.0);
const FACTOR: Kind = Kind::Either(&number(1.0, 1_000_000.0, "times"), &Kind::Choice(&["instant"]));

/// How many times faster soft drop falls; infinite for `"instant"`.
#[derive(Clone, Copy)]
pub struct Factor(pub f64);

impl Read for Factor {
    fn read(value: &Value, _: &Pace) -> Self {
        Factor(value.as_f64().unwrap_or(f64::INFINITY))
    }
}

table! {
    /// The `handling` of a scenario, a replay or the settings. What it leaves out is the preset's, then the tables'.
    PlayerHandling {
        preset: Option<String> = look("preset", Kind::Reference("handlingPresets"), "DAS and ARR of another game").optional();
        input_lag: bool = look("inputLag", Kind::Switch, "Delay every action as the preset's game does").optional();
        das: Option<Duration> = look("das", DELAY, "From a held key's first shift to its second").optional();
        arr: Option<Duration> = look("arr", DELAY, "Between shifts after that; 0 goes to the wall").optional();
        soft_drop_factor: Option<Factor> = look("softDropFactor", FACTOR, "How much faster soft drop falls").optional();
        das_cut: Option<Duration> = look("dasCut", DELAY, "Auto-repeat waits this long after a spawn").optional();
        recharge_on_turn: Option<bool> = look("rechargeOnTurn", Kind::Switch, "The older of two held keys waits out DAS again").optional();
        early_turn: Option<bool> = look("earlyTurn", Kind::Switch, "A turn held from a wait applies at the spawn").optional();
        early_hold: Option<bool> = look("earlyHold", Kind::Switch, "A hold held from a wait applies at the spawn").optional();
        early_shift: Option<bool> = look("earlyShift", Kind::Switch, "A direction held from a wait shifts once at the spawn").optional();
        early_rescue: Option<bool> = look("earlyRescue", Kind::Switch, "An early hold or turn counts before a spawn is judged blocked").optional();
        drops_first: Option<bool> = look("dropsFirst", Kind::Switch, "With instant soft drop and ARR 0, the piece drops after each column").optional();
        drop_guard: Option<Duration> = look("dropGuard", DELAY, "Shields a new piece from a drop meant for the last").optional();
    }
}

/// The handling that one game runs with, in its ticks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Handling {
    pub das: Tick,
    pub arr: Tick,
    /// Infinite for an instant soft drop.
    pub soft_drop_factor: f64,
    pub das_cut: Tick,
    pub recharge_on_turn: bool,
    pub early_turn: bool,
    pub early_hold: bool,
    pub early_shift: bool,
    pub early_rescue: bool,
    pub drops_first: bool,
    pub drop_guard: Tick,
    pub input_lag: Tick,
    /// ARR 0 takes no notice of gravity on its way to the wall. Replays of version 1 were played so.
    pub flies_over_gaps: bool,
    /// The player has set none, and the tables give it by level. `das` is then that of the lowest level.
    pub das_follows_level: bool,
    pub arr_follows_level: bool,
}

impl Handling {
    /// Whether tables could have given it. One from a replay or from another player may hold anything.
    pub fn is_sound(&self) -> bool {
        let waits = [self.das, self.arr, self.das_cut, self.drop_guard, self.input_lag];
        waits.iter().all(|wait| (0..=LONGEST_WAIT).contains(wait)) && self.soft_drop_factor >= 1.0
    }

    /// Lays the player's `handling` object (or `null`) over the tables', unless they lock it.
    pub fn new(rules: &Rules, handling: &Value) -> Result<Handling, Faults> {
        let pace = &rules.pace;
        let mut handling = handling.clone();
        if !handling.is_null() {
            check_table(&PlayerHandling::KIND, &mut handling, pace).into_result()?;
        }
        let mut faults = Faults::default();
        check_references(&PlayerHandling::KIND, &handling, rules.document.json(), Trail::Root, &mut faults);
        faults.into_result().map(|()| Handling::of_checked(rules, &handling))
    }

    /// The same for a `handling` that has passed its checks.
    pub fn of_checked(rules: &Rules, handling: &Value) -> Handling {
        let (tables, pace) = (&rules.tables, &rules.pace);
        let player = PlayerHandling::read(if tables.lock_handling { &Value::Null } else { handling }, pace);
        let preset = player.preset.and_then(|id| tables.handling_presets.get(&id));
        let in_preset = |frames: fn(&Preset) -> u32| {
            preset.map(|preset| pace.duration(f64::from(frames(preset)) / rate_of(preset, pace)))
        };
        let (keys, own) = (&tables.logic.read_the_move_keys, &tables.handling);
        let das = player.das.or(in_preset(|preset| preset.delay));
        let arr = player.arr.or(in_preset(|preset| preset.period));
        let first_level = tables.logic.count_level.first_level;
        Handling {
            das: das.unwrap_or(keys.auto_repeat_delay.at(first_level)).ticks,
            arr: arr.unwrap_or(keys.auto_repeat.at(first_level)).ticks,
            das_follows_level: das.is_none() && keys.auto_repeat_delay.0.len() > 1,
            arr_follows_level: arr.is_none() && keys.auto_repeat.0.len() > 1,
            soft_drop_factor: player.soft_drop_factor.map_or(tables.logic.soft_drop_piece.speed_up, |factor| factor.0),
            das_cut: player.das_cut.unwrap_or(own.das_cut).ticks,
            recharge_on_turn: player.recharge_on_turn.unwrap_or(own.recharge_on_turn),
            early_turn: player.early_turn.unwrap_or(own.early_turn),
            early_hold: player.early_hold.unwrap_or(own.early_hold),
            early_shift: player.early_shift.unwrap_or(own.early_shift),
            early_rescue: player.early_rescue.unwrap_or(own.early_rescue),
            drops_first: player.drops_first.unwrap_or(own.drops_first),
            flies_over_gaps: false,
            drop_guard: player.drop_guard.unwrap_or(own.drop_guard).ticks,
            input_lag: in_preset(|preset| preset.lag).filter(|_| player.input_lag).map_or(0, |lag| lag.ticks),
        }
    }
}

/// On a frame-locked clock near the preset's own rate, a frame stays a frame. Elsewhere the preset keeps its times.
fn rate_of(preset: &Preset, pace: &Pace) -> f64 {
    let is_near = (pace.ticks_per_second / preset.frames_per_second - 1.0).abs() < 0.05;
    if is_near { pace.ticks_per_second } else { preset.frames_per_second }
}
