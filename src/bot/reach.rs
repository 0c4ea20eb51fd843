//! The placements that the bot's hands can reach in time. Each press is tried on a copy of the game, so gravity,
//! delays and handling are the engine's own and every route found will work.

use super::Work;
use super::input_driver::{InputDriver, Keystroke};
use super::terrain::{Move, Terrain};
use crate::engine::{Falling, movement};
use crate::model::{Action, Piece, Tick};
use crate::tuning::tables::Twist;

const EARLY_KEYS: [Action; 5] =
    [Action::Hold, Action::Clockwise, Action::Counterclockwise, Action::Left, Action::Right];

/// Under triggers that are very costly, the search for one piece ends here and makes do with what it has found.
const MAX_TRIGGER_WORK: Work = 20_000;

#[derive(Clone)]
pub struct Route {
    pub strokes: Vec<Keystroke>,
    pub uses_hold: bool,
    /// Where a drop after the strokes locks the piece.
    pub piece: Piece,
    pub twist: Twist,
    pub ends_at: Tick,
}

pub struct Reach {
    /// The stack that the piece spawns over.
    pub terrain: Terrain,
    /// The quickest for each placement.
    pub placements: Vec<Route>,
    start: InputDriver,
    /// One for each position, the fewest strokes first. A copy of the game for each would take too much memory.
    routes: Vec<Route>,
    expanded: usize,
    moves: Vec<Move>,
    /// For each place, a bit for falling toward it, resting and resting twisted; then the same after a hold.
    seen: Vec<u8>,
    could_hold: bool,
    resets: u64,
    trigger_work: Work,
}

impl Reach {
    /// `spawned` is `start` once its piece is in play.
    pub fn new(start: &InputDriver, spawned: &InputDriver, may_hold: bool) -> Reach {
        let game = &spawned.game;
        let terrain = Terrain::new(game.rules(), game.well().grid());
        let mut moves = Move::offered(game.rules(), true);
        moves.push(Move::Sink);
        let mut reach = Reach {
            seen: vec![0; terrain.places()],
            terrain,
            placements: Vec::new(),
            start: start.clone(),
            routes: Vec::new(),
            expanded: 0,
            moves,
            could_hold: may_hold
                && game.swapped_in().is_some()
                && (game.hold().is_some() || game.queue().next().is_some()),
            resets: game.tally().resets,
            trigger_work: 0,
        };
        reach.try_stroke(start, &[], Keystroke::AwaitPiece);
        if reach.could_hold {
            reach.try_stroke(spawned, &[Keystroke::AwaitPiece], Keystroke::Hold);
        }
        // Early keys only matter in a race with gravity, and only a preview tells which to press.
        if start.rows_a_press() > 0 && start.game.queue().count() > usize::from(reach.could_hold) {
            for key in &EARLY_KEYS[usize::from(!reach.could_hold)..] {
                reach.try_stroke(start, &[], Keystroke::Early(*key));
            }
        }
        reach
    }

    /// Tries every stroke from one more position. Nothing once there is none left.
    pub fn step(&mut self) -> Option<Work> {
        let before = self.trigger_work;
        let route = self.routes.get(self.expanded).filter(|_| before < MAX_TRIGGER_WORK)?.clone();
        self.expanded += 1;
        Some(self.expand(route) + (self.trigger_work - before))
    }

    fn expand(&mut self, Route { strokes, uses_hold, .. }: Route) -> Work {
        let mut driver = self.start.clone();
        for stroke in &strokes {
            driver.perform(*stroke, &self.terrain);
        }
        let mut work = 4 + 2 * strokes.len() as Work;
        let is_free = driver.wait_until_free();
        self.trigger_work += driver.trigger_work_since(&self.start);
        let Some(piece) = driver.game.piece().filter(|piece| is_free && self.terrain.fits(*piece)) else { return work };
        for index in 0..self.moves.len() {
            let step = self.moves[index];
            let Some(moved) = self.terrain.after(piece, step) else { continue };
            let (place, mark) = self.mark_of(moved, uses_hold, Twist::None);
            let may_twist = matches!(step, Move::Turn(_))
                && self.terrain.rules.kind(piece.kind).table.can_twist
                && !self.terrain.fits(moved.moved(0, -1));
            if self.seen[place] & mark == 0 || may_twist {
                self.try_stroke(&driver, &strokes, Keystroke::Make(step));
                work += 3;
            }
        }
        work
    }

    /// A falling piece counts as the stop that it is falling toward, where the first to arrive has the most time.
    fn mark_of(&self, piece: Piece, uses_hold: bool, twist: Twist) -> (usize, u8) {
        let is_resting = !self.terrain.fits(piece.moved(0, -1));
        let stop = self.terrain.after(piece, Move::Sink).unwrap_or(piece);
        let bit = u8::from(is_resting) + u8::from(twist != Twist::None) + 3 * u8::from(uses_hold);
        (self.terrain.place_of(stop), 1 << bit)
    }

    fn try_stroke(&mut self, from: &InputDriver, before: &[Keystroke], stroke: Keystroke) {
        if self.trigger_work >= MAX_TRIGGER_WORK {
            return;
        }
        let mut driver = from.clone();
        let has_worked = driver.perform(stroke, &self.terrain);
        self.trigger_work += driver.trigger_work_since(from);
        if !has_worked || driver.game.tally().resets != self.resets {
            return;
        }
        let Some(&Falling { piece, last_turn, is_resting, .. }) = driver.game.falling() else { return };
        // A stage may have brought another well, or other pieces, on the way.
        if !self.terrain.fits(piece) {
            return;
        }
        let Terrain { rules, grid, .. } = &self.terrain;
        let twist = last_turn.filter(|_| is_resting).map_or(Twist::None, |turn| movement::twist_of(rules, grid, &turn));
        let uses_hold = self.could_hold && driver.game.hold_is_spent();
        let (place, mark) = self.mark_of(piece, uses_hold, twist);
        if self.seen[place] & mark != 0 {
            return;
        }
        self.seen[place] |= mark;

        let (strokes, piece) = ([before, &[stroke]].concat(), self.terrain.plainest(self.terrain.landing(piece)));
        let route = Route { strokes, uses_hold, piece, twist, ends_at: driver.game.tick() };
        let is_same = |known: &&mut Route| (known.piece, known.uses_hold, known.twist) == (piece, uses_hold, twist);
        match self.placements.iter_mut().find(is_same) {
            Some(known) if known.ends_at <= route.ends_at => {}
            Some(known) => *known = route.clone(),
            None => self.placements.push(route.clone()),
        }
        self.routes.push(route);
    }
}
