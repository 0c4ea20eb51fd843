//! Checks that look at several values together.

use super::crystals::check_crystal_letters;
use super::fault::{Trail, join, shorten};
use super::schema::{Keys, Kind};
use super::tables::{Garbage, KindTable, Queue, WellLayout};
use super::unknown_keys::nearest;
use super::{Faults, Pace, Read, entries_of, formula, json_number};
use crate::model::{GARBAGE, SOLID, Shape};
use serde_json::Value;

/// Checks each reference and formula against the tables that it names.
pub fn check_references(kind: &Kind, value: &Value, document: &Value, trail: Trail, faults: &mut Faults) {
    match (kind, value) {
        _ if faults.is_full() => {}
        (Kind::Reference(table), Value::String(key)) if !key.is_empty() && document[table][key].is_null() => {
            let entries = entries_of(&document[table]);
            let keys: Vec<String> = entries.take(100).map(|entry| shorten(entry.0)).collect();
            let known = if keys.is_empty() { ", which has none".to_owned() } else { format!(": {}", keys.join(", ")) };
            let guess = match (*table, key.as_str()) {
                ("counters", "score") => {
                    "; the score is changed by addScore and setScore, and is a goal as goalScore".to_owned()
                }
                _ => nearest(key, keys.iter().map(String::as_str)),
            };
            faults.refuse(
                &trail.path(),
                value,
                &format!("{}{}", kind.expectation(), if guess.is_empty() { known } else { guess }),
            );
        }
        (Kind::Formula, Value::String(text)) => {
            if let Err(fault) = formula::check(text, document) {
                faults.add(&trail.path(), &format!("has a fault at character {}: {}", fault.at + 1, fault.message));
            }
        }
        (Kind::List { item: item @ Kind::Table(_), .. }, Value::Array(items)) => {
            for (index, entry) in items.iter().enumerate() {
                check_references(item, entry, document, Trail::Item(&trail, index), faults);
            }
        }
        (_, Value::Object(entries)) => {
            for (key, entry) in entries.iter().filter(|entry| !entry.1.is_number()) {
                if let Some(child) = kind.child(key) {
                    check_references(child, entry, document, Trail::Key(&trail, key), faults);
                }
            }
        }
        _ => {}
    }
}

/// A relation is checked only where its values are right by themselves, so that one slip gives one fault.
pub fn check_relations(document: &Value, faults: &mut Faults) {
    let earlier = faults.clone();
    let is_sound = |path: &str| earlier.is_sound_at(path);
    let pace = Pace::of(document);
    let well = WellLayout::read(&document["wellLayout"], &pace);
    let well_is_sound = ["wellLayout.columns", "wellLayout.rows", "wellLayout.visibleRows"].into_iter().all(is_sound);
    if well_is_sound && well.visible_rows > well.rows {
        let expected = format!("from 2 to wellLayout.rows, {}", well.rows);
        faults.refuse("wellLayout.visibleRows", &well.visible_rows.into(), &expected);
    }
    if !is_sound("wellLayout.rows") && is_sound("wellLayout.visibleRows") && well.visible_rows > 98 {
        let expected = "from 2 to 98 to leave room for two hidden rows, unless wellLayout.rows is set";
        faults.refuse("wellLayout.visibleRows", &well.visible_rows.into(), expected);
    }
    let levels = &document["logic"]["countLevel"];
    if is_sound("logic.countLevel") && u32::read(&levels["lastLevel"], &pace) < u32::read(&levels["firstLevel"], &pace)
    {
        let expected = format!("from logic.countLevel.firstLevel, {}, to 9999", levels["firstLevel"]);
        faults.refuse("logic.countLevel.lastLevel", &levels["lastLevel"], &expected);
    }
    let scale = if is_sound("pieceScale") { i32::read(&document["pieceScale"], &pace) } else { 1 };
    let mut keys = String::new();
    for (key, kind) in entries_of(&document["pieceKinds"]) {
        let path = join("pieceKinds", &shorten(key));
        if is_sound(&path) {
            faults.add_within(
                &path,
                check_kind(&KindTable::read(kind, &pace), &path, scale, well_is_sound.then_some(&well)),
            );
        }
        keys.extend(key.chars().next().filter(|_| Keys::Letter.allow(key)));
    }
    if is_sound("queue") {
        let fixed = Queue::read(&document["queue"], &pace).fixed;
        if !fixed.chars().all(|kind| keys.contains(kind)) {
            faults.refuse("queue.fixed", &fixed.into(), &format!("made of the kinds {keys}"));
        }
    }
    let letters = check_crystal_letters(document, &keys, faults);
    if well_is_sound && is_sound("startingWell") {
        let rows = Vec::<String>::read(&document["startingWell"], &pace);
        check_board(&rows, &well, &letters, "startingWell", faults);
    }
    if well_is_sound && is_sound("garbage") {
        let garbage = Garbage::read(&document["garbage"], &pace);
        for (index, row) in garbage.pattern.iter().enumerate() {
            if !row.contains('.') || !row.contains('X') || row.contains(|letter| letter != '.' && letter != 'X') {
                faults.refuse(&format!("garbage.pattern[{index}]"), &row.as_str().into(), "a mix of X and . alone");
            }
        }
        if garbage.start_rows > well.visible_rows {
            let expected = format!("from 0 to wellLayout.visibleRows, {}", well.visible_rows);
            faults.refuse("garbage.startRows", &garbage.start_rows.into(), &expected);
        }
    }
}

