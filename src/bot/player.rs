//! The bot: it plays a game of its own and hands out the inputs that it made.

use super::hands::Hands;
use super::plan::Plan;
use super::steering::{Steering, figure_of};
use super::{Work, slice_of_work};
use crate::engine::{Game, Phase};
use crate::model::{Input, LARGEST_COUNT, Tick};

pub const PRESSES_A_SECOND: u32 = 20;

/// What beginning or carrying out a decision counts as.
const CHANGE_OF_THOUGHT: Work = 30;

enum Thought {
    Nothing,
    Piece(Box<Plan>),
    Figure(Box<Steering>),
}

pub struct Bot {
    hands: Hands,
    thought: Thought,
    inputs: Vec<Input>,
}

impl Bot {
    /// Takes over a game, new or under way.
    pub fn new(game: Game, presses_a_second: u32) -> Bot {
        let mut hands = Hands::new(game, presses_a_second);
        Bot { inputs: std::mem::take(&mut hands.inputs), hands, thought: Thought::Nothing }
    }

    /// As far as the bot has played. Its time stands still while the bot thinks, and it keeps no events.
    pub fn game(&self) -> &Game {
        &self.hands.game
    }

    /// The inputs made since this was last called. On a copy of the game that it took over, they play the same game.
    pub fn take_inputs(&mut self) -> Vec<Input> {
        std::mem::take(&mut self.inputs)
    }

    /// Plays to the end of the game, or until that many pieces have locked.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn play(&mut self, most_pieces: u64) {
        while self.think(most_pieces) {}
    }

    /// One slice of [`Bot::play`], short enough for a frame. Returns false once there is nothing left to do.
    pub fn think(&mut self, most_pieces: u64) -> bool {
        let mut work_left = slice_of_work(self.game().rules());
        // With neither drop key and next to no gravity, the clock itself can run out.
        let has_time = |game: &Game| game.ending().is_none() && game.tick() < LARGEST_COUNT as Tick / 2;
        while has_time(self.game()) && self.game().tally().pieces < most_pieces {
            if work_left == 0 {
                return true;
            }
            work_left = work_left.saturating_sub(self.step());
        }
        false
    }

    fn step(&mut self) -> Work {
        let hands = &mut self.hands;
        match &mut self.thought {
            Thought::Nothing => self.thought = next_thought(hands),
            Thought::Piece(plan) => {
                if let Some(work) = plan.step() {
                    return work;
                }
                for stroke in plan.choice().map_or(&[][..], |route| &route.strokes) {
                    hands.perform(*stroke, &plan.reach.terrain);
                }
                hands.lock();
                self.thought = Thought::Nothing;
            }
            Thought::Figure(steering) => {
                if let Some(work) = steering.step(hands) {
                    return work;
                }
                steering.finish(hands);
                self.thought = Thought::Nothing;
            }
        }
        self.inputs.append(&mut hands.inputs);
        CHANGE_OF_THOUGHT
    }
}

fn next_thought(hands: &mut Hands) -> Thought {
    hands.wait_for(&|game| !matches!(game.phase(), Phase::Clearing { power: Some(_), .. }));
    if let Some(figure) = figure_of(&hands.game) {
        Thought::Figure(Box::new(Steering::new(hands, figure)))
    } else if let Some(plan) = Plan::new(hands) {
        Thought::Piece(Box::new(plan))
    } else {
        // No piece will come: time runs out first, or it has no room.
        hands.wait_for(&|_| false);
        Thought::Nothing
    }
}
