//! The game beside the form, which the bot or the player plays under the draft's rules.

use crate::app::App;
use crate::arena::{Match, Seat};
use crate::bot::{Pilot, Skill};
use crate::editor::Editor;
use crate::engine::{Event, Game, Setup};
use crate::model::Action;
use crate::tuning::Rules;
use std::rc::Rc;

/// Slow enough to follow.
const PRESSES_A_SECOND: u32 = 5;
const REST_MILLISECONDS: f64 = 2000.0;

pub struct LiveWell {
    round: Match,
    /// Once the game is over.
    restarts_at: Option<f64>,
}

impl LiveWell {
    pub fn new(app: &App, rules: Rc<Rules>, setup: Setup, is_players: bool) -> LiveWell {
        let start = app.own_start(rules, Setup { seed: (app.random_seed)(), ..setup });
        let pilot = || Pilot::new(Skill::steady(app.bot_rate().min(PRESSES_A_SECOND)), 0);
        let seat = if is_players { Seat::player(start) } else { Seat::bot(start, pilot()) };
        let mut round = Match::solo(seat, app.now, 0.0);
        // The first piece shows at once, also while the well stands still.
        round.run_to(0);
        LiveWell { round, restarts_at: None }
    }

    pub fn game(&self) -> &Game {
        self.round.game()
    }

    pub fn is_players(&self) -> bool {
        self.round.seat().is_player()
    }

    pub fn restart(&mut self, app: &App) {
        *self = LiveWell::new(app, self.game().mode_rules().clone(), Setup::default(), self.is_players());
    }

    /// Changes who plays, and keeps the stack.
    pub fn hand_over(&mut self, app: &App, is_players: bool) {
        let rules = self.game().mode_rules().clone();
        let setup = Setup { board: self.stack_under(&rules), ..Setup::default() };
        *self = LiveWell::new(app, rules, setup, is_players);
    }

    /// Takes up the editor's rules if they have changed, and returns whether they had. A kind that is being drawn
    /// comes first.
    pub fn follow(&mut self, app: &App, editor: &Editor) -> bool {
        let playing = self.game().mode_rules();
        let is_new = |rules: &Rc<Rules>| rules.document != playing.document || rules.mode_key != playing.mode_key;
        let Some(rules) = editor.rules().filter(is_new) else { return false };
        let queue = editor.kind_on_show().filter(|key| rules.tables.piece_kinds.get(key).is_some()).unwrap_or_default();
        let setup = Setup { board: self.stack_under(&rules), queue, ..Setup::default() };
        *self = LiveWell::new(app, rules, setup, self.is_players());
        true
    }

    /// The stack stays through an edit that leaves it a fair start, so that a new colour shows on it at once.
    fn stack_under(&self, rules: &Rules) -> Option<Vec<String>> {
        let (old, new, rows) = (&self.game().mode_rules().tables, &rules.tables, self.game().well().to_rows());
        let stays = old.well_layout.columns == new.well_layout.columns
            && (1..=new.well_layout.visible_rows as usize / 2).contains(&rows.len())
            && new.starting_well.is_empty()
            && new.garbage.start_rows == 0
            && old.starting_well.is_empty()
            && self.game().mode_rules().kind_keys() == rules.kind_keys()
            && Rc::ptr_eq(self.game().rules(), self.game().mode_rules())
            && rows.iter().all(|row| row.contains('.'));
        stays.then_some(rows)
    }

    pub fn press(&mut self, action: Action, pressed: bool, stamp: f64) {
        self.round.press(0, action, pressed, stamp);
    }

    /// One frame. A game that is over starts again after a moment.
    pub fn advance(&mut self, app: &App) -> Vec<Event> {
        if self.game().ending().is_some() && *self.restarts_at.get_or_insert(app.now + REST_MILLISECONDS) <= app.now {
            self.restart(app);
        }
        self.round.advance(app.now);
        self.round.take_events().into_iter().map(|of_seat| of_seat.event).collect()
    }
}
