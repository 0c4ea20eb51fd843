//! What lies over a round that is played online, and its results.

use super::RECONNECTING;
use super::lobby::LobbyMessage;
use crate::app::{App, Screen};
use crate::arena::Match;
use crate::net::Standing;
use crate::ui::settings::fullscreen_button;
use crate::ui::versus::standings;
use crate::ui::widgets::{button, primary};
use crate::ui::{Event, Go, Message, Node, element, play, text};

#[derive(Debug)]
enum RoundMessage {
    GiveUp,
    ToRoom,
    Again,
    WatchNext,
}

impl Message for RoundMessage {
    fn apply(&self, app: &mut App, _: &Event) {
        match self {
            RoundMessage::GiveUp => app.end_game(),
            RoundMessage::ToRoom => app.return_to_room(),
            RoundMessage::Again => {
                app.set_ready(true);
                app.return_to_room();
            }
            RoundMessage::WatchNext => {
                if let Some(round) = app.activity.session_mut().map(|session| &mut session.round) {
                    round.focus = (round.focus + 1) % round.seats().len();
                }
                app.resume();
            }
        }
    }
}

fn is_spectator(app: &App) -> bool {
    app.online.visit.as_ref().and_then(|visit| visit.room.round()?.own_seat()).is_none()
}

/// The screens that differ when the session is a round of the room.
pub fn over_round(app: &App) -> Option<Node> {
    let round = app.online_round()?;
    match app.screen() {
        Screen::Countdown | Screen::Play => Some(play::overlay(app).maybe(connection_note(app))),
        Screen::Paused => Some(round_menu(app, round)),
        Screen::Results => Some(round_results(app, round)),
        _ => None,
    }
}

fn connection_note(app: &App) -> Option<Node> {
    let visit = app.online.visit.as_ref()?;
    let words = match visit.room.standing() {
        Standing::Reconnecting => RECONNECTING,
        _ if is_spectator(app) => "You are watching.",
        _ => "",
    };
    Some(text("p.connection-note", words).attribute("role", "status"))
}

/// It stands in for the pause.
fn round_menu(app: &App, round: &Match) -> Node {
    let is_playing = round.seat().is_player() && !round.seat().is_done();
    let choices = element("div.choices")
        .child(primary(button("BACK TO THE ROUND", Go::Resume)))
        .maybe(is_spectator(app).then(|| button("WATCH THE NEXT SEAT", RoundMessage::WatchNext)))
        .child(button("SETTINGS", Go::Open(Screen::Settings)))
        .maybe(fullscreen_button(app))
        .child(if is_playing { button("GIVE UP", RoundMessage::GiveUp) } else { button("ROOM", RoundMessage::ToRoom) })
        .child(button("LEAVE THE ROOM", LobbyMessage::Leave));
    let note = text("p.soft", "Nothing pauses online: the round goes on.");
    element("section.panel.paused").child(text("h1", "ONLINE")).child(note).child(choices)
}

fn round_results(app: &App, round: &Match) -> Node {
    let again = if round.next_terms().champion().is_some() { "REMATCH" } else { "NEXT ROUND" };
    let is_seated = app.online.visit.as_ref().and_then(|visit| visit.room.plan()?.place_of(visit.room.id())).is_some();
    let to_room = button("ROOM", RoundMessage::ToRoom);
    let actions = match is_seated {
        true => element("div.actions").child(primary(button(again, RoundMessage::Again))).child(to_room),
        false => element("div.actions").child(primary(to_room)),
    };
    standings(round).child(actions)
}
