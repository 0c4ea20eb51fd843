//! Who is in a room, and what its host can do about each.

use crate::app::App;
use crate::app::online::Visit;
use crate::arena::{Contest, Entrant, MAX_SEATS};
use crate::bot::rivals;
use crate::net::{Emote, MemberId, Place, Plan};
use crate::ui::widgets::{button, choice};
use crate::ui::{Event, Message, Node, On, element, text};

const HANDICAPS: [u32; 7] = [25, 50, 75, 100, 125, 150, 200];

/// Seats move up as people leave, so a message names its seat by the name, which no other has.
#[derive(Debug)]
enum PeopleMessage {
    Emote(Emote),
    Unfold(String),
    Team(String),
    Sends(String),
    Receives(String),
    RemoveBot(String),
    Remove(MemberId),
    AddBot,
}

impl Message for PeopleMessage {
    fn apply(&self, app: &mut App, event: &Event) {
        let Some(visit) = &mut app.online.visit else { return };
        let number: u8 = event.value.parse().unwrap_or(0);
        let mut change = |name: &str, change: fn(&mut Entrant, u8)| {
            visit.room.revise(|plan| {
                let entrants = plan.places.iter_mut().map(|place| &mut place.entrant);
                entrants.filter(|entrant| entrant.name == name).for_each(|entrant| change(entrant, number));
            });
        };
        match self {
            PeopleMessage::Team(name) => change(name, |entrant, team| entrant.team = team),
            PeopleMessage::Sends(name) => change(name, |entrant, share| entrant.sends = share.into()),
            PeopleMessage::Receives(name) => change(name, |entrant, share| entrant.receives = share.into()),
            PeopleMessage::Emote(emote) => visit.room.show_emote(*emote),
            PeopleMessage::Unfold(name) => {
                visit.unfolded = Some(name.clone()).filter(|_| visit.unfolded.as_ref() != Some(name))
            }
            PeopleMessage::RemoveBot(name) => {
                visit.room.revise(|plan| plan.places.retain(|place| place.entrant.name != *name))
            }
            PeopleMessage::Remove(member) => visit.room.revise(|plan| plan.remove(*member)),
            PeopleMessage::AddBot => visit.room.revise(|plan| plan.add_bot(number)),
        }
    }
}

pub(super) fn people(app: &App, visit: &Visit, plan: &Plan) -> Node {
    let seats = plan.places.iter().map(|place| seat(app, visit, plan, place));
    let mut list = element("div.roster")
        .child(text("h2", &format!("SEATS {} / {MAX_SEATS}", plan.places.len())))
        .child(element("ul").children(seats))
        .maybe((visit.room.is_host() && plan.has_free_seat()).then(|| bot_choice(plan)));
    if plan.spectators().next().is_some() {
        let rows = plan.spectators().map(|member| {
            let row = person(app, visit, plan, Some(member.key.id()), &member.name, Vec::new());
            element("li").child(row.maybe(remove_button(visit, Some(member.key.id()), &member.name)))
        });
        list = list.child(text("h2", "WATCHING")).child(element("ul").children(rows));
    }
    list
}

pub(super) fn emotes() -> Node {
    let emote = |emote: Emote| button(emote.words(), PeopleMessage::Emote(emote)).class("small");
    element("div.emotes").attribute("role", "group").label("Emotes").children(Emote::ALL.map(emote))
}

fn person(app: &App, visit: &Visit, plan: &Plan, member: Option<MemberId>, name: &str, notes: Vec<String>) -> Node {
    let presence = member.and_then(|member| visit.room.presence(member));
    let is_you = member == Some(visit.room.id());
    let is_away = !is_you && presence.is_some_and(|presence| presence.is_away(app.now));
    let line = match presence.map(|presence| presence.delay()) {
        None => Some("bot".to_owned()),
        Some(_) if is_away => Some("away".to_owned()),
        Some(delay) => delay.map(|delay| format!("{delay} ms")),
    };
    let roles = [(is_you, "you"), (member == Some(plan.host), "host")].into_iter().filter(|role| role.0);
    let notes: Vec<String> = roles.map(|role| role.1.to_owned()).chain(line).chain(notes).collect();
    let emote = presence.and_then(|presence| presence.emote(app.now)).map_or("", Emote::words);
    element("div.person")
        .flag("data-away", is_away)
        .child(element("div.who").child(text("strong", name)).child(text("small", &notes.join(", "))))
        .child(text("span.emote", emote).attribute("aria-live", "polite"))
}

