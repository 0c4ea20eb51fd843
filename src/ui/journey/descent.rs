//! The Descent: its stages, place by place.

use super::{JourneyMessage, badge, waiting};
use crate::app::gallery::LoadState;
use crate::app::journey::DESCENT;
use crate::app::{App, ModeEntry};
use crate::ui::widgets::{page, plain_button, scroller};
use crate::ui::{Node, On, Picture, element, text};

fn place_of(entry: &ModeEntry) -> &str {
    entry.rules.tables.place_at(0, 0).0
}

pub fn descent(app: &App) -> Node {
    let page = page("THE DESCENT").class("descent");
    let LoadState::Ready(descent) = app.built_in(DESCENT) else {
        return page.child(waiting(app.built_in(DESCENT), JourneyMessage::OpenDescent));
    };
    let next = descent.modes.iter().find(|stage| !app.is_solved(stage)).map(|stage| &stage.rules.mode_key);
    let mut places = element("div.depths");
    for stages in descent.modes.chunk_by(|stage, next| place_of(stage) == place_of(next)) {
        let (key, place) = stages[0].rules.tables.place_at(0, 0);
        let done = stages.iter().filter(|stage| app.is_solved(stage)).count();
        let heading = element("header")
            .child(text("h2", &place.name))
            .child(text("small", &format!("{done} of {}", stages.len())));
        let buttons = stages.iter().map(|stage| stage_button(app, stage, next == Some(&stage.rules.mode_key)));
        let view = element("canvas").state("aria-hidden", true).picture(Picture::Place(stages[0].rules.clone()));
        let section = element("section.depth").attribute("data-place", key).child(view).child(heading);
        places.add(section.child(element("div.stages").children(buttons)));
    }
    page.child(scroller("Stages").child(places))
}

fn stage_button(app: &App, stage: &ModeEntry, is_next: bool) -> Node {
    plain_button("")
        .class("stage")
        .flag("data-first", is_next)
        .flag("data-solved", app.is_solved(stage))
        .child(text("strong", stage.rules.mode_title()))
        .maybe(badge(app, stage))
        .child(text(if is_next { "small" } else { "small.unseen" }, &stage.rules.mode.description))
        .attribute("title", &stage.rules.mode.description)
        .on(On::Click, JourneyMessage::PlayStage(stage.rules.mode_key.clone()))
}
