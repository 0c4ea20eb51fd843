//! What lies over a running game, and the pause.

use super::action_buttons::touch_controls;
use super::practice::{self, PracticeMessage};
use super::settings::fullscreen_button;
use super::widgets::{button, primary};
use super::{Event, Go, Message, Node, element, hint, text, versus};
use crate::app::{App, Screen};

#[derive(Debug)]
enum PauseMessage {
    Hint,
    EndGame,
}

impl Message for PauseMessage {
    fn apply(&self, app: &mut App, _: &Event) {
        match self {
            PauseMessage::Hint => app.ask_for_hint(),
            PauseMessage::EndGame => app.end_game(),
        }
    }
}

pub fn overlay(app: &App) -> Node {
    element("div.overlay")
        .child(text("h1.unseen", "Playing"))
        .child(button("", Go::Pause).class("pause").label("Pause"))
        .child(hint::note(app))
        .maybe(touch_controls(app))
        .maybe(super::journey::teaching(app))
        .maybe(rival_caption(app))
        .maybe(versus::target_button(app))
        .maybe(versus::end_round_button(app))
        .maybe(app.practice().map(|_| practice::overlay(app)))
}

/// The stage draws the rival's well; this stands under it.
fn rival_caption(app: &App) -> Option<Node> {
    let rival = app.session()?.rival()?;
    Some(element("p.rival").attribute("id", "rival").child(text("span", "RIVAL ")).child(text("b", &rival.caption())))
}

pub fn pause(app: &App) -> Node {
    if app.controls.asks_about_hint {
        return hint::question();
    }
    let round = app.session().map(|session| &session.round).filter(|round| round.is_versus());
    let is_solo = round.is_none();
    let ending = match round {
        None => "END GAME",
        Some(round) if versus::is_left_to_rivals(round) => "END THE ROUND",
        Some(_) => "GIVE UP",
    };
    let choices = element("div.choices")
        .child(primary(button("RESUME", Go::Resume)))
        .maybe(is_solo.then(|| button("RESTART", Go::Restart)))
        .maybe(
            is_solo.then(|| button("HINT", PauseMessage::Hint).attribute("title", "A game with a hint sets no best")),
        )
        .maybe(app.practice().map(|_| button("PRACTICE TOOLS", PracticeMessage::OpenTools)))
        .maybe((is_solo && app.site.shows("remix")).then(|| button("REMIX", Go::Remix)))
        .child(button("SETTINGS", Go::Open(Screen::Settings)))
        .child(button("HELP", Go::Open(Screen::Help)))
        .maybe(fullscreen_button(app))
        .child(button(ending, PauseMessage::EndGame))
        .child(button("MENU", Go::Menu));
    let rules = app.rules_in_force();
    let name = match (round, app.drill_run()) {
        (Some(round), _) => round.terms().billing(),
        (_, Some(run)) => run.drill.name.clone(),
        _ => rules.mode_title().to_owned(),
    };
    element("section.panel.paused")
        .child(text("h1", "PAUSED"))
        .child(if rules.mode.is_puzzle { super::journey::task(rules) } else { text("p.soft", &name) })
        .child(choices)
        .maybe((!is_solo).then(|| text("small.soft", "A match is not saved: MENU or a reload ends it.")))
}
