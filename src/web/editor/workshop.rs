//! The editor together with its live well and test, and the commands that need the browser.

use crate::app::App;
use crate::app::editor::form::{self, Live};
use crate::app::editor::library::Library;
use crate::app::editor::{Command, Editor, LiveWell, Markup, Path, Verb};
use crate::bot::{PRESSES_A_SECOND, Trial};
use crate::engine::Setup;
use crate::tuning::Document;
use crate::web::browser::now;

const TRIAL_GAMES: usize = 3;
/// The test's share of a frame.
const TRIAL_MILLISECONDS: f64 = 8.0;
const MOST_SLICES: usize = 40;

pub struct Workshop {
    pub editor: Editor,
    well: LiveWell,
    trial: Option<Trial>,
}

impl Workshop {
    pub fn new(app: &App) -> Workshop {
        Workshop {
            editor: Editor::new(Library::load(&app.store), &app.site.defaults),
            well: LiveWell::new(app, app.rules.clone(), Setup::default(), false),
            trial: None,
        }
    }

    pub fn remix(&mut self, app: &App, document: &Document) {
        self.editor.library = Library::load(&app.store);
        self.editor.remix(document);
        self.editor.select(&Path::of("modes"), &app.rules_in_force().mode_key);
        self.well.hand_over(app, false);
        self.settle(app);
    }

    pub fn page(&self) -> Markup {
        let live = Live { player_has_keys: self.well.is_players(), effects: &[], trial: self.trial.as_ref() };
        form::page(&self.editor, self.well.game().rules(), &live)
    }

    pub fn obey(&mut self, app: &mut App, command: &Command, typed: &str) {
        // Another tab may have stored a variant since.
        self.editor.library = Library::load(&app.store);
        self.editor.obey(command, typed);
        self.settle(app);
        let rules = self.well.game().rules().clone();
        match command.verb {
            Verb::Leave => app.go_back(),
            Verb::Play => {
                app.choose_variant(rules.document.clone());
                app.choose_mode(&rules.mode_key);
                app.play();
            }
            Verb::Restart => self.well.restart(app),
            Verb::TakeKeys => self.well.hand_over(app, !self.well.is_players()),
            Verb::Test => {
                let handling = app.handling_for(&rules);
                self.trial = Some(Trial::new(rules, handling, TRIAL_GAMES, PRESSES_A_SECOND));
            }
            _ => {}
        }
        app.refresh();
    }

    pub fn end_gesture(&mut self, _app: &mut App) {
        self.editor.draft.end_gesture();
    }

    /// Stores what has changed and puts it in play.
    fn settle(&mut self, app: &App) {
        if std::mem::take(&mut self.editor.is_unsaved) {
            self.editor.library.save(&app.store);
        }
        if self.well.follow(app, &self.editor) {
            self.trial = None;
        }
    }

    pub fn frame(&mut self, app: &mut App) {
        self.well.advance(app);
        if let Some(trial) = self.trial.as_mut().filter(|trial| !trial.is_done()) {
            let (games, deadline) = (trial.outcomes().len(), now() + TRIAL_MILLISECONDS);
            (0..MOST_SLICES).take_while(|_| now() < deadline).for_each(|_| trial.think());
            app.needs_redraw |= trial.outcomes().len() != games;
        }
    }
}
