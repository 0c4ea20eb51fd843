//! The settings: a tab for each subject.

use super::display::display;
use crate::app::{App, SOUND};
use crate::web::dom::{Node, element};
use crate::web::input::settings as controls;
use crate::web::sharing::data_tab;
use crate::web::widgets::{button, page, scroller, settings_form};

type Tab = (&'static str, fn(&App) -> Node);

const TABS: &[Tab] = &[
    ("HANDLING", controls::handling),
    ("KEYS", controls::keys),
    ("GAMEPAD", controls::gamepad),
    ("TOUCH", controls::touch),
    ("DISPLAY", display),
    ("SOUND", |app| settings_form(app, &SOUND)),
    ("DATA", data_tab),
];

pub fn settings(app: &App) -> Node {
    let mut tabs = element("nav.tabs").label("Subjects");
    for (index, (name, _)) in TABS.iter().enumerate() {
        let is_open = index == app.settings_tab;
        let tab = button(name, move |app| app.settings_tab = index);
        tabs.add(tab.state("aria-pressed", is_open).flag("data-first", is_open));
    }
    let content =
        TABS.get(app.settings_tab).map(|(name, content)| scroller(name).attribute("id", name).child(content(app)));
    page("SETTINGS").class("settings").child(tabs).maybe(content)
}
