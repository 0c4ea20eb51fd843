//! The screens of online play: the way in, the room, and what lies over a round.

mod entrance;
mod lobby;
mod people;
mod round;
mod rules;

pub use entrance::{OpenOnline, entrance};
pub use lobby::{WARM_UP_WELL, lobby};
pub use round::over_round;

use super::{Event, Message, Node, On, element, text};
use crate::app::App;
use crate::net::MAX_NAME_CHARACTERS;

const RECONNECTING: &str = "The connection is lost. Connecting again…";

#[derive(Debug)]
struct Rename;

impl Message for Rename {
    fn apply(&self, app: &mut App, event: &Event) {
        app.set_online_name(&event.value);
    }
}

fn text_field(label: &str, value: &str, message: impl Message + 'static) -> (Node, Node) {
    let input = element("input")
        .attribute("type", "text")
        .attribute("autocomplete", "off")
        .attribute("spellcheck", "false")
        .attribute("value", value)
        .flag("data-in-row", true)
        .on(On::Input, message);
    (element("label.field").child(text("span.soft", label)), input)
}

fn name_field(app: &App) -> Node {
    let name = app.online.typed_name.clone().unwrap_or_else(|| app.online_name());
    let (label, input) = text_field("Your name", &name, Rename);
    label.child(
        input
            .attribute("maxlength", MAX_NAME_CHARACTERS)
            .attribute("placeholder", "The name of a gem, unless you type one"),
    )
}
