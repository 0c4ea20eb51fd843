//! JSON from the bytes of a file or a link, as people and their editors really write it.

mod decoding;
mod survey;

pub use decoding::{check_intact, decode};

use super::Faults;
use jsonc_parser::errors::{ParseError, ParseErrorKind};
use jsonc_parser::{ParseOptions, ParseStringErrorKind};
use serde_json::Value;
use survey::Survey;

pub const MAX_BYTES: usize = 256 * 1024;
/// UTF-16 takes up to twice the room, after its mark. A variant's code takes less.
pub const MAX_FILE_BYTES: usize = 2 * MAX_BYTES + 2;
pub const DEEPEST: usize = 16;

pub const TOO_LARGE: &str = "The variant is larger than the limit of 256 KiB";
const TOO_DEEP: &str = "The variant is nested deeper than the limit of 16";

const AS_PEOPLE_WRITE: ParseOptions = ParseOptions {
    allow_comments: true,
    allow_trailing_commas: true,
    allow_unary_plus_numbers: true,
    allow_bare_decimal_point_numbers: true,
    allow_loose_object_property_names: false,
    allow_missing_commas: false,
    allow_single_quoted_strings: false,
    allow_hexadecimal_numbers: false,
    allow_non_finite_numbers: false,
    allow_extended_string_escapes: false,
};

/// Reads JSON of any size; the caller limits that. It may have comments, trailing commas, and numbers such as `+1`,
/// `.5` and `0,5`. A repeated key is a fault, since either value could be the one that is meant.
pub fn parse(bytes: &[u8]) -> Result<Value, Faults> {
    parse_text(&decode(bytes)?)
}

/// Like [`parse`], within the limits on a variant.
pub fn parse_variant(bytes: &[u8]) -> Result<Value, Faults> {
    check_file_size(bytes)?;
    let text = decode(bytes)?;
    if text.len() > MAX_BYTES {
        return Err(Faults::one("", TOO_LARGE));
    }
    let patch = parse_text(&text)?;
    check_limits(&patch).map(|()| patch)
}

pub fn check_file_size(bytes: &[u8]) -> Result<(), Faults> {
    if bytes.len() > MAX_FILE_BYTES { Err(Faults::one("", TOO_LARGE)) } else { Ok(()) }
}

fn parse_text(text: &str) -> Result<Value, Faults> {
    let survey = Survey::of(text)?;
    if survey.is_empty {
        return Err(Faults::one("", "This is empty, but must hold JSON"));
    }
    let value = jsonc_parser::parse_to_serde_value(&survey.mended, &AS_PEOPLE_WRITE);
    let value = value.map_err(|error| syntax_fault(text, &error))?;
    survey.repeats.into_result().map(|()| value)
}

fn syntax_fault(text: &str, error: &ParseError) -> Faults {
    let at = text.floor_char_boundary(error.range().start);
    let (rest, stated) = (&text[at..], error.kind().to_string().to_lowercase());
    let is_cut = matches!(
        error.kind(),
        ParseErrorKind::UnterminatedObject
            | ParseErrorKind::UnterminatedArray
            | ParseErrorKind::String(ParseStringErrorKind::UnterminatedStringLiteral)
    );
    let cause = match error.kind() {
        _ if text.contains('\0') => "it holds zero bytes, as UTF-16 with no byte-order mark does; save it as UTF-8",
        ParseErrorKind::UnterminatedCommentBlock => "this comment never ends",
        _ if is_cut || rest.is_empty() || stated.contains("end of input") => {
            "it ends too early; is it cut short, or is a closing bracket or quote missing?"
        }
        _ if rest.starts_with(['\'', '‘', '’', '“', '”', '„']) => {
            "keys and text need straight double quotes (\")"
        }
        _ if rest.starts_with('`') => "it stands in a chat's code fence; take away the lines of backticks",
        ParseErrorKind::ExpectedStringObjectProperty => "a key needs double quotes",
        ParseErrorKind::UnexpectedWord => "text needs double quotes",
        ParseErrorKind::MultipleRootJsonValues => "more follows the last closing bracket",
        _ => &stated,
    };
    let path = Survey::of(&text[..at]).map(|before| before.path()).unwrap_or_default();
    let near = if path.is_empty() { "" } else { ", near " };
    Faults::one("", &format!("This is not valid JSON at {}{near}{path}: {cause}", place(text, at)))
}

/// The line and column of a byte, counted in characters as an editor does.
fn place(text: &str, at: usize) -> String {
    let before = &text[..at];
    let line = before.matches('\n').count().max(before.matches('\r').count()) + 1;
    let column = before.chars().rev().take_while(|letter| !matches!(letter, '\n' | '\r')).count() + 1;
    format!("line {line}, column {column}")
}

/// The limits on a variant, however it arrived.
pub fn check_limits(patch: &Value) -> Result<(), Faults> {
    fn is_within(value: &Value, depth: usize) -> bool {
        match value {
            Value::Array(items) => depth > 0 && items.iter().all(|item| is_within(item, depth - 1)),
            Value::Object(entries) => depth > 0 && entries.values().all(|entry| is_within(entry, depth - 1)),
            _ => true,
        }
    }
    if !is_within(patch, DEEPEST) {
        return Err(Faults::one("", TOO_DEEP));
    }
    if patch.to_string().len() > MAX_BYTES {
        return Err(Faults::one("", TOO_LARGE));
    }
    Ok(())
}
