//! Random valid variants, drawn from the tables' own declaration. A test holds that every play key gets drawn.

use crystal_cascade::internals::tuning::formula::Fact;
use crystal_cascade::internals::tuning::schema::{Absent, Field, Keys, Kind};
use crystal_cascade::internals::tuning::tables::Tables;
use crystal_cascade::internals::tuning::{Document, entries_of};
use oorandom::Rand32;
use serde_json::{Value, json};

/// The fields that lead to one key. A map among them stands for any of its entries.
type Route = Vec<&'static Field>;

fn play_keys(fields: &'static [Field]) -> Vec<Route> {
    let routes = |field: &'static Field| match field.kind {
        Kind::Table(inner) | Kind::Map { item: &Kind::Table(inner), .. } => {
            play_keys(inner).into_iter().map(|route| [vec![field], route].concat()).collect()
        }
        _ => vec![vec![field]],
    };
    fields.iter().filter(|field| field.changes_play).flat_map(routes).collect()
}

struct Drawer {
    random: Rand32,
    document: Document,
}

impl Drawer {
    fn pick<Item: Clone>(&mut self, items: &[Item]) -> Item {
        items[self.random.rand_range(0..items.len() as u32) as usize].clone()
    }

    /// Applies the patch, unless it does not fit the tables so far.
    fn apply(&mut self, patch: &Value) -> bool {
        self.document.patched(patch).map(|document| self.document = document).is_ok()
    }

    fn keys_of(&self, table: &str) -> Vec<String> {
        entries_of(&self.document.json()[table]).map(|entry| entry.0.clone()).collect()
    }

    /// A patch that sets the key at the route's end. `table` is what the tables hold where the route starts.
    fn patch_along(&mut self, route: &[&Field], table: &Value) -> Value {
        let (field, held) = (route[0], &table[route[0].key]);
        let value = match field.kind {
            _ if route.len() == 1 => self.value(&field.kind),
            Kind::Map { keys, item, .. } => {
                let known: Vec<String> = entries_of(held).map(|entry| entry.0.clone()).collect();
                let key = match field.key {
                    "modes" => "zen".to_owned(),
                    _ if known.is_empty() || self.pick(&[true, false, false]) => self.key(keys),
                    _ => self.pick(&known),
                };
                let mut entry = self.patch_along(&route[1..], &held[&key]);
                for needed in ["cells", "effect", "shape"].iter().filter_map(|key| item.field(key)) {
                    if held[&key].is_null() && entry[needed.key].is_null() {
                        entry[needed.key] = self.value(&needed.kind);
                    }
                }
                json!({key: entry})
            }
            _ => self.patch_along(&route[1..], held),
        };
        json!({field.key: value})
    }

    fn key(&mut self, keys: Keys) -> String {
        match keys {
            Keys::Letter => self.pick(&["a", "9", "R", "G", "r", "b"]).to_owned(),
            Keys::Count(highest) => self.pick(&[0, 1, 2, 5, highest]).to_string(),
            Keys::Name | Keys::Word => self.pick(&["one", "two", "standard"]).to_owned(),
            Keys::OneOf(names) => self.pick(names).to_owned(),
        }
    }

    /// Both limits come up often.
    fn value(&mut self, kind: &Kind) -> Value {
        match *kind {
            Kind::Switch => self.pick(&[true, false]).into(),
            Kind::Whole { lowest, highest, .. } | Kind::Number { lowest, highest, .. } => {
                let small = f64::from(self.random.rand_range(0..12));
                (self.pick(&[lowest, highest, small, small]).clamp(lowest, highest).ceil() as i64).into()
            }
            Kind::Duration { longest } => self.pick(&[0.0, 0.0, 1e-13, 0.001, 0.02, 0.3, longest]).into(),
            Kind::Text { .. } => self.letters().into(),
            Kind::Formula => self.formula(2).into(),
            Kind::Color => "#123456".into(),
            Kind::Choice(names) => self.pick(names).into(),
            Kind::Reference(table) => {
                let keys = self.keys_of(table);
                if keys.is_empty() { "".into() } else { self.pick(&keys).into() }
            }
            Kind::Point { lowest, highest } => {
                (0..2).map(|_| self.pick(&[0, 0, 1, 1, 2, 2, 3, -1, lowest, highest])).collect()
            }
            Kind::List { item, fewest, most } => {
                (0..self.pick(&[1, 2, 4]).clamp(fewest, most)).map(|_| self.value(item)).collect()
            }
            Kind::Table(fields) => {
                let drawn = fields.iter().filter(|field| field.changes_play || matches!(field.absent, Absent::Refused));
                drawn.map(|field| (field.key, self.value(&field.kind))).collect()
            }
            Kind::Map { keys, item, .. } => (0..2).map(|_| (self.key(keys), self.value(item))).collect(),
            Kind::Steps { item, .. } => json!({"0": self.value(item), "2": self.value(item)}),
            Kind::Patch => json!({}),
            Kind::Either(first, second) => {
                let kind = self.pick(&[first, second]);
                self.value(kind)
            }
        }
    }

    /// The text of a play key is a row of the well, or the letters of some table's entries.
    fn letters(&mut self) -> String {
        let table = self.pick(&["wellLayout", "pieceKinds", "colors", "crystalKinds"]);
        let (letters, length) = match self.document.json()[table]["columns"].as_u64() {
            Some(columns) => (vec![".".to_owned(), "X".to_owned(), "X".to_owned()], columns),
            None => ([self.keys_of(table), vec![String::new()]].concat(), self.pick(&[1, 1, 5])),
        };
        (0..length).map(|_| self.pick(&letters)).collect()
    }

