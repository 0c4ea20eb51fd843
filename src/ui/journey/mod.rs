//! The Descent, the daily game and the player's record, and what they add to other screens.

mod daily;
mod descent;
mod outcome;
mod record;
mod teaching;

pub use daily::daily;
pub use descent::descent;
pub use outcome::{next_step, rewards};
pub use record::record;
pub use teaching::{task, teaching};

use super::widgets::button;
use super::{Event, Message, Node, element, text};
use crate::app::gallery::LoadState;
use crate::app::journey::DESCENT;
use crate::app::journey::medals::{Marks, Medal};
use crate::app::{App, ModeEntry, Request, Screen};

#[derive(Clone, Debug)]
pub enum JourneyMessage {
    OpenDescent,
    /// By its key.
    PlayStage(String),
    OpenDaily,
    PlayDaily,
    CopyDaily,
    /// Another mode of the rules in force.
    PlayMode(String),
}

impl Message for JourneyMessage {
    fn apply(&self, app: &mut App, _: &Event) {
        match self {
            JourneyMessage::OpenDescent => {
                app.load_built_in(DESCENT);
                app.open(Screen::Descent);
            }
            JourneyMessage::PlayStage(key) => {
                if let LoadState::Ready(descent) = app.built_in(DESCENT) {
                    app.play_mode_of(&descent.variant.clone(), key);
                }
            }
            JourneyMessage::OpenDaily => app.open_daily(),
            JourneyMessage::PlayDaily => app.play_daily(),
            JourneyMessage::CopyDaily => app.daily_text().into_iter().for_each(|text| app.request(Request::Copy(text))),
            JourneyMessage::PlayMode(key) => app.play_mode_of(&app.rules_in_force().document.clone(), key),
        }
    }
}

/// Its grade shows in its number of points as well as in its colour.
pub fn medal(medal: Medal) -> Node {
    element("i.medal").class(medal.name()).attribute("role", "img").label(&format!("{} medal", medal.name()))
}

/// A mode's medal, or else its tick if it is a puzzle that has been solved.
pub fn badge(app: &App, entry: &ModeEntry) -> Option<Node> {
    let tick = || app.is_solved(entry).then(|| element("i.solved").attribute("role", "img").label("solved"));
    app.medal_of(entry).map(medal).or_else(tick)
}

/// All four marks, with those that `measure` reaches lit.
pub fn medal_ladder(marks: &Marks, measure: Option<u64>) -> Option<Node> {
    let step = |(grade, mark): &(Medal, u64)| {
        let is_won = measure.is_some_and(|measure| marks.reaches(measure, *mark));
        let step = element("li").flag("data-won", is_won).child(medal(*grade)).text(&marks.text(*mark));
        step.maybe(is_won.then(|| text("span.unseen", " won")))
    };
    (!marks.marks.is_empty()).then(|| element("ol.ladder").label("Medals").children(marks.marks.iter().map(step)))
}

/// What shows in place of a built-in variant that has not arrived.
fn waiting(state: &LoadState, again: JourneyMessage) -> Node {
    match state {
        LoadState::Failed(fault) => {
            element("div.waiting").child(text("p.fault", fault)).child(button("TRY AGAIN", again))
        }
        _ => element("div.waiting").state("aria-busy", true).child(text("p.soft", "Loading…")),
    }
}
