use crate::patched;
use serde_json::json;

#[test]
fn every_size_of_well_is_centred_and_fits_the_stage_with_its_previews() {
    for (columns, rows) in
        [4, 5, 6, 15, 40].into_iter().flat_map(|columns| [4, 12, 22, 100].map(|rows| (columns, rows)))
    {
        let document = patched(&json!({"wellLayout": {"columns": columns, "rows": rows}}));
        let number = |pointer: &str| document.json().pointer(pointer).unwrap().as_f64().unwrap();
        assert_eq!(number("/logic/spawnPiece/startColumn"), f64::from((columns - 4) / 2));
        assert_eq!(number("/wellLayout/visibleRows"), f64::from(rows - 2));
        let (cell, left) = (number("/wellLayout/cellSize"), number("/wellLayout/left"));
        let right = left + cell * f64::from(columns);
        assert!((left + right - 60.0).abs() < 1e-3);
        assert!(number("/wellLayout/bottom") + cell * f64::from(rows - 1) <= 33.75);
        assert!((3.0..left).contains(&number("/previewSlots/hold/middleX")));
        assert!((right..57.0).contains(&number("/previewSlots/next1/middleX")));
    }
}

#[test]
fn what_a_variant_sets_wins_over_what_would_follow() {
    let set = json!({"wellLayout": {"columns": 6, "visibleRows": 10, "left": 2}, "logic": {"spawnPiece": {"startColumn": 3}}});
    let document = patched(&set);
    assert_eq!(document.json()["logic"]["spawnPiece"]["startColumn"], 3);
    assert_eq!(document.json()["wellLayout"]["left"], 2);
    assert_eq!(document.json()["wellLayout"]["rows"], 12);
}

#[test]
fn a_new_kind_needs_only_its_cells_and_turns_in_place() {
    let document = patched(&json!({"pieceKinds": {"P": {"cells": [[1, 0], [0, 1], [1, 1], [2, 1], [1, 2]]}}}));
    let rules = document.rules(None).unwrap();
    let shapes = &rules.find_kind(b'P').unwrap().shapes;
    assert!(shapes.iter().all(|shape| shape.masks == shapes[0].masks && shape.low == shapes[0].low));
}

#[test]
fn a_modes_overrides_hold_for_that_mode_alone() {
    let overrides = json!({"pieceKinds": {"S": null}, "wellLayout": {"columns": 6}});
    let document = patched(&json!({"modes": {"zen": {"overrides": overrides}}}));
    assert_eq!(document.json()["modes"]["zen"]["overrides"], overrides);
    let zen = document.rules(Some("zen")).unwrap();
    assert_eq!((zen.kind_keys().as_str(), zen.tables.logic.spawn_piece.start_column), ("IJLOTZ", 1));
    assert_eq!(document.rules(Some("sprint")).unwrap().kind_keys(), "IJLOSTZ");
}
