//! The toolbar under a replay.

use super::key_sign;
use crate::app::replay::{SPEEDS, Viewer};
use crate::app::{App, Request};
use crate::arena::Terms;
use crate::encoding::{clock_text, decimal};
use crate::model::{Action, Tick};
use crate::replay::Recording;
use crate::tuning::parse_number;
use crate::ui::training::{CopyFumen, mistake_marks, mistake_note, next_mistake_button};
use crate::ui::widgets::{button, choice, slider};
use crate::ui::{Event, Go, Message, Node, On, element, text};

#[derive(Debug)]
enum ViewerMessage {
    Seek,
    StepPiece { is_forward: bool },
    PlayOrStop,
    PickSpeed,
    PickSeat,
    Race,
    TakeOver,
    Share,
}

const EARLIER: ViewerMessage = ViewerMessage::StepPiece { is_forward: false };
const LATER: ViewerMessage = ViewerMessage::StepPiece { is_forward: true };

impl Message for ViewerMessage {
    fn apply(&self, app: &mut App, event: &Event) {
        let Some(viewer) = app.activity.viewer_mut() else { return };
        let replay = viewer.replay().clone();
        match *self {
            ViewerMessage::Seek => app.seek(parse_number(&event.value).unwrap_or(0.0) as Tick),
            ViewerMessage::StepPiece { is_forward } => app.step_piece(is_forward),
            ViewerMessage::PlayOrStop => app.play_or_stop_replay(),
            ViewerMessage::PickSpeed => viewer.speed = parse_number(&event.value).unwrap_or(1.0),
            ViewerMessage::PickSeat => app.focus_on(event.value.parse().unwrap_or(0)),
            ViewerMessage::Race => app.race(replay),
            ViewerMessage::TakeOver => app.take_over(),
            ViewerMessage::Share => {
                let (title, code) = (title(&viewer.recording), viewer.recording.code());
                app.share(&title, &code);
            }
        }
    }
}

/// The mode, its variant where that has a name, and the result.
fn title(recording: &Recording) -> String {
    let replay = &recording.seats[0];
    let rules = &replay.start.rules;
    let result = match Terms::of(recording) {
        Some(terms) => terms.billing(),
        None => replay.figures().map(|figures| figures.headline(rules)).unwrap_or_default(),
    };
    let help = if replay.log.is_assisted { "with help" } else { "" };
    let mut parts = vec![rules.tables.about.name.as_str(), rules.mode_title(), &result, help];
    parts.retain(|part| !part.is_empty());
    parts.dedup_by(|mode, variant| mode.eq_ignore_ascii_case(variant));
    parts.join(" · ")
}

pub fn share(app: &mut App, recording: &Recording) {
    app.share(&title(recording), &recording.code());
}

pub fn viewer(app: &App) -> Node {
    let Some(viewer) = app.viewer() else { return element("div") };
    let pace = viewer.replay().start.rules.pace;
    let [now, length] = [viewer.tick(), viewer.last_tick()].map(|tick| clock_text(pace.milliseconds(tick), 1));
    let time = if viewer.is_checked { format!("{now} / {length}") } else { "Checking…".to_owned() };
    let seek = slider(0.0, viewer.last_tick() as f64, 1.0, viewer.tick() as f64)
        .label("Position")
        .attribute("aria-valuetext", &now)
        .on(On::Input, ViewerMessage::Seek)
        .on(On::StepLeft, EARLIER)
        .on(On::StepRight, LATER)
        // On a wide screen it lies between the buttons, and no step to the side leads off it.
        .on(On::StepDown, Request::FocusFirst);
    let timeline = element("div.timeline")
        .child(text("h1", &title(&viewer.recording)))
        .child(text("span", &time))
        .child(element("div.marked-slider").child(mistake_marks(viewer)).child(seek));

    let with_replay = |label, message: ViewerMessage| button(label, message).flag("disabled", !viewer.is_checked);
    let actions = element("div.replay-actions")
        .child(seat_choice(viewer).unwrap_or_else(|| with_replay("RACE", ViewerMessage::Race).class("primary")))
        .child(with_replay("TAKE OVER", ViewerMessage::TakeOver))
        .child(with_replay("SHARE", ViewerMessage::Share))
        .child(button("BACK", Go::Back));
    let aside = element("div.replay-aside")
        .child(next_mistake_button(viewer))
        .child(button("COPY AS FUMEN", CopyFumen).flag("disabled", !viewer.is_checked));
    element("section.viewer")
        .child(timeline)
        .child(transport(viewer))
        .child(actions)
        .child(aside)
        .child(mistake_note(viewer))
}

fn seat_choice(viewer: &Viewer) -> Option<Node> {
    let entrants = viewer.round.terms().entrants.iter().enumerate();
    let seats: Vec<_> = entrants.map(|(seat, entrant)| (seat.to_string(), entrant.name.as_str())).collect();
    let list = choice(&seats, &viewer.round.focus.to_string()).label("Seat").flag("data-in-row", true);
    viewer.round.is_versus().then(|| list.on(On::Input, ViewerMessage::PickSeat))
}

fn transport(viewer: &Viewer) -> Node {
    let (class, label) = if viewer.is_playing { ("icon stop", "Pause") } else { ("icon start", "Play") };
    let speeds = SPEEDS.map(|speed| (decimal(speed, 2), format!("{}×", decimal(speed, 2))));
    let speed = choice(&speeds, &decimal(viewer.speed, 2))
        .label("Speed")
        .flag("data-in-row", true)
        .on(On::Input, ViewerMessage::PickSpeed);
    let mut keys = element("div.lamps").state("aria-hidden", true);
    let lit = viewer.lit_keys();
    let has_special = viewer.round.game().rules().has_special();
    for action in Action::ALL.iter().filter(|action| has_special || **action != Action::Special) {
        keys.add(text("i", key_sign(*action)).flag("data-lit", lit.contains(action)));
    }
    element("div.transport")
        .child(button("", EARLIER).class("icon earlier").label("Previous piece"))
        .child(button("", ViewerMessage::PlayOrStop).class(class).label(label).flag("data-first", true))
        .child(button("", LATER).class("icon later").label("Next piece"))
        .child(speed)
        .child(keys)
}
