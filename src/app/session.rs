//! The match that the player is in, and what the app keeps beside it.

use super::hint::Hinting;
use super::journey::Counted;
use super::journey::feats::Feat;
use super::journey::teaching::Tip;
use super::practice::Practice;
use super::replay::live::Pacer;
use super::training::Study;
use super::unfinished::Saving;
use super::versus::Seated;
use crate::arena::{Match, Seat};
use crate::engine::Game;
use crate::replay::Log;
use crate::replay::scenario::Start;
use crate::training::Finesse;
use crate::tuning::Handling;
use crate::tuning::tables::BestBy;

pub struct Session {
    pub round: Match,
    pub finesse: Finesse,
    /// From the end of a game for one.
    pub study: Option<Box<Study>>,
    /// A restart deals the same pieces.
    pub keeps_seed: bool,
    pub is_new_best: bool,
    /// The number that its replay is stored under.
    pub kept_as: Option<u64>,
    pub pacer: Pacer,
    pub practice: Option<Practice>,
    /// Real time, once the match is over.
    pub ended_at: Option<f64>,
    pub hinting: Option<Hinting>,
    /// Empty unless several people play here.
    pub(super) seating: Vec<Seated>,
    /// Where bests under these rules are stored. Ask [`Session::best_key`] whether this game can set one.
    pub(super) best_key: String,
    /// In milliseconds, of those at the start and after each pause.
    pub(super) longest_countdown: f64,
    /// The countdown's latest number.
    pub(super) countdown_shown: Option<u32>,
    pub(super) handling_at_pause: Option<Handling>,
    pub(super) is_decided: bool,
    pub(super) saving: Saving,
    pub(super) counted_totals: Counted,
    /// What is being explained, and until which millisecond of the game.
    pub(super) tip: Option<(Tip, u64)>,
    /// The game is far enough along for its task and the names of gestures to leave a touch screen.
    pub is_under_way: bool,
    /// Those that this game has earned.
    pub new_feats: Vec<&'static Feat>,
}

impl Session {
    pub fn new(round: Match) -> Session {
        Session {
            round,
            finesse: Finesse::default(),
            study: None,
            keeps_seed: false,
            is_new_best: false,
            kept_as: None,
            pacer: Pacer::default(),
            practice: None,
            ended_at: None,
            hinting: None,
            seating: Vec::new(),
            best_key: String::new(),
            longest_countdown: 0.0,
            countdown_shown: None,
            handling_at_pause: None,
            is_decided: false,
            saving: Saving::default(),
            counted_totals: Counted::default(),
            tip: None,
            is_under_way: false,
            new_feats: Vec::new(),
        }
    }

    /// One player, with no countdown.
    pub fn solo(start: Start, now: f64) -> Session {
        Session::new(Match::solo(Seat::player(start), now, 0.0))
    }

    /// This and the next two are of the seat in focus.
    pub fn game(&self) -> &Game {
        self.round.game()
    }

    pub fn start(&self) -> &Start {
        self.round.seat().start()
    }

    pub fn log(&self) -> &Log {
        self.round.seat().log()
    }

    /// Against the clock or an opponent, a pause must not be time to think.
    pub fn is_timed(&self) -> bool {
        let mode = &self.start().rules.mode;
        mode.time_limit.seconds > 0.0 || mode.best_by() == BestBy::Fastest || self.round.is_versus()
    }
}
