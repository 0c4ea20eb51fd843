//! A game's state, how it begins and ends, and what can be asked of it.

use super::chain::Chain;
use super::dealing::Dealer;
use super::garbage::GarbageSource;
use super::keys::Keys;
use super::levels::Levels;
use super::pending::Exchange;
use super::randomizer::Stream;
use super::resolving::Fall;
use super::stages::Staging;
use super::triggers::Reacting;
use super::{Dealt, Ending, Event, EventKind, Falling, Figure, Finish, Tally, TopOut, movement};
use crate::model::{Cell, Input, KindKey, Piece, Point, Rotation, Tick, Well, add_counts};
use crate::tuning::{Handling, Rules};
use oorandom::Rand32;
use std::collections::VecDeque;
use std::rc::Rc;

/// Early enough for any countdown. Ticks in which nothing happens cost nothing.
const EARLIEST: Tick = -(1 << 40);

/// How one game starts, besides its tables.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Setup {
    /// Counts only where the mode starts at a chosen level.
    pub level: u32,
    pub seed: u64,
    /// The bottom of the well, top row first, in place of the tables' starting well and garbage.
    pub board: Option<Vec<String>>,
    /// Crystals of the board that carry a power, each an index into the tables' powers.
    pub marks: Vec<(Point, u8)>,
    /// Kinds dealt first.
    pub queue: String,
    pub hold: Option<KindKey>,
    /// The letters of the crystals dealt first, the held piece's before the queue's.
    pub crystals: String,
    /// How many of the pieces that the tables and the seed deal are passed over, as having been dealt already.
    pub skipped: u64,
    /// Before the first spawn the board is treated as if a piece had just locked in it. That takes no time.
    pub resolves: bool,
    /// Where the first piece starts, in place of the spawn.
    pub piece: Option<(Rotation, Point)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Wait {
    pub from: Tick,
    pub until: Tick,
}

impl Wait {
    /// From 0 to 1.
    pub fn progress(self, tick: Tick) -> f64 {
        ((tick - self.from) as f64 / (self.until - self.from).max(1) as f64).clamp(0.0, 1.0)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Phase {
    /// Before a spawn. The countdown is the first.
    Entry(Wait),
    Falling(Falling),
    /// What matched is gone, and nothing has fallen yet. Where whole rows fall, they will close over `rows`.
    Clearing {
        wait: Wait,
        rows: u128,
    },
    /// The well already holds what falls where it lands. The longest fall takes the whole wait.
    Settling {
        wait: Wait,
        falls: Rc<[Fall]>,
    },
    /// The new garbage row is already in the well.
    Rising(Wait),
    Steering(Figure),
    Over(Ending),
}

/// How far a given board has been resolved before the first spawn.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Opening {
    Unresolved,
    Resolving,
    Over,
}

#[derive(Clone)]
pub struct Game {
    pub(super) rules: Rc<Rules>,
    pub(super) handling: Handling,
    pub(super) has_gravity: bool,
    pub(super) tick: Tick,
    /// The tick's timers have run, but not yet its auto-repeat and gravity, so it still takes inputs.
    pub(super) tick_is_open: bool,
    pub(super) lagging: VecDeque<Input>,
    pub(super) phase: Phase,
    pub(super) finished_by: Option<Finish>,
    pub(super) well: Well,
    pub(super) dealer: Dealer,
    pub(super) hold: Option<Dealt>,
    pub(super) hold_is_spent: bool,
    pub(super) first_place: Option<(Rotation, Point)>,
    pub(super) keys: Keys,
    pub(super) levels: Levels,
    pub(super) garbage: GarbageSource,
    pub(super) exchange: Exchange,
    pub(super) scattering: Rand32,
    pub(super) chain: Chain,
    pub(super) opening: Opening,
    pub(super) reacting: Reacting,
    pub(super) staging: Staging,
    pub(super) tally: Tally,
    /// The wait for the next piece, kept through whatever comes between the lock and it.
    pub(super) entry_ticks: Tick,
    pub(super) last_locked_by_itself: bool,
    /// The drop guard ignores a hard drop before this tick. A hold neither ends nor renews that.
    pub(super) hard_drop_from: Tick,
    pub(super) events: Vec<Event>,
}

impl Game {
    pub fn new(rules: Rc<Rules>, handling: Handling, setup: &Setup) -> Game {
        let layout = &rules.tables.well_layout;
        let (dealer, hold) = Dealer::new(&rules, setup);
        let mut game = Game {
            handling,
            has_gravity: true,
            tick: EARLIEST,
            tick_is_open: false,
            lagging: VecDeque::new(),
            phase: Phase::Entry(Wait { from: 0, until: 0 }),
            finished_by: None,
            well: Well::new(layout.columns, layout.rows),
            dealer,
            hold,
            hold_is_spent: false,
            first_place: setup.piece,
            keys: Keys::default(),
            levels: Levels::new(&rules, &handling, setup.level),
            garbage: GarbageSource::new(setup.seed),
            exchange: Exchange::new(setup.seed),
            scattering: Stream::Scatter.seeded(setup.seed),
            chain: Chain::none(),
            opening: if setup.resolves { Opening::Unresolved } else { Opening::Over },
            reacting: Reacting::new(&rules, setup.seed),
            staging: Staging::new(rules.clone(), setup.seed),
            tally: Tally::default(),
            entry_ticks: 0,
            last_locked_by_itself: false,
            hard_drop_from: 0,
            events: Vec::new(),
            rules,
        };
        match &setup.board {
            Some(board) => game.well.write_rows(board),
            None => _ = game.lay_starting_well(),
        }
        for (point, power) in &setup.marks {
            let marked = game.well.get(*point).map(|cell| Cell { power: Some(*power), ..cell });
            game.well.set(*point, marked);
        }
        game
    }

