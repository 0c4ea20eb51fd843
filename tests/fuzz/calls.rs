//! What a `postMessage` call carries, from the JSON text that the page makes of it.

use crate::tables::is_explained;
use crate::{apps, fuzz};
use crystal_cascade::internals::app::variant_in;
use crystal_cascade::internals::share::VariantSource;
use crystal_cascade::internals::share::variant::code_of_patch;
use crystal_cascade::internals::tuning::{built_in, text};
use serde_json::{Value, json};

#[test]
fn calls() {
    let narrow = json!({"wellLayout": {"columns": 6}});
    let arguments = [
        json!({"mode": "marathon", "level": 5, "seed": 7}),
        json!({"mode": "zen", "handling": {"preset": "nes", "inputLag": true, "das": "9 frames", "softDropFactor": 5}}),
        json!({"board": ["XXX....XXX"], "marks": [{"column": 0, "row": 0, "power": "F"}], "queue": "IT", "hold": "O"}),
        json!({"piece": {"rotation": "right", "column": 3, "row": 5}, "inputs": [[1, "left", "tap"]], "ticks": 9}),
        json!({"variant": narrow, "mode": "sprint"}),
        json!({"variant": code_of_patch(&narrow)}),
        json!({"variant": "surge", "seed": 0}),
    ];
    let mut app = apps::new_app();
    let read = |input: &[u8]| {
        let outcome = text::parse(input).and_then(|fields| {
            let source = variant_in(&fields)?;
            let patch = match &source {
                None => Value::Null,
                Some(VariantSource::Patch(patch) | VariantSource::Code(patch)) => patch.clone(),
                Some(VariantSource::BuiltIn(id)) => text::parse(built_in::content(id).unwrap())?,
            };
            app.start_from_json(&fields, source.as_ref(), &patch)
        });
        if outcome.is_ok() {
            app.advance(app.now + 3100.0);
            app.pause();
            assert!(app.state_json()["tick"].is_u64());
            app.cues.clear();
        }
        outcome.inspect_err(|faults| assert!(is_explained(faults))).is_ok()
    };
    fuzz(
        "calls",
        |mutator| {
            let argument = mutator.pick(&arguments);
            mutator.json_text(argument)
        },
        read,
    );
}
