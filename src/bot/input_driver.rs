//! A game, and hands that press its keys no faster than a given rate. A copy tries a press; the original makes it.

use super::Work;
use super::terrain::{Move, Terrain, key_for};
use crate::engine::{Game, Phase};
use crate::model::{Action, Input, Piece, Tick};
use crate::tuning::ROW;
use crate::tuning::tables::LockRule;

const FOR_EVER: Tick = Tick::MAX;
/// A quick timer beside next to no gravity would make one wait take millions of steps, and hold up a frame.
/// What triggers cost counts too.
const MAX_STEPS_A_WAIT: u64 = 2000;

/// One press, with the waiting that belongs to it.
#[derive(Clone, Copy, PartialEq)]
pub enum Keystroke {
    AwaitPiece,
    /// Down before the spawn: an early turn or hold, or a charged slide.
    Early(Action),
    Hold,
    Make(Move),
}

#[derive(Clone)]
pub struct InputDriver {
    pub game: Game,
    pub inputs: Vec<Input>,
    /// Ticks from one press to the next.
    pub gap: Tick,
    /// The first tick on which another key may go down.
    pub free_at: Tick,
}

impl InputDriver {
    /// Lets go of any key that someone else left down.
    pub fn new(game: Game, presses_a_second: u32) -> InputDriver {
        let gap = (game.rules().pace.ticks_per_second / f64::from(presses_a_second.max(1))).ceil() as Tick;
        let mut driver = InputDriver { game, inputs: Vec::new(), gap, free_at: 0 };
        for key in Action::ALL {
            if driver.game.is_down(*key) {
                driver.change(*key, false, driver.game.tick());
            }
        }
        driver.settle();
        driver
    }

    /// How many rows gravity takes a piece down between two presses.
    pub fn rows_a_press(&self) -> i32 {
        ((self.game.fall_speeds()[0] >> 20).saturating_mul(self.gap as u64) / (ROW >> 20)).min(100) as i32
    }

    /// Runs the game until `is_done`, or at most to `last`. Returns false if it ends, or a piece locks, first, or
    /// if the wait is too long.
    pub fn wait(&mut self, last: Tick, is_done: &dyn Fn(&Game) -> bool) -> bool {
        let pieces = self.game.tally().pieces;
        let goes_on = |game: &Game| game.tally().pieces == pieces && game.ending().is_none();
        let (mut steps, before) = (0, self.game.trigger_steps());
        while steps + self.game.trigger_steps() - before < MAX_STEPS_A_WAIT {
            if !goes_on(&self.game) || is_done(&self.game) || !self.game.step_toward(last) {
                return goes_on(&self.game);
            }
            self.game.take_events();
            steps += 1;
        }
        false
    }

    /// What triggers have cost since this was a copy of `earlier`.
    pub fn trigger_work_since(&self, earlier: &InputDriver) -> Work {
        (self.game.trigger_steps() - earlier.game.trigger_steps()) as Work
    }

    pub fn wait_for(&mut self, is_done: &dyn Fn(&Game) -> bool) -> bool {
        self.wait(FOR_EVER, is_done)
    }

    pub fn wait_until_free(&mut self) -> bool {
        self.wait_until_free_or(&|_| false)
    }

    pub fn wait_until_free_or(&mut self, is_done: &dyn Fn(&Game) -> bool) -> bool {
        self.wait(self.free_at - 1, is_done)
    }

    /// Returns false where the tables have no key for this.
    pub fn tap(&mut self, effect: Action) -> bool {
        self.hold_down(effect, FOR_EVER, &|_| true)
    }

    /// Holds the key until `is_done`, a lock or `last`. Returns false where the tables have no such key.
    pub fn hold_down(&mut self, effect: Action, last: Tick, is_done: &dyn Fn(&Game) -> bool) -> bool {
        let Some(key) = key_for(self.game.rules(), effect) else { return false };
        self.free_at = self.change(key, true, self.free_at) + self.gap;
        self.wait(last, is_done);
        self.change(key, false, self.free_at - self.gap);
        self.settle();
        true
    }