    fn formula(&mut self, depth: u32) -> String {
        let counters = [self.keys_of("counters"), vec!["3".to_owned()]].concat();
        match self.pick(&[0, 1, 2, 3, 4]).min(depth + 2) {
            0 => self.pick(&["0", "1", "2", "random(3)", "-9007199254740991"]).to_owned(),
            1 => self.pick(Fact::NAMES).to_owned(),
            2 => self.pick(&counters),
            _ => format!(
                "({} {} {})",
                self.formula(depth - 1),
                self.pick(&["+", "-", "*", "/", "%", "<", "or"]),
                self.formula(depth - 1)
            ),
        }
    }

    fn piece(&mut self) -> Value {
        let mut cells: Vec<[u32; 2]> = (0..self.pick(&[1, 2, 4, 5, 12]))
            .map(|_| [self.random.rand_range(0..4), self.random.rand_range(0..4)])
            .collect();
        cells.sort_unstable();
        cells.dedup();
        json!({"pieceKinds": {self.pick(&["I", "T", "a", "9"]): {"cells": cells, "canTwist": true}}})
    }

    fn well(&mut self) -> Value {
        json!({"wellLayout": {"columns": self.pick(&[4, 4, 4, 5, 10, 40]), "rows": self.pick(&[4, 9, 22, 22, 100])}})
    }

    /// Switches on something that takes several keys together.
    fn feature(&mut self) -> Value {
        match self.random.rand_range(0..7) {
            0 => self.piece(),
            1 => {
                json!({"powers": {"waitSeconds": 0, "kinds": {self.pick(&["4", "F", "S", "16", "B"]): {"enabled": true}}}})
            }
            2 => {
                json!({"garbage": {"lightSeconds": self.pick(&[0.0, 0.1]), "startRows": 2, "keepsRows": self.pick(&[true, false])}})
            }
            4 => {
                json!({"colors": {"R": {}, "G": {}}, "matches": {"one": {"shape": self.pick(&["run", "group"]), "size": 3}}})
            }
            5 => {
                json!({"logic": {"settle": self.value(Tables::KIND.child("logic").and_then(|logic| logic.child("settle")).unwrap())}})
            }
            3 => json!({"triggers": self.value(Tables::KIND.child("triggers").unwrap())}),
            _ => {
                let (route, tables) = (self.pick(&play_keys(Tables::FIELDS)), self.document.clone());
                // Another well or other pieces in the middle of a move are what is hardest to follow.
                let choices = [self.patch_along(&route, tables.json()), self.well(), self.piece()];
                let mut overrides = self.pick(&choices);
                let trigger = json!({"when": self.pick(&["lock", "timer", "topOut", "special", "spawn", "clear"]), "every": self.pick(&[0.07, 0.3]), "then": [{"do": "stage", "stage": "one"}]});
                let back =
                    json!({"when": self.pick(&["lock", "timer", "levelUp"]), "every": 0.05, "then": [{"do": "stage"}]});
                overrides["triggers"]["back"] = back;
                json!({"stages": {"one": {"keepsWell": self.pick(&[true, false]), "overrides": overrides}}, "triggers": {"staging": trigger}})
            }
        }
    }
}

/// Entries for references to name.
fn furnished() -> Value {
    json!({"counters": {"one": {"highest": 9}, "two": {"lowest": -9}}, "stages": {"one": {}}, "modes": {"zen": {"goalCounter": "one", "bestCounter": "two"}}})
}

pub fn any_variant(seed: u64) -> Document {
    let mut drawer = Drawer { random: Rand32::new(seed), document: Document::stock().patched(&furnished()).unwrap() };
    let well = drawer.well();
    assert!(drawer.apply(&well));
    let (routes, mut applied) = (play_keys(Tables::FIELDS), 0);
    // A refused patch is made up for, so that every variant has as many changes.
    while applied < 16 {
        let (route, tables) = (drawer.pick(&routes), drawer.document.clone());
        let patch = if applied % 4 == 0 { drawer.feature() } else { drawer.patch_along(&route, tables.json()) };
        applied += u32::from(drawer.apply(&patch));
    }
    drawer.document
}

#[test]
fn every_play_key_is_drawn_with_a_value_that_changes_the_rules() {
    let mut drawer = Drawer { random: Rand32::new(1), document: Document::stock().patched(&furnished()).unwrap() };
    assert!(drawer.apply(&json!({"colors": {"R": {}}, "crystalKinds": {"r": {}}})));
    let (base, routes) = (drawer.document.clone(), play_keys(Tables::FIELDS));
    let mut is_drawn = |route: &Route| {
        let mut patches = (0..400).map(|_| drawer.patch_along(route, base.json()));
        patches.any(|patch| base.patched(&patch).is_ok_and(|drawn| drawn.rules_key("zen") != base.rules_key("zen")))
    };
    let missed = routes.iter().filter(|route| !is_drawn(route));
    let missed: Vec<String> =
        missed.map(|route| route.iter().map(|field| field.key).collect::<Vec<_>>().join(".")).collect();
    assert!(routes.len() > 150 && missed.is_empty(), "of {} keys, never drawn: {missed:?}", routes.len());
}
