//! The screens of versus: the seats and rules before a match, and the results of a round.

pub mod format;
mod lineup;
mod results;
mod rules;

pub use lineup::lineup;
pub use results::{results, standings};

use super::widgets::button;
use super::{Event, Message, Node};
use crate::app::{App, Request};
use crate::arena::Match;

#[derive(Clone, Copy, Debug)]
pub enum VersusMessage {
    Open,
    NextRound,
    NextRival(u8),
    StepTarget,
    EndRound,
}

impl Message for VersusMessage {
    fn apply(&self, app: &mut App, _: &Event) {
        match *self {
            VersusMessage::Open => {
                app.go_to_menu();
                app.open_versus();
            }
            VersusMessage::NextRound => app.play_next_round(),
            VersusMessage::NextRival(strength) => {
                app.pick_rival(1, strength);
                app.start_versus();
            }
            VersusMessage::EndRound => app.end_game(),
            VersusMessage::StepTarget => {
                app.step_own_target();
                app.request(Request::Blur);
            }
        }
    }
}

/// Over a battle in which the player has a choice of opponents.
pub fn target_button(app: &App) -> Option<Node> {
    let round = &app.session()?.round;
    let opponents = (0..round.seats().len()).filter(|seat| round.can_attack(round.focus, *seat)).count();
    let picked = round.picked_target(round.focus).filter(|target| round.can_attack(round.focus, *target));
    let label = format!("Target: {}", picked.map_or("each in turn", |target| &round.terms().entrants[target].name));
    let button = button("", VersusMessage::StepTarget).class("target").label(&label).attribute("title", &label);
    (opponents > 1 && round.seat().is_player() && !round.seat().is_done())
        .then(|| button.flag("data-picked", picked.is_some()))
}

/// Every person here is out, and only rivals play on.
pub fn is_left_to_rivals(round: &Match) -> bool {
    let are_out = round.seats().iter().all(|seat| !seat.is_player() || seat.is_done());
    round.is_versus() && round.can_pause() && are_out && round.outcome().is_none()
}

pub fn end_round_button(app: &App) -> Option<Node> {
    is_left_to_rivals(&app.session()?.round)
        .then(|| button("END THE ROUND", VersusMessage::EndRound).class("end-round"))
}
