//! The state of a room: who is in it, what they play, and the round in hand. The host writes it, and sends it whole.

use super::crypto::{Hash, first_bytes, hash};
use super::message::MAX_HANDLING_BYTES;
use super::parcel::Label;
use super::{MemberId, PublicKey};
use crate::arena::{Contest, Entrant, MAX_FIRST_TO, MAX_SEATS, Terms};
use crate::bot::rivals;
use crate::model::LARGEST_COUNT;
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;

pub const MAX_SPECTATORS: usize = 24;
pub const MAX_NAME_CHARACTERS: usize = 16;
const MAX_REMOVED: usize = 64;
const MAX_MODE_BYTES: usize = 160;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Edition {
    /// Counts the hosts that the room has had.
    pub term: u32,
    pub revision: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Plan {
    pub edition: Edition,
    pub host: MemberId,
    /// Who opened the room, and is its host again after any absence.
    pub founder: MemberId,
    /// In the order in which they came, which is the order in which they follow the host.
    pub members: Vec<Member>,
    pub places: Vec<Place>,
    pub removed: Vec<MemberId>,
    /// Nobody new may come in.
    pub is_locked: bool,
    pub variant: Label,
    pub mode: String,
    pub contest: Contest,
    pub first_to: u32,
    pub next_round: u32,
    /// From when all are ready until the host has counted the result.
    pub round: Option<Lineup>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Member {
    pub key: PublicKey,
    pub name: String,
}

/// A seat of the next round.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Place {
    /// Nobody for a bot, which the host runs.
    pub member: Option<MemberId>,
    pub entrant: Entrant,
    pub matches_won: u32,
}

/// All that one round is made from, besides the variant and its mode.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Lineup {
    pub number: u32,
    pub terms: Terms,
    /// One for each seat.
    pub owners: Vec<Owner>,
    /// The number behind each seat's commitment; empty until the host has them all.
    pub reveals: Vec<Hash>,
}

/// The member who writes a seat's log.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Owner {
    pub key: PublicKey,
    pub commitment: Hash,
    pub handling: String,
}

pub fn commitment_to(number: &Hash) -> Hash {
    hash("commitment", number)
}

impl Lineup {
    /// Names all that is settled before any number is shown.
    pub fn tag(&self) -> Hash {
        hash("lineup", &(self.number, &self.terms, &self.owners))
    }

    pub fn has_begun(&self) -> bool {
        !self.reveals.is_empty()
    }

    pub fn seed(&self) -> u64 {
        u64::from_le_bytes(first_bytes(&hash("seed", &self.reveals))) & LARGEST_COUNT
    }

    /// Whether this member writes a log, its own or a bot's.
    pub fn has_owner(&self, member: MemberId) -> bool {
        self.owners.iter().any(|owner| owner.key.id() == member)
    }

    /// The seat in which this member plays in person.
    pub fn seat_of(&self, member: MemberId) -> Option<usize> {
        let mut seats = self.owners.iter().zip(&self.terms.entrants);
        seats.position(|(owner, entrant)| owner.key.id() == member && entrant.strength.is_none())
    }

    /// The seat that a place of the plan has in this round. Places move up as members leave.
    pub fn seat_for(&self, place: &Place) -> Option<usize> {
        let bot_seat = || self.terms.entrants.iter().position(|entrant| entrant.name == place.entrant.name);
        place.member.map_or_else(bot_seat, |member| self.seat_of(member))
    }

    fn is_sound(&self) -> bool {
        let commitments = self.owners.iter().map(|owner| owner.commitment);
        self.terms.check().is_ok()
            && self.terms.entrants.iter().all(is_entrant)
            && self.owners.len() == self.terms.entrants.len()
            && self.owners.iter().all(|owner| owner.handling.len() <= MAX_HANDLING_BYTES)
            && (!self.has_begun() || self.reveals.iter().map(commitment_to).eq(commitments))
    }
}

impl Plan {
    pub(super) fn new(founder: Member, variant: Label, mode: &str) -> Plan {
        let id = founder.key.id();
        Plan {
            edition: Edition::default(),
            host: id,
            founder: id,
            places: vec![Place { member: Some(id), entrant: Entrant::new(&founder.name, 0), matches_won: 0 }],
            members: vec![founder],
            removed: Vec::new(),
            is_locked: false,
            variant,
            mode: mode.to_owned(),
            contest: Contest::Battle,
            first_to: 2,
            next_round: 0,
            round: None,
        }
    }

    pub fn member(&self, id: MemberId) -> Option<&Member> {
        self.members.iter().find(|member| member.key.id() == id)
    }

    pub fn place_of(&self, id: MemberId) -> Option<usize> {
        self.places.iter().position(|place| place.member == Some(id))
    }

