//! The settings' DISPLAY tab.

use super::form::{Set, setting_row, settings_form};
use crate::app::display_settings::DISPLAY;
use crate::app::replay::live::LIVE_FIGURES;
use crate::app::settings::BOT;
use crate::app::{App, Request};
use crate::ui::widgets::{button, choice, plain_button, row};
use crate::ui::{Node, On, Picture, element, text};
use serde_json::Value;

const MAX_SAMPLES: usize = 7;

/// Each choice of the section with the words for it.
const CHOICES: [(&str, [(&str, &str); 3]); 3] = [
    ("skin", [("gem", "Gem"), ("joined", "Joined"), ("flat", "Flat")]),
    ("palette", [("standard", "Standard"), ("colorBlind", "Colour-blind"), ("highContrast", "High contrast")]),
    ("ghost", [("standard", "Standard"), ("strong", "Strong"), ("off", "Off")]),
];

pub fn display(app: &App) -> Node {
    let (mut values, display) = (app.profile.settings.json(&DISPLAY), app.display_settings());
    // A strength that was never set shows what the system chose for it.
    for (key, strength) in [("shake", display.shake), ("flash", display.flash), ("particles", display.particles)] {
        values[key] = ((strength * 100.0).round() as u64).into();
    }
    values["vibration"] = display.vibrates.into();
    let mut form = element("div.form");
    for field in DISPLAY.fields {
        let value = &values[field.key];
        form = form.maybe(match CHOICES.iter().find(|choice| choice.0 == field.key) {
            Some((key, options)) => Some(
                row(field.help, choice(options, value.as_str().unwrap_or("")))
                    .on(On::Input, Set::Choice(DISPLAY.key, key)),
            ),
            None => setting_row(&DISPLAY, field, value),
        });
    }
    let reset = DISPLAY.fields.iter().fold(plain_button("RESET DISPLAY"), |reset, field| {
        reset.on(On::Click, Set::To(DISPLAY.key, field.key, Value::Null))
    });
    let actions = element("div.actions").maybe(fullscreen_button(app)).child(reset);
    element("div.display")
        .child(sample_pieces(app))
        .child(form)
        .child(text("p.soft", "No variant can change these, or flash more than three times a second."))
        .child(actions)
        .child(text("h2", "WHILE YOU PLAY"))
        .child(settings_form(app, &LIVE_FIGURES))
        .child(text("h2", "THE BOT"))
        .child(settings_form(app, &BOT))
}

/// The skin and the palette can be judged without starting a game.
fn sample_pieces(app: &App) -> Node {
    let (rules, display) = (&app.rules, app.display_settings());
    let pieces = rules.kinds.iter().take(MAX_SAMPLES);
    element("div.sample-pieces")
        .attribute("id", format!("sample-{}-{}", display.skin.name(), display.palette.name()))
        .state("aria-hidden", true)
        .children(pieces.map(|kind| element("canvas").picture(Picture::Shape(rules.clone(), kind.key))))
}

pub fn fullscreen_button(app: &App) -> Option<Node> {
    app.browser.can_go_fullscreen.then(|| button("FULLSCREEN", Request::ToggleFullscreen))
}
