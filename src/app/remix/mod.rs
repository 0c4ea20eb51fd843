//! The editor in the app: it stores the library, plays the draft in the live well, and does what reaches beyond it.

mod live_well;
mod publishing;

pub use live_well::LiveWell;
pub use publishing::{PackingState, Publishing, PublishingTask};

use super::gallery::LoadState;
use super::{App, Request, Screen, Store};
use crate::bot::Trial;
use crate::editor::library::{self, VariantStorage, file_stem};
use crate::editor::{Command, Editor, EditorAction, Path, Sources, plain_fault};
use crate::engine::{Event, Setup};
use crate::share::MAX_PASTED_BYTES;
use crate::tuning::{Document, Faults, Rules};
use serde_json::Value;
use std::rc::Rc;

const TRIAL_GAMES: usize = 3;

/// Something for the live well to show or sound.
#[derive(Debug, PartialEq)]
pub enum Demonstration {
    /// The effect at this place in the list of effects.
    Effect(usize),
    /// Whatever the value at this path does.
    Value(Path),
}

pub struct Remix {
    pub editor: Editor,
    pub well: LiveWell,
    pub trial: Option<Trial>,
    pub publishing: Publishing,
    /// Since the last frame.
    pub demonstrations: Vec<Demonstration>,
    /// What is being typed or dragged.
    adjusted: Option<Path>,
    /// The draft's tables as they were when the menu last heard of them.
    known: Document,
    /// The rules of a game that was paused or over while they were edited.
    outdated: Option<Rc<Rules>>,
}

impl Remix {
    /// Those of the live well.
    pub fn rules(&self) -> &Rc<Rules> {
        self.well.game().rules()
    }
}

impl VariantStorage for Store {
    fn load(&self, key: &str) -> Value {
        self.read(key, library::VERSION)
    }

    fn save(&self, key: &str, object: &Value) -> bool {
        self.write(key, library::VERSION, object)
    }

    fn delete(&self, key: &str) {
        self.remove(key);
    }

    fn keys_starting(&self, prefix: &str) -> Vec<String> {
        self.keys_under(prefix)
    }
}

impl App {
    /// Opens the editor on these tables. The player's draft is never overwritten.
    pub fn remix(&mut self, variant: Document) {
        self.open(Screen::Editor);
        if self.remix.is_none() {
            self.remix = Some(Box::new(Remix {
                editor: Editor::new(&self.site.defaults, Sources { date: self.date, random: self.random_seed }),
                well: LiveWell::new(self, self.rules.clone(), Setup::default(), false),
                trial: None,
                publishing: Publishing::default(),
                demonstrations: Vec::new(),
                adjusted: None,
                known: variant.clone(),
                outdated: None,
            }));
        }
        self.change_remix(|remix, app| {
            remix.editor.remix(&variant);
            remix.editor.select(&Path::of("modes"), &app.rules_in_force().mode_key);
            remix.known = remix.editor.draft.good().clone();
            remix.well.hand_over(app, false);
        });
    }

    /// Changes the editor, with the library fresh before and stored after, and the outcome put in play.
    pub fn change_editor(&mut self, change: impl FnOnce(&mut Editor)) {
        self.change_remix(|remix, _| change(&mut remix.editor));
    }

    fn change_remix(&mut self, change: impl FnOnce(&mut Remix, &App)) {
        let Some(mut remix) = self.remix.take() else { return };
        remix.editor.catch_up(&self.profile.store);
        change(&mut remix, self);
        remix.editor.library.save(&self.profile.store);
        if remix.well.follow(self, &remix.editor) {
            remix.trial = None;
        }
        self.remix = Some(remix);
        self.refresh();
    }

