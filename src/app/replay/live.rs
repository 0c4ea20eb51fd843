//! The figures that a player can choose to see while playing.

use crate::app::summary::pieces_a_second;
use crate::app::{App, Best, Section, Session};
use crate::encoding::grouped;
use crate::engine::Game;
use crate::replay::Playback;
use crate::tuning::schema::{Kind, choice, look, table};
use crate::tuning::tables::BestBy;
use std::rc::Rc;

choice! { FaultAnswer { Nothing = "nothing", Sound = "sound", Restart = "restart" } }

table! {
    LiveFigures {
        shows_pieces_a_second: bool = look("piecesASecond", Kind::Switch, "Show pieces a second").or("false");
        shows_keys_a_piece: bool = look("keysAPiece", Kind::Switch, "Show keys a piece").or("false");
        shows_pace: bool = look("paceAgainstBest", Kind::Switch, "Show the pace against your best").or("false");
        shows_faults: bool = look("finesseFaults", Kind::Switch, "Show finesse faults").or("false");
        on_fault: FaultAnswer = look("onFinesseFault", FaultAnswer::KIND, "At a finesse fault").or("\"nothing\"");
    }
}

pub const LIVE_FIGURES: Section = Section { key: "liveFigures", fields: LiveFigures::FIELDS };

/// The best's replay, played along unseen.
#[derive(Default)]
pub struct Pacer {
    has_looked: bool,
    best: Option<Playback>,
    /// The progress that `text` is about, in a race against the clock.
    progress: u64,
    text: String,
}

impl App {
    /// Labels and values for the stage. Decimals are never dropped, so that a changing figure keeps its width.
    pub fn live_figures(&self) -> Vec<(&'static str, String)> {
        let Some(session) = self.session() else { return Vec::new() };
        let (wanted, tally, mut rows) = (&self.profile.settings.live_figures, session.game().tally(), Vec::new());
        if wanted.shows_pieces_a_second {
            rows.push(("PIECES/S", format!("{:.2}", pieces_a_second(session.game()))));
        }
        if wanted.shows_keys_a_piece {
            rows.push(("KEYS/PIECE", format!("{:.2}", tally.presses as f64 / tally.pieces.max(1) as f64)));
        }
        if wanted.shows_pace && session.best_key().is_some() {
            rows.push(("VS BEST", if session.pacer.text.is_empty() { "-" } else { &session.pacer.text }.to_owned()));
        }
        if session.practice.as_ref().is_some_and(|practice| practice.coach.is_some()) {
            rows.push(("WASTED", grouped(session.finesse.wasted)));
        } else if wanted.shows_faults && !session.round.is_versus() {
            rows.push(("FAULTS", grouped(session.finesse.faults)));
        }
        rows
    }

    pub(in crate::app) fn follow_best(&mut self) {
        if self.profile.settings.live_figures.shows_pace {
            self.compare_with_best();
        }
    }

    fn compare_with_best(&mut self) {
        let Some(session) = self.session() else { return };
        let key = session.best_key().filter(|_| !session.pacer.has_looked);
        let found = key.map(|key| self.best_replay(key).ok().map(|replay| Playback::new(Rc::new(replay))));
        let Some(Session { pacer, round, .. }) = self.activity.session_mut() else { return };
        if let Some(best) = found {
            (pacer.has_looked, pacer.best) = (true, best);
        }
        pacer.compare(round.game());
    }
}

impl Pacer {
    /// Against the clock: the time lost or won on the way to the same progress. Else: the lead at the same time.
    fn compare(&mut self, game: &Game) {
        let Some(best) = &mut self.best else { return };
        let by = game.mode_rules().mode.best_by();
        if by == BestBy::Fastest {
            if std::mem::replace(&mut self.progress, progress(game)) < self.progress {
                while progress(&best.game) < self.progress && best.step_toward(best.replay.claim.tick) {
                    best.game.take_events();
                }
                self.text = seconds_apart(game.milliseconds(), best.game.milliseconds());
            }
        } else {
            best.run_to(game.tick());
            let measure = |game: &Game| Best::of(game).measure(by);
            let (own, other) = (measure(game), measure(&best.game));
            self.text = match by {
                BestBy::Longest => {
                    seconds_apart(game.milliseconds(), game.rules().pace.milliseconds(best.replay.claim.tick))
                }
                _ => format!("{}{}", sign(own, other), grouped(own.abs_diff(other))),
            };
        }
    }
}

/// The count that the mode's first goal is about.
fn progress(game: &Game) -> u64 {
    game.goals().iter().find(|(goal, _)| *goal > 0).map_or(game.tally().lines, |(_, count)| *count)
}

fn sign(own: u64, other: u64) -> char {
    if own < other { '-' } else { '+' }
}

fn seconds_apart(own: u64, other: u64) -> String {
    format!("{}{:.2} s", sign(own, other), own.abs_diff(other) as f64 / 1000.0)
}
