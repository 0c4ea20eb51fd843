//! What practice adds over a running game, and its tools.

mod modes;
mod painting;
mod tools;

pub use modes::modes;
pub use tools::tools;

use super::training::{drill_bar, shortest_keys};
use super::widgets::button;
use super::{Event, Message, Node, On, element, text};
use crate::app::{App, Request, TypedQueue};
use crate::model::GARBAGE;
use crate::training::Keying;

#[derive(Debug)]
pub enum PracticeMessage {
    Undo,
    Redo,
    OpenTools,
    SetGravity(bool),
    PickCoaching,
    TypeQueue,
    PickHold,
    PickBrush,
    EmptyWell,
    Mirror,
    Share,
}

impl Message for PracticeMessage {
    fn apply(&self, app: &mut App, event: &Event) {
        let picked_kind = event.value.bytes().next().filter(|kind| *kind != GARBAGE);
        match *self {
            PracticeMessage::Undo => app.undo(),
            PracticeMessage::Redo => app.redo(),
            PracticeMessage::OpenTools => app.open_practice_tools(),
            PracticeMessage::SetGravity(is_on) => app.set_gravity(is_on),
            PracticeMessage::PickCoaching => app.set_coaching((event.value != "off").then_some(event.value == "retry")),
            PracticeMessage::TypeQueue => {
                let fault = app.set_queue(&event.value).err().map(|faults| faults.to_string()).unwrap_or_default();
                let queue = app.session().map(|session| session.position().queue).unwrap_or_default();
                app.forms.queue = TypedQueue { text: event.value.clone(), fault, queue };
            }
            PracticeMessage::PickHold => app.set_hold(picked_kind),
            PracticeMessage::PickBrush => {
                if let Some(practice) = app.practice_mut() {
                    practice.brush = picked_kind;
                }
            }
            PracticeMessage::EmptyWell => app.empty_well(),
            PracticeMessage::Mirror if app.drill_run().is_some() => app.mirror_drill(),
            PracticeMessage::Mirror => app.mirror_position(),
            PracticeMessage::Share => {
                if let Some(code) = app.position_code() {
                    app.share("A practice position", &code);
                }
            }
        }
    }
}

/// A button that does not keep the focus, since the keys belong to the game.
fn passing_button(label: &str, is_enabled: bool, message: PracticeMessage) -> Node {
    button(label, message).flag("disabled", !is_enabled).on(On::Click, Request::Blur)
}

pub fn overlay(app: &App) -> Node {
    if let Some(run) = app.drill_run() {
        return drill_bar(run);
    }
    let buttons = element("div.practice-bar")
        .child(passing_button("UNDO", app.can_undo(), PracticeMessage::Undo))
        .child(passing_button("REDO", app.can_redo(), PracticeMessage::Redo))
        .child(passing_button("TOOLS", true, PracticeMessage::OpenTools));
    let coached = app.session().filter(|_| app.practice().is_some_and(|practice| practice.coach.is_some()));
    let keying = coached.and_then(|session| session.finesse.latest.as_ref()).filter(|keying| keying.wasted() > 0);
    let status = element("div.advice").attribute("role", "status").maybe(keying.map(words));
    element("div").attribute("id", "practice").child(buttons).child(status)
}

fn words(keying: &Keying) -> Node {
    element("div").child(text("p", &format!("{} wasted. Shortest:", keying.wasted()))).child(shortest_keys(keying))
}
