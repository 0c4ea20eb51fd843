//! Choosing among the reachable placements: a beam search through the hold and the previews.

use super::Work;
use super::hands::Hands;
use super::judge::{Judge, Worth};
use super::reach::Route;
use super::search::Search;
use super::terrain::{Move, Terrain, key_for};
use crate::model::{Action, Grid, KindKey, Piece};
use crate::tuning::Rules;
use crate::tuning::tables::Twist;
use std::rc::Rc;

/// How many futures are kept, and how many pieces each holds.
const USUAL_BEAM: (usize, usize) = (6, 3);
/// An all clear takes an exact fit of many pieces, and a narrow well leaves little choice for each.
const DEEP_BEAM: (usize, usize) = (32, 7);
const GOAL: Worth = 1 << 40;
const MILLISECOND: Worth = -1;

/// One way in which the next pieces could be played.
#[derive(Clone)]
struct Future {
    /// Index of the route that it begins with.
    route: usize,
    grid: Grid,
    hold: Option<KindKey>,
    /// How many of the known kinds it has used.
    dealt: usize,
    clears_in_a_row: u64,
    lines: u64,
    /// The worth of its placements, and that with the worth of its stack.
    earned: Worth,
    worth: Worth,
}

pub struct Lookahead {
    rules: Rc<Rules>,
    judge: Judge,
    moves: Vec<Move>,
    rows_a_press: i32,
    /// The piece in play, then the previews.
    known: Vec<KindKey>,
    can_hold: bool,
    width: usize,
    pieces_left: usize,
    /// The future being extended, with its next kind already taken, and the search for that kind's placements.
    parent: Future,
    search: Option<Search>,
    waiting: Vec<(Future, KindKey)>,
    /// The best futures that are one piece longer, best first.
    beam: Vec<Future>,
    scratch: Grid,
    /// Index of the best route so far.
    pub best: usize,
}

impl Lookahead {
    /// `hands` has its piece in play.
    pub fn new(hands: &Hands) -> Lookahead {
        let (game, rows_a_press) = (&hands.game, hands.rows_a_press());
        let (rules, grid, tally) = (game.rules(), game.well().grid(), game.tally());
        let mut known = Vec::from_iter(game.piece().map(|piece| piece.kind));
        known.extend(game.queue().map(|dealt| dealt.kind));
        let mut moves = Move::offered(rules, false);
        if moves.contains(&Move::Turn(Action::Clockwise)) {
            // Two quarter turns find nearly all that a half turn would.
            moves.retain(|step| *step != Move::Turn(Action::HalfTurn));
        }
        let judge = Judge::new(game, grid, rows_a_press);
        let (width, depth) = if judge.seeks_all_clear || grid.columns() < 6 { DEEP_BEAM } else { USUAL_BEAM };
        let hold = game.hold().map(|held| held.kind);
        Lookahead {
            rules: rules.clone(),
            judge,
            moves,
            rows_a_press,
            can_hold: rules.has_hold && key_for(rules, Action::Hold).is_some(),
            width,
            pieces_left: depth.min(known.len() + usize::from(hold.is_some())),
            known,
            parent: Future {
                route: 0,
                grid: grid.clone(),
                hold,
                dealt: 0,
                clears_in_a_row: tally.clears_in_a_row,
                lines: tally.lines,
                earned: 0,
                worth: 0,
            },
            search: None,
            waiting: Vec::new(),
            beam: Vec::new(),
            scratch: grid.clone(),
            best: 0,
        }
    }

    /// Offers one placement of the piece in play. All come before the first step.
    pub fn offer(&mut self, index: usize, route: &Route, milliseconds: u64) {
        let present = self.parent.clone();
        if let Some((parent, _)) = self.take_kind(&present, route.uses_hold) {
            self.parent = Future { route: index, earned: MILLISECOND * milliseconds.min(3000) as Worth, ..parent };
            self.extend(route.piece, route.twist);
        }
        self.parent = present;
    }

    /// Looks at one more position of a coming piece. Nothing once [`Lookahead::best`] is final.
    pub fn step(&mut self) -> Option<Work> {
        if let Some(search) = &mut self.search
            && let Some(index) = search.expand()
        {
            if let Some(piece) = search.new_placement(index) {
                self.extend(piece, Twist::None);
            }
        } else if let Some((parent, kind)) = self.waiting.pop() {
            let terrain = Terrain::new(&self.rules, &parent.grid);
            let start = terrain.spawned(kind);
            self.search = start.map(|start| Search::new(terrain, start, &self.moves, Move::Drop, self.rows_a_press));
            self.parent = parent;
        } else {
            self.deepen()?;
        }
        Some(1)
    }

    fn deepen(&mut self) -> Option<()> {
        let best = self.beam.first()?;
        self.best = best.route;
        self.pieces_left = self.pieces_left.saturating_sub(1);
        let is_settled = best.worth > GOAL / 2 || self.beam.iter().all(|future| future.route == best.route);
        if self.pieces_left == 0 || is_settled {
            return None;
        }
        for future in std::mem::take(&mut self.beam).iter().rev() {
            self.waiting.extend(self.take_kind(future, false));
            if self.can_hold && future.hold != self.known.get(future.dealt).copied() {
                self.waiting.extend(self.take_kind(future, true));
            }
        }
        Some(())
    }

    /// The kind that this future plays next, and the future with that kind gone from its hold or queue.
    fn take_kind(&self, future: &Future, uses_hold: bool) -> Option<(Future, KindKey)> {
        let mut future = future.clone();
        let mut deal = || {
            future.dealt += 1;
            self.known.get(future.dealt - 1).copied()
        };
        let next = deal();
        let kind = if uses_hold { std::mem::replace(&mut future.hold, next).or_else(deal) } else { next };
        Some((future, kind?))
    }

    /// Keeps the parent with this placement added, if that is among the best.
    fn extend(&mut self, piece: Piece, twist: Twist) {
        let (parent, grid, mode) = (&self.parent, &mut self.scratch, &self.rules.mode);
        let mut clears_in_a_row = parent.clears_in_a_row;
        grid.copy_from(&parent.grid);
        let Some((lines, gain)) = self.judge.place(&self.rules, grid, &mut clears_in_a_row, piece, twist) else {
            return;
        };
        let lines = parent.lines + u64::from(lines);
        let is_goal = (1..=lines).contains(&mode.goal_lines) || self.judge.seeks_all_clear && grid.height() == 0;
        let earned = parent.earned + gain + if is_goal { GOAL } else { 0 };
        let worth = earned + self.judge.stack(grid);

        let rank = self.beam.partition_point(|other| other.worth >= worth);
        let is_same = |other: &Future| other.hold == parent.hold && other.grid == *grid;
        if rank < self.width && !self.beam[..rank].iter().any(is_same) {
            self.beam.retain(|other| !is_same(other));
            self.beam.insert(rank, Future { grid: grid.clone(), clears_in_a_row, lines, earned, worth, ..*parent });
            self.beam.truncate(self.width);
        }
    }
}
