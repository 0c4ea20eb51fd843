//! A form that is made from a section's declaration.

use crate::app::{App, Section};
use crate::encoding::{decimal, json_number, parse_number};
use crate::tuning::schema::{Field, Kind};
use crate::ui::widgets::{choice, row, slider, switch};
use crate::ui::{Event, Message, Node, On, element, text};
use serde_json::Value;

/// A row for each switch, number and choice of a section of the settings, labelled with its help.
pub fn settings_form(app: &App, section: &'static Section) -> Node {
    let values = app.profile.settings.json(section);
    let mut form = element("div.form");
    for field in section.fields {
        form = form.maybe(setting_row(section, field, &values[field.key]));
    }
    form
}

pub fn setting_row(section: &'static Section, field: &'static Field, value: &Value) -> Option<Node> {
    let (is_on, section, key) = (*value == true, section.key, field.key);
    let row = match field.kind {
        Kind::Switch => {
            return Some(row(field.help, switch(is_on)).on(On::Input, Set::To(section, key, (!is_on).into())));
        }
        Kind::Choice(names) => {
            let options: Vec<_> = names.iter().map(|name| (*name, *name)).collect();
            row(field.help, choice(&options, value.as_str().unwrap_or(""))).on(On::Input, Set::Choice(section, key))
        }
        Kind::Number { lowest, highest, unit } | Kind::Whole { lowest, highest, unit } => {
            let number = value.as_f64().unwrap_or(lowest);
            let (step, shown) = match field.kind {
                Kind::Number { .. } if highest <= 2.0 => (0.05, format!("{}%", decimal(number * 100.0, 0))),
                Kind::Number { .. } => (0.5, format!("{} {unit}", decimal(number, 2))),
                _ => (1.0, format!("{} {unit}", decimal(number, 0))),
            };
            let shown = text("span.value", &shown).state("aria-hidden", true);
            row(field.help, slider(lowest, highest, step, number)).child(shown).on(On::Input, Set::Number(section, key))
        }
        _ => return None,
    };
    Some(row)
}

/// Changes the setting with this section and key.
#[derive(Debug)]
pub enum Set {
    To(&'static str, &'static str, Value),
    /// To the option that was picked.
    Choice(&'static str, &'static str),
    /// To the number in the field.
    Number(&'static str, &'static str),
}

impl Message for Set {
    fn apply(&self, app: &mut App, event: &Event) {
        match self {
            Set::To(section, key, value) => app.set_setting(section, key, value.clone()),
            Set::Choice(section, key) => app.set_setting(section, key, event.value.as_str().into()),
            Set::Number(section, key) => {
                app.set_setting(section, key, parse_number(&event.value).map(json_number).unwrap_or_default());
            }
        }
    }
}
