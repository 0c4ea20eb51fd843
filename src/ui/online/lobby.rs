//! The room between rounds.

use super::people::{emotes, people};
use super::rules::rules;
use super::{RECONNECTING, name_field};
use crate::app::online::{Tab, Visit};
use crate::app::sharing::SHARED_TEXT;
use crate::app::{App, Request};
use crate::net::{Plan, RoundEnding, Standing};
use crate::ui::sharing::qr_code;
use crate::ui::widgets::{button, primary, scroller};
use crate::ui::{Event, Go, Message, Node, On, action_buttons, element, text};

/// The id of the canvas on which a player warms up.
pub const WARM_UP_WELL: &str = "warm-up-well";

const UNANSWERED: &str = "Nobody is in this room. Its host may be in another app, and then you go in when they are \
                          back. If everyone has left, ask for a new invitation.";
const NO_ADDRESS: &str = "This copy of the game has no address that a link could point to. Send this code: it goes in \
                          the box under ONLINE.";
const VOID: &str = "The round is void: two copies of a game did not agree. That may be a fault of the game.";

#[derive(Clone, Copy, Debug)]
pub(super) enum LobbyMessage {
    Show(Tab),
    Ready(bool),
    Sit(bool),
    Return,
    Replay,
    SaveLogs,
    Leave,
}

impl Message for LobbyMessage {
    fn apply(&self, app: &mut App, _: &Event) {
        let Some(visit) = &mut app.online.visit else { return };
        match *self {
            LobbyMessage::Show(tab) => visit.tab = tab,
            LobbyMessage::Ready(is_ready) => app.set_ready(is_ready),
            LobbyMessage::Sit(wants_seat) => (visit.room.wants_seat, visit.room.is_ready) = (wants_seat, false),
            LobbyMessage::Return => app.show_round(),
            LobbyMessage::Replay => app.watch_last_round(),
            LobbyMessage::SaveLogs => {
                if let Some(text) = visit.parked.as_ref().map(|played| played.recording().code()) {
                    app.request(Request::SaveFile { name: "crystal-cascade-void-round.txt".into(), text });
                }
            }
            LobbyMessage::Leave => app.leave_room(),
        }
    }
}

pub fn lobby(app: &App) -> Node {
    let Some(visit) = &app.online.visit else { return element("div") };
    let leave = button("LEAVE", LobbyMessage::Leave).label("Leave the room");
    let Some(plan) = visit.room.plan().filter(|_| visit.has_been_inside) else {
        let words = match visit.room.standing() {
            Standing::Unanswered => UNANSWERED,
            Standing::Knocking => "Waiting for the host to let you in…",
            _ => "Connecting…",
        };
        let panel = element("section.panel.arriving").child(text("h1", "ROOM"));
        return panel.child(text("p", words).attribute("role", "status")).child(leave);
    };
    let header = element("header").child(text("h1", "ROOM")).child(
        element("div.actions").child(button("MENU", Go::Menu).attribute("title", "You stay in the room")).child(leave),
    );
    let middle = scroller("Who is here")
        .class("people")
        .maybe(last_round(visit))
        .child(people(app, visit, plan))
        .child(name_field(app));
    let body = element("div.parts")
        .attribute("data-tab", format!("{:?}", visit.tab).to_lowercase())
        .child(tabs(visit))
        .child(warm_up(app, visit))
        .child(element("div.middle").child(middle).child(emotes()))
        .child(if visit.tab == Tab::Invite { invitation(app, visit) } else { rules(app, visit, plan) });
    element("section.panel.page.lobby").attribute("id", "lobby").child(header).child(body).child(footer(visit, plan))
}

/// A wide screen shows the well and the people all the time, and so only the last two of these.
fn tabs(visit: &Visit) -> Node {
    let tabs = [(Tab::People, "PEOPLE"), (Tab::Well, "WARM UP"), (Tab::Invite, "INVITE"), (Tab::Rules, "RULES")];
    let tab = |(tab, label): (Tab, &str)| button(label, LobbyMessage::Show(tab)).pressed(visit.tab == tab);
    element("div.tabs").children(tabs.map(tab))
}

fn warm_up(app: &App, visit: &Visit) -> Node {
    let well = element("canvas")
        .attribute("id", WARM_UP_WELL)
        .attribute("tabindex", "0")
        .attribute("role", "application")
        .flag("data-live-well", true)
        .label("Warm-up well: your keys play here, and Escape leaves");
    let caption = element("p.soft")
        .child(text("span.idle", "Pick the well to warm up."))
        .child(text("span.active", "Your keys play here. Esc leaves."))
        .child(text("span.by-pad", "A on the well plays. Start leaves."));
    element("div.trial").child(well).child(caption).maybe(visit.rules.as_ref().map(|rules| action_buttons(app, rules)))
}

