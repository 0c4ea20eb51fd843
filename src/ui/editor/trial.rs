//! The page of "Test my variant".

use super::Form;
use super::messages::*;
use super::pages::card;
use crate::bot::Trial;
use crate::editor::EditorAction;
use crate::encoding::{clock_text, counted};
use crate::engine::Ending;
use crate::ui::{Node, element, text};

fn verdict(trial: &Trial) -> String {
    let outcomes = trial.outcomes();
    if !trial.is_done() {
        return format!("Playing game {}…", outcomes.len() + 1);
    }
    if outcomes.iter().all(|outcome| outcome.is_stuck) {
        return "The bot could not get a piece to lock. Look at the gravity, the drop keys and the triggers."
            .to_owned();
    }
    let count = |ending| outcomes.iter().filter(|outcome| outcome.ending == ending && !outcome.is_stuck).count();
    let (games, finished) = (outcomes.len(), outcomes.iter().filter(|outcome| outcome.goal_reached).count());
    let lasted = clock_text(outcomes.iter().map(|outcome| outcome.milliseconds).sum::<u64>() / games.max(1) as u64, 0);
    let found = match finished {
        0 if trial.game().has_goal() => {
            format!("The bot reached the goal in none of {games} games, though a person still might.")
        }
        0 => {
            let lasted = count(None) + count(Some(Ending::Finished));
            format!("This mode has no goal. The bot lasted to the end in {lasted} of {games} games.")
        }
        _ => format!("The goal can be reached: the bot did so in {finished} of {games} games."),
    };
    format!("{found} A game lasted {lasted} on average.")
}

impl Form<'_> {
    pub(super) fn trial(&self) -> Node {
        let trial = self.remix.trial.as_ref();
        let help = format!("The bot plays {} a few times, far faster than real time.", self.rules.mode_title());
        let mut card =
            card("Does it play?")
                .child(text("p.help", &help))
                .child(element("div.chips").child(button("Test my variant", EditorAction::Test).class("lit")))
                .child(text("div", &trial.map(verdict).unwrap_or_default()).attribute("role", "status"))
                .maybe(trial.filter(|trial| !trial.is_done()).map(|trial| {
                    text("p.help", &counted(trial.game().tally().pieces, "piece so far", "pieces so far"))
                }));
        for outcome in trial.map_or(&[][..], Trial::outcomes) {
            let ending = match outcome.ending {
                Some(Ending::Finished) if outcome.goal_reached => "Reached the goal.",
                Some(Ending::Finished) => "The time or the pieces ran out.",
                Some(Ending::ToppedOut(cause)) => outcome.loss_reason.as_deref().unwrap_or(cause.explanation()),
                None if outcome.is_stuck => "No piece would lock.",
                None => "Still going when the test stopped.",
            };
            let (tally, time) = (&outcome.tally, clock_text(outcome.milliseconds, 0));
            let figures = format!(
                "{time} · {} · {} · {}",
                counted(tally.lines, "line", "lines"),
                counted(tally.pieces, "piece", "pieces"),
                counted(tally.score, "point", "points")
            );
            card.add(element("div.line").child(text("b", ending)).child(text("p", &figures)));
        }
        card
    }
}
