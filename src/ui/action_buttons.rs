//! The on-screen buttons. `www/styles/touch.css` places them, and `web::input::touch` presses them.

use super::control_words::{button_name, caption};
use super::widgets::{outline_icon, plain_button};
use super::{Node, element, text};
use crate::app::App;
use crate::app::controls::{TouchScheme, effect_of};
use crate::model::Action;
use crate::tuning::Rules;

/// Strokes on a square of 24.
fn icon(action: Action) -> &'static str {
    match action {
        Action::Left => "M15 5l-7 7 7 7",
        Action::Right => "M9 5l7 7-7 7",
        Action::SoftDrop => "M5 9l7 7 7-7",
        Action::HardDrop => "M6 3l6 6 6-6M6 10l6 6 6-6M5 21h14",
        Action::Clockwise => "M19 9a7.5 7.5 0 1 0 .3 5M20 4v5h-5",
        Action::Counterclockwise => "M5 9a7.5 7.5 0 1 1-.3 5M4 4v5h5",
        Action::HalfTurn => "M4 20v-9a6 6 0 0 1 12 0v9M12 16l4 4 4-4",
        Action::Special => "M12 3l2.4 6.6L21 12l-6.6 2.4L12 21l-2.4-6.6L3 12l6.6-2.4z",
        Action::Hold => "M4 13v7h16v-7M12 3v11M8 10l4 4 4-4",
    }
}

/// What lies over a running game for fingers: the buttons, if the player chose them.
pub fn touch_controls(app: &App) -> Option<Node> {
    let settings = &app.profile.settings.touch;
    if settings.scheme == TouchScheme::Gestures {
        // No gesture is left for the special action, so it has its button all the same.
        let special = action_buttons_for(app, app.rules_in_force(), |effect| effect == Action::Special);
        return (!special.nodes.is_empty()).then(|| special.class("lone").flag("data-mirrored", settings.is_mirrored));
    }
    Some(action_buttons(app, app.rules_in_force()).class("pads").flag("data-mirrored", settings.is_mirrored))
}

/// A button for each key that does something under these rules.
pub fn action_buttons(app: &App, rules: &Rules) -> Node {
    action_buttons_for(app, rules, |_| true)
}

fn action_buttons_for(app: &App, rules: &Rules, is_wanted: fn(Action) -> bool) -> Node {
    let mut buttons = element("div.action-buttons");
    for &action in Action::ALL {
        let Some(effect) = effect_of(rules, action).filter(|effect| is_wanted(*effect)) else { continue };
        let button = plain_button("")
            .label(button_name(effect))
            .attribute("tabindex", "-1")
            .attribute("data-action", action.name())
            .flag("data-down", app.controls.held.is_down(action));
        buttons.add(button.child(outline_icon(icon(effect))).child(text("small", caption(effect))));
    }
    buttons
}
