//! The endless little game in which the player tries their handling, or warms up.

use super::HandlingForm;
use crate::app::App;
use crate::arena::{Match, Seat};
use crate::engine::{Event, Setup};
use crate::replay::scenario::Start;
use crate::tuning::{Rules, text};
use std::rc::Rc;

/// A low well has room for larger cells.
const LOW_WELL: &str = r#"{"wellLayout":{"visibleRows":12}}"#;

pub struct HandlingTrial {
    pub round: Match,
    /// Of the settings that the game was begun with.
    revision: u32,
}

impl HandlingTrial {
    pub fn new(app: &App) -> HandlingTrial {
        let rules = HandlingForm::of(app).rules;
        let patch = text::parse(LOW_WELL.as_bytes()).unwrap_or_default();
        let rules = rules.document.patched(&patch).and_then(|low| low.rules(Some(&rules.mode_key))).unwrap_or(rules);
        HandlingTrial::under(app, rules)
    }

    pub fn under(app: &App, rules: Rc<Rules>) -> HandlingTrial {
        let setup = Setup { seed: (app.random_seed)(), ..Setup::default() };
        let start = app.own_start(rules, setup);
        HandlingTrial { round: Match::solo(Seat::player(start), app.now, 0.0), revision: app.profile.settings.revision }
    }

    /// Plays the live keys up to the app's time. A changed handling or a finished game begins a new one.
    pub fn advance(&mut self, app: &mut App) -> Vec<Event> {
        let (start, mut handling) = (self.round.seat().start(), *self.round.game().handling());
        if std::mem::replace(&mut self.revision, app.profile.settings.revision) != app.profile.settings.revision {
            handling = app.handling_for(&start.rules);
        }
        if handling != start.handling || self.round.is_over() {
            self.round = Match::solo(Seat::player(Start { handling, ..start.clone() }), app.now, 0.0);
        }
        for (action, pressed, stamp) in app.take_live_keys() {
            self.round.press(0, action, pressed, if self.round.clock().is_running(stamp) { stamp } else { app.now });
        }
        self.round.advance(app.now);
        self.round.take_events().into_iter().map(|of_seat| of_seat.event).collect()
    }
}
