//! What is picked on the VERSUS screen.

use super::InputSource;
use crate::app::{App, Request, Screen, Section};
use crate::arena::{Contest, Entrant, MAX_FIRST_TO, MAX_SEATS, Terms};
use crate::bot::{has_goal, rivals};
use crate::share::VariantSource;
use crate::tuning::schema::{Kind, look, table, whole};
use crate::tuning::tables::BestBy;
use crate::tuning::{Document, Faults, Rules};
use serde_json::Value;
use std::rc::Rc;

pub const MAX_PEOPLE: usize = 4;
/// The built-in variants that are made for battles, by id and name.
pub const RULE_SETS: &[(&str, &str)] =
    &[("duel", "Duel"), ("league", "League"), ("retro", "Retro"), ("pairs", "Twins")];

table! {
    Remembered {
        rival: u32 = look("rival", whole(1, 5, ""), "The last rival").or("1");
        first_to: u32 = look("firstTo", whole(1, MAX_FIRST_TO as i64, "rounds"), "Rounds to win").or("1");
        rules: String = look("rules", Kind::Text { longest: 40 }, "A built-in id; empty for the menu's variant").or("\"duel\"");
    }
}

pub const REMEMBERED: Section = Section { key: "versus", fields: Remembered::FIELDS };

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Occupant {
    Person(InputSource),
    /// By strength.
    Rival(u8),
}

#[derive(Clone, Debug)]
pub struct Place {
    pub occupant: Occupant,
    pub team: u8,
    pub sends: u32,
    pub receives: u32,
    arrival: u64,
}

pub struct Lineup {
    /// The first is a person's.
    pub places: Vec<Place>,
    pub contest: Contest,
    pub first_to: u32,
    /// The place whose team, handicaps and handling are on show.
    pub open_place: Option<usize>,
    /// One of [`RULE_SETS`], or none for the menu's variant.
    pub rule_set: Option<&'static str>,
    /// The first that suits the contest, where none is picked.
    pub mode: Option<String>,
    /// Nothing while it is being fetched.
    variant: Option<Document>,
    pub(super) starts_on_arrival: bool,
    /// Where the latest press came from.
    pub(super) last_source: InputSource,
}

impl Default for Lineup {
    fn default() -> Lineup {
        Lineup {
            places: Vec::new(),
            contest: Contest::Battle,
            first_to: 1,
            open_place: None,
            rule_set: None,
            mode: None,
            variant: None,
            starts_on_arrival: false,
            last_source: InputSource::Keyboard,
        }
    }
}

impl Lineup {
    /// Each person's place and device.
    pub fn people(&self) -> impl Iterator<Item = (usize, InputSource)> {
        self.places.iter().enumerate().filter_map(|(index, place)| match place.occupant {
            Occupant::Person(source) => Some((index, source)),
            Occupant::Rival(_) => None,
        })
    }

    pub fn is_seated(&self, source: InputSource) -> bool {
        self.people().any(|person| person.1 == source)
    }

    pub fn has_room(&self) -> bool {
        self.places.len() < MAX_SEATS
    }

    /// [`Lineup::people`], from the person who came first. That one plays with the device's own settings.
    pub fn people_by_arrival(&self) -> Vec<(usize, InputSource)> {
        let mut people: Vec<_> = self.people().collect();
        people.sort_by_key(|person| self.places[person.0].arrival);
        people
    }

    /// Returns whether there was room. A second person comes in place of a lone rival.
    pub fn add(&mut self, occupant: Occupant) -> bool {
        let is_refused = |source| self.is_seated(source) || self.people().count() >= MAX_PEOPLE;
        if matches!(occupant, Occupant::Person(source) if is_refused(source)) || !self.has_room() {
            return false;
        }
        if let (Occupant::Person(_), [_, Place { occupant: Occupant::Rival(_), .. }]) = (occupant, &self.places[..]) {
            self.places.pop();
        }
        let team = (0..).find(|team| self.places.iter().all(|place| place.team != *team)).unwrap_or(0);
        let arrival = self.places.iter().map(|place| place.arrival + 1).max().unwrap_or(0);
        self.places.push(Place { occupant, team, sends: 100, receives: 100, arrival });
        // Whoever sits at the keyboard's left half looks at the well on the left.
        let place_of = |source| self.people().find(|person| person.1 == source).map(|person| person.0);
        if let Some((right, left)) =
            place_of(InputSource::Keyboard).zip(place_of(InputSource::LeftKeys)).filter(|it| it.0 < it.1)
        {
            self.places.swap(right, left);
        }
        self.open_place = None;
        true
    }

    /// One person always stays, in the first place, and is never left without an opponent.
    pub fn can_remove(&self, index: usize) -> bool {
        match self.places.get(index).map(|place| place.occupant) {
            Some(Occupant::Person(_)) => self.people().count() > 1,
            Some(Occupant::Rival(_)) => self.places.len() > 2,
            None => false,
        }
    }

    /// `rival` comes in for a last opponent.
    pub fn remove(&mut self, index: usize, rival: u8) {
        if !self.can_remove(index) {
            return;
        }
        self.places.remove(index);
        self.open_place = None;
        let first_person = self.people().next().map_or(0, |person| person.0);
        self.places[..=first_person].rotate_right(1);
        if self.places.len() < 2 {
            self.add(Occupant::Rival(rival));
        }
    }