    /// `typed` is what the control holds, if it is a field, a slider or a list to choose from.
    pub fn edit(&mut self, command: &Command, typed: &str) {
        self.change_remix(|remix, app| {
            remix.editor.dispatch(command, typed);
            match command.action {
                EditorAction::Type | EditorAction::Slide => remix.adjusted = Some(command.path.clone()),
                EditorAction::Fire(index) => remix.demonstrations.push(Demonstration::Effect(index)),
                EditorAction::Hear => remix.demonstrations.push(Demonstration::Value(command.path.clone())),
                EditorAction::Restart => remix.well.restart(app),
                EditorAction::TakeKeys => remix.well.hand_over(app, !remix.well.is_players()),
                EditorAction::StartFrom(index) => {
                    if let Some(LoadState::Ready(entry)) = app.gallery.get(index) {
                        remix.editor.begin_beside(entry.variant.patch_from_stock().clone());
                    }
                }
                EditorAction::Test => {
                    let rules = remix.rules().clone();
                    let handling = app.handling_for(&rules);
                    remix.trial = Some(Trial::new(rules, handling, TRIAL_GAMES, app.bot_rate()));
                }
                _ => {}
            }
        });
        let Some(remix) = &self.remix else { return };
        let (rules, faults) = (remix.rules().clone(), remix.editor.draft.faults().len());
        match command.action {
            EditorAction::Leave => self.go_back(),
            EditorAction::Play => {
                self.choose_variant(rules.document.clone());
                self.choose_mode(&rules.mode_key);
                self.play();
                self.warn_of_faults(faults);
            }
            EditorAction::Invite => {
                self.invite(rules.document.clone(), &rules.mode_key);
                self.warn_of_faults(faults);
            }
            EditorAction::Share => {
                self.share_variant(&rules.document, &rules.mode_key);
                self.warn_of_faults(faults);
            }
            EditorAction::ListBuiltIns => self.load_gallery(),
            EditorAction::Import => {
                self.request(Request::PickFile { max_bytes: MAX_PASTED_BYTES, reply: App::import_variant })
            }
            EditorAction::Export(id) => {
                if let Some(entered) = remix.editor.library.get(id).map(|saved| &saved.entered) {
                    let (name, text) = (format!("{}.json", file_stem(entered.name())), entered.file_text());
                    self.request(Request::SaveFile { name, text });
                }
            }
            _ => {}
        }
    }

    fn warn_of_faults(&mut self, faults: usize) {
        if faults > 0
            && let Some(remix) = &self.remix
        {
            let draft = &remix.editor.draft;
            let first = plain_fault(draft, &draft.faults()[0]);
            let others = if faults > 1 { " Other values have faults too." } else { "" };
            self.notify(&format!("{first} Its earlier value is used, with your other edits.{others}"));
        }
    }

    fn import_variant(&mut self, file: Result<Vec<u8>, Faults>) {
        if file.as_ref().is_ok_and(|file| self.open_known_file(file)) {
            return;
        }
        self.change_editor(|editor| match file {
            Ok(bytes) => editor.import(&bytes),
            Err(faults) => editor.notice = faults.to_string(),
        });
    }

    /// A value that has come to rest is shown off.
    pub fn end_editing_gesture(&mut self) {
        if let Some(remix) = &mut self.remix {
            remix.editor.draft.end_gesture();
            remix.demonstrations.extend(remix.adjusted.take().map(Demonstration::Value));
        }
    }

    /// What was edited is what the menu plays next.
    pub(super) fn leave_editor(&mut self) {
        let in_hand =
            self.session().filter(|session| session.practice.is_none()).map(|session| session.start().rules.clone());
        let Some(remix) = self.remix.as_mut().filter(|remix| remix.known != *remix.editor.draft.good()) else { return };
        remix.known = remix.editor.draft.good().clone();
        remix.outdated = in_hand.filter(|rules| rules.document != remix.known);
        let variant = remix.known.clone();
        self.choose_variant(variant);
        // The menu has other buttons now, so the focus cannot go back to its old place.
        self.request(Request::FocusFirst);
    }

    /// Whether the game in hand began before its rules were edited, so that the next try should have the edited ones.
    pub(super) fn has_outdated_rules(&self) -> bool {
        let outdated = self.remix.as_ref().and_then(|remix| remix.outdated.as_ref());
        outdated.zip(self.session()).is_some_and(|(outdated, session)| Rc::ptr_eq(outdated, &session.start().rules))
    }

    /// One frame of the live well. Returns its events.
    pub fn advance_live_well(&mut self) -> Vec<Event> {
        let Some(mut remix) = self.remix.take() else { return Vec::new() };
        for (action, pressed, stamp) in self.take_live_keys() {
            remix.well.press(action, pressed, stamp);
        }
        let events = remix.well.advance(self);
        self.remix = Some(remix);
        events
    }
}
