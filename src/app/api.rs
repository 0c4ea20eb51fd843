//! What the page's API reads and starts.

use super::App;
use crate::scenario::{Scenario, object, result_json};
use crate::tuning::Faults;
use serde_json::Value;

impl App {
    /// A result without its events, and the screen.
    pub fn state_json(&self) -> Value {
        let mut state = self.session.as_ref().map_or_else(|| object(&mut []), |session| result_json(&session.game));
        state["screen"] = self.screen().name().into();
        state
    }

    /// Starts a game from a scenario's fields. `patch` is for this game alone; `null` plays the variant in force.
    pub fn start_from_json(&mut self, fields: &Value, patch: &Value) -> Result<(), Faults> {
        let document = match patch {
            Value::Null => self.variant.clone(),
            _ if fields["variant"].is_string() => self.site.tables.patched(patch)?,
            _ => self.site.defaults.patched(patch)?,
        };
        let nothing = object(&mut []);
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
