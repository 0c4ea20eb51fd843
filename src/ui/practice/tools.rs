//! The practice tools, beside the stopped game.

use super::PracticeMessage;
use super::painting::paint_surface;
use crate::app::{App, TypedQueue};
use crate::model::GARBAGE;
use crate::tuning::Rules;
use crate::ui::training::{CopyFumen, page_turner};
use crate::ui::widgets::{button, choice, primary, row, scroller, switch, text_box};
use crate::ui::{Go, Node, On, element, text};

const COACHING: [(&str, &str); 3] = [("off", "Off"), ("advise", "Show the shortest"), ("retry", "Make me retry")];

pub fn tools(app: &App) -> Node {
    let (Some(session), Some(practice)) = (app.session(), app.practice()) else { return element("div") };
    let (position, has_gravity) = (session.position(), session.game().has_gravity());
    let coaching = COACHING[practice.coach.as_ref().map_or(0, |coach| 1 + usize::from(coach.makes_retry))].0;
    let coach = choice(&COACHING, coaching).on(On::Input, PracticeMessage::PickCoaching);
    let brush = letter_choice("Garbage", brushes(app.rules_in_force()), practice.brush, PracticeMessage::PickBrush);
    let form = element("div.form")
        .child(row("Gravity", switch(has_gravity).on(On::Input, PracticeMessage::SetGravity(!has_gravity))))
        .child(row("Finesse", coach))
        .child(queue_row(app, &position.queue))
        .maybe(session.start().rules.has_hold.then(|| {
            row("Hold", letter_choice("Empty", kinds(app.rules_in_force()), position.hold, PracticeMessage::PickHold))
        }))
        .child(row("Paint with", brush));
    let more = element("div.actions")
        .child(button("UNDO", PracticeMessage::Undo).flag("disabled", !app.can_undo()))
        .child(button("REDO", PracticeMessage::Redo).flag("disabled", !app.can_redo()))
        .child(button("EMPTY THE WELL", PracticeMessage::EmptyWell))
        .child(button("MIRROR", PracticeMessage::Mirror))
        .child(button("COPY AS FUMEN", CopyFumen));

    let panel = element("section.panel.practice-tools")
        .child(text("h1", "PRACTICE"))
        .child(
            scroller("Tools")
                .maybe(practice.lesson.book.as_ref().map(page_turner))
                .child(text("p.soft", "Drag over the well to fill or empty cells."))
                .child(form)
                .child(more),
        )
        .child(
            element("div.actions")
                .child(primary(button("PLAY", Go::Resume)))
                .child(button("SHARE", PracticeMessage::Share)),
        );
    element("div.overlay").child(panel).child(paint_surface(app))
}

fn queue_row(app: &App, queue: &str) -> Node {
    let shown = Some(app.forms.queue.clone()).filter(|typed| typed.queue == queue);
    let pattern = app.practice().and_then(|practice| practice.lesson.pattern.as_ref());
    let text_in_force = pattern.map_or(queue, |pattern| &pattern.text);
    let shown = shown.unwrap_or_else(|| TypedQueue { text: text_in_force.to_owned(), ..TypedQueue::default() });
    let field = text_box("input", &shown.text)
        .attribute("type", "text")
        .attribute("autocapitalize", "characters")
        .flag("data-in-row", true)
        .state("aria-invalid", !shown.fault.is_empty())
        .on(On::Input, PracticeMessage::TypeQueue);
    let help = match pattern {
        Some(_) => format!("Dealt afresh at each try. This time: {queue}"),
        None => "Letters, or a pattern such as [TIJ]p3,*p4".to_owned(),
    };
    element("div")
        .child(row("Queue", field))
        .child(text("small.soft", &help))
        .child(text("p.fault", &shown.fault).attribute("role", "status"))
}

/// Letters with their names, after one choice that stands for none of them.
fn letter_choice(none: &str, letters: Vec<(String, String)>, picked: Option<u8>, pick: PracticeMessage) -> Node {
    let garbage = char::from(GARBAGE).to_string();
    let options: Vec<_> = [(garbage, none.to_owned())].into_iter().chain(letters).collect();
    choice(&options, &char::from(picked.unwrap_or(GARBAGE)).to_string()).on(On::Input, pick)
}

fn kinds(rules: &Rules) -> Vec<(String, String)> {
    rules.kind_keys().chars().map(|kind| (kind.to_string(), kind.to_string())).collect()
}

/// Where crystals have colours of their own, a piece's kind is no crystal's colour.
fn brushes(rules: &Rules) -> Vec<(String, String)> {
    let colors = rules.tables.colors.0.iter().map(|(letter, color)| (letter, &color.name));
    let special = rules.tables.crystal_kinds.0.iter().map(|(letter, kind)| (letter, &kind.name));
    let named =
        colors.chain(special).map(|(letter, name)| (letter.clone(), format!("{name} ({letter})").trim().to_owned()));
    kinds(rules).into_iter().filter(|_| rules.tables.colors.0.is_empty()).chain(named).collect()
}
