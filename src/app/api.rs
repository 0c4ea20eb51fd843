//! What the page's API reads and starts.

use super::App;
use super::sharing::pasted_variant;
use crate::replay::scenario::{Scenario, result_json};
use crate::share::VariantSource;
use crate::tuning::{Document, Faults, built_in, empty_object};
use serde_json::Value;

/// The variant that a call names: a patch, or as text a built-in id, a code or a link. None plays the one in force.
pub fn variant_in(fields: &Value) -> Result<Option<VariantSource>, Faults> {
    match &fields["variant"] {
        Value::Null => Ok(None),
        Value::String(text) => match built_in::IDS.iter().find(|id| *id == text) {
            Some(id) => Ok(Some(VariantSource::BuiltIn(id))),
            None => pasted_variant(text).map(Some),
        },
        patch => Ok(Some(VariantSource::Patch(patch.clone()))),
    }
}

impl App {
    /// A result without its events, and the screen.
    pub fn state_json(&self) -> Value {
        let mut state = self.match_in_hand().map_or_else(empty_object, |round| result_json(round.game()));
        if let Some(round) = self.match_in_hand().filter(|round| round.is_versus()) {
            state["match"] = round.result_json();
            state["match"]["you"] = round.focus.into();
        }
        if let Some(room) = self.room_json().filter(|_| state["match"].is_null() || self.online_round().is_some()) {
            state["match"] = room;
        }
        state["screen"] = self.screen().name().into();
        state
    }

    /// The tables that a call names, or else those in force.
    pub(super) fn variant_asked_for(&self, source: Option<&VariantSource>, patch: &Value) -> Result<Document, Faults> {
        source.map_or_else(|| Ok(self.variant.clone()), |source| self.site.base_for(source).patched(patch))
    }

    /// Starts a game from a scenario's fields. `patch` is that of their [`variant_in`], and for this game alone.
    pub fn start_from_json(
        &mut self,
        fields: &Value,
        source: Option<&VariantSource>,
        patch: &Value,
    ) -> Result<(), Faults> {
        let document = self.variant_asked_for(source, patch)?;
        let nothing = empty_object();
        let mut start = Scenario::read(if fields.is_null() { &nothing } else { fields }, &document)?.start;
        if fields["seed"].is_null() {
            start.setup.seed = (self.random_seed)();
        }
        if fields["handling"].is_null() {
            start.handling = self.handling_for(&start.rules);
        }
        self.begin(start, !fields["seed"].is_null());
        Ok(())
    }
}