fn seat(app: &App, visit: &Visit, plan: &Plan, place: &Place) -> Node {
    let (entrant, room) = (&place.entrant, &visit.room);
    let has_teams = plan
        .places
        .iter()
        .any(|one| plan.places.iter().filter(|other| other.entrant.team == one.entrant.team).count() > 1);
    let notes = [
        has_teams.then(|| format!("team {}", entrant.team + 1)),
        (entrant.sends != 100).then(|| format!("sends {}%", entrant.sends)),
        (entrant.receives != 100).then(|| format!("receives {}%", entrant.receives)),
        (place.matches_won > 0).then(|| format!("matches won: {}", place.matches_won)),
    ];
    let presence = place.member.and_then(|member| room.presence(member));
    let is_ready = presence.is_some_and(|presence| presence.is_ready_for(plan.next_round));
    let is_unfolded = room.is_host() && visit.unfolded.as_ref() == Some(&entrant.name);
    let unfold = button("SET", PeopleMessage::Unfold(entrant.name.clone()))
        .class("small")
        .label(&format!("Set the seat of {}", entrant.name))
        .state("aria-expanded", is_unfolded);
    let row = person(app, visit, plan, place.member, &entrant.name, notes.into_iter().flatten().collect())
        .child(text("span.ready", if is_ready { "READY" } else { "" }))
        .child(
            element("span.wins")
                .child(text("span.unseen", "Rounds won: "))
                .text(&format!("{}/{}", entrant.wins, plan.first_to)),
        )
        .maybe(room.is_host().then_some(unfold));
    element("li").child(row).maybe(is_unfolded.then(|| seat_settings(visit, plan, place)))
}

fn seat_settings(visit: &Visit, plan: &Plan, place: &Place) -> Node {
    let Entrant { name, team, sends, receives, .. } = &place.entrant;
    let field = |label: &str, options: &[(u32, String)], value: u32, message: PeopleMessage| {
        element("label.field")
            .child(text("span.soft", label))
            .child(number_choice(options, value).on(On::Input, message))
    };
    let teams: Vec<_> = (0..MAX_SEATS as u32).map(|team| (team, (team + 1).to_string())).collect();
    let shares = HANDICAPS.map(|share| (share, format!("{share}%")));
    let mut settings =
        element("div.seat-settings").child(field("Team", &teams, (*team).into(), PeopleMessage::Team(name.clone())));
    if plan.contest == Contest::Battle {
        settings.add(field("Sends", &shares, *sends, PeopleMessage::Sends(name.clone())));
        settings.add(field("Receives", &shares, *receives, PeopleMessage::Receives(name.clone())));
    }
    settings.maybe(remove_button(visit, place.member, name))
}

fn remove_button(visit: &Visit, member: Option<MemberId>, name: &str) -> Option<Node> {
    let message = member.map_or_else(|| PeopleMessage::RemoveBot(name.to_owned()), PeopleMessage::Remove);
    let remove = button("REMOVE", message).class("small").label(&format!("Remove {name}"));
    (visit.room.is_host() && member != Some(visit.room.id())).then_some(remove)
}

fn bot_choice(plan: &Plan) -> Node {
    let bots = (1..).zip(rivals()).map(|(strength, rival)| (strength, format!("{}, strength {strength}", rival.name)));
    let options: Vec<_> = std::iter::once((0, "Add a bot…".to_owned())).chain(bots).collect();
    // A new element for each seat goes back to its first option.
    let list = number_choice(&options, 0).attribute("id", format!("add-bot-{}", plan.places.len()));
    list.label("Add a bot").on(On::Input, PeopleMessage::AddBot)
}

fn number_choice(options: &[(u32, String)], value: u32) -> Node {
    let values: Vec<String> = options.iter().map(|option| option.0.to_string()).collect();
    let options: Vec<_> =
        values.iter().zip(options).map(|(value, option)| (value.as_str(), option.1.as_str())).collect();
    choice(&options, &value.to_string())
}
