//! Counters, triggers and stages that do nothing, or something else.

use crate::tuning::fault::{join, shorten};
use crate::tuning::formula::Fact;
use crate::tuning::tables::{BestBy, Counter, CounterStyle, Effect, MAX_SHOWN_COUNTERS, Verb, When};
use crate::tuning::unknown_keys::nearest;
use crate::tuning::{Document, Fault, Faults, Rules, entries_of};
use serde_json::Value;

pub fn check(rules: &Rules, mode: &str, found: &mut Faults) {
    for (key, counter) in &rules.tables.counters.0 {
        found.add_within(&join("counters", key), check_counter(key, counter));
    }
    let mut shown: Vec<_> =
        rules.tables.counters.0.iter().filter(|entry| entry.1.show != CounterStyle::Hidden).collect();
    shown.sort_by(|first, second| first.1.order.total_cmp(&second.1.order));
    for (key, _) in shown.into_iter().skip(MAX_SHOWN_COUNTERS) {
        let message = format!("has no effect: the panel has room for {MAX_SHOWN_COUNTERS} counters, so hide one");
        found.add(&join(&join("counters", key), "show"), &message);
    }
    for (key, trigger) in &rules.tables.triggers.0 {
        let path = join("triggers", &shorten(key));
        if trigger.effects.is_empty() && trigger.help.is_empty() {
            found.add(&join(&path, "then"), "is empty, so the trigger does nothing");
        }
        if trigger.when != When::Timer && trigger.every.seconds != 1.0 {
            found.add(&join(&path, "every"), "has no effect, because when is not \"timer\"");
        }
        for (index, effect) in trigger.effects.iter().enumerate() {
            found.add_within(&format!("{path}.then[{index}]"), check_effect(rules, effect));
        }
    }
    if !rules.mode.goal_counter.is_empty() && rules.mode.goal_count == 0 {
        found.add(&join(mode, "goalCount"), "is 0, so goalCounter is no goal");
    }
    if !rules.mode.best_counter.is_empty() && rules.mode.best_by() != BestBy::Counter {
        found.add(&join(mode, "bestCounter"), "has no effect, because bestBy is not \"counter\"");
    }
}

fn check_counter(key: &str, counter: &Counter) -> Faults {
    let mut found = Faults::default();
    if Fact::from_name(key).is_some() {
        found.add("", &format!("hides the game's own \"{key}\" from every formula; give it another name"));
    }
    if counter.start != 0 && counter.held(counter.start) != counter.start {
        found.add(
            "start",
            &format!("is {}, which lowest and highest turn into {}", counter.start, counter.held(counter.start)),
        );
    }
    match counter.show {
        CounterStyle::Meter if counter.highest.is_none() => {
            found.add("highest", "is not set, so the meter never fills")
        }
        CounterStyle::Name if counter.names.is_empty() => found.add("names", "is empty, so the panel shows a number"),
        CounterStyle::Number if !counter.names.is_empty() => {
            found.add("names", "has no effect, because show is not \"name\"")
        }
        _ => {}
    }
    found
}

fn check_effect(rules: &Rules, effect: &Effect) -> Faults {
    let mut found = Faults::default();
    match effect.verb {
        Verb::Say if effect.text.is_empty() => found.add("text", "is empty, so nothing is said"),
        Verb::Sound if effect.sound.is_empty() => found.add("sound", "is empty, so nothing is heard"),
        Verb::Say | Verb::Lose => {
            let names =
                || rules.tables.counters.0.iter().map(|entry| entry.0.as_str()).chain(Fact::NAMES.iter().copied());
            let braced = effect.text.split('{').skip(1).filter_map(|rest| Some(rest.split_once('}')?.0.trim()));
            for name in braced.filter(|name| !names().any(|known| known == *name)) {
                found.add(
                    "text",
                    &format!(
                        "shows {{{}}} as it stands, since no counter has that name{}",
                        shorten(name),
                        nearest(name, names())
                    ),
                );
            }
        }
        _ => {}
    }
    found
}

/// Stages and counters that no trigger of any mode or stage reaches.
pub fn check_unused(document: &Document, found: &mut Vec<Fault>) {
    for (table, key, message) in [
        ("stages", "stage", "never begins: no trigger goes to it"),
        ("counters", "counter", "never changes: no trigger sets it or adds to it"),
    ] {
        let mut named = Vec::new();
        gather(document.json(), key, &mut named);
        for (entry, _) in entries_of(&document.json()[table]).filter(|entry| !named.contains(&entry.0.as_str())) {
            found.push(Fault { path: join(table, &shorten(entry)), message: message.to_owned() });
        }
    }
}

/// The text under `key` in every effect.
fn gather<'a>(value: &'a Value, key: &str, named: &mut Vec<&'a str>) {
    let effects = value["then"].as_array().into_iter().flatten();
    named.extend(effects.filter_map(|effect| effect[key].as_str()));
    entries_of(value).for_each(|(_, inner)| gather(inner, key, named));
}
