//! Where the menu leads: its large cards, the links under them, and the page of tools.

use super::gallery::GalleryMessage;
use super::journey::JourneyMessage;
use super::online::OpenOnline;
use super::replays::ReplayMessage;
use super::versus::VersusMessage;
use super::widgets::{button, outline_icon, page, plain_button, scroller};
use super::{Go, Message, Node, On, element, text};
use crate::app::replay::list::Tab;
use crate::app::{App, Screen};

/// Outlines on a square of 24.
mod icon {
    pub const STAIRS: &str = "M3 5h5v5h5v5h5v5h3";
    pub const SWORDS: &str = "M4 4l13 13M20 4L7 17M14 19l5-5M10 19l-5-5M17 17l3 3M7 17l-3 3";
    pub const SUN: &str = "M3 18h18M7 18a5 5 0 0 1 10 0M12 6v3M4.5 10.5l2 2M19.5 10.5l-2 2";
    pub const GEMS: &str = "M7 3l4 4-4 4-4-4zM17 3l4 4-4 4-4-4zM7 13l4 4-4 4-4-4zM17 13l4 4-4 4-4-4z";
}

fn card(outline: &str, name: &str, note: &str, message: impl Message + 'static) -> Node {
    plain_button("")
        .class("destination")
        .child(outline_icon(outline))
        .child(text("strong", name))
        .child(text("small", note))
        .on(On::Click, message)
}

pub fn cards(app: &App) -> Option<Node> {
    let (progress, today, shows) = (&app.profile.progress, app.today(), |entry| app.site.shows(entry));
    let descent = match progress.descent.len() {
        0 => "New here? Start with this.".to_owned(),
        done => format!("{done} of 25 stages done"),
    };
    let daily = match (progress.has_played(today.0), progress.streak(today.0)) {
        (_, 0) => format!("#{}: the same pieces for everyone", today.number()),
        (false, streak) => format!("#{}: keep your streak of {streak}", today.number()),
        (true, streak) => format!("#{} played. Streak: {streak}", today.number()),
    };
    let cards = [
        shows("descent").then(|| card(icon::STAIRS, "THE DESCENT", &descent, JourneyMessage::OpenDescent)),
        shows("versus").then(|| card(icon::SWORDS, "VERSUS", "Take on rivals or friends", VersusMessage::Open)),
        shows("daily").then(|| card(icon::SUN, "DAILY", &daily, JourneyMessage::OpenDaily)),
        shows("gallery")
            .then(|| card(icon::GEMS, "MORE GAMES", "Chains, colours, puzzles, classics", GalleryMessage::Open)),
    ];
    let cards = element("nav.destinations").label("Games").children(cards.into_iter().flatten());
    (!cards.nodes.is_empty()).then_some(cards)
}

pub fn links(app: &App) -> Node {
    let is_in_room = app.online.visit.is_some();
    element("nav.links")
        .label("More")
        .maybe(
            (is_in_room || app.site.shows("online"))
                .then(|| button(if is_in_room { "YOUR ROOM" } else { "ONLINE" }, OpenOnline)),
        )
        .maybe(app.site.shows("remix").then(|| button("REMIX", Go::Remix)))
        .child(button("TOOLS", Go::Open(Screen::Tools)))
        .child(button("SETTINGS", Go::Open(Screen::Settings)))
        .maybe(app.site.shows("help").then(|| button("HELP", Go::Open(Screen::Help))))
}

fn tool(name: &str, note: &str, message: impl Message + 'static) -> Node {
    let tool = plain_button("").class("mode tool");
    tool.child(text("strong", name)).child(text("small", note)).on(On::Click, message)
}

pub fn tools(app: &App) -> Node {
    let shows = |entry| app.site.shows(entry);
    let tools = [
        shows("practice").then(|| {
            tool("PRACTICE", "Undo, paint the well and have your keys coached.", Go::Open(Screen::PracticeModes))
        }),
        shows("replays").then(|| {
            tool("REPLAYS", "Watch or race your games, and see your bests.", ReplayMessage::List(Tab::Recent))
        }),
        Some(tool("FEATS", "Your lifetime totals, and thirty things to achieve.", Go::Open(Screen::Feats))),
        shows("open").then(|| tool("OPEN", "A link, a code or a file that someone sent.", Go::Open(Screen::Open))),
    ];
    let tools = tools.into_iter().flatten().enumerate().map(|(index, tool)| tool.flag("data-first", index == 0));
    page("TOOLS").class("mode-picker").child(scroller("Tools").children(tools))
}
