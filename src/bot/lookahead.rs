//! Choosing among the reachable placements: a beam search through the hold and the previews.

use super::Work;
use super::input_driver::InputDriver;
use super::judge::{Judge, Position, Score, WON};
use super::reach::Route;
use super::search::Search;
use super::style::Style;
use super::terrain::{Move, Terrain, key_for};
use crate::engine::Dealt;
use crate::model::{Action, Piece};
use crate::tuning::Rules;
use crate::tuning::tables::Twist;
use std::rc::Rc;

const MILLISECOND: Score = -1;

/// One way in which the next pieces could be played.
#[derive(Clone)]
struct BeamNode {
    /// Index of the route that it begins with.
    route: usize,
    position: Position,
    hold: Option<Dealt>,
    /// How many of the known pieces it has used.
    dealt: usize,
    /// The score of its placements, and that with the score of its stack.
    earned: Score,
    score: Score,
}

pub struct Lookahead {
    rules: Rc<Rules>,
    judge: Judge,
    moves: Vec<Move>,
    rows_a_press: i32,
    /// The piece in play, then the previews.
    known: Vec<Dealt>,
    can_hold: bool,
    width: usize,
    pieces_left: usize,
    root: BeamNode,
    /// The node being extended, with its next piece already taken, and the search for that piece's placements.
    parent: BeamNode,
    search: Option<Search>,
    waiting: Vec<(BeamNode, Dealt)>,
    /// The best nodes that are one piece longer, best first.
    beam: Vec<BeamNode>,
    scratch: Position,
    /// Index of the best route so far.
    pub best: Option<usize>,
}

impl Lookahead {
    /// `driver` has its piece in play.
    pub fn new(driver: &InputDriver, style: &Style) -> Lookahead {
        let (game, rows_a_press) = (&driver.game, driver.rows_a_press());
        let rules = game.rules();
        let in_play = game.piece().map(|piece| Dealt { mark: None, ..Dealt::of(piece) });
        let known: Vec<Dealt> = in_play.into_iter().chain(game.queue()).collect();
        let mut moves = Move::offered(rules, false);
        if moves.contains(&Move::Turn(Action::Clockwise)) {
            // Two quarter turns find nearly all that a half turn would.
            moves.retain(|step| *step != Move::Turn(Action::HalfTurn));
        }
        let judge = Judge::new(game, style, rows_a_press);
        let (width, depth) = judge.beam(style);
        let hold = game.hold().filter(|_| style.uses_hold);
        let root = BeamNode { route: 0, position: Position::of(game), hold, dealt: 0, earned: 0, score: 0 };
        Lookahead {
            rules: rules.clone(),
            judge,
            moves,
            rows_a_press,
            can_hold: style.uses_hold && rules.has_hold && key_for(rules, Action::Hold).is_some(),
            width,
            pieces_left: depth.min(known.len() + usize::from(hold.is_some())),
            known,
            parent: root.clone(),
            scratch: root.position.clone(),
            root,
            search: None,
            waiting: Vec::new(),
            beam: Vec::new(),
            best: None,
        }
    }

    /// Offers one placement of the piece in play. All come before the first step.
    pub fn offer(&mut self, index: usize, route: &Route, milliseconds: u64) -> Work {
        let Some((parent, _)) = self.take_piece(&self.root, route.uses_hold) else { return 1 };
        self.parent = BeamNode { route: index, earned: MILLISECOND * milliseconds.min(3000) as Score, ..parent };
        self.extend(route.piece, route.twist)
    }

    /// Looks at one more position of a coming piece. Nothing once [`Lookahead::best`] is final.
    pub fn step(&mut self) -> Option<Work> {
        if let Some(search) = &mut self.search {
            if let Some((piece, twist)) = search.twists.pop() {
                return Some(self.extend(piece, twist));
            }
            if let Some(index) = search.expand() {
                return Some(search.new_placement(index).map_or(1, |piece| self.extend(piece, Twist::None)));
            }
        }
        if let Some((parent, dealt)) = self.waiting.pop() {
            let terrain = Terrain::new(&self.rules, &parent.position.grid);
            let start = terrain.spawned(dealt.kind).map(|piece| Piece { letters: dealt.letters, ..piece });
            self.search = start.map(|start| Search::new(terrain, start, &self.moves, Move::Drop, self.rows_a_press));
            self.parent = parent;
        } else {
            self.deepen()?;
        }
        Some(1)
    }

    fn deepen(&mut self) -> Option<()> {
        let best = self.beam.first()?;
        self.best = Some(best.route);
        self.pieces_left = self.pieces_left.saturating_sub(1);
        let is_settled = best.score > WON / 2 || self.beam.iter().all(|node| node.route == best.route);
        if self.pieces_left == 0 || is_settled {
            return None;
        }
        for node in std::mem::take(&mut self.beam).iter().rev() {
            self.waiting.extend(self.take_piece(node, false));
            if self.can_hold && node.hold != self.known.get(node.dealt).copied() {
                self.waiting.extend(self.take_piece(node, true));
            }
        }
        Some(())
    }

    /// The piece that this node plays next, and the node with that piece gone from its hold or queue.
    fn take_piece(&self, node: &BeamNode, uses_hold: bool) -> Option<(BeamNode, Dealt)> {
        let mut node = node.clone();
        let mut deal = || {
            node.dealt += 1;
            self.known.get(node.dealt - 1).copied()
        };
        let next = deal();
        let piece = if uses_hold { std::mem::replace(&mut node.hold, next).or_else(deal) } else { next };
        Some((node, piece?))
    }

    /// Keeps the parent with this placement added, if that is among the best.
    fn extend(&mut self, piece: Piece, twist: Twist) -> Work {
        let (parent, position) = (&self.parent, &mut self.scratch);
        position.copy_from(&parent.position);
        let Some(gain) = self.judge.place(position, piece, twist) else {
            return 1 + self.judge.take_extra_work(&parent.position.grid);
        };
        let earned = parent.earned + gain;
        let coming = parent.hold.iter().chain(self.known.iter().skip(parent.dealt));
        let score = earned + self.judge.stack(position, coming.map(|dealt| dealt.kind));

        let rank = self.beam.partition_point(|other| other.score >= score);
        let is_same = |other: &BeamNode| other.hold == parent.hold && other.position.has_same_stack(position);
        if rank < self.width && !self.beam[..rank].iter().any(is_same) {
            self.beam.retain(|other| !is_same(other));
            self.beam.insert(rank, BeamNode { position: position.clone(), earned, score, ..*parent });
            self.beam.truncate(self.width);
        }
        1 + self.judge.take_extra_work(&parent.position.grid)
    }
}
