//! Between values and what a person types or slides.

use super::Path;
use crate::tuning::schema::{Absent, Kind};
use crate::tuning::{Color, json_number, parse_number};
use serde_json::Value;

/// The kind of a value that could vary in steps, but does not.
pub fn single(kind: &Kind) -> &Kind {
    if let Kind::Steps { item, .. } = kind { item } else { kind }
}

/// Text that is not understood is kept as it is, for the check to name.
pub fn from_text(path: &Path, kind: &Kind, typed: &str) -> Value {
    if typed.is_empty() && path.field().is_some_and(|field| matches!(field.absent, Absent::Allowed)) {
        return Value::Null;
    }
    let number = |text: &str| parse_number(text).map(json_number);
    let understood = match single(kind) {
        Kind::Text { .. } | Kind::Choice(_) | Kind::Reference(_) => None,
        Kind::Color => {
            Color::parse(&format!("#{}", typed.trim().trim_start_matches('#'))).map(|color| color.to_text().into())
        }
        Kind::Point { .. } => {
            let parts = typed.split([',', ' ', ';', '[', ']']).filter(|part| !part.is_empty());
            parts.map(number).collect::<Option<Vec<_>>>().map(Value::Array)
        }
        _ => number(typed),
    };
    understood.unwrap_or_else(|| typed.into())
}

pub fn to_text(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => text.clone(),
        Value::Array(items) => items.iter().map(to_text).collect::<Vec<_>>().join(", "),
        _ => value.to_string(),
    }
}

/// JSON for people: one line for whatever is short, indented lines for the rest.
pub fn to_json_text(value: &Value) -> String {
    fn indented(value: &Value, indent: &str) -> String {
        let (flat, inner) = (value.to_string(), format!("{indent}  "));
        let line = |key: String, part: &Value| format!("{inner}{key}{}", indented(part, &inner));
        let (lines, brackets): (Vec<String>, _) = match value {
            Value::Array(items) if flat.len() > 60 => {
                (items.iter().map(|item| line(String::new(), item)).collect(), ['[', ']'])
            }
            Value::Object(entries) if !entries.is_empty() => {
                let lines = entries.iter().map(|(key, part)| line(format!("{}: ", Value::from(key.as_str())), part));
                (lines.collect(), ['{', '}'])
            }
            _ => return flat,
        };
        format!("{}\n{}\n{indent}{}", brackets[0], lines.join(",\n"), brackets[1])
    }
    indented(value, "")
}

/// The values that a slider stops at: evenly spaced over a short range, and ever wider apart over a long one, whose
/// far end is left to typing. Empty for what is not a number.
pub fn slider_stops(kind: &Kind) -> Vec<f64> {
    const ROUND_FIGURES: [f64; 10] = [10.0, 12.0, 15.0, 20.0, 25.0, 30.0, 40.0, 50.0, 60.0, 80.0];
    let (lowest, highest, is_whole) = match *single(kind) {
        Kind::Whole { lowest, highest, .. } => (lowest, highest, true),
        Kind::Number { lowest, highest, .. } => (lowest, highest, false),
        Kind::Duration { longest } => (0.0, longest.min(600.0), false),
        _ => return Vec::new(),
    };
    let is_share = highest == 1.0 && super::words::unit(kind) != "stage widths";
    let mut stops = Vec::new();
    if lowest < 0.0 || is_share || is_whole && highest <= 120.0 {
        let parts = if is_whole {
            1.0
        } else if highest <= 1.0 {
            20.0
        } else {
            2.0
        };
        stops.extend(
            ((lowest.max(-100.0) * parts).ceil() as i32..=(highest.min(120.0) * parts) as i32)
                .map(|step| f64::from(step) / parts),
        );
    } else {
        stops.push(lowest);
        let mut scale = if highest > 1.0 { 10.0 } else { 1.0 };
        while scale < 1e9 {
            let figures = ROUND_FIGURES.iter().map(|figure| figure * scale / 1e4);
            stops.extend(
                figures.filter(|stop| *stop > lowest && *stop <= highest && (!is_whole || stop.fract() == 0.0)),
            );
            scale *= 10.0;
        }
    }
    stops
}

pub fn nearest_stop(stops: &[f64], value: f64) -> usize {
    stops.windows(2).take_while(|pair| value > (pair[0] + pair[1]) / 2.0).count()
}
