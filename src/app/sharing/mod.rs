//! What comes into the game from outside and what leaves it: links, pasted text and the player's data.

pub mod backup;
mod offer;

pub use offer::Offer;

use super::{App, Screen};
use crate::share::{Address, VariantSource, read_pasted, summary};
use crate::tuning::{Change, Document, Faults, shorten};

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
    /// A change to all stored data that waits for the player's yes.
    pub asked: Option<backup::Replacement>,
}

pub fn pasted_variant(text: &str) -> Result<VariantSource, Faults> {
    read_pasted(text.as_bytes())?.into_variant()
}

impl App {
    /// Follows a link's variant, mode and seed. `variant` is the link's own, checked; the player's draft is untouched.
    pub fn follow_link(&mut self, address: &Address, variant: Option<Document>) {
        let has_variant = variant.is_some();
        if let Some(variant) = variant {
            self.sharing.changes = summary::own_changes(&self.site.defaults, &variant);
            self.sharing.opened = Some(variant.clone());
            self.choose_variant(variant);
            if let Some(first) = self.modes.first() {
                self.rules = first.rules.clone();
            }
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
        self.refresh();
    }

    /// The address no longer asks for anything. Rules that the player has picked since then stay.
    pub fn leave_link(&mut self) {
        self.sharing.openings = self.sharing.openings.wrapping_add(1);
        self.seed = None;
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

    /// Opens the share screen for a code of any kind. `page` is the page's own address, unless it is in a frame.
    pub fn offer(&mut self, title: &str, code: &str, page: Option<&str>) {
        let home = Some(self.site.home.as_str()).filter(|home| !home.is_empty()).or(page);
        self.sharing.offer = Some(Offer::new(title, code, home));
        self.open(Screen::Share);
    }
}
