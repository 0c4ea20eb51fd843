//! The VERSUS screen and its seats.

use super::rules::match_rules;
use crate::app::controls::{Command, Device};
use crate::app::versus::{GUESTS, InputSource, LEFT_KEYS, MAX_PEOPLE, Occupant, Place, RIGHT_KEYS};
use crate::app::{App, Screen};
use crate::arena::{Contest, Entrant, HANDICAPS, MAX_SEATS, rival_of};
use crate::bot::rivals;
use crate::model::Action;
use crate::ui::settings::bindings::table_of;
use crate::ui::settings::form::settings_form;
use crate::ui::widgets::{button, choice, page, primary, row, scroller, slider};
use crate::ui::{Event, Go, Message, Node, On, element, text};

const HANDICAP_STEP: f64 = 25.0;
const KEY_GROUPS: [(&str, &[Action]); 4] = [
    ("Move", &[Action::Left, Action::Right]),
    ("Drop", &[Action::SoftDrop, Action::HardDrop]),
    ("Turn", &[Action::Counterclockwise, Action::Clockwise]),
    ("Hold", &[Action::Hold]),
];

/// The numbers are places.
#[derive(Clone, Copy, Debug)]
enum LineupMessage {
    Start,
    Invite,
    AddRival,
    AddPerson(InputSource),
    Remove(usize),
    ShowDetails(usize),
    StepRival(usize, i8),
    Team(usize),
    Sends(usize),
    Receives(usize),
}

impl Message for LineupMessage {
    fn apply(&self, app: &mut App, event: &Event) {
        let (number, rival) = (event.value.parse::<u32>().unwrap_or(0), app.last_rival());
        let lineup = &mut app.lineup;
        let mut change = |index: usize, change: fn(&mut Place, u32)| {
            lineup.places.get_mut(index).into_iter().for_each(|place| change(place, number.min(*HANDICAPS.end())));
        };
        match *self {
            LineupMessage::Team(index) => {
                change(index, |place, team| place.team = team.min(MAX_SEATS as u32 - 1) as u8)
            }
            LineupMessage::Sends(index) => change(index, |place, percent| place.sends = percent),
            LineupMessage::Receives(index) => change(index, |place, percent| place.receives = percent),
            LineupMessage::Invite => app.invite_to_lineup(),
            LineupMessage::Start => app.start_versus(),
            LineupMessage::AddRival => _ = lineup.add(Occupant::Rival(rival)),
            LineupMessage::AddPerson(source) => _ = app.take_seat(source),
            LineupMessage::Remove(index) => lineup.remove(index, rival),
            LineupMessage::ShowDetails(index) => {
                lineup.open_place = Some(index).filter(|_| lineup.open_place != Some(index))
            }
            LineupMessage::StepRival(index, step) => {
                if let Some(Occupant::Rival(strength)) = lineup.places.get(index).map(|place| place.occupant) {
                    app.pick_rival(index, (strength as i8 - 1 + step).rem_euclid(rivals().len() as i8) as u8 + 1);
                }
            }
        }
    }
}

pub fn lineup(app: &App) -> Node {
    let (lineup, terms) = (&app.lineup, app.lineup.terms());
    let seats = terms.entrants.iter().enumerate().map(|(index, entrant)| seat(app, index, entrant));
    let can_join = lineup.people().count() < MAX_PEOPLE && lineup.has_room();
    let free_keys = [InputSource::Keyboard, InputSource::LeftKeys]
        .into_iter()
        .find(|source| can_join && !lineup.is_seated(*source));
    let adding = element("div.actions")
        .child(button("ADD A RIVAL", LineupMessage::AddRival).class("small").enabled(lineup.has_room()))
        .maybe(
            free_keys.map(|source| button("ADD A PERSON", LineupMessage::AddPerson(source)).class("small for-keys")),
        );
    let invitation = can_join.then(|| text("p.soft.for-keys", &how_to_join(app, free_keys)));
    let seats = element("section").child(text("h2", "SEATS")).child(element("ol.seats").children(seats));
    let columns = element("div.versus-columns").child(seats.child(adding).maybe(invitation)).child(match_rules(app));
    let fault = terms.check().err().map(|faults| text("p.fault", &format!("{faults}.")));
    let start = primary(button("START", LineupMessage::Start)).class("start").enabled(fault.is_none());
    let invite = app
        .site
        .shows("online")
        .then(|| button("INVITE", LineupMessage::Invite).attribute("title", "Play these rules with a friend online"));
    page("VERSUS")
        .class("lineup")
        .child(scroller("Seats and rules").child(columns))
        .maybe(fault)
        .child(element("div.actions").child(start).maybe(invite))
}

fn how_to_join(app: &App, free_keys: Option<InputSource>) -> String {
    let keys = match free_keys {
        Some(InputSource::LeftKeys) => format!(", or {} on the keyboard", key_for(app, &LEFT_KEYS, Action::HardDrop)),
        Some(_) => format!(", or {} on the keyboard", key_for(app, &RIGHT_KEYS, Action::Clockwise)),
        None => String::new(),
    };
    format!("A friend takes a seat by pressing a button on a pad{keys}.")
}

fn key_for(app: &App, half: &Device, action: Action) -> String {
    let bindings = app.bindings(half);
    bindings.inputs(Command::Act(action)).next().map(|code| app.controls.label(half, code)).unwrap_or_default()
}

