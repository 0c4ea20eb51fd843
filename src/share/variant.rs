//! Variant codes, and the forms in which a variant can arrive.

use super::address::plain_value;
use super::envelope::{Format, extract};
use crate::tuning::{Document, Faults, built_in, shorten, text, upgrade};
use serde_json::Value;

/// It holds a merge patch over the stock tables, as JSON. Its version is that of the tables.
pub const FORMAT: Format = Format {
    letter: b'V',
    version: upgrade::TABLES_VERSION,
    noun: "variant",
    dictionary: include_bytes!("variant_words.txt"),
    most_bytes: text::MAX_BYTES,
    limit: "256 KiB",
};

/// The code of these tables. It holds all that differs from the stock tables, so it means the same on every site.
pub fn code_of(document: &Document) -> String {
    code_of_patch(document.patch_from_stock())
}

/// The code of a patch over the stock tables, just as it is written.
pub fn code_of_patch(patch: &Value) -> String {
    FORMAT.pack(patch.to_string().as_bytes())
}

/// The patch over the stock tables that a code holds. It has not been checked against them yet.
pub fn patch_of_code(code: &str) -> Result<Value, Faults> {
    let patch = text::parse_variant(&FORMAT.unpack(code)?)?;
    let version = extract(code).chars().nth(1).and_then(|digit| digit.to_digit(10));
    upgrade::upgraded(patch, version.unwrap_or(1).into())
}

/// A variant as it arrived, before it is checked.
#[derive(Clone, Debug, PartialEq)]
pub enum VariantSource {
    /// JSON from a file, a paste or a call: a patch over the site's defaults.
    Patch(Value),
    /// What a code held: a patch over the stock tables.
    Code(Value),
    /// The id of a file that holds a patch over the site's `tuning/` files.
    BuiltIn(&'static str),
}

impl VariantSource {
    /// Reads a code or a built-in id at the start of `text`.
    pub(super) fn from_word(text: &str) -> Result<VariantSource, Faults> {
        let word = plain_value(text);
        if let Some(id) = built_in::IDS.iter().find(|id| id.eq_ignore_ascii_case(&word)) {
            return Ok(VariantSource::BuiltIn(id));
        }
        // Ids are short and in lower case, so anything else is better reported as a damaged code.
        let is_long =
            word.len() > 24 && word.bytes().take(24).all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte));
        if is_long || matches!(word.as_bytes(), [] | [b'V'] | [b'V', b'0'..=b'9', ..]) {
            return patch_of_code(text).map(VariantSource::Code);
        }
        let known = built_in::IDS.join(", ");
        Err(Faults::one("", &format!("\"{}\" is not a share code or a built-in variant ({known})", shorten(&word))))
    }
}
