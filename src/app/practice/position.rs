//! A position of the player's own: a painted well, a set queue and hold, and its link.

use super::edits::Gesture;
use crate::app::training::Lesson;
use crate::app::{App, Session};
use crate::engine::{Game, Setup};
use crate::model::{Cell, GARBAGE, Point, Well};
use crate::replay::scenario::{MAX_SKIPPED, Start};
use crate::replay::{read_header_in_slices, write_header};
use crate::share::position::FORMAT;
use crate::training::{Pattern, mirrored_kind, mirrored_setup};
use crate::tuning::Faults;

/// What a position's code holds.
pub struct LinkedPosition {
    start: Start,
    has_gravity: bool,
}

impl LinkedPosition {
    pub async fn read_in_slices(code: &str) -> Result<LinkedPosition, Faults> {
        let content = FORMAT.unpack(code)?;
        let (gravity, header) = content.split_first().unwrap_or((&0, &[]));
        let start = read_header_in_slices(header).await;
        let start = start.map_err(|faults| Faults::one("", &format!("In this position: {faults}")))?;
        // A session asks for this as it begins, and the variant remembers it.
        start.rules.document.rules_key_in_slices(&start.rules.mode_key).await;
        Ok(LinkedPosition { start, has_gravity: *gravity != 0 })
    }
}

impl Session {
    /// Whether it is practice from a well that the player has made or been sent. A fumen can simply be opened again.
    pub(in crate::app) fn has_own_position(&self) -> bool {
        self.practice.as_ref().is_some_and(|practice| practice.lesson.book.is_none())
            && self.start().setup.board.is_some()
    }

    fn is_at_own_start(&self) -> bool {
        self.game().tick() < 0 && self.start().setup.board.is_some()
    }

    fn game_after_waits(&self) -> Game {
        let mut game = self.game().clone();
        game.skip_waits();
        game
    }

    /// The setup of a game that starts where this one stands.
    pub fn position(&self) -> Setup {
        if self.is_at_own_start() {
            return self.start().setup.clone();
        }
        let game = self.game_after_waits();
        // A queue that was set may reach further than the previews.
        let kinds = game.piece().map(|piece| piece.kind).into_iter().chain(game.known_queue());
        let setup = Setup {
            queue: kinds.map(char::from).collect(),
            crystals: game.known_crystals(),
            skipped: game.dealt_by_tables().min(MAX_SKIPPED),
            seed: self.start().setup.seed,
            ..Setup::default()
        };
        with_well(Setup { level: game.level(), hold: game.hold().map(|held| held.kind), ..setup }, game.well())
    }
}

fn with_well(setup: Setup, well: &Well) -> Setup {
    let marks = well.crystals().filter_map(|(point, cell)| Some((point, cell.power?))).collect();
    Setup { board: Some(well.to_rows()), marks, ..setup }
}

impl App {
    /// A game begins under its mode's own tables, which cannot hold another stage's well or pieces. The player is told so.
    fn start_at_position(&mut self) -> Option<Start> {
        let session = self.session()?;
        if session.is_at_own_start() || session.game_after_waits().has_modes_shapes() {
            return Some(Start { setup: session.position(), ..session.start().clone() });
        }
        self.notify(
            "This stage has another well or other pieces than the mode begins with, so it cannot be a position.",
        );
        None
    }

    fn set_position(&mut self, gesture: Option<Gesture>, change: impl Fn(Setup, &Game) -> Setup) {
        if self.practice().is_some()
            && let Some(start) = self.start_at_position()
        {
            self.begin_position(gesture, change(Setup { piece: None, ..start.setup.clone() }, &start.game()));
        }
    }

    /// Puts a new game in place of the one in hand, stopped before its first piece. A restart comes back to it.
    fn begin_position(&mut self, gesture: Option<Gesture>, setup: Setup) {
        self.put_on_record();
        let Some(session) = self.activity.session_mut().filter(|session| session.practice.is_some()) else { return };
        let start = Start { setup, handling: *session.game().handling(), ..session.start().clone() };
        session.begin_from(start, gesture, self.now);
        self.save_unfinished();
        self.refresh();
    }

    /// Fills a cell with the brush, or empties it.
    pub fn paint(&mut self, point: Point, fills: bool) {
        if let Some(practice) = self.practice_mut() {
            practice.edits.gesture = None;
        }
        self.paint_on(point, fills);
    }

    /// As part of the same stroke, which one undo takes back.
    pub fn paint_on(&mut self, point: Point, fills: bool) {
        let kind = self.practice().and_then(|practice| practice.brush).unwrap_or(GARBAGE);
        self.set_position(Some(Gesture::Stroke), |setup, game| {
            let mut well = game.well().clone();
            well.set(point, fills.then(|| Cell::new(kind, 0)));
            with_well(setup, &well)
        });
    }

    pub fn empty_well(&mut self) {
        self.set_position(None, |setup, _| Setup { board: Some(Vec::new()), marks: Vec::new(), ..setup });
    }

    pub fn set_hold(&mut self, hold: Option<u8>) {
        self.set_position(None, |setup, _| Setup { hold, crystals: String::new(), ..setup });
    }

    /// Takes plain kinds, or a pattern from which each try is dealt.
    pub fn set_queue(&mut self, typed: &str) -> Result<(), Faults> {
        let pattern = Pattern::read(typed, &self.rules_in_force().kind_keys())?;
        let queue = pattern.deal((self.random_seed)());
        self.set_position(Some(Gesture::Typing), |setup, _| Setup {
            queue: queue.clone(),
            crystals: String::new(),
            ..setup
        });
        if let Some(practice) = self.practice_mut() {
            practice.lesson.pattern = Some(pattern).filter(|pattern| !pattern.is_fixed());
        }
        Ok(())
    }

    pub fn mirror_position(&mut self) {
        let rules = self.rules_in_force().clone();
        self.set_position(None, |setup, _| mirrored_setup(&rules, &setup));
        if let Some(pattern) = self.practice_mut().and_then(|practice| practice.lesson.pattern.as_mut()) {
            *pattern = pattern.with_kinds(|kind| mirrored_kind(&rules, kind));
        }
    }

    /// Goes to a whole other position under the same rules, as a step that can be undone.
    pub(in crate::app) fn change_position(&mut self, setup: &Setup) {
        self.begin_position(None, setup.clone());
        self.open_practice_tools();
    }

    /// What follows `#p=` in a link.
    pub fn position_code(&mut self) -> Option<String> {
        let header = write_header(&self.start_at_position()?);
        Some(FORMAT.pack(&[&[u8::from(self.session()?.game().has_gravity())], &header[..]].concat()))
    }

    pub fn open_position(&mut self, LinkedPosition { start, has_gravity }: LinkedPosition) {
        self.open_start(Start { handling: self.handling_for(&start.rules), ..start }, has_gravity, Lesson::default());
    }

    /// Opens the tools on it, so that nothing falls before the player has had a look.
    pub(in crate::app) fn open_start(&mut self, start: Start, has_gravity: bool, lesson: Lesson) {
        let mut session = Session::solo(start, self.now);
        session.keeps_seed = true;
        let practice = session.make_practice();
        (practice.is_chosen, practice.lesson) = (true, lesson);
        session.set_gravity(has_gravity);
        session.round.freeze(self.now);
        self.begin_session(session);
        self.open_practice_tools();
    }
}
