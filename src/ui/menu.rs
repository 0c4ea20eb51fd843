//! The title and the main menu.

use super::destinations::{cards, links};
use super::journey::{badge, medal_ladder};
use super::replays::{continue_row, race_best_button};
use super::widgets::{button, byline, fitted, plain_button, primary, scroller};
use super::{Event, Go, Message, Node, On, element, text};
use crate::app::controls::InHand;
use crate::app::{App, Cue, MenuSound, ModeEntry};

#[derive(Debug)]
enum MenuMessage {
    PickMode(String),
    StepLevel(i32),
    UseStandardRules,
    SkipWaits(bool),
    /// Forgets a link's seed, and picks between random pieces and the power-on order.
    PickSeed {
        is_power_on: bool,
    },
}

impl Message for MenuMessage {
    fn apply(&self, app: &mut App, _: &Event) {
        match self {
            MenuMessage::PickMode(key) => {
                if app.rules.mode_key != *key && app.choose_mode(key) {
                    app.cues.push(Cue::Menu(MenuSound::Move));
                }
            }
            MenuMessage::SkipWaits(skips_waits) => app.set_skips_waits(*skips_waits),
            MenuMessage::StepLevel(step) => app.step_start_level(*step),
            MenuMessage::UseStandardRules => app.choose_variant(app.site.defaults.clone()),
            MenuMessage::PickSeed { is_power_on } => (app.prefers_power_on, app.seed) = (*is_power_on, None),
        }
    }
}

/// The logo is on the canvas. The whole screen is the button.
pub fn title(app: &App) -> Node {
    let prompt = match app.controls.in_hand {
        Some(InHand::Gamepad) => plain_button("PRESS A"),
        _ => plain_button("").child(text("span.for-keys", "PRESS ENTER")).child(text("span.for-touch", "TAP TO PLAY")),
    };
    let is_demo = app.demo().is_some();
    element(if is_demo { "div.title.demo" } else { "div.title" })
        .child(text("h1.unseen", &app.site.title()))
        .child(prompt.class("prompt").flag("data-first", true))
        .maybe((is_demo || !app.site.logo.is_empty()).then(|| logo(app)))
        .maybe(is_demo.then(|| text("p.demo-label", "DEMO")))
        .on(On::Click, Go::Menu)
}

/// The publisher's own picture, or a canvas on which the stage letters the game's name.
fn logo(app: &App) -> Node {
    match app.site.logo.as_str() {
        "" => element("canvas").attribute("id", "logo").state("aria-hidden", true),
        path => element("img.own-logo").attribute("src", path).attribute("alt", ""),
    }
}

pub fn main_menu(app: &App) -> Node {
    let mut modes = scroller("Modes").class("modes").maybe(continue_row(app, |_| true));
    for entry in &app.modes {
        modes.add(mode_button(app, entry));
    }
    let side = element("div.side").maybe(personal_best(app)).maybe(level_picker(app)).maybe(seed_picker(app));
    element("section.menu").child(heading(app)).child(modes).child(side).maybe(cards(app)).child(links(app))
}

fn heading(app: &App) -> Node {
    let (about, is_default) = (app.variant.about(), app.variant == app.site.defaults);
    let name = match about.name.as_str() {
        "" if is_default => "CRYSTAL CASCADE",
        "" => "A REMIX",
        name => name,
    };
    let mut heading = element("header");
    if is_default {
        heading.add(text("h1.unseen", name));
        heading.add(logo(app));
    } else {
        heading.add(text("h1", name));
    }
    heading = heading.maybe(byline("p.soft", &about.author));
    if !is_default {
        heading.add(button("STANDARD RULES", MenuMessage::UseStandardRules).class("small"));
    }
    if let Some(seed) = app.seed {
        let label = format!("SEED {seed} ×");
        heading.add(
            button(&label, MenuMessage::PickSeed { is_power_on: false })
                .class("small")
                .attribute("title", "Back to random pieces"),
        );
    }
    if app.rules.tables.lock_handling {
        heading.add(text("p.soft.whole-row", "This variant plays with its own handling, not yours."));
    }
    heading.maybe(super::settings::storage_warning(app))
}

fn mode_button(app: &App, entry: &ModeEntry) -> Node {
    let (key, mode) = (&entry.rules.mode_key, &entry.rules.mode);
    let is_picked = *key == app.rules.mode_key;
    let best = app.best_of(entry).map(|best| best.headline(&entry.rules) + " ").unwrap_or_default();
    let mut node = plain_button("")
        .class("mode")
        .child(text("strong", entry.rules.mode_title()))
        .child(text("span.best", &best).maybe(badge(app, entry)))
        .child(text("small", &mode.description));
    for kind in [On::FocusIn, On::PointerMove, On::Click] {
        node = node.on(kind, MenuMessage::PickMode(key.clone()));
    }
    if mode.starts_at_chosen_level {
        node = node.on(On::StepLeft, MenuMessage::StepLevel(-1)).on(On::StepRight, MenuMessage::StepLevel(1));
    }
    let node = node.on(On::Click, Go::Play);
    let node = if is_picked { primary(node) } else { node };
    if !(mode.stops_at_goal && app.variant == app.site.defaults) {
        return node;
    }
    let no_waits =
        button("NO WAITS", MenuMessage::SkipWaits(!app.skips_waits())).class("no-waits").pressed(app.skips_waits());
    let no_waits = no_waits.attribute("title", "No pause after a lock or a clear. It has a best of its own.");
    element("div.mode-row").child(node).child(no_waits.on(On::FocusIn, MenuMessage::PickMode(key.clone())))
}

fn personal_best(app: &App) -> Option<Node> {
    let entry = app.modes.iter().find(|entry| entry.rules.mode_key == app.rules.mode_key)?;
    let (best, marks) = (app.best_of(entry), app.marks_for(&entry.rules, &entry.best_key));
    let headline =
        best.map_or_else(|| text("p.headline.empty", "–"), |best| fitted("p.headline", &best.headline(&entry.rules)));
    let panel = element("div.panel.personal-best")
        .child(element("div").child(text("h2", "YOUR BEST")).child(headline))
        .maybe(medal_ladder(&marks, best.map(|best| best.measure(marks.by))))
        .maybe(best.map(|_| race_best_button(&entry.best_key)));
    Some(panel)
}

fn level_picker(app: &App) -> Option<Node> {
    let rules = app.mode_with_levels()?;
    let label = element("span").text("START LEVEL").child(text("small", rules.mode_title()));
    let picker = element("div.panel.stepper")
        .child(label)
        .child(button("‹", MenuMessage::StepLevel(-1)).label("Lower start level"))
        .child(text("output", &app.start_level().to_string()).label("Start level"))
        .child(button("›", MenuMessage::StepLevel(1)).label("Higher start level"));
    Some(picker)
}

fn seed_picker(app: &App) -> Option<Node> {
    let mut picker = element("div.actions.seeds").attribute("role", "group").label("Order of the pieces");
    for (label, is_power_on) in [("RANDOM SEED", false), ("POWER-ON SEED", true)] {
        let pick = MenuMessage::PickSeed { is_power_on };
        picker.add(button(label, pick).pressed((app.picked_seed() == Some(0)) == is_power_on));
    }
    app.rules.has_power_on_seed().then_some(picker)
}
