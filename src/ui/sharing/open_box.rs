//! One box for a link, a code, JSON or a file.

use crate::app::{App, Request};
use crate::share::MAX_PASTED_BYTES;
use crate::ui::widgets::{button, page, scroller, text_box};
use crate::ui::{Event, Message, Node, On, element, text};

const LABEL: &str = "Paste a link, a share code or a variant's JSON, or drop a file here.";

#[derive(Debug)]
enum OpenMessage {
    Type,
    PressKey,
    Open,
}

impl Message for OpenMessage {
    fn apply(&self, app: &mut App, event: &Event) {
        let typed = &app.sharing.typed;
        // In JSON that is still being typed, Enter starts a new line.
        let is_unfinished = typed.trim_start().starts_with('{') && !typed.trim_end().ends_with('}');
        match self {
            OpenMessage::Type => app.sharing.typed = event.value.clone(),
            OpenMessage::PressKey if event.key != "Enter" || event.shift || is_unfinished => {}
            OpenMessage::PressKey | OpenMessage::Open => {
                event.consume();
                app.request(Request::Open(typed.clone().into_bytes()));
            }
        }
    }
}

pub fn open_box(app: &App) -> Node {
    let faults = &app.sharing.faults.0;
    let field = text_box("textarea.code", &app.sharing.typed)
        .attribute("rows", "4")
        .attribute("aria-describedby", "open-faults")
        .state("aria-invalid", !faults.is_empty())
        .flag("data-first", true)
        .on(On::Input, OpenMessage::Type)
        .on(On::KeyDown, OpenMessage::PressKey);
    let mut report = scroller("Faults").attribute("id", "open-faults").attribute("role", "alert");
    if !faults.is_empty() {
        report = report.attribute("tabindex", "0").child(text("h2", "THIS COULD NOT BE OPENED"));
    }
    for fault in faults {
        report.add(text("p.fault", &fault.to_string()));
    }
    let actions = element("div.actions")
        .child(button("OPEN", OpenMessage::Open).class("primary"))
        .child(button("PICK A FILE", Request::PickFile { max_bytes: MAX_PASTED_BYTES, reply: App::open_file }));
    page("OPEN")
        .class("open-box")
        .child(element("label.field").child(text("span.soft", LABEL)).child(field))
        .child(report)
        .child(actions)
}
