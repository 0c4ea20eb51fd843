//! The settings: a tab for each subject.

pub(super) mod bindings;
mod data;
mod devices;
mod display;
pub(super) mod form;
mod handling;
mod import;
mod strip;

pub use data::storage_warning;
pub use display::fullscreen_button;
pub use handling::HANDLING_WELL;

use super::widgets::{page, scroller, tab};
use super::{Event, Message, Node, element};
use crate::app::settings::SettingsTab;
use crate::app::{App, SOUND};
use form::settings_form;

#[derive(Debug)]
struct OpenTab(SettingsTab);

impl Message for OpenTab {
    fn apply(&self, app: &mut App, _: &Event) {
        app.forms.settings_tab = Some(self.0);
        app.withdraw_question();
    }
}

pub fn settings(app: &App) -> Node {
    let open = app.forms.settings_tab.unwrap_or(SettingsTab::Handling);
    let tabs = SettingsTab::ALL.iter().map(|subject| tab(subject.name(), *subject == open, OpenTab(*subject)));
    let content = match open {
        SettingsTab::Handling => handling::handling(app),
        SettingsTab::Keys => devices::keys(app),
        SettingsTab::Gamepad => devices::gamepad(app),
        SettingsTab::Touch => devices::touch(app),
        SettingsTab::Display => display::display(app),
        SettingsTab::Sound => settings_form(app, &SOUND),
        SettingsTab::Data => data::data_tab(app),
    };
    page("SETTINGS")
        .class("settings")
        .child(element("nav.tabs").label("Subjects").children(tabs))
        .child(scroller(open.name()).attribute("id", open.name()).child(content))
}
