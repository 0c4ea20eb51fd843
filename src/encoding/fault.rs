//! What is wrong with some input, and where.

use serde_json::Value;
use std::fmt;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    /// Such as `wellLayout.columns` or `pieceKinds.T.cells[2]`; empty for the whole input.
    pub path: String,
    pub message: String,
}

/// Every fault of one input, so that all can be mended at once.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Faults(pub Vec<Fault>);

impl Faults {
    /// More would only be noise, and an input of any size then costs a bounded amount to report.
    const MAX: usize = 200;

    pub fn one(path: &str, message: &str) -> Faults {
        let mut faults = Faults::default();
        faults.add(path, message);
        faults
    }

    /// Like [`Faults::refuse`], where nothing else can be wrong.
    pub fn refusal(path: &str, value: &Value, expected: &str) -> Faults {
        let mut faults = Faults::default();
        faults.refuse(path, value, expected);
        faults
    }

    pub fn is_full(&self) -> bool {
        self.0.len() >= Faults::MAX
    }

    pub fn add(&mut self, path: &str, message: &str) {
        if !self.is_full() {
            self.0.push(Fault { path: printable(path, 300), message: printable(message, 1000) });
        }
    }

    /// Whether the value at `path`, its parts and what holds it are all free of these faults.
    pub fn is_sound_at(&self, path: &str) -> bool {
        !self.is_full() && !self.0.iter().any(|fault| holds(path, &fault.path) || holds(&fault.path, path))
    }

    /// Reports a value together with what would have been allowed.
    pub fn refuse(&mut self, path: &str, value: &Value, expected: &str) {
        self.add(path, &format!("is {}, but must be {expected}", shorten(&value.to_string())));
    }

    /// Takes over the faults of a part that lies at `path`.
    pub fn add_within(&mut self, path: &str, faults: Faults) {
        for fault in faults.0 {
            self.add(&join(path, &fault.path), &fault.message);
        }
    }

    pub fn within(self, path: &str) -> Faults {
        let mut outer = Faults::default();
        outer.add_within(path, self);
        outer
    }

    pub fn into_result(self) -> Result<(), Faults> {
        if self.0.is_empty() { Ok(()) } else { Err(self) }
    }
}

/// Whether the value at `inner` is the one at `outer`, or a part of it.
fn holds(outer: &str, inner: &str) -> bool {
    inner.strip_prefix(outer).is_some_and(|rest| rest.is_empty() || rest.starts_with(['.', '[']))
}

/// The way to a value that is being checked. Few values have a fault, so its text is made only when one does.
#[derive(Clone, Copy)]
pub enum Trail<'a> {
    Root,
    Key(&'a Trail<'a>, &'a str),
    Item(&'a Trail<'a>, usize),
}

impl Trail<'_> {
    pub fn path(self) -> String {
        match self {
            Trail::Root => String::new(),
            Trail::Key(outer, key) => join(&outer.path(), &shorten(key)),
            Trail::Item(list, index) => format!("{}[{index}]", list.path()),
        }
    }
}

pub fn join(path: &str, key: &str) -> String {
    let separator = if path.is_empty() || key.is_empty() { "" } else { "." };
    format!("{path}{separator}{key}")
}

/// Makes a stranger's text fit for a message: short, and without control characters that a terminal would obey.
pub fn shorten(text: &str) -> String {
    printable(text, 60)
}

fn printable(text: &str, longest: usize) -> String {
    let shown = |letter: char| if letter.is_control() { '\u{fffd}' } else { letter };
    let mut letters = text.chars();
    let mut short: String = letters.by_ref().take(longest).map(shown).collect();
    short.extend(letters.next().map(|_| '…'));
    short
}

impl fmt::Display for Fault {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}{}{}", self.path, if self.path.is_empty() { "" } else { " " }, self.message)
    }
}

impl fmt::Display for Faults {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        for (index, fault) in self.0.iter().enumerate() {
            write!(out, "{}{fault}", if index == 0 { "" } else { "\n" })?;
        }
        Ok(())
    }
}
