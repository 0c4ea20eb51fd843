//! No look key is dead: changing any one number or colour changes what real games show.

use crate::theatre::*;
use crystal_cascade::internals::app::Screen;
use crystal_cascade::internals::engine::Setup;
use crystal_cascade::internals::model::{Action, Point, Rotation};
use crystal_cascade::internals::tuning::Document;
use crystal_cascade::internals::tuning::schema::Kind;
use crystal_cascade::internals::tuning::tables::Tables;
use crystal_cascade::internals::view::stage::Frame;
use serde_json::{Value, json};

type Shot = (Frame, Vec<(&'static str, String)>, Screen);

/// Shows every effect once. Stops early, with nothing, at the first shot that differs from `expected`.
fn film(variant: &Value, expected: Option<&[Shot]>) -> Option<Vec<Shot>> {
    let mut theatre = Theatre::new(variant);
    let mut shots = Vec::new();
    let mut watch = |theatre: &mut Theatre, steps: &[u32]| {
        for step in steps {
            theatre.pass((*step).into());
            let shot = (theatre.frame.clone(), theatre.style(), theatre.app.screen());
            if expected.is_some_and(|expected| expected[shots.len()] != shot) {
                return None;
            }
            shots.push(shot);
        }
        Some(())
    };
    let aftermath = [0, 30, 30, 40, 100, 50, 50, 300, 900, 150, 300];
    let rows = |rows: &[&str]| Some(rows.iter().map(|row| row.to_string()).collect());

    watch(&mut theatre, &[0, 500])?;
    theatre.app.open(Screen::Help);
    watch(&mut theatre, &[0])?;

    // Every kind through the previews, a hold, and a lock by itself.
    theatre.count_down("marathon", Setup { queue: "TIOSZLJ".into(), ..Setup::default() });
    watch(&mut theatre, &[0, 3000])?;
    theatre.tap(Action::Hold);
    theatre.app.press(Action::SoftDrop, true, theatre.app.now);
    watch(&mut theatre, &[0, 1100, 600, 50, 50])?;
    theatre.tap(Action::HardDrop);
    watch(&mut theatre, &aftermath)?;
    theatre.app.pause();
    watch(&mut theatre, &[0])?;

    // Three cascades bring a level; a cascade by itself empties the well.
    theatre.start("marathon", Setup { queue: "III".into(), ..long_piece_over(&CASCADE.repeat(3)) });
    for piece in 0..3 {
        if piece > 0 {
            theatre.tap(Action::Clockwise);
            (0..4).for_each(|_| theatre.tap(Action::Right));
        }
        theatre.tap(Action::HardDrop);
        watch(&mut theatre, &aftermath)?;
    }

    let board = rows(&["XX........", "X...XXXXXX", "XX.XXXXXXX"]);
    theatre.start(
        "marathon",
        Setup { board, queue: "T".into(), piece: Some((Rotation::Right, Point::new(1, -1))), ..Setup::default() },
    );
    theatre.tap(Action::Clockwise);
    theatre.tap(Action::HardDrop);
    watch(&mut theatre, &aftermath)?;
    theatre.app.end_game();
    watch(&mut theatre, &aftermath)?;

    // The first piece has no room: a fresh start in Zen, and the end of a Marathon.
    for mode in ["zen", "marathon"] {
        let marks = (0..5).map(|power| (Point::new(power.into(), 0), power)).collect();
        theatre.start(mode, Setup { board: rows(&["ZZZZZZZZZ."; 22]), marks, ..Setup::default() });
        watch(&mut theatre, &aftermath)?;
    }
    Some(shots)
}

/// Each look number and colour under `value`: its path, and another value that it may take.
fn look_keys(kind: &Kind, value: &Value, is_look: bool, path: &[String], found: &mut Vec<(Vec<String>, Value)>) {
    for (key, value) in value.as_object().into_iter().flatten() {
        let Some(child) = kind.child(key) else { continue };
        let is_look = kind.field(key).map_or(is_look, |field| !field.changes_play);
        let (path, number) = ([path, std::slice::from_ref(key)].concat(), value.as_f64().unwrap_or(0.0));
        match child {
            Kind::Color if is_look => found.push((path, json!("#c86432"))),
            Kind::Whole { .. } if is_look => {
                found.push((path, json!(if number > 1.0 { (number / 2.0).floor() } else { 2.0 })))
            }
            Kind::Number { .. } | Kind::Duration { .. } if is_look => found.push((path, json!(number * 0.8))),
            _ => look_keys(child, value, is_look, &path, found),
        }
    }
}

#[test]
fn every_look_number_and_colour_changes_the_picture() {
    let mut keys = Vec::new();
    look_keys(&Tables::KIND, Document::stock().json(), false, &[], &mut keys);
    // These are heard, or are lists in menus; their own tests cover them.
    let is_elsewhere = |path: &[String]| {
        ["sounds", "instruments", "tunes", "music", "modes", "handlingPresets"].contains(&path[0].as_str())
            || path.contains(&"musicFadeSeconds".into())
    };
    keys.retain(|(path, _)| !is_elsewhere(path));
    assert!(keys.len() > 130, "only {} keys were found", keys.len());

    let stock = film(&json!({}), None).unwrap();
    assert!(film(&json!({}), Some(&stock)).is_some(), "the same tables must give the same film");
    let mut dead = Vec::new();
    for (path, value) in keys {
        let variant = path.iter().rev().fold(value, |inner, key| json!({key: inner}));
        if film(&variant, Some(&stock)).is_some() {
            dead.push(path.join("."));
        }
    }
    assert_eq!(dead, [""; 0]);
}
