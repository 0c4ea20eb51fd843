//! Medals: four marks that a mode's table sets on the figure that its bests are ranked by.

use super::DESCENT;
use crate::app::gallery::LoadState;
use crate::app::{App, Best, ModeEntry};
use crate::model::named;
use crate::tuning::Rules;
use crate::tuning::tables::{BestBy, CounterStyle};

named! { Medal { Bronze = "bronze", Silver = "silver", Gold = "gold", Prism = "prism" } }

impl Medal {
    /// From 0 for bronze.
    pub fn grade(self) -> u8 {
        Medal::ALL.iter().take_while(|lower| **lower != self).count() as u8
    }
}

/// A mode's marks, in the units of [`Best::measure`]. It may have none.
pub struct Marks {
    pub by: BestBy,
    pub marks: Vec<(Medal, u64)>,
    /// What each value is called, where the best is a counter that is shown by names.
    names: Vec<String>,
}

impl Marks {
    pub fn of(rules: &Rules) -> Marks {
        let by = rules.mode.best_by();
        let scale = if matches!(by, BestBy::Fastest | BestBy::Longest) { 1000.0 } else { 1.0 };
        let measures = rules.mode.medals.iter().map(|mark| (mark * scale).round() as u64);
        let key = &rules.mode.best_counter;
        let counter =
            rules.tables.counters.get(key).filter(|it| by == BestBy::Counter && it.show == CounterStyle::Name);
        let names = counter.iter().flat_map(|it| it.names.iter().map(|name| format!("{} {name}", it.title(key))));
        Marks { by, marks: Medal::ALL.iter().copied().zip(measures).collect(), names: names.collect() }
    }

    pub fn reaches(&self, measure: u64, mark: u64) -> bool {
        if self.by.is_lower_better() { measure <= mark } else { measure >= mark }
    }

    pub fn won_by(&self, measure: u64) -> Option<Medal> {
        self.marks.iter().rfind(|(_, mark)| self.reaches(measure, *mark)).map(|(medal, _)| *medal)
    }

    pub fn won_with(&self, best: Option<Best>) -> Option<Medal> {
        self.won_by(best?.measure(self.by))
    }

    /// The lowest medal that this figure does not win, and its mark.
    pub fn next_after(&self, measure: Option<u64>) -> Option<(Medal, u64)> {
        self.marks.iter().copied().find(|(_, mark)| measure.is_none_or(|measure| !self.reaches(measure, *mark)))
    }

    /// A mark as short as it can be said: a whole number of seconds needs no decimals.
    pub fn text(&self, mark: u64) -> String {
        let name = usize::try_from(mark).ok().and_then(|index| self.names.get(index)).cloned();
        name.unwrap_or_else(|| Best::measure_text(mark, self.by).trim_end_matches(".000").to_owned())
    }

    /// What the daily game asks for.
    pub fn par(&self) -> Option<u64> {
        self.marks.iter().find(|(medal, _)| *medal == Medal::Silver).map(|(_, mark)| *mark)
    }
}

impl App {
    /// A remix that changes how a mode plays and leaves its medals as they were has none: they were set for other rules.
    pub fn marks_for(&self, rules: &Rules, best_key: &str) -> Marks {
        let medals_in = |tables: &crate::tuning::Document| tables.json()["modes"][&rules.mode_key]["medals"].clone();
        let is_standard = best_key.starts_with("best::") || rules.document == self.site.tables;
        let marks = Marks::of(rules);
        let are_own = is_standard || medals_in(&rules.document) != medals_in(&self.site.tables);
        if are_own { marks } else { Marks { marks: Vec::new(), ..marks } }
    }

    pub fn medal_of(&self, entry: &ModeEntry) -> Option<Medal> {
        self.marks_for(&entry.rules, &entry.best_key).won_with(self.best_of(entry))
    }

    /// How many puzzles of the game in hand's set are solved, and how many it has.
    pub fn puzzles_solved(&self) -> Option<(usize, usize)> {
        let played = &self.session()?.start().rules.document;
        let modes = match self.built_in(DESCENT) {
            LoadState::Ready(descent) if descent.variant == *played => &descent.modes,
            _ => Some(&self.modes).filter(|_| self.variant == *played)?,
        };
        let puzzles = || modes.iter().filter(|entry| entry.rules.mode.is_puzzle);
        Some((puzzles().filter(|entry| self.is_solved(entry)).count(), puzzles().count()))
    }

    pub fn is_solved(&self, entry: &ModeEntry) -> bool {
        let has_finishing_best = entry.rules.mode.best_by().is_lower_better() && self.best_of(entry).is_some();
        entry.rules.mode.is_puzzle && (self.profile.progress.solved.contains(&entry.best_key) || has_finishing_best)
    }
}
