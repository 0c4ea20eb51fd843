//! What comes into the game from outside and what leaves it: links, pasted text and the player's data.

mod address;
pub mod backup;
mod linked_variant;
mod merge;
mod offer;
mod recognising;

pub use linked_variant::LinkedVariant;
pub use offer::Offer;

use super::{App, Request, Screen};
use crate::share::variant::code_of;
use crate::share::{Address, VariantSource, read_pasted};
use crate::tuning::{Change, Document, Faults, shorten};

/// The id of the share screen's field.
pub const SHARED_TEXT: &str = "shared-text";

/// How a try at copying or sending ended.
pub enum SharingOutcome {
    Copied,
    /// The share sheet has closed, with or without sending.
    Closed,
    Refused,
}

/// The state of the screens for opening, sharing and the player's data.
#[derive(Default)]
pub struct Sharing {
    /// What the share screen shows.
    pub offer: Option<Offer>,
    /// The variant that was last opened.
    opened: Option<Document>,
    /// How that differs from the site's defaults.
    pub changes: Vec<Change>,
    /// The open box's text.
    pub typed: String,
    pub faults: Faults,
    /// Counts what has been opened, so that a slow fetch does not undo a later link.
    pub openings: u32,
    /// A link is being followed, which can take a fetch.
    pub is_opening: bool,
    /// The fragment of a replay's or a position's link, and the screen that shows it.
    pub followed: Option<(Screen, String)>,
    /// A variant and what stands for it in an address: its id or its code.
    pub(super) named: Option<(Document, String)>,
    /// A change to all stored data that waits for the player's yes.
    pub asked: Option<backup::Backup>,
}

pub fn pasted_variant(text: &str) -> Result<VariantSource, Faults> {
    read_pasted(text.as_bytes())?.into_variant()
}

impl App {
    /// Follows a link's variant, mode and seed. The player's draft is untouched.
    pub fn follow_link(&mut self, address: &Address, variant: Option<LinkedVariant>) {
        let has_variant = variant.is_some();
        if let Some(LinkedVariant { document, modes, changes, word }) = variant {
            self.sharing.changes = changes;
            self.sharing.opened = Some(document.clone());
            self.sharing.named = Some((document.clone(), word));
            let mode = self.opening_mode(&document);
            self.choose_variant_with_modes(document, modes);
            self.choose_mode(&mode);
        }
        // Words that followed the link may have been read as part of its mode.
        if let Some(mode) = &address.mode
            && !self.choose_mode(mode)
            && !self.choose_mode(mode.split([' ', '.', ',']).next().unwrap_or(""))
        {
            self.notify(&format!("The link asks for the mode \"{}\", which these rules do not have.", shorten(mode)));
        }
        self.seed = address.seed;
        self.sharing.typed.clear();
        self.sharing.faults = Faults::default();
        match self.screen() {
            Screen::Open | Screen::Variant if has_variant => self.show(Screen::Variant),
            _ if has_variant => self.open(Screen::Variant),
            Screen::Open | Screen::Variant => self.go_to_menu(),
            _ => {}
        }
        if has_variant {
            self.request(Request::FocusFirst);
        }
        self.refresh();
    }

    /// The mode that a link opens on if it names none: the first that the site does not have just so.
    fn opening_mode(&self, variant: &Document) -> String {
        let [modes, usual] = [variant, &self.site.defaults].map(|tables| tables.modes().into_iter().map(|mode| mode.0));
        let (modes, usual): (Vec<String>, Vec<String>) = (modes.collect(), usual.collect());
        let is_own =
            |mode: &&String| !usual.contains(mode) || variant.rules_key(mode) != self.site.defaults.rules_key(mode);
        modes.iter().find(is_own).or(modes.first()).cloned().unwrap_or_default()
    }

    /// The address no longer asks for anything. Rules that the player has picked since then stay.
    pub fn leave_link(&mut self) {
        self.sharing.openings = self.sharing.openings.wrapping_add(1);
        (self.seed, self.sharing.is_opening) = (None, false);
        self.refresh();
        if self.sharing.opened.take().is_some_and(|opened| opened == self.variant) {
            self.choose_variant(self.site.defaults.clone());
            if self.screen() == Screen::Variant {
                self.go_back();
            }
        }
    }

    /// Shows why something could not be opened, beside its text. The tables in force stay.
    pub fn refuse_opening(&mut self, typed: &str, faults: Faults) {
        self.sharing.typed = typed.to_owned();
        self.sharing.faults = faults;
        self.open(Screen::Open);
        self.refresh();
    }

    /// Follows a file that was picked or dropped.
    pub fn open_file(&mut self, file: Result<Vec<u8>, Faults>) {
        match file {
            Ok(bytes) => self.request(Request::Open(bytes)),
            Err(faults) => self.refuse_opening("", faults),
        }
    }

    /// Where links point, if anywhere.
    pub fn home(&self) -> Option<&str> {
        Some(self.site.home.as_str()).filter(|home| !home.is_empty()).or(self.browser.address.as_deref())
    }

    /// Opens the share screen for a code of any kind. `title` names what the code holds.
    pub fn share(&mut self, title: &str, code: &str) {
        self.sharing.offer = Some(Offer::new(title, code, self.home()));
        self.open(Screen::Share);
    }

    pub fn offer_fumen(&mut self, code: &str) {
        self.sharing.offer = Some(Offer::new("A fumen", code, None));
        self.open(Screen::Share);
    }

    /// The link opens on this mode.
    pub fn share_variant(&mut self, variant: &Document, mode: &str) {
        let (name, mut code) = (variant.about().name, code_of(variant));
        if mode != self.opening_mode(variant) {
            code += &format!("&{}", address::mode_part(mode));
        }
        self.share(if name.is_empty() { "A remix" } else { &name }, &code);
    }

    /// Nothing is claimed until the browser has said that it worked.
    pub fn report_sharing(&mut self, outcome: SharingOutcome) {
        let message = match outcome {
            SharingOutcome::Copied => "Copied.",
            SharingOutcome::Closed => "",
            SharingOutcome::Refused if self.screen() != Screen::Share => "The browser did not allow copying.",
            SharingOutcome::Refused => {
                self.request(Request::SelectText(SHARED_TEXT));
                "The browser did not allow that. The text is selected: copy it with Ctrl+C, ⌘C or a long press."
            }
        };
        match &mut self.sharing.offer {
            Some(offer) if self.navigation.shown == Screen::Share => offer.outcome = message,
            _ if message.is_empty() => {}
            _ => self.notify(message),
        }
        self.refresh();
    }
}
