//! Changing to another set of rules in the middle of a game.

use super::dealing::Dealer;
use super::garbage::GarbageSource;
use super::scattering::work_of_laying;
use super::{Dealt, EventKind, Game, Phase, Setup};
use crate::model::Well;
use crate::tuning::Rules;
use crate::tuning::tables::When;
use std::rc::Rc;

/// The tables that a piece in play or in the queue is made from.
const PIECE_TABLES: [&str; 4] = ["pieceKinds", "pieceScale", "colors", "crystalKinds"];

#[derive(Clone)]
pub(super) struct Staging {
    /// The mode's own, which every stage lies over.
    mode_rules: Rc<Rules>,
    /// Rises with each stage, so that a new deal is another, but the same at every seat.
    seed: u64,
}

impl Staging {
    pub fn new(mode_rules: Rc<Rules>, seed: u64) -> Staging {
        Staging { mode_rules, seed }
    }
}

impl Game {
    /// The rules that the game began with, whatever stage it has reached.
    pub fn mode_rules(&self) -> &Rc<Rules> {
        &self.staging.mode_rules
    }

    /// Whether the well and the pieces are still those of the mode, so that a new game could start where this one stands.
    pub fn has_modes_shapes(&self) -> bool {
        let mut tables = PIECE_TABLES.into_iter().chain(["wellLayout", "powers"]);
        Rc::ptr_eq(&self.rules, self.mode_rules())
            || tables.all(|table| self.rules.plays_alike(self.mode_rules(), table))
    }

    /// An empty key returns to the mode's own rules. Nothing happens while laying out wells has used up its ration.
    pub(super) fn begin_stage(&mut self, key: &str) {
        let now = self.milliseconds();
        if !self.reacting.ration.can_lay_out(now) {
            return;
        }
        let mode_rules = self.staging.mode_rules.clone();
        let stage = mode_rules.tables.stages.get(key);
        let old = std::mem::replace(&mut self.rules, mode_rules.for_stage(key).unwrap_or_else(|| mode_rules.clone()));
        let (rules, kept_well) = (self.rules.clone(), stage.is_none_or(|stage| stage.keeps_well));
        self.staging.seed = self.staging.seed.wrapping_add(1);

        let is_resized = !rules.plays_alike(&old, "wellLayout");
        let has_other_pieces = PIECE_TABLES.iter().any(|table| !rules.plays_alike(&old, table));
        let pause = stage.map_or(0, |stage| stage.pause.ticks);
        if !kept_well || is_resized || has_other_pieces || pause > 0 {
            self.withdraw_piece();
        } else if let Some(piece) = self.piece().filter(|_| lock_rule_differs(&rules, &old)) {
            self.begin_falling(piece);
        }
        if pause > 0 {
            self.phase = Phase::Entry(self.wait(pause));
        }
        let restarts_puzzle = !kept_well && !rules.tables.queue.fixed.is_empty();
        if has_other_pieces || restarts_puzzle || !rules.plays_alike(&old, "queue") {
            (self.dealer, self.hold) = Dealer::new(&rules, &Setup { seed: self.staging.seed, ..Setup::default() });
        }
        self.dealer.fill_previews(&rules);
        self.hold = self.hold.filter(|_| rules.has_hold);
        if is_resized || !rules.plays_alike(&old, "garbage") {
            self.garbage = GarbageSource::new(self.staging.seed);
        }
        self.set_level(self.level());
        if !kept_well {
            let work = self.lay_starting_well();
            self.reacting.ration.spend_on_layout(work);
        } else if is_resized {
            self.resize_well();
            self.reacting.ration.spend_on_layout(work_of_laying(&self.well));
        }
        self.reacting.begin_stage(&rules, self.tick);
        let name = self.filled_in(stage.map_or("", |stage| &stage.name));
        self.report(EventKind::Stage { key: key.to_owned(), name, kept_well: kept_well && !is_resized });
        self.fire(When::Stage);
    }

    /// Puts the piece in play back at the front of the queue, from where it appears again.
    pub(super) fn withdraw_piece(&mut self) {
        if let Some(piece) = self.piece() {
            self.return_to_queue(Dealt::of(piece));
        }
    }

    pub(super) fn return_to_queue(&mut self, dealt: Dealt) {
        self.dealer.put_back(dealt);
        self.phase = Phase::Entry(self.wait(0));
    }

    /// The stack keeps its place from the bottom left, less what has no room.
    fn resize_well(&mut self) {
        let layout = &self.rules.tables.well_layout;
        let old = std::mem::replace(&mut self.well, Well::new(layout.columns, layout.rows));
        for (point, cell) in old.crystals() {
            self.well.set(point, Some(cell));
        }
    }
}

fn lock_rule_differs(first: &Rules, second: &Rules) -> bool {
    first.tables.logic.piece_gravity.lock_rule != second.tables.logic.piece_gravity.lock_rule
}
