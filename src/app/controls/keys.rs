//! Keys: their defaults, what a press means, and their names on the player's keyboard.
//!
//! A key is bound by its position, as `KeyboardEvent.code` names it. A chord is bound by its letter, as `Ctrl+Z`,
//! because that is how every other program reads it.

use super::{Bindings, Command, Device};

#[rustfmt::skip]
pub const KEYBOARD: Device = Device {
    key: "keyboard",
    defaults: [
        "ArrowLeft", "ArrowRight", "ArrowDown", "Space", "ArrowUp KeyX", "KeyZ", "KeyA", "KeyC ShiftLeft ShiftRight",
        "Escape KeyP", "KeyR", "KeyM", "KeyF", "KeyH", "Ctrl+Z", "Ctrl+Y Ctrl+Shift+Z",
    ],
    is_input: |name| {
        let is_plain = name.bytes().all(|letter| letter.is_ascii_alphanumeric() || letter == b'+');
        is_plain && name.len() <= 32 && name.starts_with(|first: char| first.is_ascii_uppercase())
    },
};

/// A key going down, as the browser describes it.
#[derive(Clone, Copy, Default)]
pub struct KeyPress<'a> {
    pub code: &'a str,
    /// What the key types.
    pub key: &'a str,
    /// Control, or Command on a Mac.
    pub control: bool,
    pub alt: bool,
    pub shift: bool,
}

impl KeyPress<'_> {
    /// The name of the chord, if Control is down and this is a letter. Where the layout has no Latin letters, the
    /// key's position stands in.
    pub fn chord(&self) -> Option<String> {
        let is_latin = matches!(self.key.as_bytes(), [letter] if letter.is_ascii_alphabetic());
        let letter = if is_latin { self.key } else { self.code.strip_prefix("Key")? };
        let shift = if self.shift { "Shift+" } else { "" };
        (self.control && !self.alt).then(|| ["Ctrl+", shift, &letter.to_ascii_uppercase()].concat())
    }

    /// A bound chord hides its plain key. Any other press with Control or Alt is the browser's, unless the player plays
    /// with that modifier.
    pub fn command(&self, bindings: &Bindings) -> Option<Command> {
        let is_bound = |codes: &[&str]| codes.iter().any(|code| bindings.command(code).is_some());
        let is_shortcut = self.control && !is_bound(&["ControlLeft", "ControlRight", "MetaLeft", "MetaRight"])
            || self.alt && !is_bound(&["AltLeft", "AltRight"]);
        let chord = self.chord().and_then(|chord| bindings.command(&chord));
        chord.or(bindings.command(self.code).filter(|_| !is_shortcut))
    }
}

#[rustfmt::skip]
const NAMES: [(&str, &str); 16] = [
    ("ArrowLeft", "←"), ("ArrowRight", "→"), ("ArrowUp", "↑"), ("ArrowDown", "↓"), ("Escape", "Esc"),
    ("Backquote", "`"), ("Minus", "-"), ("Equal", "="), ("BracketLeft", "["), ("BracketRight", "]"),
    ("Backslash", "\\"), ("Semicolon", ";"), ("Quote", "'"), ("Comma", ","), ("Period", "."), ("Slash", "/"),
];

/// What the player's keys have printed on them, as far as the browser has told.
#[derive(Default)]
pub struct Layout(Vec<(String, String)>);

impl Layout {
    /// Notes the capital that a key types. Returns whether that is news.
    pub fn learn(&mut self, code: &str, letter: &str) -> bool {
        // The digit row is known by its digits even where, as in France, they need Shift.
        let is_known_by_code = code.starts_with("Digit") || code.starts_with("Numpad");
        let is_news = !is_known_by_code && letter.trim().chars().count() == 1 && self.name(code) != letter;
        if is_news {
            self.0.retain(|known| known.0 != code);
            self.0.push((code.to_owned(), letter.to_owned()));
        }
        is_news
    }

    pub fn name(&self, code: &str) -> String {
        let learnt = self.0.iter().find(|known| known.0 == code).map(|known| known.1.as_str());
        let usual = NAMES.iter().find(|known| known.0 == code).map(|known| known.1);
        if let Some(name) = learnt.or(usual).or(code.strip_prefix("Key")).or(code.strip_prefix("Digit")) {
            return name.to_owned();
        }
        for side in ["Left", "Right"] {
            if let Some(modifier) = code.strip_suffix(side) {
                return [side, " ", modifier].concat();
            }
        }
        code.strip_prefix("Numpad").map_or_else(|| code.to_owned(), |key| ["Numpad ", key].concat())
    }
}
