//! The Replays screen with its progress charts.

use super::{ReplayMessage, unfinished};
use crate::app::replay::history;
use crate::app::replay::list::{List, Listed, Tab};
use crate::app::{App, Best, ModeEntry};
use crate::tuning::tables::BestBy;
use crate::ui::chart::line_chart;
use crate::ui::widgets::{button, dotted, page, plain_button, scroller, tab};
use crate::ui::{Event, Message, Node, On, element, text};

pub fn list_screen(app: &App) -> Node {
    let Some(list) = &app.replays else { return element("div") };
    let tabs = Tab::ALL.iter().map(|each| tab(each.name(), *each == list.tab, ReplayMessage::List(*each)));
    let tabs = element("nav.tabs").label("Lists").children(tabs);
    let mut content = scroller(list.tab.name()).attribute("id", list.tab.name());
    if list.tab == Tab::Progress {
        content = content.attribute("tabindex", "0");
        app.modes.iter().for_each(|entry| content.add(history_chart(app, entry)));
    } else if list.tab == Tab::Unfinished {
        content = content.children(unfinished::rows(app));
    } else if list.entries.is_empty() {
        content.add(text("p.soft", "Nothing yet. Your last twenty games and each of your bests will be kept here."));
    }
    list.entries.iter().for_each(|entry| content.add(row(app, list, entry)));
    page("REPLAYS").class("replays").child(tabs).child(content)
}

#[derive(Debug)]
enum Deleting {
    Ask(Option<String>),
    Delete(String),
}

impl Message for Deleting {
    fn apply(&self, app: &mut App, _: &Event) {
        match (self, &mut app.replays) {
            (Deleting::Ask(best_key), Some(list)) => list.asked_to_delete = best_key.clone(),
            (Deleting::Ask(_), None) => {}
            (Deleting::Delete(best_key), _) => app.delete_best(best_key),
        }
    }
}

fn row(app: &App, list: &List, entry: &Listed) -> Node {
    let (game, has_replay) = (&entry.game, !entry.game.replay.is_empty());
    let date = if has_replay { (app.browser.date_text)(game.date) } else { "No replay".to_owned() };
    let watch = plain_button("")
        .class("game")
        .child(text("strong", &game.mode))
        .child(text("b", &game.result))
        .child(dotted("small", &[&date, &game.variant, if game.is_assisted { "with help" } else { "" }]))
        .on(On::Click, ReplayMessage::Watch(entry.key.clone()));
    let race = button("RACE", ReplayMessage::Race(entry.key.clone())).flag("disabled", !has_replay);
    let row = element("div.listed").attribute("id", &entry.key).child(watch.flag("disabled", !has_replay));
    let Some(best_key) = &entry.best_key else { return row.maybe((!game.is_match).then_some(race)) };
    // KEEP takes the place of DELETE, so that a double click deletes nothing.
    if list.asked_to_delete == entry.best_key {
        let delete = button("YES, DELETE", Deleting::Delete(best_key.clone())).class("danger");
        return row.child(delete).child(button("KEEP", Deleting::Ask(None)));
    }
    let name = format!("DELETE the best in {}", game.mode);
    row.child(race).child(button("DELETE", Deleting::Ask(entry.best_key.clone())).label(&name))
}

fn history_chart(app: &App, entry: &ModeEntry) -> Node {
    let (mode, games) = (&entry.rules.mode, history::games(&app.profile.store, &entry.best_key));
    let section = element("section.history").child(text("h2", entry.rules.mode_title()));
    let (by, Some(latest)) = (mode.best_by(), games.last()) else {
        return section.child(text("p.soft", "No results yet."));
    };
    let caption = match by {
        BestBy::Score => "SCORE",
        BestBy::Lines => "LINES",
        BestBy::FewestPieces => "PIECES, LOWER IS BETTER",
        BestBy::Counter => "COUNT",
        BestBy::Longest => "TIME",
        BestBy::Fastest => "TIME, LOWER IS BETTER",
    };
    let best = app.best_of(entry).map_or(latest.measure, |best| best.measure(by));
    let (count, best, latest) = (games.len(), Best::measure_text(best, by), Best::measure_text(latest.measure, by));
    let measures = || games.iter().map(|game| game.measure);
    let (lowest, highest) = (measures().min().unwrap_or(0), measures().max().unwrap_or(0));
    // Drawn from zero, a few per cent of progress would not show.
    let heights: Vec<f64> = measures().map(|measure| (measure - lowest + (highest - lowest) / 5 + 1) as f64).collect();
    let range = format!("{count} GAMES, {} TO {}", Best::measure_text(lowest, by), Best::measure_text(highest, by));
    let note = if count == 1 { "1 GAME" } else { &range };
    section.child(text("p", &format!("Best {best} · latest {latest}"))).child(line_chart(caption, note, &heights))
}
