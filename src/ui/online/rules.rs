//! What a room plays: the variant, what it changes, and the format. The host can change them.

use crate::app::App;
use crate::app::gallery::LoadState;
use crate::app::online::Visit;
use crate::arena::Contest;
use crate::net::Plan;
use crate::tuning::{Document, built_in};
use crate::ui::sharing::list_of_changes;
use crate::ui::versus::format::{contest_named, contest_row, mode_row, rounds_row};
use crate::ui::widgets::{button, byline, choice, row, scroller, switch};
use crate::ui::{Event, Message, Node, On, element, text};

const STANDARD: &str = "-standard";
const STANDARD_NAME: &str = "The standard rules";
const OF_THE_MENU: &str = "-menu";

#[derive(Debug)]
enum RulesMessage {
    Variant,
    Mode,
    Contest,
    FirstTo,
    Lock(bool),
    Remix,
}

impl Message for RulesMessage {
    fn apply(&self, app: &mut App, event: &Event) {
        let Some(visit) = &mut app.online.visit else { return };
        let variant = visit.room.variant().and_then(|variant| variant.clone().ok());
        match (self, event.value.as_str()) {
            (RulesMessage::Variant, STANDARD) => bring(app, &app.site.defaults.clone()),
            (RulesMessage::Variant, OF_THE_MENU) => bring(app, &app.variant.clone()),
            (RulesMessage::Variant, id) => {
                if let LoadState::Ready(entry) = app.built_in(id) {
                    bring(app, &entry.variant.clone());
                }
            }
            (RulesMessage::Mode, mode) => variant.into_iter().for_each(|variant| app.invite(variant, mode)),
            (RulesMessage::Contest, name) => visit.room.revise(|plan| plan.contest = contest_named(name)),
            (RulesMessage::FirstTo, number) => visit.room.revise(|plan| plan.first_to = number.parse().unwrap_or(0)),
            (RulesMessage::Lock(is_locked), _) => visit.room.revise(|plan| plan.is_locked = *is_locked),
            (RulesMessage::Remix, _) => variant.into_iter().for_each(|variant| app.remix(variant)),
        }
    }
}

fn bring(app: &mut App, variant: &Document) {
    if let Ok(rules) = variant.rules(None) {
        app.invite(variant.clone(), &rules.mode_key);
    }
}

pub(super) fn rules(app: &App, visit: &Visit, plan: &Plan) -> Node {
    let side = scroller("Rules").class("details");
    let (Some(Ok(variant)), Some(rules)) = (visit.room.variant(), &visit.rules) else { return side };
    let about = variant.about();
    let name = match about.name.as_str() {
        "" if visit.changes.is_empty() => STANDARD_NAME,
        "" => "A remix",
        name => name,
    };
    let contest = if plan.contest == Contest::Race { "a race" } else { "a battle" };
    let summary = format!("{}, as {contest}. First to {}.", rules.mode_title(), plan.first_to);
    let format = match visit.room.is_host() && plan.round.is_none() {
        true => format_choices(app, visit, variant, name, plan),
        false => element("div").child(text("strong", name)).child(text("p.soft", &summary)),
    };
    // Pictures are painted once, so each variant needs elements of its own.
    side.attribute("id", format!("rules-{}", visit.variants_seen))
        .child(format)
        .maybe(byline("p.soft", &about.author))
        .maybe((!about.description.is_empty()).then(|| text("p.description.soft", &about.description)))
        .children(if visit.changes.is_empty() {
            Vec::new()
        } else {
            list_of_changes(app, rules, &[rules], &visit.changes)
        })
        .child(button("REMIX", RulesMessage::Remix).class("small"))
}

/// The choice that stands for the room's variant; empty for a remix.
fn listed_as(app: &App, visit: &Visit, variant: &Document) -> &'static str {
    let is_same = |id: &&str| matches!(app.built_in(id), LoadState::Ready(entry) if entry.variant == *variant);
    if visit.changes.is_empty() { STANDARD } else { built_in::IDS.iter().copied().find(is_same).unwrap_or("") }
}

fn format_choices(app: &App, visit: &Visit, variant: &Document, name: &str, plan: &Plan) -> Node {
    let name_of = |id: &&'static str| match app.built_in(id) {
        LoadState::Ready(entry) => Some((*id, entry.variant.about().name)),
        _ => None,
    };
    let built_ins: Vec<_> = built_in::IDS.iter().filter_map(name_of).collect();
    let site_name = app.site.defaults.about().name;
    let mut variants = vec![(STANDARD, if site_name.is_empty() { STANDARD_NAME } else { &site_name })];
    variants.extend((app.variant != app.site.defaults).then_some((OF_THE_MENU, "The menu's variant")));
    variants.extend(built_ins.iter().map(|(id, name)| (*id, name.as_str())));
    let chosen = listed_as(app, visit, variant);
    if chosen.is_empty() {
        variants.insert(0, (chosen, name));
    }
    element("div.format")
        .child(row("Variant", choice(&variants, chosen)).on(On::Input, RulesMessage::Variant))
        .maybe(mode_row(variant, &plan.mode).map(|row| row.on(On::Input, RulesMessage::Mode)))
        .child(contest_row(plan.contest).on(On::Input, RulesMessage::Contest))
        .child(rounds_row(plan.first_to).on(On::Input, RulesMessage::FirstTo))
        .child(row("Lock the room", switch(plan.is_locked)).on(On::Input, RulesMessage::Lock(!plan.is_locked)))
}