fn check_kind(kind: &KindTable, path: &str, scale: i32, well: Option<&WellLayout>) -> Faults {
    let mut faults = Faults::default();
    let drawn = [
        ("cells", Some(&kind.cells)),
        ("rightCells", kind.right_cells.as_ref()),
        ("downCells", kind.down_cells.as_ref()),
        ("leftCells", kind.left_cells.as_ref()),
    ];
    for (key, cells) in drawn {
        let Some(cells) = cells else { continue };
        if let Some((_, cell)) = cells.iter().enumerate().find(|(index, cell)| cells[..*index].contains(cell)) {
            faults.add(key, &format!("has the cell [{},{}] twice", cell.column, cell.row));
        }
        if cells.len() != kind.cells.len() {
            faults.add(key, &format!("has {} crystals, but must have {} like cells", cells.len(), kind.cells.len()));
        }
    }
    let (column, row) = (kind.rotation_column, kind.rotation_row);
    if (column * 2.0).fract() != 0.0 || (column + row).fract() != 0.0 || (row * 2.0).fract() != 0.0 {
        let message = format!(
            "is {} and {path}.rotationRow is {}, but both must be whole or both end in .5, or a turn would leave the grid",
            json_number(column),
            json_number(row)
        );
        faults.add("rotationColumn", &message);
    }
    let shape = Shape::new(kind.cells.clone());
    let (width, height) = (shape.width() * scale, shape.height() * scale);
    if let Some(well) = well.filter(|well| width > well.columns || height > well.rows) {
        let message = format!(
            "is {} wide and {} high, but must fit wellLayout.columns, {}, and wellLayout.rows, {}",
            width, height, well.columns, well.rows
        );
        faults.add("cells", &message);
    }
    faults
}

/// Checks a well drawn as text against the well's size and the kinds' keys.
pub fn check_board(rows: &[String], well: &WellLayout, kinds: &str, path: &str, faults: &mut Faults) {
    if rows.len() > well.rows as usize {
        faults.add(path, &format!("has {} rows, but the well has only {}", rows.len(), well.rows));
    }
    let is_known = |letter| [b'.', GARBAGE, SOLID].map(char::from).contains(&letter) || kinds.contains(letter);
    for (index, row) in rows.iter().enumerate() {
        if row.len() != well.columns as usize || !row.chars().all(is_known) {
            let expected = format!("{} characters, each . or X or one of the kinds {kinds}", well.columns);
            faults.refuse(&format!("{path}[{index}]"), &row.as_str().into(), &expected);
        }
    }
}
