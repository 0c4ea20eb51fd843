//! The words beside the well: the goal, a tip, and the controls that have yet to be used.

use crate::app::controls::{Command, GAMEPAD, InHand, KEYBOARD, TOUCH, TouchScheme, effect_of};
use crate::app::journey::teaching::Tip;
use crate::app::{App, Screen};
use crate::model::Action;
use crate::tuning::Rules;
use crate::tuning::tables::Mode;
use crate::ui::control_words::{CONTROLS, ControlWords};
use crate::ui::goal::goal_words;
use crate::ui::mechanics_help::match_sentence;
use crate::ui::powers_help::explanation;
use crate::ui::settings::form::Set;
use crate::ui::widgets::button;
use crate::ui::{Node, element, text};

fn task_words(mode: &Mode) -> String {
    if mode.description.is_empty() { goal_words(mode) } else { mode.description.clone() }
}

/// A puzzle's name and what it asks.
pub fn task(rules: &Rules) -> Node {
    element("p.task").child(text("strong", rules.mode_title())).text(" ").text(&task_words(&rules.mode))
}

pub fn teaching(app: &App) -> Option<Node> {
    let session = app.session().filter(|session| session.ended_at.is_none())?;
    let (rules, mode) = (session.game().rules(), &session.start().rules.mode);
    let (teaching, is_counting) =
        (element("div.teaching").attribute("id", "teaching"), app.screen() == Screen::Countdown);
    if session.round.seats().len() > 1 {
        // Here any words lie over a rival's panels.
        return (mode.is_puzzle && is_counting).then(|| teaching.child(text("p.tip", &task_words(mode))));
    }
    let is_touch = app.playing_device() == InHand::Touch;
    let makes_room = is_touch && session.is_under_way;
    let task = (mode.is_puzzle && !makes_room || is_counting).then(|| task_words(mode));
    let words = app.tip().map(|tip| tip_words(tip, rules)).or(task).filter(|words| !words.is_empty());
    let controls = controls(app, rules).filter(|_| !makes_room);
    let offers_buttons = controls.is_some() && is_touch;
    let offer = || button("PLAY WITH BUTTONS", Set::To(TOUCH.key, "scheme", "buttons".into()));
    Some(teaching.maybe(words.map(|words| text("p.tip", &words))).maybe(controls).maybe(offers_buttons.then(offer)))
}

fn tip_words(tip: Tip, rules: &Rules) -> String {
    match tip {
        Tip::Rules if rules.tables.about.description.is_empty() => {
            rules.tables.matches.0.first().map(|(_, rule)| match_sentence(rule)).unwrap_or_default()
        }
        Tip::Rules => rules.tables.about.description.clone(),
        Tip::Special => {
            let lines = rules.tables.triggers.0.iter().map(|(_, trigger)| trigger.help.as_str());
            lines.filter(|line| !line.is_empty()).take(2).collect::<Vec<_>>().join(" ")
        }
        Tip::Mark => "This piece has a marked crystal. Clear its row to win a power.".to_owned(),
        Tip::Power(index) => rules.power(index).map_or_else(String::new, |(_, power)| {
            format!("{}: steer it left and right. {}", power.name, explanation(power))
        }),
        Tip::Chain => {
            "A chain! What fell after a clear cleared again. Leave crystals hanging to build longer ones.".to_owned()
        }
    }
}

fn controls(app: &App, rules: &Rules) -> Option<Node> {
    let device = app.playing_device();
    if device == InHand::Touch && app.profile.settings.touch.scheme != TouchScheme::Gestures {
        return None;
    }
    let keys = if device == InHand::Gamepad { &GAMEPAD } else { &KEYBOARD };
    let bindings = app.bindings(keys);
    let row = |control: &ControlWords| {
        // A variant may give one key another's work.
        let key_for = |effect: &Action| {
            Action::ALL
                .iter()
                .copied()
                .filter(|key| effect_of(rules, *key) == Some(*effect))
                .min_by_key(|key| key != effect)
        };
        let actions: Vec<Action> = control.effects.iter().filter_map(key_for).collect();
        let inputs = actions.iter().filter_map(|action| bindings.inputs(Command::Act(*action)).next());
        let how: Vec<Node> = match device {
            InHand::Touch => control.gesture(app, rules).map(|gesture| text("span", gesture)).into_iter().collect(),
            _ => inputs.map(|input| text("kbd", &app.controls.label(keys, input))).collect(),
        };
        let is_needed =
            !actions.is_empty() && !how.is_empty() && actions.iter().all(|action| app.needs_naming(*action));
        is_needed.then(|| element("div").child(text("dt", control.name)).child(element("dd").children(how)))
    };
    let rows: Vec<Node> = CONTROLS.iter().filter_map(row).collect();
    (!rows.is_empty()).then(|| element("dl.bound").children(rows))
}
