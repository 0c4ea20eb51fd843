//! The notation in which sounds and tunes are written, such as `1+3+5--- | 8 7# . 5`.

use super::{Faults, Pace, Read, entries_of};
use serde_json::Value;

const HIGHEST_DEGREE: i32 = 29;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Note {
    pub step: u32,
    /// How many steps it lasts.
    pub steps: u32,
    /// 1 is the key note.
    pub degree: i32,
    /// Semitones off the scale.
    pub accidental: i32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Notes {
    /// In order of time.
    pub notes: Vec<Note>,
    /// The whole length, rests included.
    pub steps: u32,
}

impl Notes {
    /// A refusal gives the position of the first character that makes no sense.
    pub fn parse(text: &str) -> Result<Notes, usize> {
        let mut line = Notes::default();
        let mut before = b' ';
        for (position, letter) in text.bytes().enumerate() {
            let digit = i32::from(letter) - i32::from(b'0');
            let is_in_note = matches!(before, b'0'..=b'9' | b'#' | b'b');
            match (letter, line.notes.last_mut()) {
                (b'0'..=b'9', Some(note)) if before.is_ascii_digit() => {
                    note.degree =
                        Some(note.degree * 10 + digit).filter(|degree| *degree <= HIGHEST_DEGREE).ok_or(position)?;
                }
                (b'0'..=b'9', _) => {
                    line.steps += u32::from(before != b'+');
                    line.notes.push(Note { step: line.steps - 1, steps: 1, degree: digit, accidental: 0 });
                }
                _ if before == b'+' => return Err(position),
                (b'#' | b'b', Some(note)) if before.is_ascii_digit() => {
                    note.accidental = if letter == b'#' { 1 } else { -1 }
                }
                (b'+', _) if is_in_note && position + 1 < text.len() => {}
                (b'-', _) => {
                    for note in line.notes.iter_mut().rev().take_while(|note| note.step + note.steps == line.steps) {
                        note.steps += 1;
                    }
                    line.steps += 1;
                }
                (b'.', _) => line.steps += 1,
                (b' ' | b'|', _) => {}
                _ => return Err(position),
            }
            before = letter;
        }
        Ok(line)
    }
}

impl Read for Notes {
    fn read(value: &Value, _: &Pace) -> Self {
        Notes::parse(value.as_str().unwrap_or("")).unwrap_or_default()
    }
}

/// Checks the texts in `sounds` and `tunes` that have a grammar of their own.
pub fn check_notation(document: &Value, faults: &mut Faults) {
    for (name, sound) in entries_of(&document["sounds"]) {
        check_notes(&sound["notes"], &["sounds", name, "notes"], faults);
    }
    for (name, tune) in entries_of(&document["tunes"]) {
        check_sections(&tune["form"], tune, &["tunes", name, "form"], faults);
        for (section, chords) in entries_of(&tune["chords"]) {
            check_notes(chords, &["tunes", name, "chords", section], faults);
        }
        for (key, part) in entries_of(&tune["parts"]) {
            check_notes(&part["notes"], &["tunes", name, "parts", key, "notes"], faults);
            check_sections(&part["sections"], tune, &["tunes", name, "parts", key, "sections"], faults);
        }
    }
}

fn check_notes(notes: &Value, path: &[&str], faults: &mut Faults) {
    if let Some(Err(position)) = notes.as_str().map(Notes::parse) {
        let expected = format!("degrees from 0 to {HIGHEST_DEGREE} with # b + - . |; see character {}", position + 1);
        faults.refuse(&path.join("."), notes, &expected);
    }
}

fn check_sections(letters: &Value, tune: &Value, path: &[&str], faults: &mut Faults) {
    let known: String = entries_of(&tune["chords"]).take(16).filter_map(|section| section.0.chars().next()).collect();
    if !letters.as_str().unwrap_or("").chars().all(|letter| known.contains(letter)) {
        faults.refuse(&path.join("."), letters, &format!("made of the sections in chords, {known}"));
    }
}
