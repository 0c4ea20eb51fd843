//! What the controls are called where room is short, and the gesture for each.

use crate::app::App;
use crate::app::controls::{Command, TapTurn, effect_of};
use crate::model::Action;
use crate::tuning::Rules;

pub struct ControlWords {
    pub name: &'static str,
    pub effects: &'static [Action],
    gesture: &'static str,
}

pub const CONTROLS: [ControlWords; 7] = [
    ControlWords { name: "Move", effects: &[Action::Left, Action::Right], gesture: "Drag" },
    ControlWords { name: "Turn", effects: &[Action::Clockwise], gesture: "Tap" },
    ControlWords { name: "Turn back", effects: &[Action::Counterclockwise], gesture: "Tap far left" },
    ControlWords { name: "Soft drop", effects: &[Action::SoftDrop], gesture: "Drag down" },
    ControlWords { name: "Drop", effects: &[Action::HardDrop], gesture: "Flick down" },
    ControlWords { name: "Hold", effects: &[Action::Hold], gesture: "Swipe up" },
    ControlWords { name: "Special", effects: &[Action::Special], gesture: "Tap the star" },
];

impl ControlWords {
    /// None where these rules or the player's settings leave the gesture nothing of its own to do.
    pub fn gesture(&self, app: &App, rules: &Rules) -> Option<&'static str> {
        let is_of_use = match self.effects {
            [Action::Counterclockwise] => {
                app.profile.settings.touch.tap == TapTurn::BySide
                    && effect_of(rules, Action::Clockwise) != effect_of(rules, Action::Counterclockwise)
            }
            effects => effects.iter().any(|action| effect_of(rules, *action).is_some()),
        };
        is_of_use.then_some(self.gesture)
    }
}

/// The words under an on-screen button.
pub fn caption(effect: Action) -> &'static str {
    match effect {
        Action::Left => "Left",
        Action::Right => "Right",
        _ => CONTROLS
            .iter()
            .find(|control| control.effects == [effect])
            .map_or(Command::Act(effect).label(), |it| it.name),
    }
}

/// A button's full name. It holds the caption, so that what is seen can be said to a voice control.
pub fn button_name(effect: Action) -> &'static str {
    if effect == Action::Counterclockwise { "Turn back, counter-clockwise" } else { Command::Act(effect).label() }
}