    pub fn terms(&self) -> Terms {
        let entrant = |(index, place): (usize, &Place)| {
            let entrant = match place.occupant {
                Occupant::Person(_) if self.people().count() == 1 => Entrant::new("You", place.team),
                Occupant::Person(_) => {
                    let number = self.people().take_while(|person| person.0 <= index).count();
                    Entrant::new(&format!("Player {number}"), place.team)
                }
                Occupant::Rival(strength) => {
                    let mut rival = Entrant::rival(strength, place.team);
                    let twins = self.places[..index].iter().filter(|other| other.occupant == place.occupant).count();
                    if twins > 0 {
                        rival.name = format!("{} {}", rival.name, twins + 1);
                    }
                    rival
                }
            };
            Entrant { sends: place.sends, receives: place.receives, ..entrant }
        };
        let entrants = self.places.iter().enumerate().map(entrant).collect();
        Terms { contest: self.contest, first_to: self.first_to, entrants }
    }

    pub fn variant(&self) -> Option<&Document> {
        self.variant.as_ref()
    }

    /// The picked mode's, before the contest changes them. A race prefers a mode that is played for time.
    pub fn rules(&self) -> Option<Rc<Rules>> {
        let modes = self.variant.as_ref()?.modes();
        let picked = modes.iter().find(|(key, _)| self.mode.as_ref() == Some(key));
        let for_time =
            modes.iter().find(|(_, mode)| self.contest == Contest::Race && mode.best_by() == BestBy::Fastest);
        self.variant.as_ref()?.rules(Some(&picked.or(for_time).or(modes.first())?.0)).ok()
    }
}

impl App {
    /// A remix on the menu is what its player has come to fight in. Otherwise it is the rules of last time.
    pub fn open_versus(&mut self) {
        let remembered = self.profile.settings.versus.clone();
        let (source, lineup) = (self.lineup.last_source, &mut self.lineup);
        if lineup.places.is_empty() {
            lineup.first_to = remembered.first_to;
            lineup.add(Occupant::Person(source));
            lineup.add(Occupant::Rival(remembered.rival as u8));
        } else if lineup.people().count() == 1 {
            lineup.places[0].occupant = Occupant::Person(source);
        }
        let is_remix = self.variant != self.site.tables;
        self.fetch_rule_set(if is_remix { "" } else { &remembered.rules });
        self.open(Screen::Versus);
    }

    /// By its id; anything else stands for the menu's variant.
    pub fn pick_rule_set(&mut self, id: &str) {
        self.set_setting(REMEMBERED.key, "rules", id.into());
        self.fetch_rule_set(id);
    }

    fn fetch_rule_set(&mut self, id: &str) {
        let (lineup, id) = (&mut self.lineup, RULE_SETS.iter().map(|set| set.0).find(|known| *known == id));
        lineup.starts_on_arrival = false;
        if std::mem::replace(&mut lineup.rule_set, id) != id {
            (lineup.variant, lineup.mode) = (None, None);
        }
        match id {
            None => lineup.variant = Some(self.variant.clone()),
            Some(id) if lineup.variant.is_none() => {
                self.request(Request::FetchVariant { id, reply: App::rule_set_arrived })
            }
            Some(_) => {}
        }
    }

    fn rule_set_arrived(&mut self, id: &str, patch: Result<Value, Faults>) {
        let Some(id) = self.lineup.rule_set.filter(|wanted| *wanted == id) else { return };
        let starts = std::mem::take(&mut self.lineup.starts_on_arrival) && self.screen() == Screen::Versus;
        match patch.and_then(|patch| self.site.base_for(&VariantSource::BuiltIn(id)).patched(&patch)) {
            Ok(variant) => self.lineup.variant = Some(variant),
            Err(faults) => {
                self.fetch_rule_set("");
                return self.notify(&faults.to_string());
            }
        }
        self.refresh();
        if starts {
            self.start_versus();
        }
    }

    /// A race needs a goal, so it leaves rules that have none for the menu's.
    pub fn pick_contest(&mut self, contest: Contest) {
        (self.lineup.contest, self.lineup.mode) = (contest, None);
        if contest == Contest::Race && !self.lineup.rules().is_some_and(|rules| has_goal(&rules.mode)) {
            self.fetch_rule_set("");
        }
    }

    pub fn pick_first_to(&mut self, rounds: u32) {
        self.lineup.first_to = rounds.clamp(1, MAX_FIRST_TO);
        self.set_setting(REMEMBERED.key, "firstTo", self.lineup.first_to.into());
    }

    pub fn pick_rival(&mut self, place: usize, strength: u8) {
        let strength = strength.clamp(1, rivals().len() as u8);
        if let Some(Place { occupant: Occupant::Rival(own), .. }) = self.lineup.places.get_mut(place) {
            *own = strength;
            self.set_setting(REMEMBERED.key, "rival", strength.into());
        }
    }

    pub fn last_rival(&self) -> u8 {
        self.profile.settings.versus.rival as u8
    }
}
