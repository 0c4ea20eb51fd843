//! Edits that another edit makes necessary, so that an everyday change never ends in a fault, or a loss, elsewhere.

use super::entries::{FIRST_POINTS, FIRST_WORDS, keys_in_order};
use super::palette::LETTERED;
use super::{Draft, Path};
use crate::model::{GARBAGE, SOLID};
use crate::tuning::entries_of;
use crate::tuning::schema::Kind;
use crate::tuning::tables::{Tables, Verb};
use serde_json::{Value, json};

/// The values that name kinds of piece, a letter each.
pub(super) const KIND_LISTS: &[&str] =
    &["queue.fixed", "queue.firstKinds", "queue.history", "queue.order", "queue.bag"];
/// Likewise for crystals: colours, special ones, or those of a kind of piece.
pub(super) const CRYSTAL_LISTS: &[&str] = &["scatter.crystals", "queue.fixedCrystals"];
const STARTING_WELL: &str = "startingWell";

pub(super) fn after_edit(draft: &mut Draft, path: &Path) {
    if path.key(0) == "wellLayout" && path.last() == "columns" {
        draft.in_each_scope(fit_starting_well);
    } else if LETTERED.contains(&path.key(0)) && path.0.len() <= 2 {
        draft.in_each_scope(forget_removed_kinds);
    } else if path.key(0) == "triggers" && path.last() == "do" {
        forget_examples(draft, &path.parent());
        name_a_counter(draft, &path.parent());
    }
}

/// Makes whatever names the entry at `old` name it `key`.
pub(super) fn after_rename(draft: &mut Draft, old: &Path, key: &str) {
    let [table, old] = old.0.as_slice() else { return };
    draft.in_each_scope(|draft| {
        let mut texts = Vec::new();
        find_texts(&Tables::KIND, draft.value(&Path::default()), &Path::default(), &mut texts);
        let is_named_in_formulas = table == "counters" || table == "lists";
        for (path, kind) in texts {
            rewrite_texts(draft, &path, |text| match kind {
                Kind::Reference(named) if named == table && text == old => key.to_owned(),
                Kind::Formula if is_named_in_formulas => with_word_replaced(text, old, key),
                Kind::Formula if table == "pieceKinds" => text.replace(&format!("'{old}'"), &format!("'{key}'")),
                Kind::Text { .. } if table == "counters" => text.replace(&format!("{{{old}}}"), &format!("{{{key}}}")),
                _ => text.to_owned(),
            });
        }
        if LETTERED.contains(&table.as_str()) {
            let kind_lists = KIND_LISTS.iter().filter(|_| table == "pieceKinds");
            for path in kind_lists.chain(CRYSTAL_LISTS).chain([&STARTING_WELL]) {
                rewrite_texts(draft, &Path::of(path), |text| text.replace(old, key));
            }
        }
    });
    if LETTERED.contains(&table.as_str()) {
        draft.wider_rows().values_mut().flatten().for_each(|row| *row = row.replace(old, key));
    }
}

fn find_texts(kind: &'static Kind, value: &Value, path: &Path, found: &mut Vec<(Path, &'static Kind)>) {
    if value.is_string() {
        found.push((path.clone(), kind));
    }
    let items = value.as_array().into_iter().flatten().enumerate().map(|(index, item)| (index.to_string(), item));
    for (key, part) in entries_of(value).map(|(key, part)| (key.clone(), part)).chain(items) {
        if let Some(kind) = kind.child(&key) {
            find_texts(kind, part, &path.child(&key), found);
        }
    }
}

fn with_word_replaced(formula: &str, old: &str, new: &str) -> String {
    let ends_word = |letter: char| !letter.is_alphanumeric() && letter != '_';
    let replaced = |piece: &str| {
        let (word, end) = piece.split_at(piece.find(ends_word).unwrap_or(piece.len()));
        format!("{}{end}", if word == old { new } else { word })
    };
    formula.split_inclusive(ends_word).map(replaced).collect()
}

