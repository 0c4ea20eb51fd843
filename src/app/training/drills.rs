//! The trainer: it deals a drill, outlines it, begins again after a misdrop, and keeps the rate.

use super::Lesson;
use super::fumen_book::standard_rules;
use crate::app::{App, Cue, MenuSound, Session, Store};
use crate::encoding::crc32;
use crate::engine::Setup;
use crate::model::{Piece, Point};
use crate::training::{Attempt, Drill, Outline, Verdict, openers};
use crate::tuning::{Faults, Rules};
use serde::{Deserialize, Serialize};
use std::rc::Rc;

const PREFIX: &str = "drill:";
const VERSION: u32 = 1;
/// After this many more successes than misdrops, the outlines are gone.
const FULL_MASTERY: u32 = 5;
/// Long enough to see the last piece land, and what it cleared.
const MILLISECONDS_AFTER_MISDROP: f64 = 600.0;
const MILLISECONDS_AFTER_BUILDING: f64 = 1400.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct DrillRecord {
    pub tries: u32,
    pub built: u32,
    /// It rises with each success and falls with each misdrop.
    pub mastery: u32,
}

impl DrillRecord {
    pub fn load(store: &Store, drill: &Drill) -> DrillRecord {
        store.load(&format!("{PREFIX}{}", drill.id), VERSION).unwrap_or_default()
    }

    /// Counts on from what is stored now, since another tab may have the same drill.
    fn count(store: &Store, drill: &Drill, is_built: bool) -> DrillRecord {
        let old = DrillRecord::load(store, drill);
        let record = DrillRecord {
            tries: old.tries.saturating_add(1),
            built: old.built.saturating_add(is_built.into()),
            mastery: old.mastery.saturating_add_signed(if is_built { 1 } else { -1 }).min(FULL_MASTERY),
        };
        store.write(&format!("{PREFIX}{}", drill.id), VERSION, &record);
        record
    }
}

pub struct DrillRun {
    pub drill: Drill,
    pub record: DrillRecord,
    attempt: Attempt,
    /// How the attempt ended, and the real time at which the next begins.
    pub ending: Option<(Verdict, f64)>,
}

impl DrillRun {
    pub(super) fn outlines(&self) -> Vec<(Outline, f32)> {
        // After a misdrop they show in full, to say where the piece should have gone.
        let mastery = if self.ending.is_some() { 0 } else { self.record.mastery.min(FULL_MASTERY) };
        let strength = 1.0 - mastery as f32 / FULL_MASTERY as f32;
        self.attempt.outlines().iter().filter(|_| strength > 0.0).map(|outline| (outline.clone(), strength)).collect()
    }

    pub(in crate::app) fn follow(&mut self, rules: &Rules, piece: Piece, store: &Store, now: f64) {
        if self.ending.is_some() {
            return;
        }
        let verdict = self.attempt.place(piece.kind, &rules.cells(&piece).collect::<Vec<Point>>());
        let wait = match verdict {
            Verdict::Right => return,
            Verdict::Built => MILLISECONDS_AFTER_BUILDING,
            Verdict::Misdrop => MILLISECONDS_AFTER_MISDROP,
        };
        self.record = DrillRecord::count(store, &self.drill, verdict == Verdict::Built);
        self.ending = Some((verdict, now + wait));
    }
}

impl Session {
    /// Its tries are neither saved nor kept as replays, and cannot be undone.
    pub fn is_drill(&self) -> bool {
        self.practice.as_ref().is_some_and(|practice| practice.lesson.drill.is_some())
    }
}

impl App {
    pub fn drill_run(&self) -> Option<&DrillRun> {
        self.practice()?.lesson.drill.as_ref()
    }

    pub fn opener_drills(&self) -> Vec<Drill> {
        standard_rules().map(|rules| openers(&rules)).unwrap_or_default()
    }

    pub fn drill_opener(&mut self, drill: Drill) {
        self.try_drill(standard_rules().map(|rules| (rules, drill)));
    }

    /// From the open page on.
    pub fn drill_fumen(&mut self) {
        let Some(book) = self.practice().and_then(|practice| practice.lesson.book.as_ref()) else { return };
        let (rules, id) =
            (self.rules_in_force().clone(), format!("{:08x}-{}", crc32(&[book.code.as_bytes()]), book.index));
        self.try_drill(Drill::of_pages(&rules, id, &book.pages[book.index..]).map(|drill| (rules, drill)));
    }

    pub fn mirror_drill(&mut self) {
        let rules = self.rules_in_force().clone();
        if let Some(drill) = self.drill_run().map(|run| run.drill.mirrored(&rules)) {
            self.try_drill(Ok((rules, drill)));
        }
    }

    pub(in crate::app) fn repeat_drill(&mut self) {
        if let Some(drill) = self.drill_run().map(|run| run.drill.clone()) {
            self.try_drill(Ok((self.rules_in_force().clone(), drill)));
        }
    }

    fn try_drill(&mut self, drill: Result<(Rc<Rules>, Drill), Faults>) {
        if let Err(faults) = drill.and_then(|(rules, drill)| self.begin_drill(rules, drill)) {
            if self.drill_run().is_some() {
                self.go_to_menu();
            }
            self.notify(&faults.to_string());
        }
    }

    fn begin_drill(&mut self, rules: Rc<Rules>, drill: Drill) -> Result<(), Faults> {
        let record = DrillRecord::load(&self.profile.store, &drill);
        let seed = (self.random_seed)();
        let (attempt, queue) = drill.attempt(&rules, seed)?;
        let setup = Setup { seed, queue, board: Some(drill.board.clone()), ..Setup::default() };
        let lesson = Lesson { drill: Some(DrillRun { drill, record, attempt, ending: None }), ..Lesson::default() };
        self.begin_lesson(self.own_start(rules, setup), lesson);
        Ok(())
    }

    pub(super) fn advance_drill(&mut self) {
        let ending = self.drill_run().and_then(|run| run.ending).filter(|_| self.screen().is_playing());
        if let Some((verdict, _)) = ending.filter(|(_, next_at)| self.now >= *next_at) {
            self.repeat_drill();
            self.cues.push(Cue::Menu(if verdict == Verdict::Built { MenuSound::Confirm } else { MenuSound::Back }));
        }
    }
}