/// The half of the keyboard that this person has, while two share it.
fn half_of(app: &App, source: InputSource) -> Option<&'static Device> {
    match source {
        InputSource::Keyboard if app.lineup.is_seated(InputSource::LeftKeys) => Some(&RIGHT_KEYS),
        InputSource::LeftKeys => Some(&LEFT_KEYS),
        _ => None,
    }
}

fn device_note(app: &App, source: InputSource) -> Node {
    match (source, half_of(app, source)) {
        (_, Some(half)) => element("small.keys.bound").children(KEY_GROUPS.iter().map(|(name, actions)| {
            text("span", name).children(actions.iter().map(|action| text("kbd", &key_for(app, half, *action))))
        })),
        _ if app.lineup.people().count() == 1 => text("small", "Your usual controls"),
        (InputSource::Pad(slot), _) => text("small", &format!("Pad {}", slot + 1)),
        _ => text("small", "The keyboard, with its usual keys"),
    }
}

fn half_bindings(app: &App, half: &'static Device) -> Node {
    let commands = || Command::all().filter(|command| command.action().is_some() || *command == Command::Target);
    let [left, right] = [&LEFT_KEYS, &RIGHT_KEYS].map(|half| app.bindings(half));
    let shared = commands().flat_map(|command| left.inputs(command)).find(|key| right.command(key).is_some());
    let warning = shared.map(|key| format!("{} is on both halves. It plays the left.", app.controls.label(half, key)));
    table_of(app, half, commands()).maybe(warning.map(|warning| text("p.fault", &warning)))
}

fn seat(app: &App, index: usize, entrant: &Entrant) -> Node {
    let (lineup, name) = (&app.lineup, &entrant.name);
    let mut title = element("strong").text(&name.to_uppercase());
    let mut line = element("div.seat-line");
    let about = match lineup.places[index].occupant {
        Occupant::Person(source) => device_note(app, source),
        Occupant::Rival(strength) => {
            let pips = (1..=rivals().len() as u8).map(|pip| element("i").flag("data-lit", pip <= strength));
            let label = format!("strength {strength} of {}", rivals().len());
            title.add(element("span.pips").attribute("role", "img").label(&label).children(pips));
            text("small", &rival_of(strength).description)
        }
    };
    let mut notes = Vec::new();
    if lineup.places.iter().filter(|place| place.team == entrant.team).count() > 1 {
        notes.push(format!("Team {}", entrant.team + 1));
    }
    for (verb, percent) in [("Sends", entrant.sends), ("Receives", entrant.receives)] {
        notes.extend((percent != 100 && lineup.contest == Contest::Battle).then(|| format!("{verb} {percent}%")));
    }
    let notes = (!notes.is_empty()).then(|| text("small.terms", &notes.join(" · ")));
    line.add(title);
    if entrant.strength.is_some() {
        for (sign, step, label) in [("‹", -1, "Weaker"), ("›", 1, "Stronger")] {
            let label = format!("{label} rival in seat {}", index + 1);
            line.add(button(sign, LineupMessage::StepRival(index, step)).class("sign").label(&label));
        }
    }
    let is_open = lineup.open_place == Some(index);
    let more = button("…", LineupMessage::ShowDetails(index)).class("sign").label(&format!("More for {name}"));
    element("li.seat")
        .attribute("data-team", entrant.team % 4)
        .child(line.child(more.state("aria-expanded", is_open)))
        .child(about)
        .maybe(notes)
        .maybe(is_open.then(|| details(app, index, entrant)))
}

fn details(app: &App, index: usize, entrant: &Entrant) -> Node {
    let lineup = &app.lineup;
    let teams: Vec<_> = (0..MAX_SEATS).map(|team| (team.to_string(), format!("Team {}", team + 1))).collect();

    let team = row("Team", choice(&teams, &entrant.team.to_string())).on(On::Input, LineupMessage::Team(index));
    let handicap = |label, percent: u32, message| {
        let shown = text("span.value", &format!("{percent}%")).state("aria-hidden", true);
        let slider = slider(0.0, f64::from(*HANDICAPS.end()), HANDICAP_STEP, percent.into());
        (lineup.contest == Contest::Battle).then(|| row(label, slider).child(shown).on(On::Input, message))
    };
    let person = lineup.people_by_arrival().iter().position(|person| person.0 == index);
    let guest = person.and_then(|person| GUESTS.get(person.checked_sub(1)?));
    let can_leave = lineup.can_remove(index);
    let half = lineup.people().find(|person| person.0 == index).and_then(|person| half_of(app, person.1));
    let actions = element("div.actions")
        .maybe((person == Some(0)).then(|| button("SETTINGS", Go::Open(Screen::Settings)).class("small")))
        .maybe(can_leave.then(|| button("REMOVE", LineupMessage::Remove(index)).class("small")));
    element("div.details")
        .child(actions)
        .child(team)
        .maybe(handicap("Sends", entrant.sends, LineupMessage::Sends(index)))
        .maybe(handicap("Receives", entrant.receives, LineupMessage::Receives(index)))
        .maybe(guest.map(|section| settings_form(app, section)))
        .maybe(half.map(|half| half_bindings(app, half)))
}
