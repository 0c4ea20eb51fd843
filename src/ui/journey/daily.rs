//! The daily game, with its streak and calendar.

use super::{JourneyMessage, medal_ladder, waiting};
use crate::app::journey::daily::Date;
use crate::app::journey::medals::Marks;
use crate::app::{App, Best, Request};
use crate::ui::replays::continue_row;
use crate::ui::widgets::{button, figures, page, primary, text_scroller};
use crate::ui::{Node, Picture, element, text};

const WEEKDAYS: [&str; 7] = ["Mo", "Tu", "We", "Th", "Fr", "Sa", "Su"];
const WEEKS_SHOWN: u64 = 5;

pub fn daily(app: &App) -> Node {
    let (date, progress) = (app.daily_date(), &app.profile.progress);
    let page = page(&format!("DAILY #{}", date.number())).class("daily");
    let Some(entry) = app.daily_mode() else {
        return page.child(waiting(app.built_in(date.game().0), JourneyMessage::OpenDaily));
    };
    let (rules, marks) = (&entry.rules, Marks::of(&entry.rules));
    let measure = progress.days.get(&date.0).and_then(|day| day.measure);
    let none = || "–".to_owned();
    let today = [
        ("PAR", marks.par().map_or_else(none, |par| marks.text(par))),
        ("YOUR BEST", measure.map_or_else(none, |measure| Best::measure_text(measure, marks.by))),
        ("STREAK", progress.streak(date.0).to_string()),
    ];
    let picture = element("canvas").attribute("id", format!("daily-{}", date.0)).state("aria-hidden", true);
    let words = element("div.today")
        .child(text("h2", &format!("{} · {}", rules.tables.about.name, rules.mode_title())))
        .child(text("p", &format!("{} {}", rules.tables.about.description, rules.mode.description)))
        .child(figures("three", &today))
        .maybe(medal_ladder(&marks, measure))
        .child(text("p.soft", &format!("Everyone gets the same pieces on {}, until midnight UTC.", date.text())));
    let body = element("div.daily-body").child(picture.picture(Picture::Sample(rules.clone()))).child(words);

    let mut actions = element("div.actions").child(primary(button("PLAY", JourneyMessage::PlayDaily)));
    if let Some(card) = app.daily_card() {
        actions.add(button("COPY RESULT", JourneyMessage::CopyDaily));
        actions.add(button("SAVE PICTURE", Request::SaveCard { name: format!("daily-{}.png", date.number()), card }));
    }
    let unfinished = continue_row(app, |unfinished| unfinished.daily == Some(date.number()));
    page.child(text_scroller("Today's game").child(body.child(calendar(app, date)))).maybe(unfinished).child(actions)
}

fn calendar(app: &App, today: Date) -> Node {
    let first = today.0.saturating_sub(today.weekday() + 7 * (WEEKS_SHOWN - 1));
    let cell = |date: Date| {
        let state = match app.profile.progress.days.get(&date.0).filter(|day| day.is_played) {
            Some(day) if day.made_par => "par made",
            Some(_) => "played",
            None if date.0 > today.0 => "to come",
            None => "not played",
        };
        let cell =
            text("td", &date.civil().2.to_string()).attribute("data-day", state).flag("data-today", date == today);
        cell.attribute("title", format!("{}: {state}", date.text())).child(text("span.unseen", &format!(" {state}")))
    };
    let week = |week: u64| element("tr").children((0..7).map(|day| cell(Date(first + 7 * week + day))));
    let head = element("tr").children(WEEKDAYS.map(|name| text("th", name).attribute("scope", "col")));
    element("table.calendar")
        .child(text("caption", "Ringed: played. Filled: par made."))
        .child(element("thead").child(head))
        .child(element("tbody").children((0..WEEKS_SHOWN).map(week)))
}
