//! The game that the bot plays behind an idle title.

use super::{Activity, App, Cue, Screen};
use crate::arena::{Match, Seat};
use crate::bot::{Pilot, Skill};
use crate::engine::Setup;
use crate::replay::scenario::Start;
use crate::tuning::Handling;
use serde_json::Value;

const IDLE_MILLISECONDS: f64 = 10_000.0;
/// After this the plain title has its turn again.
const LONGEST_MILLISECONDS: f64 = 90_000.0;
const END_MILLISECONDS: f64 = 3000.0;
/// The pace of a good player, which the eye can follow.
const PRESSES_A_SECOND: u32 = 8;

#[derive(Default)]
pub struct Demo {
    round: Option<Box<Match>>,
    /// When the demo next begins or ends.
    changes_at: Option<f64>,
}

impl App {
    pub fn demo(&self) -> Option<&Match> {
        match &self.activity {
            Activity::Idle(demo) if self.screen() == Screen::Title => demo.round.as_deref(),
            _ => None,
        }
    }

    pub(super) fn advance_demo(&mut self) {
        // Someone who has the backdrop stand still does not want a game moving there either.
        let is_wanted = self.screen() == Screen::Title && self.display_settings().particles > 0.0;
        let (Activity::Idle(demo), now) = (&mut self.activity, self.now) else { return };
        if !is_wanted {
            self.needs_redraw |= std::mem::take(demo).round.is_some();
            return;
        }
        let changes_at = demo.changes_at.get_or_insert(now + IDLE_MILLISECONDS);
        match &mut demo.round {
            Some(round) if now < *changes_at => {
                round.advance(now);
                self.cues.extend(round.take_events().into_iter().map(Cue::from));
                if round.is_over() {
                    *changes_at = changes_at.min(now + END_MILLISECONDS);
                }
            }
            None if now < *changes_at => {}
            Some(_) => {
                *demo = Demo::default();
                self.refresh();
            }
            None => self.begin_demo(),
        }
    }

    fn begin_demo(&mut self) {
        let setup = Setup { seed: (self.random_seed)(), ..Setup::default() };
        let start =
            Start { rules: self.rules.clone(), handling: Handling::of_checked(&self.rules, &Value::Null), setup };
        let pilot = Pilot::new(Skill::steady(self.bot_rate().min(PRESSES_A_SECOND)), 0);
        let round = Some(Box::new(Match::solo(Seat::bot(start, pilot), self.now, 0.0)));
        self.activity = Activity::Idle(Demo { round, changes_at: Some(self.now + LONGEST_MILLISECONDS) });
        self.refresh();
    }
}