    /// Returns the tick on which the change counted, which is later than `tick` if that has passed.
    fn change(&mut self, action: Action, pressed: bool, tick: Tick) -> Tick {
        let input = self.game.input(Input { tick, action, pressed });
        self.inputs.push(input);
        input.tick
    }

    /// Completes the tick in which the last input takes effect.
    fn settle(&mut self) {
        let felt_at = self.inputs.last().map(|input| input.tick + self.game.handling().input_lag);
        self.game.run_to(felt_at.unwrap_or(self.game.tick()));
        self.game.take_events();
    }

    /// Returns whether the stroke worked and left the same piece, or the one swapped for it, in play.
    pub fn perform(&mut self, stroke: Keystroke, terrain: &Terrain) -> bool {
        let pieces = self.game.tally().pieces;
        let has_piece = |game: &Game| game.piece().is_some();
        let worked = match stroke {
            Keystroke::AwaitPiece => self.wait_for(&has_piece),
            _ if !self.wait_until_free() => false,
            Keystroke::Early(_) if has_piece(&self.game) => false,
            Keystroke::Early(Action::Left) => self.slide(-1, terrain),
            Keystroke::Early(Action::Right) => self.slide(1, terrain),
            Keystroke::Early(effect) => self.hold_down(effect, FOR_EVER, &has_piece),
            Keystroke::Hold => self.tap(Action::Hold),
            Keystroke::Make(Move::Slide(columns)) => self.slide(columns, terrain),
            Keystroke::Make(step @ (Move::Shift(_) | Move::Turn(_))) => self.tap(step.action()),
            Keystroke::Make(step) => self.game.piece().is_some_and(|piece| self.lower_to(terrain.after(piece, step))),
        };
        worked && self.game.tally().pieces == pieces && has_piece(&self.game)
    }

    /// Fails where auto-repeat is slower than tapping would be.
    fn slide(&mut self, columns: i32, terrain: &Terrain) -> bool {
        let (step, now) = (Move::Slide(columns), self.game.tick() + 1);
        let last = match self.game.phase() {
            Phase::Falling(falling) => {
                let end = terrain.after(falling.piece, step).unwrap_or(falling.piece);
                now + self.gap * Tick::from((end.at.column - falling.piece.at.column).abs() - 1)
            }
            Phase::Entry(wait) => wait.until + self.gap * Tick::from(terrain.grid.columns() / 2),
            _ => return false,
        };
        let has_stopped =
            |game: &Game| game.piece().is_some_and(|piece| !terrain.fits(terrain.shifted(piece, columns)));
        self.hold_down(step.action(), last, &has_stopped) && has_stopped(&self.game)
    }

    fn lower_to(&mut self, stop: Option<Piece>) -> bool {
        let Some(stop) = stop else { return false };
        let is_there = |game: &Game| game.piece().is_none_or(|piece| piece.at.row <= stop.at.row);
        let would_lock = self.game.rules().tables.logic.soft_drop_piece.locks;
        !would_lock && self.hold_down(Action::SoftDrop, FOR_EVER, &is_there) || self.wait_for(&is_there)
    }

    /// Locks the piece straight below where it is, by the quickest way that the tables offer.
    pub fn lock(&mut self) {
        let pieces = self.game.tally().pieces;
        let is_locked = |game: &Game| game.tally().pieces != pieces;
        let guard_ends = self.game.falling().map_or(0, |falling| falling.spawned_at + self.game.handling().drop_guard);
        // The drop guard may swallow the first hard drop.
        for _ in 0..2 {
            if !self.wait_until_free() || !self.tap(Action::HardDrop) || is_locked(&self.game) {
                break;
            }
            self.free_at = self.free_at.max(guard_ends);
        }
        if !is_locked(&self.game) && self.wait_until_free() {
            let logic = &self.game.rules().tables.logic;
            let hastens_lock = logic.soft_drop_piece.locks || logic.piece_gravity.lock_rule == LockRule::Gravity;
            let is_down = |game: &Game| !hastens_lock && game.falling().is_some_and(|falling| falling.is_resting);
            if !is_down(&self.game) {
                self.hold_down(Action::SoftDrop, FOR_EVER, &|game| is_locked(game) || is_down(game));
            }
        }
        self.wait_for(&is_locked);
    }
}
