//! The screens for replays and challenges, and what they add to the menu, play and the results.

mod list;
mod unfinished;
mod viewer;

pub use list::list_screen;
pub use unfinished::continue_row;
pub use viewer::viewer;

use super::practice::PracticeMessage;
use super::widgets::button;
use super::{Event, Message, Node, text};
use crate::app::replay::list::Tab;
use crate::app::{App, Session};
use crate::model::Action;

/// The texts are keys in the store.
#[derive(Debug)]
pub enum ReplayMessage {
    List(Tab),
    Watch(String),
    Race(String),
    RaceBest(String),
    WatchLastGame,
    ShareLastGame,
}

impl Message for ReplayMessage {
    fn apply(&self, app: &mut App, _: &Event) {
        match self {
            ReplayMessage::List(tab) => app.open_replays(*tab),
            ReplayMessage::Watch(key) => app.watch(app.kept_recording(key)),
            ReplayMessage::Race(key) => app.race_if_sound(app.kept_replay(key)),
            ReplayMessage::RaceBest(key) => app.race_if_sound(app.best_replay(key)),
            ReplayMessage::WatchLastGame => {
                if let Some(recording) = app.session().map(Session::recording) {
                    app.watch(Ok(recording));
                }
            }
            ReplayMessage::ShareLastGame => {
                if let Some(recording) = app.session().map(Session::recording) {
                    viewer::share(app, &recording);
                }
            }
        }
    }
}

pub fn key_sign(key: Action) -> &'static str {
    match key {
        Action::Left => "←",
        Action::Right => "→",
        Action::SoftDrop => "↓",
        Action::HardDrop => "⇊",
        Action::Clockwise => "↻",
        Action::Counterclockwise => "↺",
        Action::HalfTurn => "½",
        Action::Hold => "H",
        Action::Special => "★",
    }
}

/// On the menu's PERSONAL BEST panel.
pub fn race_best_button(best_key: &str) -> Node {
    button("RACE IT", ReplayMessage::RaceBest(best_key.to_owned())).class("small race-best")
}

/// Who won a race, or why there is no best.
pub fn result_note(session: &Session) -> Option<Node> {
    let verdict = session.rival().filter(|_| session.practice.is_none()).map(|rival| rival.verdict(session));
    let unranked = || session.why_no_best().map(|reason| text("p.soft", reason.explanation()));
    verdict.map(|verdict| text("p.verdict", &verdict)).or_else(unranked)
}

pub fn result_buttons(app: &App, actions: Node) -> Node {
    let undo = app.practice().is_some_and(|_| app.can_undo()).then(|| button("UNDO", PracticeMessage::Undo));
    actions
        .maybe(undo)
        .child(button("REPLAY", ReplayMessage::WatchLastGame))
        .child(button("SHARE", ReplayMessage::ShareLastGame))
}
