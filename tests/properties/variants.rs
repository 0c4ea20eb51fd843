//! Random valid variants, drawn from the tables' own declaration so that a new key is covered by itself.

use crystal_cascade::internals::tuning::schema::Kind;
use crystal_cascade::internals::tuning::tables::{Mode, Tables};
use crystal_cascade::internals::tuning::{Document, merge};
use oorandom::Rand32;
use serde_json::{Value, json};

fn pick<Item: Clone>(random: &mut Rand32, items: &[Item]) -> Item {
    items[random.rand_range(0..items.len() as u32) as usize].clone()
}

/// Both limits come up often.
fn any_value(kind: &Kind, random: &mut Rand32) -> Option<Value> {
    Some(match *kind {
        Kind::Switch => pick(random, &[true, false]).into(),
        Kind::Whole { lowest, highest, .. } | Kind::Number { lowest, highest, .. } => {
            let small = f64::from(random.rand_range(0..12));
            (pick(random, &[lowest, highest, small, small]).clamp(lowest, highest).ceil() as i64).into()
        }
        Kind::Duration { longest } => pick(random, &[0.0, 0.0, 1e-13, 0.001, 0.02, 0.3, longest]).into(),
        Kind::Choice(names) => pick(random, names).into(),
        Kind::Steps { item, .. } => json!({"0": any_value(item, random)?, "2": any_value(item, random)?}),
        Kind::Table(fields) => {
            let field = pick(
                random,
                &fields.iter().filter(|field| field.changes_play).map(Some).chain([None]).collect::<Vec<_>>(),
            )?;
            json!({field.key: any_value(&field.kind, random)?})
        }
        _ => return None,
    })
}

fn any_piece(random: &mut Rand32) -> Value {
    let mut cells: Vec<[u32; 2]> =
        (0..pick(random, &[1, 2, 4, 5, 12])).map(|_| [random.rand_range(0..4), random.rand_range(0..4)]).collect();
    cells.sort_unstable();
    cells.dedup();
    json!({"pieceKinds": {pick(random, &["I", "T", "a", "9"]): {"cells": cells, "canTwist": true}}})
}

pub fn any_variant(seed: u64) -> Document {
    let random = &mut Rand32::new(seed);
    let well = json!({"columns": pick(random, &[4, 4, 4, 5, 10, 40]), "rows": pick(random, &[4, 9, 22, 22, 100])});
    let mut document = Document::stock().patched(&json!({"wellLayout": well})).unwrap();
    let logic = Tables::KIND.child("logic").unwrap();
    for _ in 0..8 {
        let mut patch = json!({});
        for _ in 0..3 {
            let change = match random.rand_range(0..9) {
                0 => Some(any_piece(random)),
                1 => any_value(&Mode::KIND, random).map(|mode| json!({"modes": {"zen": mode}})),
                2 => Some(
                    json!({"powers": {"waitSeconds": 0, "kinds": {pick(random, &["4", "F", "S", "16", "B"]): {"enabled": true}}}}),
                ),
                3 => Some(
                    json!({"garbage": {"lightSeconds": pick(random, &[0.0, 0.1]), "startRows": 2, "keepsRows": pick(random, &[true, false])}}),
                ),
                4 | 5 => any_value(&Tables::KIND, random),
                _ => any_value(logic, random).map(|logic| json!({"logic": logic})),
            };
            merge(&mut patch, &change.unwrap_or(json!({})));
        }
        document = document.patched(&patch).unwrap_or(document);
    }
    document
}