    pub fn rules(&self) -> &Rc<Rules> {
        &self.rules
    }

    pub fn handling(&self) -> &Handling {
        &self.handling
    }

    /// The latest tick that has begun: negative in the countdown, and the last one once the game is over.
    pub fn tick(&self) -> Tick {
        self.tick
    }

    pub fn milliseconds(&self) -> u64 {
        self.rules.pace.milliseconds(self.tick)
    }

    pub fn phase(&self) -> &Phase {
        &self.phase
    }

    pub fn ending(&self) -> Option<Ending> {
        if let Phase::Over(ending) = self.phase { Some(ending) } else { None }
    }

    /// Whether a goal ended the game, and not a limit, a loss or the player.
    pub fn goal_reached(&self) -> bool {
        self.finished_by == Some(Finish::Goal)
    }

    pub fn was_stopped(&self) -> bool {
        self.finished_by == Some(Finish::Stopped)
    }

    pub fn well(&self) -> &Well {
        &self.well
    }

    pub fn falling(&self) -> Option<&Falling> {
        if let Phase::Falling(falling) = &self.phase { Some(falling) } else { None }
    }

    pub fn piece(&self) -> Option<Piece> {
        self.falling().map(|falling| falling.piece)
    }

    /// Where the piece would land, if the tables show that.
    pub fn ghost(&self) -> Option<Piece> {
        let piece = self.piece().filter(|_| self.rules.tables.logic.show_piece_crystal.has_ghost.at(self.level()))?;
        Some(movement::dropped(&self.rules, self.well.grid(), piece))
    }

    pub fn hold(&self) -> Option<Dealt> {
        self.hold
    }

    pub fn hold_is_spent(&self) -> bool {
        self.hold_is_spent
    }

    /// What the previews show.
    pub fn queue(&self) -> impl Iterator<Item = Dealt> + '_ {
        self.dealer.upcoming().take(self.rules.previews)
    }

    pub fn level(&self) -> u32 {
        self.levels.level
    }

    pub fn tally(&self) -> &Tally {
        &self.tally
    }

    /// The events since this was last called.
    pub fn take_events(&mut self) -> std::vec::Drain<'_, Event> {
        self.events.drain(..)
    }

    /// Ends the game where it stands, as END GAME does.
    pub fn finish(&mut self) {
        self.finish_by(Finish::Stopped);
    }

    pub(super) fn win(&mut self) {
        self.finish_by(Finish::Goal);
    }

    pub(super) fn finish_by(&mut self, cause: Finish) {
        if self.ending().is_none() {
            self.finished_by = Some(cause);
            self.end(Ending::Finished);
        }
    }

    pub(super) fn report(&mut self, what: EventKind) {
        self.events.push(Event { tick: self.tick, what });
    }

    pub(super) fn wait(&self, ticks: Tick) -> Wait {
        Wait { from: self.tick, until: self.tick + if self.opening == Opening::Resolving { 0 } else { ticks } }
    }

    pub(super) fn end(&mut self, ending: Ending) {
        if let Phase::Clearing { rows, .. } = self.phase {
            self.settle(rows);
        }
        self.phase = Phase::Over(ending);
        self.report(EventKind::End(ending));
    }

    /// Returns whether play goes on: in an emptied well, or once a trigger has made room.
    pub(super) fn top_out(&mut self, cause: TopOut) -> bool {
        if self.react_to_top_out() || self.ending().is_some() {
            return self.ending().is_none();
        }
        if !self.rules.mode.fresh_start {
            self.end(Ending::ToppedOut(cause));
            return false;
        }
        self.well = Well::new(self.well.grid().columns(), self.well.grid().rows());
        self.tally.resets = add_counts(self.tally.resets, 1);
        self.tally.clears_in_a_row = 0;
        self.tally.last_clear_was_difficult = false;
        self.report(EventKind::FreshStart);
        true
    }
}
