//! Deciding on one piece, for the bot itself or as a hint.

use super::hands::Hands;
use super::lookahead::Lookahead;
use super::reach::{Reach, Route};
use super::{PRESSES_A_SECOND, Work, slice_of_work};
use crate::engine::Game;
use crate::model::{Piece, Tick};

pub struct Plan {
    pub reach: Reach,
    lookahead: Lookahead,
    offered: usize,
    spawned_at: Tick,
}

impl Plan {
    /// For the piece in play, or else the next. Nothing if the game ends before that.
    pub fn new(hands: &Hands) -> Option<Plan> {
        let mut spawned = hands.clone();
        spawned.wait_for(&|game| game.piece().is_some()).then(|| Plan {
            reach: Reach::new(hands, &spawned),
            lookahead: Lookahead::new(&spawned),
            offered: 0,
            spawned_at: spawned.game.tick(),
        })
    }

    /// Thinks a little further. Nothing once the choice is made.
    pub fn step(&mut self) -> Option<Work> {
        if let Some(work) = self.reach.step() {
            return Some(work);
        }
        let Some(route) = self.reach.placements.get(self.offered) else { return self.lookahead.step() };
        let milliseconds = self.reach.terrain.rules.pace.milliseconds(route.ends_at - self.spawned_at);
        self.lookahead.offer(self.offered, route, milliseconds);
        self.offered += 1;
        Some(1)
    }

    pub fn choice(&self) -> Option<&Route> {
        self.reach.placements.get(self.lookahead.best)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Advice {
    /// Where to lock.
    pub piece: Piece,
    /// `piece` is the one that a hold brings in.
    pub uses_hold: bool,
}

/// The bot's choice for the piece that someone else is playing.
pub struct Hint(Plan);

impl Hint {
    /// Nothing between pieces.
    pub fn new(game: &Game) -> Option<Hint> {
        game.piece()?;
        Plan::new(&Hands::new(game.clone(), PRESSES_A_SECOND)).map(Hint)
    }

    /// Thinks for one slice, and gives the advice once there is one.
    pub fn think(&mut self) -> Option<Advice> {
        let mut work_left = slice_of_work(&self.0.reach.terrain.rules);
        while let Some(work) = self.0.step() {
            work_left = work_left.checked_sub(work)?;
        }
        self.0.choice().map(|route| Advice { piece: route.piece, uses_hold: route.uses_hold })
    }
}
