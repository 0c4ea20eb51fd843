//! What a game may spend on its triggers, so that no tables can hold up a tick or a frame.
//!
//! Work is counted, never timed, so every machine drops the same effects. One unit is about one term of a formula.

use crate::model::Tick;

/// What one tick may spend on triggers. The rest is dropped.
const WORK_A_TICK: usize = 20_000;
/// Laying out a large well costs more than a whole tick may, so it draws on a store that fills with the game's time.
const LAYOUT_STORE: i64 = 2_000_000;
const LAYOUT_WORK_A_MILLISECOND: i64 = 2000;
const WORK_OF_A_STEP: u64 = 200;

#[derive(Clone, Default)]
pub(super) struct Ration {
    tick: Tick,
    spent_in_tick: usize,
    /// How far the store is from full, and the millisecond at which that was so.
    layout_debt: i64,
    layout_at: u64,
    total: u64,
}

impl Ration {
    /// Counts work against this tick, and returns whether there was any left.
    pub fn spend(&mut self, tick: Tick, work: usize) -> bool {
        if std::mem::replace(&mut self.tick, tick) != tick {
            self.spent_in_tick = 0;
        }
        let was_left = self.spent_in_tick < WORK_A_TICK;
        self.spent_in_tick = self.spent_in_tick.saturating_add(work);
        if was_left {
            self.count(work);
        }
        was_left
    }

    /// For work that the tick's limit already bounds, but that whoever runs many ticks must know of.
    pub fn count(&mut self, work: usize) {
        self.total += work as u64;
    }

    /// Whether the store holds anything at this millisecond of the game.
    pub fn can_lay_out(&mut self, now: u64) -> bool {
        let passed = now.saturating_sub(std::mem::replace(&mut self.layout_at, now));
        self.layout_debt = (self.layout_debt - (passed as i64).saturating_mul(LAYOUT_WORK_A_MILLISECOND)).max(0);
        self.layout_debt < LAYOUT_STORE
    }

    pub fn spend_on_layout(&mut self, work: usize) {
        self.layout_debt += work as i64;
        self.count(work);
    }

    /// All that has been spent, as so many steps of a plain game.
    pub fn steps(&self) -> u64 {
        self.total / WORK_OF_A_STEP
    }
}
