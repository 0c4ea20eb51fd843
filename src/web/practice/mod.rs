//! What practice adds over a running game, and its tools.

mod painting;
mod tools;

pub use tools::tools;

use super::browser::{call, get};
use super::dom::{Node, element, text};
use super::replay::key_sign;
use super::widgets::plain_button;
use crate::app::App;
use crate::app::controls::Command;
use crate::app::practice::Advice;

/// A button that does not keep the focus, since the keys belong to the game.
fn passing_button(label: &str, is_enabled: bool, action: fn(&mut App)) -> Node {
    plain_button(label).flag("disabled", !is_enabled).on("click", move |app, event| {
        call(&get(event, "target"), "blur", &[]).ok();
        action(app);
    })
}

pub fn overlay(app: &App) -> Node {
    let buttons = element("div.practice-bar")
        .child(passing_button("UNDO", app.can_undo(), App::undo))
        .child(passing_button("REDO", app.can_redo(), App::redo))
        .child(passing_button("TOOLS", true, App::open_practice_tools));
    let advice = app.practice().and_then(|practice| practice.coach.as_ref()?.advice.as_ref());
    let status =
        element("div.advice").attribute("role", "status").maybe(advice.filter(|advice| advice.wasted > 0).map(words));
    element("div").attribute("id", "practice").child(buttons).child(status)
}

fn words(advice: &Advice) -> Node {
    let mut keys = element("ol");
    for press in &advice.shortest {
        let sign = text("b", key_sign(press.key)).attribute("role", "img").label(Command::of(press.key).label());
        keys.add(element("li").child(sign).text(if press.is_held { " held" } else { "" }));
    }
    element("div")
        .child(text("p", &format!("{} wasted. Shortest:", advice.wasted)))
        .child(keys.child(text("li", "drop")))
}
