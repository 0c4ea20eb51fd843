//! The rows that set a match's format, on the VERSUS screen and in a room.

use crate::arena::Contest;
use crate::tuning::Document;
use crate::ui::Node;
use crate::ui::widgets::{choice, row};

const ROUNDS: [&str; 7] = ["1", "2", "3", "5", "7", "10", "15"];

/// Nothing for a variant with one mode.
pub fn mode_row(variant: &Document, chosen: &str) -> Option<Node> {
    let modes = variant.modes();
    let named =
        modes.iter().map(|(key, mode)| (key.as_str(), if mode.name.is_empty() { key } else { &mode.name }.as_str()));
    (modes.len() > 1).then(|| row("Mode", choice(&named.collect::<Vec<_>>(), chosen)))
}

pub fn contest_row(chosen: Contest) -> Node {
    let chosen = if chosen == Contest::Race { "race" } else { "battle" };
    row("Kind", choice(&[("battle", "Battle"), ("race", "Race")], chosen))
}

/// What a value of [`contest_row`] stands for.
pub fn contest_named(value: &str) -> Contest {
    if value == "race" { Contest::Race } else { Contest::Battle }
}

pub fn rounds_row(first_to: u32) -> Node {
    row("Rounds to win", choice(&ROUNDS.map(|rounds| (rounds, rounds)), &first_to.to_string()))
}
