//! The words that go with a hint. The stage outlines its cells.

use super::widgets::{button, primary};
use super::{Event, Go, Message, Node, element, text};
use crate::app::{App, Screen};

#[derive(Debug)]
struct AgreeToHints;

impl Message for AgreeToHints {
    fn apply(&self, app: &mut App, _: &Event) {
        app.agree_to_hints();
    }
}

#[derive(Debug)]
struct RetryWithHints;

impl Message for RetryWithHints {
    fn apply(&self, app: &mut App, _: &Event) {
        app.restart_with_hints();
    }
}

pub fn retry_button() -> Node {
    button("AGAIN WITH HINTS", RetryWithHints).attribute("title", "It still counts as solved, but sets no best.")
}

/// In place of the pause. The answer that costs nothing has the focus.
pub fn question() -> Node {
    let choices = element("div.choices")
        .child(primary(button("KEEP PLAYING", Go::Resume)))
        .child(button("SHOW HINT", AgreeToHints))
        .child(button("HELP", Go::Open(Screen::Help)));
    let cost = text("p.soft", "That key shows where the bot would put your piece. A game with a hint sets no best.");
    element("section.panel.paused.hint-question")
        .attribute("id", "hint-question")
        .child(text("h1", "A HINT?"))
        .child(cost)
        .child(choices)
}

pub fn note(app: &App) -> Node {
    let mut note = element("div.hint-note").attribute("role", "status");
    if let Some(advice) = app.hint() {
        let (shape, at) = (app.rules_in_force().shape(&advice.piece), advice.piece.at);
        let (low, high) = (at + shape.low, at + shape.high);
        let place = format!("Hint: columns {} to {}, from row {}.", low.column + 1, high.column + 1, low.row + 1);
        note = note.maybe(advice.uses_hold.then(|| text("p", "HOLD FIRST"))).child(text("span.unseen", &place));
    } else if app.is_thinking_of_hint() {
        note.add(text("p.thinking", "THINKING…").state("aria-hidden", true));
    }
    note
}
