//! Triggers and formulas, checked against each other and made ready to run.

use super::fault::{join, shorten};
use super::formula::{Facts, Formula, Names, Scope};
use super::tables::{BestBy, Counter, Effect, Mode, Tables, Trigger, Verb, When};
use super::{Faults, Pace, Read, entries_of};
use crate::model::Tick;
use serde_json::Value;

/// Quicker timers would keep a long game from skipping over the time in which nothing happens.
const SHORTEST_TIMER_SECONDS: f64 = 0.01;

pub struct ReadyEffect {
    pub table: Effect,
    /// The counter's place in its table.
    pub counter: Option<usize>,
    pub value: Option<Formula>,
}

pub struct ReadyTrigger {
    pub when: When,
    /// A timer's period.
    pub every: Tick,
    pub condition: Option<Formula>,
    pub effects: Vec<ReadyEffect>,
}

/// All the formulas of one set of rules.
pub struct Reactions {
    /// In the order in which they act.
    pub triggers: Vec<ReadyTrigger>,
    pub lists: Vec<Vec<i64>>,
    pub step_score: Option<Formula>,
}

impl Reactions {
    pub(super) fn new(tables: &Tables, json: &Value) -> Reactions {
        let names = Names::of(json);
        let ready_effect = |effect: &Effect| ReadyEffect {
            table: effect.clone(),
            counter: tables.counters.position(&effect.counter),
            value: effect.value.compiled(&names).filter(|_| effect.verb.keys().contains(&"value")),
        };
        let ready = |trigger: &Trigger| ReadyTrigger {
            when: trigger.when,
            every: trigger.every.ticks.max(1),
            condition: trigger.condition.compiled(&names),
            effects: trigger.effects.iter().map(ready_effect).collect(),
        };
        let mut triggers: Vec<&Trigger> = tables.triggers.0.iter().map(|entry| &entry.1).collect();
        triggers.sort_by(|first, second| first.order.total_cmp(&second.order));
        Reactions {
            triggers: triggers.into_iter().map(ready).collect(),
            lists: tables.lists.0.iter().map(|entry| entry.1.clone()).collect(),
            step_score: tables.logic.score_points.formula.compiled(&names),
        }
    }

    pub fn at(&self, when: When) -> impl Iterator<Item = &ReadyTrigger> {
        self.triggers.iter().filter(move |trigger| trigger.when == when)
    }

    /// Whether any trigger does this.
    pub fn can(&self, verb: Verb) -> bool {
        self.triggers.iter().flat_map(|trigger| &trigger.effects).any(|effect| effect.table.verb == verb)
    }

    /// A scope in which `random` gives 0.
    pub fn scope<'a>(&'a self, facts: &'a Facts, counters: &'a [i64]) -> Scope<'a> {
        Scope { facts, counters, lists: &self.lists, random: None, work: 0 }
    }
}

/// Checks the keys of counters, triggers and modes that depend on each other, where each is right by itself.
pub fn check_reactions(document: &Value, faults: &mut Faults) {
    let (pace, earlier) = (Pace::of(document), faults.clone());
    let sound_entries = |table: &'static str| {
        let entries = entries_of(&document[table]).map(move |(key, entry)| (join(table, &shorten(key)), entry));
        entries.filter(|(path, _)| earlier.is_sound_at(path))
    };
    for (path, counter) in sound_entries("counters") {
        faults.add_within(&path, check_counter(&Counter::read(counter, &pace)));
    }
    for (path, trigger) in sound_entries("triggers") {
        faults.add_within(&path, check_trigger(&Trigger::read(trigger, &pace)));
    }
    for (path, mode) in sound_entries("modes") {
        let mode = Mode::read(mode, &pace);
        if mode.best_by() == BestBy::Counter && mode.best_counter.is_empty() {
            faults.add(&join(&path, "bestCounter"), "must name a counter, since bestBy is \"counter\"");
        }
        if mode.goal_count > 0 && mode.goal_counter.is_empty() {
            faults.add(&join(&path, "goalCounter"), "must name the counter that has to reach goalCount");
        }
    }
}

fn check_counter(counter: &Counter) -> Faults {
    let mut faults = Faults::default();
    if let Some(highest) = counter.highest.filter(|highest| *highest < counter.lowest) {
        faults.refuse("highest", &highest.into(), &format!("at least lowest, {}", counter.lowest));
    }
    faults
}

fn check_trigger(trigger: &Trigger) -> Faults {
    let mut faults = Faults::default();
    if trigger.when == When::Timer && trigger.every.seconds < SHORTEST_TIMER_SECONDS {
        faults.add("every", "must be at least 10 ms for a timer");
    }
    for (index, effect) in trigger.effects.iter().enumerate() {
        if matches!(effect.verb, Verb::Set | Verb::Add) && effect.counter.is_empty() {
            faults.add(&format!("then[{index}].counter"), "must name one of the counters");
        }
        if effect.verb.keys().contains(&"value") && effect.value.0.trim().is_empty() {
            faults.add(&format!("then[{index}].value"), "is empty, but must be a number or a formula");
        }
    }
    faults
}
