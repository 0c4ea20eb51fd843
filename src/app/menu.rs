//! What the main menu offers, and what is picked on it.

use super::bests::adopt_earlier_best;
use super::settings::MENU;
use super::{App, Best, best_key};
use crate::arena::{Contest, Entrant, Match, Seat, Terms};
use crate::engine::Setup;
use crate::model::slicing::{at_once, give_way};
use crate::replay::scenario::Start;
use crate::tuning::{Document, Rules};
use serde_json::json;
use std::rc::Rc;

/// The waits are about a tenth of a usual race.
const MEDALS_WITHOUT_WAITS: f64 = 0.9;

pub struct ModeEntry {
    pub rules: Rc<Rules>,
    pub best_key: String,
}

impl ModeEntry {
    fn new(rules: Rc<Rules>) -> ModeEntry {
        ModeEntry { best_key: best_key(&rules), rules }
    }

    /// One for each of the variant's modes, in the menu's order.
    pub async fn all_in_slices(variant: &Document) -> Vec<ModeEntry> {
        let mut entries = Vec::new();
        for (key, _) in variant.modes() {
            // The variant remembers this for the best's key.
            variant.rules_key_in_slices(&key).await;
            give_way().await;
            entries.extend(variant.rules(Some(&key)).map(ModeEntry::new));
            give_way().await;
        }
        entries
    }
}

/// A race to a number of lines, with no pause after a lock or a clear. Other modes have no such form.
fn without_waits(rules: &Rules) -> Option<Rc<Rules>> {
    let waits = json!({"clearSeconds": 0, "entrySeconds": 0, "lineEntrySeconds": 0});
    let medals: Vec<f64> = rules.mode.medals.iter().map(|seconds| (seconds * MEDALS_WITHOUT_WAITS).round()).collect();
    let mode = json!({"name": format!("{} NO WAITS", rules.mode_title()), "medals": medals, "overrides": {"logic": {"clearFullLines": waits}}});
    let patched =
        rules.mode.stops_at_goal.then(|| rules.document.patched(&json!({"modes": {&rules.mode_key: mode}})))?;
    patched.and_then(|variant| variant.rules(Some(&rules.mode_key))).ok()
}

impl App {
    pub fn skips_waits(&self) -> bool {
        self.profile.settings.menu.skips_waits
    }

    pub fn set_skips_waits(&mut self, skips_waits: bool) {
        self.set_setting(MENU.key, "noWaits", skips_waits.into());
        self.list_modes_again();
    }

    /// For when NO WAITS has changed.
    pub(super) fn list_modes_again(&mut self) {
        let level = self.level;
        self.choose_variant(self.variant.clone());
        self.level = level;
    }

    /// Puts these tables in force. The picked mode stays picked if they have it.
    pub fn choose_variant(&mut self, variant: Document) {
        let modes = at_once(ModeEntry::all_in_slices(&variant));
        self.choose_variant_with_modes(variant, modes);
    }

    pub(super) fn choose_variant_with_modes(&mut self, variant: Document, modes: Vec<ModeEntry>) {
        let skips_waits = variant == self.site.defaults && self.skips_waits();
        let hurried = |entry: &ModeEntry| skips_waits.then(|| without_waits(&entry.rules)).flatten();
        self.modes = modes.into_iter().map(|entry| hurried(&entry).map_or(entry, ModeEntry::new)).collect();
        self.modes.iter().for_each(|entry| adopt_earlier_best(&self.profile.store, &entry.rules, &entry.best_key));
        let picked = self.rules.mode_key.clone();
        if let Some(first) = self.modes.first() {
            self.rules = first.rules.clone();
        }
        self.level = *self.rules.start_levels().start();
        self.has_new_menu |= self.variant != variant;
        self.variant = variant;
        self.choose_mode(&picked);
    }

    /// Returns false where the variant has no such mode.
    pub fn choose_mode(&mut self, key: &str) -> bool {
        self.refresh();
        let Some(entry) = self.modes.iter().find(|entry| entry.rules.mode_key == key) else { return false };
        self.rules = entry.rules.clone();
        true
    }

    pub fn best_of(&self, entry: &ModeEntry) -> Option<Best> {
        Best::load(&self.profile.store, &entry.best_key)
    }

    /// The mode that the start level is for: the picked one if it has a choice, else the first that has.
    pub fn mode_with_levels(&self) -> Option<&Rc<Rules>> {
        let mut modes = std::iter::once(&self.rules).chain(self.modes.iter().map(|entry| &entry.rules));
        modes.find(|rules| rules.start_levels().start() < rules.start_levels().end())
    }

    pub fn start_level(&self) -> u32 {
        let levels = self.mode_with_levels().unwrap_or(&self.rules).start_levels();
        self.level.min(*levels.end()).max(*levels.start())
    }

    /// Goes round at either end.
    pub fn step_start_level(&mut self, step: i32) {
        let Some(levels) = self.mode_with_levels().map(|rules| rules.start_levels()) else { return };
        let (first, count) = (*levels.start() as i32, (levels.end() - levels.start() + 1) as i32);
        self.level = (first + (self.start_level() as i32 - first + step).rem_euclid(count)) as u32;
        self.refresh();
    }

    /// Nothing where each game gets a random one.
    pub fn picked_seed(&self) -> Option<u64> {
        if self.prefers_power_on && self.rules.has_power_on_seed() { Some(0) } else { self.seed }
    }

    /// The game that the menu would start now.
    pub fn picked_start(&self) -> Start {
        let level = self.start_level().min(*self.rules.start_levels().end());
        let setup = Setup { level, seed: self.picked_seed().unwrap_or_else(self.random_seed), ..Setup::default() };
        self.own_start(self.rules.clone(), setup)
    }

    pub fn play(&mut self) {
        self.begin_mode(self.picked_start(), self.picked_seed().is_some());
    }

    /// Plays a mode of any variant, and leaves the menu as it is.
    pub fn play_mode_of(&mut self, variant: &Document, key: &str) {
        if *variant == self.variant && self.choose_mode(key) {
            return self.play();
        }
        if let Ok(rules) = variant.rules(Some(key)) {
            let setup = Setup { seed: (self.random_seed)(), ..Setup::default() };
            self.begin_mode(self.own_start(rules, setup), false);
        }
    }

    /// Alone, or against the rival that the mode names.
    fn begin_mode(&mut self, start: Start, keeps_seed: bool) {
        let (mode, countdown) = (&start.rules.mode, self.countdown_for(&start.rules));
        let strength = mode.rival as u8;
        if strength == 0 {
            return self.begin(start, keeps_seed);
        }
        let contest = if mode.rival_attacks { Contest::Battle } else { Contest::Race };
        let terms = Terms { contest, first_to: 1, entrants: vec![Entrant::new("YOU", 0), Entrant::rival(strength, 1)] };
        let rival = Seat::rival(strength, 1, contest, &start);
        self.begin_match(Match::new(terms, vec![Seat::player(start), rival], self.now, countdown));
    }
}
