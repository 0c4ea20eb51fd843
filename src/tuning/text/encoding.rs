//! Text from bytes in the encodings that editors save.

use super::place;
use crate::tuning::Faults;

/// Reads UTF-8 or UTF-16, with or without a byte-order mark. Every kind of line ending becomes `\n`.
pub fn decode(bytes: &[u8]) -> Result<String, Faults> {
    let mut text = String::new();
    let is_whole = match bytes {
        [0xff, 0xfe, 0, 0, ..] | [0, 0, ..] => false,
        // Without a mark, UTF-16 shows in the zero half of its first character.
        [0xff, 0xfe, ..] | [_, 0, ..] => push_utf16(bytes, u16::from_le_bytes, &mut text),
        [0xfe, 0xff, ..] | [0, _, ..] => push_utf16(bytes, u16::from_be_bytes, &mut text),
        _ => {
            text.push_str(bytes.utf8_chunks().next().map_or("", |chunk| chunk.valid()));
            text.len() == bytes.len()
        }
    };
    // Old tools end a file with Ctrl+Z or pad it with zeros.
    let mut letters = text.trim_start_matches('\u{feff}').trim_end_matches(['\0', '\u{1a}']).chars().peekable();
    let mut plain = String::with_capacity(text.len());
    while let Some(letter) = letters.next() {
        match letter {
            '\r' if matches!(letters.peek(), Some('\n' | '\r')) => {}
            '\r' => plain.push('\n'),
            _ => plain.push(letter),
        }
    }
    if !is_whole {
        let place = place(plain.as_bytes(), plain.len());
        return Err(Faults::one("", &format!("This is not UTF-8 or UTF-16 text at {place}; save the file as UTF-8")));
    }
    Ok(plain)
}

/// Stops at the first fault, and says whether there was none.
fn push_utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16, text: &mut String) -> bool {
    let (pairs, odd) = bytes.as_chunks();
    let mut letters = char::decode_utf16(pairs.iter().map(|pair| unit(*pair)));
    letters.all(|letter| letter.map(|letter| text.push(letter)).is_ok()) && odd.is_empty()
}
