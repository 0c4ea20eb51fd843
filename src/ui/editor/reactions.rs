//! Triggers as sentences with choices in them, and what a formula can use.

use super::controls::options;
use super::messages::{Does, button_at, icon, icon_button};
use super::{Form, id_of};
use crate::editor::entries::keys_in_order;
use crate::editor::{EditorAction, Path};
use crate::tuning::formula::{FUNCTIONS, Fact};
use crate::tuning::schema::Kind;
use crate::tuning::tables::{Verb, When};
use crate::ui::trigger_words::CONDITIONS;
use crate::ui::widgets::text_box;
use crate::ui::{Node, element, text};
use serde_json::Value;

impl Form<'_> {
    pub(super) fn triggers(&self, section: &mut Node, triggers: &Path) {
        section.nodes.extend(keys_in_order(self.draft, triggers).iter().map(|key| self.trigger(&triggers.child(key))));
        section.add(element("div.chips").child(self.add_button("Add a trigger", triggers, None)));
        section.add(self.formula_guide());
    }

    fn trigger(&self, trigger: &Path) -> Node {
        let (key, table) = (trigger.last(), self.draft.value(trigger));
        let named = |part: &str| format!("{key}: {part}");
        let name = text_box("input.words", key).label(&named("name")).does(EditorAction::Rename, trigger, Value::Null);
        let heading = element("div.step").child(name).child(icon_button(
            icon::REMOVE,
            &format!("Remove {key}"),
            EditorAction::Set,
            trigger,
        ));

        let moments: Vec<_> = When::ALL.iter().map(|when| (when.name(), when.phrase())).collect();
        let mut when = element("div.clause").child(text("b", "When")).child(self.phrase(
            &trigger.child("when"),
            &moments,
            &named("when"),
        ));
        if table["when"] == When::Timer.name() {
            when = when
                .child(text("span", "every"))
                .child(self.blank(&trigger.child("every"), &named("every")))
                .child(text("span", "s"));
        }
        let condition = trigger.child("if");
        let mut conditions = CONDITIONS.to_vec();
        let own = table["if"].as_str().filter(|own| CONDITIONS.iter().all(|known| known.0 != *own));
        conditions.extend(own.map(|own| (own, "if this formula holds")));
        let picked = self
            .phrase(&condition, &conditions, &named("condition"))
            .attribute("id", format!("{}-choice", id_of(&condition)));
        let condition = element("div.clause")
            .child(picked)
            .child(self.blank(&condition, &named("if")).attribute("placeholder", "or type a formula"));

        let effects = trigger.child("then");
        let count = self.draft.value(&effects).as_array().map_or(0, Vec::len);
        let is_full = matches!(effects.kind(), Some(Kind::List { most, .. }) if count >= *most);
        let add = button_at(if count == 0 { "then…" } else { "and then…" }, EditorAction::AddItem, &effects);
        let more = element("details").child(text("summary", "Its order, and its line in HELP"));
        element("div.sentence")
            .attribute("role", "group")
            .label(&format!("Trigger {key}"))
            .children([heading, when, condition])
            .child(element("div.part").children((0..count).map(|index| {
                self.effect(&effects.child(&index.to_string()), &named(&format!("action {}", index + 1)))
            })))
            .child(self.faults(trigger, true))
            .child(element("div.chips").child(add.label(&named("add an action")).enabled(!is_full)))
            .child(more.children(["order", "help"].map(|key| self.field(&trigger.child(key), ""))))
    }

    fn effect(&self, effect: &Path, name: &str) -> Node {
        let verbs: Vec<_> = Verb::ALL.iter().map(|verb| (verb.name(), verb.phrase())).collect();
        let verb = self.draft.value(effect)["do"].as_str().and_then(Verb::from_name);
        let mut clause = element("div.clause")
            .child(text("b", if effect.last() == "0" { "then" } else { "and" }))
            .child(self.phrase(&effect.child("do"), &verbs, name));
        for key in verb.map_or(&[][..], Verb::keys) {
            let joint = match (verb, *key) {
                (Some(Verb::Set | Verb::SetScore | Verb::SetLevel), "value") => "to",
                (Some(Verb::Send | Verb::Receive), _) => "lines:",
                (Some(Verb::Lose), _) => "saying",
                (_, "value") => "by",
                _ => "",
            };
            clause = clause
                .maybe((!joint.is_empty()).then(|| text("span", joint)))
                .child(self.blank(&effect.child(key), &format!("{name}: {key}")));
        }
        clause.child(icon_button(icon::REMOVE, &format!("Remove {name}"), EditorAction::Set, effect))
    }

    /// A choice among values, each in the sentence's own words.
    fn phrase(&self, path: &Path, phrases: &[(&str, &str)], label: &str) -> Node {
        let list = options(phrases, self.draft.value(path).as_str().unwrap_or(""));
        list.attribute("id", id_of(path)).label(label).does(EditorAction::Type, path, Value::Null)
    }

    fn blank(&self, path: &Path, label: &str) -> Node {
        self.input(path, label).attribute("id", id_of(path))
    }

    pub(super) fn formula_guide(&self) -> Node {
        let own = |table: &str, pattern: &str, help: &'static str| {
            keys_in_order(self.draft, &Path::of(table))
                .iter()
                .map(|key| (pattern.replace('#', key), help))
                .collect::<Vec<_>>()
        };
        let entries = [
            own("counters", "#", "Your counter"),
            own("lists", "#[0]", "The first number of your list"),
            Fact::ALL.iter().map(|fact| (fact.name().to_owned(), fact.help())).collect(),
            FUNCTIONS.iter().map(|function| (function.usage(), function.help)).collect(),
        ];
        let entry = |(name, help): (String, &str)| [element("dt").child(text("code", &name)), text("dd.help", help)];
        element("details")
            .child(text("summary", "What a formula can use"))
            .child(text(
                "p.help",
                "Whole numbers, with + - * / %, comparisons == != < <= > >=, and the words and, or, not.",
            ))
            .child(element("dl.guide").children(entries.into_iter().flatten().flat_map(entry)))
    }
}
