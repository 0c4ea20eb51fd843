//! The Replays screen with its progress charts, and the choice of mode for the daily game and for practice.

use crate::app::replay::history;
use crate::app::replay::list::{Listed, Tab};
use crate::app::{App, Best, ModeEntry};
use crate::tuning::tables::BestBy;
use crate::web::browser::{call, set};
use crate::web::chart::line_chart;
use crate::web::dom::{Node, element, text};
use crate::web::widgets::{button, page, plain_button, primary, scroller};
use wasm_bindgen::JsValue;

pub fn list_screen(app: &App) -> Node {
    let Some(list) = &app.replays else { return element("div") };
    let mut tabs = element("nav.tabs").label("Lists");
    for tab in Tab::ALL {
        let is_open = *tab == list.tab;
        tabs.add(
            button(tab.name(), |app| app.open_replays(*tab)).state("aria-pressed", is_open).flag("data-first", is_open),
        );
    }
    let mut content = scroller(list.tab.name()).attribute("id", list.tab.name());
    if list.tab == Tab::Progress {
        content = content.attribute("tabindex", "0");
        app.modes.iter().for_each(|entry| content.add(history_chart(app, entry)));
    } else if list.entries.is_empty() {
        content.add(text("p.soft", "Nothing yet. Your last twenty games and each of your bests will be kept here."));
    }
    list.entries.iter().for_each(|entry| content.add(row(entry)));
    page("REPLAYS").class("replays").child(tabs).child(content)
}

fn row(entry: &Listed) -> Node {
    let date = date_text(entry.date);
    let mut notes = vec![date.as_str(), &entry.variant, if entry.is_assisted { "with help" } else { "" }];
    notes.retain(|note| !note.is_empty());
    let (watched, raced) = (entry.key.clone(), entry.key.clone());
    let watch = plain_button("")
        .class("game")
        .child(text("strong", &entry.mode))
        .child(text("b", &entry.result))
        .child(text("small", &notes.join(" · ")))
        .on("click", move |app, _| app.watch(app.kept_replay(&watched)));
    element("div.listed").child(watch).child(button("RACE", move |app| app.race_if_sound(app.kept_replay(&raced))))
}

/// In the player's own language and time zone.
fn date_text(date: u64) -> String {
    let options = js_sys::Object::new();
    set(&options, "dateStyle", &"medium".into());
    set(&options, "timeStyle", &"short".into());
    let text = call(&js_sys::Date::new(&(date as f64).into()), "toLocaleString", &[&JsValue::UNDEFINED, &options]);
    text.ok().and_then(|text| text.as_string()).unwrap_or_default()
}

fn history_chart(app: &App, entry: &ModeEntry) -> Node {
    let (mode, games) = (&entry.rules.mode, history::games(&app.store, &entry.best_key));
    let section = element("section.history").child(text("h2", entry.rules.mode_title()));
    let (by, Some(latest)) = (mode.best_by(), games.last()) else {
        return section.child(text("p.soft", "No results yet."));
    };
    let caption = match by {
        BestBy::Score => "SCORE",
        BestBy::Lines => "LINES",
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

pub fn daily(app: &App) -> Node {
    let seed = app.daily_seed();
    let date = format!("{}-{:02}-{:02}", seed / 10_000, seed / 100 % 100, seed % 100);
    let note =
        format!("{date}: everyone gets the same pieces until midnight, UTC. Beside each mode is your best today.");
    mode_picker(app, "DAILY GAME", &note, App::play_daily, App::best_of_today)
}

pub fn practice_modes(app: &App) -> Node {
    let note =
        "Undo pieces, stop gravity, paint the well, set the queue and have your keys coached. Practice sets no best.";
    mode_picker(app, "PRACTICE", note, App::practise, |_, _| None)
}

fn mode_picker(
    app: &App,
    title: &str,
    note: &str,
    play: fn(&mut App),
    best: fn(&App, &ModeEntry) -> Option<String>,
) -> Node {
    let mut modes = scroller("Modes");
    for (index, entry) in app.modes.iter().enumerate() {
        let key = entry.rules.mode_key.clone();
        let choice = plain_button("")
            .class("mode")
            .child(text("strong", entry.rules.mode_title()))
            .maybe(best(app, entry).map(|best| text("span.best", &best)))
            .on("click", move |app, _| {
                if app.choose_mode(&key) {
                    play(app);
                }
            });
        modes.add(if index == 0 { primary(choice) } else { choice });
    }
    page(title).class("mode-picker").child(text("p.soft", note)).child(modes)
}
