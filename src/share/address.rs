//! The part of a link after `#`: `v=CODE&mode=zen&seed=7`.

use super::VariantSource;
use super::envelope::{extract, is_filler};
use crate::model::{LARGEST_COUNT, position_of};
use crate::tuning::Faults;

/// What a link asks for.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Address {
    pub variant: Option<VariantSource>,
    /// A replay's code, in one piece but not yet opened.
    pub replay: Option<String>,
    /// A practice position's code, likewise.
    pub position: Option<String>,
    /// An invitation's code, likewise.
    pub invitation: Option<String>,
    /// A fumen, from a link to any site.
    pub fumen: Option<String>,
    pub mode: Option<String>,
    pub seed: Option<u64>,
}

/// The length at which chat programs cut a message.
pub const CHAT_MESSAGE: usize = 2000;
const KEYS: [&str; 6] = ["v", "r", "p", "j", "mode", "seed"];

impl Address {
    /// For where nothing but a variant will do.
    pub fn into_variant(self) -> Result<VariantSource, Faults> {
        self.variant.ok_or_else(|| Faults::one("", "This link or code is not a variant's"))
    }

    /// Reads a fragment, or a whole link with any text around it. Keys that it does not know are passed over.
    pub fn read(text: &str) -> Result<Address, Faults> {
        if let Some(fumen) = super::fumen::find(text) {
            return Ok(Address { fumen: Some(fumen), ..Address::default() });
        }
        let mut values: [Option<String>; KEYS.len()] = Default::default();
        // The last value wins: in `[label](link)` the label may be a shortened copy.
        let fragment = text.split_once('#').map_or(text, |link| link.1);
        // A search for one character is many times faster than for either of two, and a replay's link can be megabytes.
        for part in fragment.split('#').flat_map(|part| part.split('&')) {
            let part = percent_decoded(part);
            let Some((key, value)) = part.split_once('=') else { continue };
            let key: String = key.chars().filter(|letter| !is_filler(*letter)).collect();
            if let Some(index) = position_of(&KEYS, key.trim_start_matches("amp;")) {
                values[index] = Some(value.trim_start_matches(is_filler).to_owned());
            }
        }
        let [variant, replay, position, invitation, mode, seed] = values;
        Ok(Address {
            variant: variant.map(|text| VariantSource::from_word(&text)).transpose()?,
            replay: replay.map(|text| extract(&text)),
            position: position.map(|text| extract(&text)),
            invitation: invitation.map(|text| extract(&text)),
            fumen: None,
            mode: mode.map(|text| mode_key(&text)).filter(|mode| !mode.is_empty()),
            seed: seed.map(|text| read_seed(&plain_value(&text))).transpose()?,
        })
    }
}

/// The link that opens a code of any kind. With no home address it is the fragment alone.
pub fn link(home: &str, code: &str) -> String {
    let home = home.split('#').next().unwrap_or("");
    format!("{home}#{}={code}", code.chars().next().unwrap_or('v').to_ascii_lowercase())
}

fn read_seed(text: &str) -> Result<u64, Faults> {
    let seed = text.parse().ok().filter(|seed| *seed <= LARGEST_COUNT);
    seed.ok_or_else(|| Faults::refusal("seed", &text.into(), &format!("a whole number from 0 to {LARGEST_COUNT}")))
}

/// The word at the start of `text`, joined across line breaks and without the punctuation after it.
pub(super) fn plain_value(text: &str) -> String {
    mode_key(text).split(' ').next().unwrap_or("").trim_end_matches(is_punctuation).to_owned()
}

/// Unlike other values, a mode's key may hold spaces.
fn mode_key(text: &str) -> String {
    let value = text.split([')', ']', '"']).next().unwrap_or("");
    let mut joined = String::new();
    for line in value.split(['\n', '\r']) {
        joined.extend(line.trim_matches(is_filler).chars().filter(|letter| *letter == ' ' || !is_filler(*letter)));
    }
    joined.trim_end_matches(is_punctuation).to_owned()
}

pub(super) fn is_punctuation(letter: char) -> bool {
    is_filler(letter) || letter.is_ascii_punctuation() || "«»‘’“”„…。、「」（）".contains(letter)
}

pub(super) fn percent_decoded(text: &str) -> String {
    percent_encoding::percent_decode_str(text).decode_utf8_lossy().into_owned()
}
