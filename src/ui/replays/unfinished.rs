//! The games that CONTINUE can take up: one on the menu, and all of them in a list.

use super::ReplayMessage;
use crate::app::replay::list::Tab;
use crate::app::{App, Unfinished};
use crate::ui::widgets::{button, dotted, plain_button};
use crate::ui::{Event, Message, Node, On, element, text};

/// With the game's key.
#[derive(Debug)]
enum UnfinishedMessage {
    Continue(String),
    GiveUp(String),
}

impl Message for UnfinishedMessage {
    fn apply(&self, app: &mut App, _: &Event) {
        match self {
            UnfinishedMessage::Continue(key) => app.continue_game(key),
            UnfinishedMessage::GiveUp(key) => app.give_up_unfinished(key),
        }
    }
}

/// The latest game that is wanted. Put it before any other control that is marked as the first, so that it has the focus.
pub fn continue_row(app: &App, is_wanted: impl Fn(&Unfinished) -> bool) -> Option<Node> {
    let games = app.unfinished_games();
    let (key, unfinished) = games.iter().find(|(_, unfinished)| is_wanted(unfinished))?;
    let to_others = (games.len() > 1 && app.site.shows("replays")).then(|| {
        let others = button(&format!("+{}", games.len() - 1), ReplayMessage::List(Tab::Unfinished));
        others.label("All unfinished games").attribute("title", "All unfinished games")
    });
    let row = element("div.mode-row").attribute("id", "continue");
    let resume = continue_button(key, unfinished, "CONTINUE", &unfinished.game.mode).flag("data-first", true);
    Some(row.child(resume).maybe(to_others).child(give_up_button(key)))
}

pub(super) fn rows(app: &App) -> Vec<Node> {
    let games = app.unfinished_games();
    if games.is_empty() {
        return vec![text("p.soft", "No game is waiting. One that you leave before its end is kept here.")];
    }
    let rows = games.iter().map(|(key, unfinished)| {
        let game = &unfinished.game;
        let resume = continue_button(key, unfinished, &game.mode, &(app.browser.date_text)(game.date));
        element("div.mode-row").attribute("id", key).child(resume).child(give_up_button(key))
    });
    [text("p.soft", "Pick a game to continue it.")].into_iter().chain(rows).collect()
}

fn continue_button(key: &str, Unfinished { game, daily, .. }: &Unfinished, title: &str, note: &str) -> Node {
    let daily = daily.map(|number| format!("Daily #{number}")).unwrap_or_default();
    plain_button("")
        .class("mode continue")
        .child(text("strong", title))
        .child(text("span.best", &game.result))
        .child(dotted("small", &[&daily, &game.variant, note]))
        .on(On::Click, UnfinishedMessage::Continue(key.to_owned()))
}

fn give_up_button(key: &str) -> Node {
    button("×", UnfinishedMessage::GiveUp(key.to_owned()))
        .label("End the unfinished game")
        .attribute("title", "End it as it stands. Its score counts, and its replay is kept.")
}
