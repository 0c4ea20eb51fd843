//! The control that fits each kind of value.

use super::messages::*;
use super::{Form, id_of};
use crate::editor::entries::keys_in_order;
use crate::editor::{EditorAction, Path, sliding, typing, words};
use crate::tuning::schema::{Absent, Kind};
use crate::tuning::tables::MatchRule;
use crate::tuning::{Color, parse_duration};
use crate::ui::widgets::{choice, text_box};
use crate::ui::{Node, element, text};
use serde_json::Value;

/// A list to choose from, of values with their words. A chosen value that is not among them is shown as it is.
pub(super) fn options(choices: &[(impl AsRef<str>, impl AsRef<str>)], chosen: &str) -> Node {
    let is_unknown = choices.iter().all(|(value, _)| value.as_ref() != chosen);
    choice(choices, chosen).maybe(is_unknown.then(|| text("option", chosen).attribute("value", chosen)))
}

pub(super) fn switch(is_on: bool) -> Node {
    element("button.toggle").attribute("role", "switch").state("aria-checked", is_on)
}

pub(super) fn slider(position: usize, last: usize) -> Node {
    element("input").attribute("type", "range").attribute("max", last).attribute("value", position)
}

impl Form<'_> {
    /// The control with its slider, swatch or unit.
    pub(super) fn control(&self, path: &Path, label: &str) -> Node {
        let (kind, value) = (typing::single(path.kind().unwrap_or(&Kind::Patch)), self.draft.value(path));
        let (mut control, stops) = (element("div.control"), sliding::slider_stops(kind));
        if !stops.is_empty() {
            let number = parse_duration(value, &self.rules.pace).unwrap_or(0.0);
            let slider = slider(sliding::nearest_stop(&stops, number), stops.len() - 1);
            let slider = slider.label(&format!("{label} slider")).attribute("aria-valuetext", typing::to_text(value));
            control.add(slider.does(EditorAction::Slide, path, Value::Null));
        }
        if let Kind::Color = kind {
            let color = value.as_str().and_then(Color::parse).unwrap_or_default().to_text();
            let swatch = element("input")
                .attribute("type", "color")
                .attribute("value", &color)
                .label(&format!("{label} picker"));
            control.add(swatch.does(EditorAction::Type, path, Value::Null));
        }
        let (id, has_own_unit) = (id_of(path), value.is_string());
        let input = self.input(path, label).attribute("id", &id);
        let notes = format!("{id}-notes {id}-faults");
        control.add(if path.field().is_some() { input.attribute("aria-describedby", &notes) } else { input });
        if !stops.is_empty() {
            control.add(text("span.unit", if has_own_unit { "" } else { words::unit(kind) }));
        }
        control
    }

    /// Whether a match takes nuisance follows from its shape, until the author says.
    fn is_on_where_left_out(&self, switch: &Path) -> bool {
        let rule = self.rules.tables.matches.get(switch.parent().last());
        switch.last() == "takesNuisance" && rule.is_some_and(MatchRule::takes_nuisance)
    }

    /// The bare control.
    pub(super) fn input(&self, path: &Path, label: &str) -> Node {
        let (kind, value) = (typing::single(path.kind().unwrap_or(&Kind::Patch)), self.draft.value(path));
        let typed = self.editor.typed_at(path).map_or_else(|| typing::to_text(value), str::to_owned);
        let none = (String::new(), "None".to_owned());
        let input = match *kind {
            Kind::Switch => {
                let is_on = value.as_bool().unwrap_or_else(|| self.is_on_where_left_out(path));
                return switch(is_on).label(label).does(EditorAction::Set, path, (!is_on).into());
            }
            Kind::Choice(names) => {
                let is_optional = path.field().is_some_and(|field| matches!(field.absent, Absent::Allowed));
                let names = names.iter().map(|name| ((*name).to_owned(), words::spell_out(name)));
                options(&is_optional.then_some(none).into_iter().chain(names).collect::<Vec<_>>(), &typed)
            }
            Kind::Reference(table) => {
                let keys = keys_in_order(self.draft, &Path::of(table)).into_iter().map(|key| (key.clone(), key));
                options(&[none].into_iter().chain(keys).collect::<Vec<_>>(), &typed)
            }
            Kind::Text { .. } | Kind::List { .. } => text_box("input.words", &typed),
            Kind::Formula => text_box("input.words.formula", &typed),
            // A phone's number pad has no minus sign and no letters for a unit.
            Kind::Whole { lowest: 0.0.., .. } | Kind::Number { lowest: 0.0.., .. } => {
                text_box("input.figure", &typed).attribute("inputmode", "decimal")
            }
            _ => text_box("input.figure", &typed),
        };
        let has_fault = !self.draft.faults_at(path, true).is_empty();
        input.label(label).state("aria-invalid", has_fault).does(EditorAction::Type, path, Value::Null)
    }
}
