use crate::{leaves, patch_at, patched};
use crystal_cascade::internals::model::slicing::run_slice;
use crystal_cascade::internals::tuning::Document;
use oorandom::Rand32;
use serde_json::{Value, json};

fn pick<'a, T>(items: &'a [T], random: &mut Rand32) -> &'a T {
    &items[random.rand_range(0..items.len() as u32) as usize]
}

/// Edits after which other values are derived, filled in or dropped.
fn awkward_edits() -> Vec<Value> {
    let Value::Array(edits) = json!([
        {"wellLayout": {"columns": 6}}, {"wellLayout": {"columns": 10}}, {"wellLayout": {"columns": 31, "cellSize": 1}},
        {"wellLayout": {"rows": 40}}, {"wellLayout": {"visibleRows": 8}}, {"wellLayout": {"rows": 30, "visibleRows": 20}},
        {"wellLayout": {"rows": 22, "visibleRows": 22}}, {"wellLayout": {"left": 22.5, "bottom": 1.875}},
        {"stage": {"width": 40}}, {"logic": {"spawnPiece": {"startColumn": 3, "startRow": 0}}},
        {"previewSlots": null}, {"previewSlots": {"hold": null, "next6": {}}}, {"previewSlots": {"hold": {}}},
        {"pieceKinds": {"S": null}}, {"pieceKinds": {"S": {"cells": [[0, 0]]}}}, {"pieceKinds": {"Q": {"cells": [[0, 0], [1, 0]]}}},
        {"pieceKinds": {"T": {"cells": [[0, 0], [0, 1]], "middleColumn": 1.5}}}, {"kicks": {"bare": {}, "long": {"up-down": null}}},
        {"logic": {"pieceGravity": {"lockDelaySeconds": {"1": 1, "9": "9 frames"}}}}, {"logic": {"pieceGravity": {"lockDelaySeconds": 2}}},
        {"powers": {"waitSeconds": 3}}, {"powers": {"waitSeconds": {"0": null, "5": 1}}}, {"clearNames": {"mini": null, "none": {"5": {}}}},
        {"modes": {"zen": null, "new": {}}}, {"modes": {"sprint": {"order": null, "overrides": {"pieceKinds": {"Z": null}}}}},
        {"modes": {"sprint": {"overrides": {"wellLayout": {"columns": 5}}}}}, {"modes": {"sprint": {"overrides": null}}},
        {"about": {"name": "Mine"}}, {"about": {"name": null}}, {"about": null}
    ]) else {
        unreachable!()
    };
    edits
}

#[test]
fn a_patch_between_any_two_documents_leads_from_one_to_the_other() {
    let (edits, values) = (awkward_edits(), leaves(Document::stock().json()));
    let mut random = Rand32::new(5);
    let mut edited = |most: u32| {
        (0..random.rand_range(0..most)).fold(Document::stock(), |document, _| {
            let edit = match random.rand_range(0..5) {
                0 => patch_at(
                    &pick(&values, &mut random).0,
                    pick(&[json!(1), json!(0.5), Value::Null], &mut random).clone(),
                ),
                _ => pick(&edits, &mut random).clone(),
            };
            document.patched(&edit).unwrap_or(document)
        })
    };
    for _ in 0..200 {
        let (base, target) = (edited(3), edited(7));
        let patch = target.patch_from(&base);
        let reached = base.patched(&patch).unwrap_or_else(|faults| panic!("{patch}: {faults}"));
        let missed = crystal_cascade::internals::tuning::changes(reached.json(), target.json());
        assert_eq!(missed, [], "by {patch}");
    }
}

#[test]
fn a_patch_leaves_out_what_is_derived_or_filled_in() {
    for patch in [
        json!({}),
        json!({"wellLayout": {"columns": 6, "rows": 30}}),
        json!({"wellLayout": {"visibleRows": 12, "rows": 12}}),
        json!({"wellLayout": {"columns": 6}, "logic": {"spawnPiece": {"startColumn": 3}}}),
        json!({"modes": {"quick": {"goalLines": 5}}}),
        json!({"pieceKinds": {"Q": {"cells": [[0, 0], [1, 0]]}, "T": {"cells": [[0, 0]]}}}),
    ] {
        assert_eq!(patched(&patch).patch_from(&Document::stock()), patch);
    }
    assert_eq!(patched(&json!({"$schema": "variant.schema.json"})), Document::stock());
}

#[test]
fn only_a_change_in_play_makes_a_new_set_of_rules() {
    let key = |patch: Value| patched(&patch).rules_key("sprint");
    assert_eq!(key(json!({"about": {"name": "Red"}, "pieceKinds": {"T": {"color": "#f00"}}})), "");
    assert_eq!(key(json!({"modes": {"zen": {"goalLines": 5}, "sprint": {"name": "DASH"}}})), "");
    assert_eq!(key(json!({"logic": {"pieceGravity": {"lockDelaySeconds": "30 frames"}}})), "");
    let narrow = json!({"wellLayout": {"columns": 6}});
    assert_ne!(key(narrow.clone()), "");
    assert_eq!(key(json!({"modes": {"sprint": {"overrides": narrow}}})), key(narrow.clone()));
    assert_ne!(key(json!({"wellLayout": {"columns": 7}})), key(narrow));
    assert_ne!(key(json!({"previewSlots": {"hold": null}})), "");
}

#[test]
fn each_stage_is_a_slice_of_its_own_and_modes_share_that_work() {
    fn slices(work: impl Future) -> usize {
        let mut work = std::pin::pin!(work);
        1 + std::iter::repeat_with(|| run_slice(work.as_mut())).take_while(|slice| slice.is_pending()).count()
    }
    let stage = json!({"overrides": {"wellLayout": {"columns": 6}}});
    let patch = json!({"stages": {"a": stage, "b": stage, "c": stage}});
    assert_eq!(slices(Document::stock().patched_in_slices(&patch)), 4);
    let variant = patched(&patch);
    assert_eq!(["sprint", "zen", "sprint"].map(|mode| slices(variant.rules_key_in_slices(mode))), [4, 1, 1]);
}
