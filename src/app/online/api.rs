//! What the page's API does and reads in a room.

use crate::app::App;
use crate::net::Standing;
use crate::share::VariantSource;
use crate::tuning::Faults;
use serde_json::{Value, json};

impl App {
    /// `patch` is that of the fields' [`crate::app::variant_in`].
    pub fn host_from_json(
        &mut self,
        fields: &Value,
        source: Option<&VariantSource>,
        patch: &Value,
    ) -> Result<(), Faults> {
        let variant = self.variant_asked_for(source, patch)?;
        let mode = variant.rules(fields["mode"].as_str())?.mode_key.clone();
        self.host(&variant, &mode)
    }

    /// The invitation, once the room can be joined. Nothing while it is connecting.
    pub fn invitation_when_open(&self) -> Option<Result<Value, Faults>> {
        match &self.online.visit {
            Some(visit) => (visit.room.standing() == Standing::Inside).then(|| Ok(visit.offer.text.as_str().into())),
            None if self.online.fault.is_empty() => Some(Err(Faults::one("", "The player left the room"))),
            None => Some(Err(Faults::one("", &self.online.fault))),
        }
    }

    pub fn ready_from_api(&mut self) -> Result<(), Faults> {
        self.online.visit.as_ref().ok_or_else(|| Faults::one("", "There is no room to be ready in"))?;
        self.set_ready(true);
        Ok(())
    }

    /// The `match` of `state()`. In a round it has that round's seats, and in the lobby those of the next, each with
    /// its result in the last.
    pub(in crate::app) fn room_json(&self) -> Option<Value> {
        let visit = self.online.visit.as_ref()?;
        let (room, round) = (&visit.room, visit.room.round());
        let played = self.online_round().or(visit.parked.as_ref());
        let mut last = played.map_or(Value::Null, |played| played.result_json());
        // The last digests may yet void the round.
        if round.and_then(|round| round.ending()?.winning_team()).is_none() {
            last["winner"] = Value::Null;
        }
        if self.online_round().is_some() || visit.has_round_to_show() {
            last["you"] = json!(round?.own_seat());
            return Some(last);
        }
        let places = room.plan().map_or(&[][..], |plan| &plan.places);
        let last_seats: Vec<Option<usize>> = places.iter().map(|place| round?.lineup().seat_for(place)).collect();
        let seats = places.iter().zip(&last_seats).map(|(place, last_seat)| {
            let mut seat = last_seat.map_or(Value::Null, |seat| last["seats"][seat].clone());
            (seat["name"], seat["team"]) = (json!(place.entrant.name), json!(place.entrant.team));
            seat
        });
        let winner = last_seats.iter().position(|seat| seat.is_some_and(|seat| last["winner"] == seat));
        let you = room.plan().and_then(|plan| plan.place_of(room.id()));
        Some(json!({"you": you, "winner": winner, "seats": seats.collect::<Vec<_>>()}))
    }
}
