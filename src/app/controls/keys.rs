//! Keys: their defaults, and what a press means.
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
