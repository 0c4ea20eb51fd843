//! The one value that holds everything, and what it tells the picture, the sound and the page.

use super::controls::Controls;
use super::gallery::LoadState;
use super::journey::progress::Progress;
use super::online::Online;
use super::remix::Remix;
use super::replay::list::List;
use super::screen::Navigation;
use super::sharing::Sharing;
use super::versus::Lineup;
use super::{Activity, Browser, Forms, ModeEntry, Screen, Settings, Site, StorageBackend, Store};
use crate::arena::SeatEvent;
use crate::engine::Event;
use crate::tuning::{Document, Faults, Rules};
use std::cell::Cell;
use std::rc::Rc;

const NOTICE_MILLISECONDS: f64 = 6000.0;

/// Something that happened since the last frame.
#[derive(Clone, Debug, PartialEq)]
pub enum Cue {
    Screen(Screen),
    /// A new session began.
    Started,
    /// Whole seconds left, and 0 as play begins or goes on.
    Countdown(u32),
    Game {
        seat: usize,
        event: Event,
    },
    /// A battle or a race has its winner.
    Decided,
    /// The session's game is over, and its best is saved.
    Ended,
    Menu(MenuSound),
}

impl From<SeatEvent> for Cue {
    fn from(SeatEvent { seat, event }: SeatEvent) -> Cue {
        Cue::Game { seat, event }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MenuSound {
    Move,
    Confirm,
    Back,
}

/// What lasts from one visit to the next.
pub struct Profile {
    pub store: Store,
    pub settings: Settings,
    /// As it was last read or written.
    pub progress: Progress,
}

pub struct App {
    pub site: Site,
    pub profile: Profile,
    pub(super) prefers_reduced_motion: Cell<bool>,
    /// The tables that the menu offers.
    pub variant: Document,
    /// The variant's modes, in the menu's order.
    pub modes: Vec<ModeEntry>,
    /// The mode picked on the menu.
    pub rules: Rc<Rules>,
    /// The start level as picked; [`App::start_level`] keeps it in range.
    pub level: u32,
    /// Set where the address or the menu asks for certain pieces.
    pub seed: Option<u64>,
    /// The menu's POWER-ON choice, which counts only where the rules have such a seed.
    pub prefers_power_on: bool,
    /// In the order of the built-in ids.
    pub gallery: Vec<LoadState>,
    pub random_seed: fn() -> u64,
    /// Milliseconds since 1970.
    pub date: fn() -> u64,
    pub activity: Activity,
    pub lineup: Lineup,
    pub online: Online,
    pub replays: Option<List>,
    pub cues: Vec<Cue>,
    /// Real time in milliseconds.
    pub now: f64,
    /// A short message over any screen, and when it goes.
    pub notice: Option<(String, f64)>,
    /// The screen's HTML is out of date.
    pub needs_redraw: bool,
    /// The menu is about another game than when it was left, so the place of its focus means nothing.
    pub has_new_menu: bool,
    pub browser: Browser,
    pub forms: Forms,
    /// From the first time that the editor is opened.
    pub remix: Option<Box<Remix>>,
    pub sharing: Sharing,
    pub controls: Controls,
    pub(super) navigation: Navigation,
    has_told_of_storage: bool,
    has_asked_to_keep_storage: bool,
}

impl App {
    pub fn new(site: Site, storage: Box<dyn StorageBackend>, random_seed: fn() -> u64) -> Result<App, Faults> {
        let store = Store::new(storage, &site.storage_id);
        let mut app = App {
            profile: Profile { settings: Settings::load(&store), progress: Progress::load(&store), store },
            prefers_reduced_motion: Cell::new(false),
            variant: site.defaults.clone(),
            modes: Vec::new(),
            rules: site.defaults.rules(None)?,
            level: 0,
            seed: None,
            prefers_power_on: false,
            gallery: crate::tuning::built_in::IDS.iter().map(|_| LoadState::Unasked).collect(),
            random_seed,
            date: || 0,
            activity: Activity::default(),
            lineup: Lineup::default(),
            online: Online::default(),
            replays: None,
            cues: vec![Cue::Screen(Screen::Title)],
            now: 0.0,
            notice: None,
            needs_redraw: true,
            has_new_menu: false,
            browser: Browser::default(),
            forms: Forms::default(),
            remix: None,
            sharing: Sharing::default(),
            controls: Controls::default(),
            navigation: Navigation::default(),
            has_told_of_storage: false,
            has_asked_to_keep_storage: false,
            site,
        };
        app.choose_variant(app.variant.clone());
        Ok(app)
    }

    /// For when another tab or an import has changed what is stored.
    pub fn reload_stored_data(&mut self) {
        let skipped_waits = self.skips_waits();
        self.reload_settings();
        if self.skips_waits() != skipped_waits {
            self.list_modes_again();
        }
        self.let_go_of_moved_game();
        self.profile.progress = Progress::load(&self.profile.store);
        if self.screen() == Screen::Editor {
            self.change_editor(|_| {});
        }
        self.refresh();
    }

    pub fn refresh(&mut self) {
        self.needs_redraw = true;
    }

    pub fn notify(&mut self, message: &str) {
        self.notice = Some((message.to_owned(), self.now + NOTICE_MILLISECONDS));
        self.refresh();
    }

    /// Runs everything up to the time of a frame.
    pub fn advance(&mut self, now: f64) {
        self.now = now;
        match self.activity {
            Activity::Idle(_) => self.advance_demo(),
            Activity::Playing(_) => {
                self.advance_game();
                self.press_what_is_still_down();
                self.advance_hint();
            }
            Activity::Watching(_) => self.advance_viewer(),
        }
        self.advance_training();
        self.advance_room();
        if self.notice.take_if(|notice| notice.1 <= now).is_some() {
            self.refresh();
        }
        // Some browsers ask the player, so this waits until there is something worth keeping and no game to disturb.
        let has_something = self.screen() == Screen::Editor
            || self.screen() == Screen::Results && self.session().is_some_and(|session| session.is_new_best);
        if has_something && !std::mem::replace(&mut self.has_asked_to_keep_storage, true) {
            self.request(super::Request::KeepStorage);
        }
        if self.profile.store.has_failed() && !std::mem::replace(&mut self.has_told_of_storage, true) {
            self.notify("This browser's storage is blocked, full or damaged. Some bests and settings will last for this visit only.");
        }
    }
}
