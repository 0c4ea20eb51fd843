//! Keys, values and ranges in plain words.

use super::outline::FEATURED;
use super::{Draft, Path, typing};
use crate::encoding::{decimal, grouped};
use crate::model::LARGEST_COUNT;
use crate::tuning::schema::{Field, Kind};
use crate::tuning::shorten;
use serde_json::Value;

/// Keys whose own words would mislead.
const PLAIN_NAMES: &[(&str, &str)] = &[
    ("cells", "Shape"),
    ("frame", "Gem cut"),
    ("fixed", "Fixed queue"),
    ("enabled", "Switched on"),
    ("hasGhost", "Ghost"),
    ("autoRepeatDelaySeconds", "Repeat delay (DAS)"),
    ("autoRepeatSeconds", "Repeat pace (ARR)"),
    ("rowsPer256Frames", "Rows in 256 frames"),
    ("isDifficult", "Difficult"),
    ("isCascade", "Cascade"),
    ("if", "The condition"),
    ("then", "What happens"),
    ("isFixed", "Never falls"),
    ("isTarget", "Target"),
    ("isNuisance", "Nuisance"),
    ("isBomb", "Bomb"),
    ("isPrism", "Prism"),
    ("unit", "What falls as one"),
    ("rowSeconds", "Time for a row"),
    ("help", "Line in HELP"),
    ("plain", "Without a twist"),
    ("mini", "With a mini twist"),
    ("full", "With a full twist"),
];
const PLAIN_WORDS: &[(&str, &str)] =
    &[("seconds", "time"), ("alpha", "opacity"), ("color", "colour"), ("colors", "colours"), ("das", "DAS")];

/// `lockResetLimit` gives "Lock reset limit".
pub fn spell_out(key: &str) -> String {
    if !key.starts_with(|letter: char| letter.is_ascii_lowercase()) {
        return key.to_owned();
    }
    let mut spaced = String::new();
    for letter in key.chars() {
        spaced.extend(letter.is_ascii_uppercase().then_some(' '));
        spaced.push(letter.to_ascii_lowercase());
    }
    let words: Vec<&str> = spaced.split(' ').map(|word| look_up(PLAIN_WORDS, word).unwrap_or(word)).collect();
    let mut text = words.join(" ");
    text[..1].make_ascii_uppercase();
    text
}

fn look_up(pairs: &[(&str, &'static str)], key: &str) -> Option<&'static str> {
    pairs.iter().find(|pair| pair.0 == key).map(|pair| pair.1)
}

/// A table's help is its title, up to any colon.
pub fn title_of(table: &Field) -> &'static str {
    table.help.split(':').next().unwrap_or_default()
}

/// A table goes by its title, and a value is named after its key.
pub fn label(path: &Path) -> String {
    match path.field() {
        Some(field) if matches!(field.kind, Kind::Table(_) | Kind::Map { .. }) => title_of(field).to_owned(),
        Some(field) => look_up(FEATURED, &path.dotted())
            .or_else(|| look_up(PLAIN_NAMES, field.key))
            .map_or_else(|| spell_out(field.key), str::to_owned),
        None => shorten(path.last()),
    }
}

/// Featured settings whose own help leans on the table around them.
const FEATURED_HELP: &[(&str, &str)] = &[
    ("logic.pieceGravity.rowSeconds", "Time for a piece to fall one row; 0 follows the gravity curve"),
    ("garbage.lightSeconds", "Time to fill one light of a meter that, once full, raises a row; 0 for none"),
    ("powers.kinds.F.enabled", "Now and then a crystal is marked. Clear its row to steer a bird that drops crystals"),
];

/// What the label leaves unsaid.
pub fn help(path: &Path) -> &'static str {
    match path.field() {
        Some(field) if matches!(field.kind, Kind::Table(_) | Kind::Map { .. }) => {
            field.help.split_once(':').map_or("", |parts| parts.1.trim())
        }
        field => look_up(FEATURED_HELP, &path.dotted()).or(field.map(|field| field.help)).unwrap_or(""),
    }
}

/// An entry goes by its own name where it has one.
pub fn title(draft: &Draft, path: &Path) -> String {
    let name = draft.value(path)["name"].as_str().filter(|name| !name.is_empty() && path.field().is_none());
    name.map_or_else(|| label(path), shorten)
}

/// The tables and entries around a value, such as "Pieces › T".
pub fn trail(draft: &Draft, path: &Path) -> String {
    let around = (1..path.0.len()).map(|length| path.cut(length)).filter(|path| path.last() != "logic");
    around.map(|path| title(draft, &path)).collect::<Vec<_>>().join(" › ")
}

pub fn unit(kind: &Kind) -> &'static str {
    match kind {
        Kind::Whole { unit, .. } | Kind::Number { unit, .. } => unit,
        Kind::Duration { .. } => "seconds",
        Kind::Steps { item, .. } | Kind::Either(item, _) => unit(item),
        _ => "",
    }
}

fn figure(number: f64) -> String {
    if number >= 1e4 { grouped(number as u64) } else { decimal(number, 3) }
}

/// Empty where the control itself shows what is allowed.
pub fn range(kind: &Kind) -> String {
    match *kind {
        Kind::Whole { lowest, .. } if lowest <= -(LARGEST_COUNT as f64) => "any whole number".to_owned(),
        Kind::Whole { lowest, highest, .. } | Kind::Number { lowest, highest, .. } => {
            format!("{} to {}", figure(lowest), figure(highest))
        }
        Kind::Duration { longest } => format!("0 to {} s, also as ms or frames", figure(longest)),
        Kind::Point { lowest, highest } => format!("column, row: {lowest} to {highest}"),
        Kind::Text { longest } => format!("up to {longest} characters"),
        Kind::List { fewest, most, .. } => format!("{fewest} to {most}"),
        Kind::Steps { item, .. } => range(item),
        Kind::Either(..) => kind.expectation(),
        _ => String::new(),
    }
}

/// A value in a few words.
pub fn describe(value: &Value) -> String {
    let count = |count: usize| format!("{count} {}", if count == 1 { "entry" } else { "entries" });
    match value {
        Value::Null => "none".to_owned(),
        Value::Bool(is_on) => if *is_on { "on" } else { "off" }.to_owned(),
        Value::String(text) if text.is_empty() => "empty".to_owned(),
        Value::Array(items) => count(items.len()),
        Value::Object(entries) => count(entries.len()),
        _ => shorten(&typing::to_text(value)),
    }
}
