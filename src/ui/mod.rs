//! Every HTML screen, as a plain tree that is built from the [`App`] and whose controls carry messages.
//!
//! A screen describes itself anew after each change. Only the difference reaches the page, so focus, carets, drags and
//! canvases stay as they are. Text is only ever set as text.

mod action_buttons;
mod announcer;
mod chart;
mod control_words;
mod controls_help;
mod destinations;
pub mod diagrams;
mod diff;
pub mod editor;
mod gallery;
mod goal;
mod help;
mod hint;
mod journey;
mod mechanics_help;
mod menu;
mod message;
mod node;
mod online;
mod play;
mod powers_help;
mod practice;
mod replays;
mod results;
mod settings;
mod sharing;
mod training;
mod trigger_words;
mod versus;
pub mod widgets;

pub use action_buttons::action_buttons;
pub use announcer::announcement;
pub use diff::kept_places;
pub use message::{Event, Go, Message, On, deliver};
pub use node::{Node, Picture, element, text};
pub use online::WARM_UP_WELL;
pub use settings::HANDLING_WELL;

use crate::app::{App, Screen};

pub fn screen(app: &App) -> Node {
    if let Some(over_round) = online::over_round(app) {
        return over_round;
    }
    match app.screen() {
        Screen::Title => menu::title(app),
        Screen::Menu => menu::main_menu(app),
        Screen::Countdown | Screen::Play => play::overlay(app),
        Screen::Paused => play::pause(app),
        Screen::Results => results::results(app),
        Screen::Editor => editor::screen(app),
        Screen::Open => sharing::open_box(app),
        Screen::Variant => sharing::variant_page(app),
        Screen::Share => sharing::share_panel(app),
        Screen::Daily => journey::daily(app),
        Screen::Descent => journey::descent(app),
        Screen::Tools => destinations::tools(app),
        Screen::Feats => journey::record(app),
        Screen::PracticeModes => practice::modes(app),
        Screen::Practice => practice::tools(app),
        Screen::Replays => replays::list_screen(app),
        Screen::Replay => replays::viewer(app),
        Screen::Versus => versus::lineup(app),
        Screen::Gallery => gallery::gallery(app),
        Screen::Settings => settings::settings(app),
        Screen::Online => online::entrance(app),
        Screen::Lobby => online::lobby(app),
        Screen::Help => help::help(app),
    }
}

/// What lies over every screen.
pub fn notices(app: &App) -> Node {
    let notice = app.notice.as_ref().map(|(message, _)| text("p", message));
    element("div.notices").attribute("id", "notices").attribute("role", "status").maybe(notice)
}
