//! What someone sees on opening a variant's link: its name, its author and what it changes.

use super::additions::{board, new_mode, new_pieces};
use crate::app::App;
use crate::editor::{Path, words};
use crate::tuning::{Change, Color, Rules};
use crate::ui::mechanics_help::mechanics;
use crate::ui::replays::continue_row;
use crate::ui::widgets::{button, byline, choice, page, primary, text_scroller};
use crate::ui::{Event, Go, Message, Node, On, Picture, element, text};
use serde_json::Value;
use std::rc::Rc;

const MAX_LISTED: usize = 100;

#[derive(Debug)]
enum VariantMessage {
    PickMode,
    Remix,
    Share,
}

impl Message for VariantMessage {
    fn apply(&self, app: &mut App, event: &Event) {
        match self {
            VariantMessage::PickMode => _ = app.choose_mode(&event.value),
            VariantMessage::Remix => app.remix(app.variant.clone()),
            VariantMessage::Share => app.share_variant(&app.variant.clone(), &app.rules.mode_key.clone()),
        }
    }
}

pub fn variant_page(app: &App) -> Node {
    let (about, changes) = (app.variant.about(), &app.sharing.changes);
    let mut body = text_scroller("What it changes");
    if !about.description.is_empty() {
        body.add(text("p.description", &about.description));
    }
    if let Some(seed) = app.seed {
        body.add(text("p.soft", &format!("Everyone who follows this link gets the same pieces (seed {seed}).")));
    }
    let modes: Vec<_> = app.modes.iter().map(|entry| &entry.rules).collect();
    body = body.maybe(mechanics(&app.rules)).children(list_of_changes(app, &app.rules, &modes, changes));
    // Pictures are painted once, so each link and mode needs elements of its own.
    let body = body.attribute("id", format!("changes-{}-{}", app.sharing.openings, app.rules.mode_key));
    // A reload in the middle of a linked game comes back here.
    let unfinished = continue_row(app, |unfinished| unfinished.game.variant == about.name);
    // Without a name, the game may as well be a standard one, and so must not take the focus from PLAY.
    let (leading, trailing) = if about.name.is_empty() { (None, unfinished) } else { (unfinished, None) };
    let actions = element("div.actions")
        .child(mode_choice(app))
        .child(primary(button("PLAY", Go::Play)))
        .maybe(app.site.shows("remix").then(|| button("REMIX", VariantMessage::Remix)))
        .child(button("SHARE", VariantMessage::Share));
    page(if about.name.is_empty() { "A REMIX" } else { &about.name })
        .class("opened-variant")
        .maybe(byline("p.author", &about.author))
        .child(element("div.exhibit").child(thumbnail(app)).child(body))
        .maybe(leading)
        .child(actions)
        .maybe(trailing)
}

/// `rules` are of the mode that is picked, and `modes` those to picture if they are new.
pub fn list_of_changes(app: &App, rules: &Rc<Rules>, modes: &[&Rc<Rules>], changes: &[Change]) -> Vec<Node> {
    let heading = match changes.len() {
        0 => text("h2", "THE STANDARD RULES, UNCHANGED"),
        1 => text("h2", "1 CHANGE"),
        count => text("h2", &format!("{count} CHANGES")),
    };
    // The rules matter more to a player than the colours, which the tables list first.
    let mut changes: Vec<&Change> = changes.iter().collect();
    changes.sort_by_cached_key(|change| is_of_look(&Path(change.path.clone())));
    let mut rows = changes.into_iter().flat_map(|change| rows_for(rules, modes, change));
    let list = element("ul.changes").children(rows.by_ref().take(MAX_LISTED));
    let list = list.maybe(rows.next().map(|_| text("li.soft", "REMIX lists the rest.")));
    new_pieces(app, rules).into_iter().chain([heading, list]).collect()
}

fn is_of_look(path: &Path) -> bool {
    (1..=path.0.len()).any(|length| path.cut(length).field().is_some_and(|field| !field.changes_play))
}