    pub fn spectators(&self) -> impl Iterator<Item = &Member> {
        self.members.iter().filter(|member| self.place_of(member.key.id()).is_none())
    }

    pub fn has_free_seat(&self) -> bool {
        self.places.len() < MAX_SEATS
    }

    pub(super) fn has_room_to_watch(&self) -> bool {
        self.spectators().count() < MAX_SPECTATORS
    }

    pub fn terms(&self) -> Terms {
        let entrants = self.places.iter().map(|place| place.entrant.clone()).collect();
        Terms { contest: self.contest, first_to: self.first_to, entrants }
    }

    /// Of two hosts' plans, the one that ranks higher stands.
    pub(super) fn rank(&self) -> (u32, Reverse<MemberId>, u32) {
        (self.edition.term, Reverse(self.host), self.edition.revision)
    }

    /// Gives a seat, in a team of its own.
    pub(super) fn seat(&mut self, member: Option<MemberId>, name: &str, strength: Option<u8>) {
        let is_free = |team: &u8| self.places.iter().all(|place| place.entrant.team != *team);
        if let Some(team) = (0..MAX_SEATS as u8).find(is_free).filter(|_| self.has_free_seat()) {
            let entrant = Entrant { strength, ..Entrant::new(name, team) };
            self.places.push(Place { member, entrant, matches_won: 0 });
        }
    }

    pub fn add_bot(&mut self, strength: u8) {
        if let Some(rival) = rivals().get(usize::from(strength).wrapping_sub(1)) {
            self.seat(None, &self.unique_name(&clean_name(&rival.name), None), Some(strength));
        }
    }

    pub(super) fn drop_member(&mut self, id: MemberId) {
        self.members.retain(|member| member.key.id() != id);
        self.places.retain(|place| place.member != Some(id));
    }

    /// Sends a member away for good.
    pub fn remove(&mut self, id: MemberId) {
        self.drop_member(id);
        self.removed.insert(0, id);
        self.removed.truncate(MAX_REMOVED);
    }

    /// `name`, with a number if anyone but `owner` has it, so that nobody can pass for another.
    pub(super) fn unique_name(&self, name: &str, owner: Option<MemberId>) -> String {
        let members = self.members.iter().filter(|member| Some(member.key.id()) != owner).map(|member| &member.name);
        let bots = self.places.iter().filter(|place| place.member.is_none()).map(|place| &place.entrant.name);
        let taken: Vec<String> = members.chain(bots).map(|name| name.to_lowercase()).collect();
        let stem: String = name.chars().take(MAX_NAME_CHARACTERS - 3).collect();
        let numbered = (2..=taken.len() + 1).map(|number| format!("{} {number}", stem.trim_end()));
        let mut names = std::iter::once(name.to_owned()).chain(numbered);
        names.find(|name| !taken.contains(&name.to_lowercase())).unwrap_or(stem)
    }

    pub(super) fn is_sound(&self) -> bool {
        let is_place = |place: &Place| {
            let is_occupied = place.member.map_or(place.entrant.strength.is_some(), |id| self.member(id).is_some());
            is_occupied && is_entrant(&place.entrant)
        };
        self.places.len() <= MAX_SEATS
            && self.members.len() <= MAX_SEATS + MAX_SPECTATORS
            && self.removed.len() <= MAX_REMOVED
            && self.members.iter().all(|member| is_name(&member.name))
            && self.member(self.host).is_some()
            && self.places.iter().all(is_place)
            && self.variant.is_sound()
            && self.mode.len() <= MAX_MODE_BYTES
            && self.contest != Contest::Alongside
            && (1..=MAX_FIRST_TO).contains(&self.first_to)
            && self.round.iter().all(|lineup| lineup.is_sound() && lineup.number < self.next_round)
    }
}

fn is_entrant(entrant: &Entrant) -> bool {
    is_name(&entrant.name)
        && entrant.is_sound()
        && entrant.wins <= MAX_FIRST_TO
        && entrant.strength.is_none_or(|strength| (1..=rivals().len()).contains(&strength.into()))
}

/// A name as others see it: short, on one line, and without marks that hide text or turn it around.
pub fn clean_name(typed: &str) -> String {
    let is_unseen = |letter: char| {
        matches!(letter, '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}')
            || matches!(letter, '\u{2060}'..='\u{206f}' | '\u{feff}')
            || (letter.is_control() && !letter.is_whitespace())
    };
    let seen: String = typed.chars().filter(|letter| !is_unseen(*letter)).collect();
    let words = seen.split_whitespace().collect::<Vec<_>>().join(" ");
    words.chars().take(MAX_NAME_CHARACTERS).collect::<String>().trim_end().to_owned()
}

pub(super) fn is_name(name: &str) -> bool {
    !name.is_empty() && clean_name(name) == name
}