/// A new action's example would be wrong for another: a loss that says "NICE!", or a hundred lines of garbage.
fn forget_examples(draft: &mut Draft, effect: &Path) {
    for (verb, key, example, plain) in
        [(Verb::Say, "text", FIRST_WORDS, ""), (Verb::AddScore, "value", FIRST_POINTS, "1")]
    {
        if draft.value(effect)["do"] != verb.name() && draft.value(effect)[key] == example {
            draft.write(&effect.child(key), plain.into());
        }
    }
}

/// An action on a counter takes the first one, which is made if there is none.
fn name_a_counter(draft: &mut Draft, effect: &Path) {
    let (counters, verb) = (Path::of("counters"), draft.value(effect)["do"].as_str().and_then(Verb::from_name));
    if verb.is_some_and(|verb| verb.keys().contains(&"counter")) && draft.value(effect)["counter"] == "" {
        let key = keys_in_order(draft, &counters).into_iter().next().unwrap_or_else(|| "count".to_owned());
        if draft.value(&counters)[&key].is_null() {
            draft.write(&counters.child(&key), json!({}));
        }
        draft.write(&effect.child("counter"), key.into());
    }
}

/// Rewrites a text, or each text of a list.
fn rewrite_texts(draft: &mut Draft, path: &Path, rewrite: impl Fn(&str) -> String) {
    let rewrite = |value: &Value| value.as_str().map_or_else(|| value.clone(), |text| rewrite(text).into());
    let rewritten = match draft.value(path) {
        Value::Array(items) => items.iter().map(rewrite).collect(),
        value => rewrite(value),
    };
    if rewritten != *draft.value(path) {
        draft.write(path, rewritten);
    }
}

/// What a narrower well cuts off is remembered, and comes back with the width.
fn fit_starting_well(draft: &mut Draft) {
    let (path, Some(columns)) = (Path::of(STARTING_WELL), draft.typed_columns()) else { return };
    let rows = draft.value(&path).as_array().into_iter().flatten().rev();
    let rows: Vec<String> = rows.map(|row| row.as_str().unwrap_or("").to_owned()).collect();
    if rows.iter().all(|row| row.chars().count() == columns) {
        return;
    }
    let place = draft.place_of(&path).dotted();
    let wider = draft.wider_rows().remove(&place).unwrap_or_default();
    let restored = |(index, row): (usize, &String)| {
        let cut_off = wider.get(index).into_iter().flat_map(|wider| wider.chars().skip(row.chars().count()));
        row.chars().chain(cut_off).collect()
    };
    let whole: Vec<String> = rows.iter().enumerate().map(restored).collect();
    let fitted = |row: &String| row.chars().chain(std::iter::repeat('.')).take(columns).collect::<String>();
    draft.write(&path, whole.iter().rev().map(fitted).collect());
    if whole.iter().any(|row| row.chars().skip(columns).any(|letter| letter != '.')) {
        draft.wider_rows().insert(place, whole);
    }
    forget_removed_kinds(draft);
}

fn forget_removed_kinds(draft: &mut Draft) {
    let (kinds, letters) = (keys_in_order(draft, &Path::of("pieceKinds")).concat(), draft.board_letters().concat());
    for (lists, known) in [(&["queue.fixed", "queue.bag"][..], &kinds), (CRYSTAL_LISTS, &letters)] {
        for path in lists {
            rewrite_texts(draft, &Path::of(path), |text| {
                text.chars().filter(|letter| known.contains(*letter)).collect()
            });
        }
    }
    let stays = |letter: char| letter == '.' || letter == char::from(SOLID) || letters.contains(letter);
    let known = |letter: char| if stays(letter) { letter } else { GARBAGE.into() };
    rewrite_texts(draft, &Path::of(STARTING_WELL), |row| row.chars().map(known).collect());
}