fn thumbnail(app: &App) -> Node {
    let id = format!("picture-{}-{}", app.sharing.openings, app.rules.mode_key);
    element("canvas").attribute("id", &id).state("aria-hidden", true).picture(Picture::Sample(app.rules.clone()))
}

fn mode_choice(app: &App) -> Node {
    let rules = app.modes.iter().map(|entry| &entry.rules);
    let modes: Vec<_> = rules.map(|rules| (rules.mode_key.as_str(), rules.mode_title())).collect();
    let list = choice(&modes, &app.rules.mode_key).label("Mode").flag("data-in-row", true);
    list.on(On::Input, VariantMessage::PickMode)
}

/// A new mode is shown whole. What a mode overrides is listed value by value.
fn rows_for(picked: &Rc<Rules>, modes: &[&Rc<Rules>], change: &Change) -> Vec<Node> {
    let path: Vec<&str> = change.path.iter().map(String::as_str).collect();
    let mode = modes.iter().copied().find(|rules| path.starts_with(&["modes", &rules.mode_key]));
    let within = |key: &String| Change {
        path: [&change.path[..], std::slice::from_ref(key)].concat(),
        old: Value::Null,
        new: change.new[key].clone(),
    };
    match (&path[..], &change.new, mode) {
        (["modes", _], Value::Object(_), Some(rules)) if change.old.is_null() => {
            let mut overrides = within(&"overrides".to_owned());
            if let Value::Object(tables) = &mut overrides.new {
                tables.retain(|table, _| table != "startingWell" && table != "queue");
            }
            let rest = if overrides.new.is_object() { rows_for(picked, modes, &overrides) } else { Vec::new() };
            [new_mode(rules)].into_iter().chain(rest).collect()
        }
        (["modes", _, "overrides", ..], Value::Object(entries), _) => {
            entries.keys().flat_map(|key| rows_for(picked, modes, &within(key))).take(MAX_LISTED + 1).collect()
        }
        ([.., "startingWell"], Value::Array(rows), _) if !rows.is_empty() => {
            let rows: Vec<String> = rows.iter().filter_map(Value::as_str).map(str::to_owned).collect();
            vec![element("li").child(name_of(change)).child(board(mode.unwrap_or(picked), &rows))]
        }
        _ => vec![change_row(change)],
    }
}

fn name_of(change: &Change) -> Node {
    let path = Path(change.path.clone());
    let around = (1..path.0.len())
        .map(|length| path.cut(length))
        .filter(|outer| !["logic", "overrides"].contains(&outer.last()));
    let trail: Vec<String> = around.map(|outer| words::label(&outer)).collect();
    element("span").child(text("small", &trail.join(" › "))).text(&words::label(&path))
}

fn change_row(change: &Change) -> Node {
    let path = Path(change.path.clone());
    let value = |selector, shown: &Value| value(selector, shown, &path);
    let outcome = match (&change.old, &change.new) {
        (_, Value::Null) => text("strong", "removed"),
        (Value::Null, Value::Object(_)) => text("strong", "added"),
        (old, new) if words::describe(old) == words::describe(new) => text("strong", "changed"),
        (Value::Null, new) => value("strong", new),
        (old, new) => element("span").child(value("span.soft", old)).text(" → ").child(value("strong", new)),
    };
    element("li").child(name_of(change)).child(outcome)
}

fn value(selector: &'static str, value: &Value, path: &Path) -> Node {
    let words = match value {
        Value::Array(cells) if path.last() == "cells" || path.last().ends_with("Cells") => {
            format!("{} crystals", cells.len())
        }
        Value::Number(_) if path.kind().map(words::unit) == Some("seconds") => format!("{} s", words::describe(value)),
        _ => words::describe(value),
    };
    let shown = text(selector, &words);
    match value.as_str().and_then(Color::parse) {
        Some(color) => shown.class("with-swatch").attribute("--swatch", color.to_text()),
        None => shown,
    }
}