fn invitation(app: &App, visit: &Visit) -> Node {
    let (offer, code) = (&visit.offer, visit.code.clone());
    let field = element("textarea.code")
        .attribute("id", SHARED_TEXT)
        .attribute("value", &offer.text)
        .attribute("rows", "3")
        .flag("readonly", true)
        .on(On::Click, Request::SelectText(SHARED_TEXT));
    let about = if offer.is_link { "Whoever opens this link comes into the room." } else { NO_ADDRESS };
    let send = Request::Send { title: offer.title.clone(), text: offer.text.clone(), is_link: offer.is_link };
    let actions = element("div.actions")
        .maybe(offer.is_link.then(|| button("COPY LINK", Request::Copy(offer.text.clone()))))
        .child(
            button("COPY CODE", Request::Copy(code)).attribute("title", "For a copy of the game inside another page"),
        )
        .maybe(app.browser.can_send.then(|| button("SEND…", send)));
    scroller("Invitation")
        .class("details")
        .attribute("id", "invitation")
        .child(element("label.field").child(text("span.soft", about)).child(field))
        .child(actions)
        .maybe(qr_code(offer))
}

fn last_round(visit: &Visit) -> Option<Node> {
    let (round, played) = visit.room.round().zip(visit.parked.as_ref())?;
    let (ending, terms) = (round.ending()?, played.next_terms());
    let headline = match ending {
        RoundEnding::Won { team } if terms.champion().is_some() => format!("{} won the match", terms.team_name(team)),
        RoundEnding::Won { team } => format!("{} won the round", terms.team_name(team)),
        RoundEnding::Drawn => "The round was a draw".to_owned(),
        RoundEnding::Void => VOID.to_owned(),
    };
    let action = match ending {
        RoundEnding::Void => button("SAVE THE LOGS", LobbyMessage::SaveLogs),
        _ => button("REPLAY", LobbyMessage::Replay),
    };
    let verdicts = round.verdicts().map(|verdict| text("p.soft", &round.words_for(verdict)));
    let words = element("div").child(text("strong", &headline)).children(verdicts);
    Some(element("div.last-round").child(words).child(action.class("small")))
}

fn footer(visit: &Visit, plan: &Plan) -> Node {
    let room = &visit.room;
    let is_seated = plan.place_of(room.id()).is_some();
    let runs_bots = room.is_host() && plan.places.iter().any(|place| place.member.is_none());
    let ready = button(if room.is_ready { "NOT READY" } else { "READY" }, LobbyMessage::Ready(!room.is_ready));
    let main = match visit.has_round_to_show() {
        true => Some(primary(button("TO THE ROUND", LobbyMessage::Return))),
        false if room.is_ready => Some(ready.flag("data-first", true)),
        false => (is_seated || runs_bots).then(|| primary(ready)),
    };
    let seat = match (is_seated, room.wants_seat) {
        (true, _) => button("ONLY WATCH", LobbyMessage::Sit(false)),
        (false, true) => button("STOP WAITING", LobbyMessage::Sit(false)),
        (false, false) => button("TAKE A SEAT", LobbyMessage::Sit(true)),
    };
    element("footer")
        .child(text("p", &what_is_awaited(visit, plan)).attribute("role", "status"))
        .child(element("div.actions").child(seat).maybe(main.map(|main| main.attribute("id", "ready"))))
}

fn what_is_awaited(visit: &Visit, plan: &Plan) -> String {
    let room = &visit.room;
    let is_awaited = |member| !room.presence(member).is_some_and(|presence| presence.is_ready_for(plan.next_round));
    let plays = |member| plan.places.iter().any(|place| place.member.unwrap_or(plan.host) == member);
    let awaited = plan.members.iter().filter(|member| plays(member.key.id()) && is_awaited(member.key.id()));
    let names: Vec<&str> =
        awaited.map(|member| if member.key.id() == room.id() { "you" } else { member.name.as_str() }).collect();
    match (room.standing(), room.variant()) {
        (Standing::Reconnecting, _) => RECONNECTING.to_owned(),
        (_, None) => "The variant is on its way…".to_owned(),
        (_, Some(Err(faults))) => format!("This copy of the game cannot play the room's variant: {faults}"),
        _ if plan.round.as_ref().is_some_and(|lineup| lineup.has_begun()) => "A round is being played.".to_owned(),
        _ if plan.places.len() < 2 => "A round needs two seats. Send the invitation, or add a bot.".to_owned(),
        _ if plan.terms().check().is_err() => "A round needs at least two teams.".to_owned(),
        _ if plan.round.is_some() || names.is_empty() => "The round is about to begin…".to_owned(),
        _ => match names.split_last() {
            Some((last, others @ [_, ..])) => format!("Waiting for {} and {last}.", others.join(", ")),
            _ => format!("Waiting for {}.", names.concat()),
        },
    }
}
