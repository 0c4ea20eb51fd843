use super::*;
use crystal_cascade::internals::model::{Point, Rotation};

#[test]
fn a_new_piece_is_drawn_and_turns_as_the_rules_turn_it() {
    let (mut draft, kind) = (fresh(), Path::of("pieceKinds.A"));
    draft.add_entry(&kind.parent(), "A", None).unwrap();
    for (column, row) in [(0, 2), (2, 2), (0, 3), (2, 3)] {
        draft.paint_crystal(&kind, Rotation::Up, Point::new(column, row), true);
    }
    let rules = draft.good().rules(None).unwrap();
    for &rotation in Rotation::ALL {
        assert_eq!(draft.shape(&kind, rotation).len(), 5);
        assert_eq!(draft.shape(&kind, rotation), rules.kind(b'A').shape(rotation).cells);
    }
    draft.undo();
    assert_eq!(draft.shape(&kind, Rotation::Up).len(), 1, "one stroke is one step");
}

#[test]
fn drawing_on_a_turned_shape_makes_it_explicit() {
    let (mut draft, kind) = (fresh(), Path::of("pieceKinds.T"));
    draft.paint_crystal(&kind, Rotation::Right, Point::new(2, 2), false);
    assert_eq!(draft.faults_at(&kind.child("rightCells"), true).len(), 1);
    draft.paint_crystal(&kind, Rotation::Right, Point::new(2, 1), true);
    assert!(draft.good().rules(None).unwrap().kind(b'T').shape(Rotation::Right).cells.contains(&Point::new(2, 1)));
}

#[test]
fn a_shape_drawn_back_as_it_was_is_no_change() {
    let (mut draft, kind) = (fresh(), Path::of("pieceKinds.T"));
    for is_filled in [false, true] {
        draft.paint_crystal(&kind, Rotation::Up, Point::new(0, 2), is_filled);
        draft.end_gesture();
    }
    assert_eq!(*patch(&draft), json!({}));
}

#[test]
fn the_pivot_is_centred_where_turns_stay_on_the_grid() {
    let mut draft = Draft::new(json!({"pieceKinds": {"I": {"cells": [[0, 2], [1, 2], [2, 2], [3, 2], [4, 2]]}}}));
    draft.centre_pivot(&Path::of("pieceKinds.I"));
    assert_eq!(draft.doubled_pivot(&Path::of("pieceKinds.I")), Point::new(4, 4));
    draft.centre_pivot(&Path::of("pieceKinds.T"));
    assert_eq!(draft.faults(), []);
}

#[test]
fn a_kick_test_is_added_last_and_taken_out() {
    let (mut draft, turn) = (fresh(), Path::of("kicks.standard.up-right"));
    draft.toggle_kick(&turn, Point::new(2, 2));
    draft.toggle_kick(&turn, Point::new(-1, 0));
    assert_eq!(in_force(&draft, "kicks.standard.up-right"), json!([[0, 0], [-1, 1], [0, -2], [-1, -2], [2, 2]]));
}

#[test]
fn the_starting_well_follows_the_width_and_the_kinds() {
    let (mut draft, well) = (fresh(), Path::of("startingWell"));
    draft.paint_board(&well, Point::new(9, 1), b'S');
    assert_eq!(in_force(&draft, "startingWell"), json!([".........S", ".........."]));
    for columns in [4, 11] {
        draft.adjust(&Path::of("wellLayout.columns"), json!(columns));
    }
    assert_eq!(in_force(&draft, "startingWell.0"), ".........S.", "dragging through a narrow well cuts nothing");
    set(&mut draft, "queue.fixed", json!("TST"));
    set(&mut draft, "pieceKinds.S", Value::Null);
    assert_eq!(
        (in_force(&draft, "startingWell.0"), in_force(&draft, "queue.fixed")),
        (json!(".........X."), json!("TT"))
    );
    draft.paint_board(&well, Point::new(9, 1), b'.');
    assert_eq!(in_force(&draft, "startingWell"), json!([]));
}
