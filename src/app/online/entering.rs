//! The ways into a room: hosting one, following an invitation, and coming back after a reload.

use super::{Pending, Visit};
use crate::app::{App, Screen};
use crate::net::{Broker, Identity, Invitation, Keepsake, Room, Visitor, clean_name, is_path};
use crate::tuning::{Document, Faults};

/// The section of the settings that holds the player's name and broker.
const SECTION: &str = "online";
/// None is the name of a bot.
const NAMES: [&str; 12] =
    ["Agate", "Amber", "Beryl", "Coral", "Garnet", "Jade", "Opal", "Pearl", "Quartz", "Ruby", "Topaz", "Zircon"];

fn fault(message: &str) -> Faults {
    Faults::one("", message)
}

impl App {
    /// As stored; empty until the player has one.
    pub fn online_name(&self) -> String {
        clean_name(self.profile.settings.stored(SECTION, "name").as_str().unwrap_or(""))
    }

    pub fn set_online_name(&mut self, typed: &str) {
        self.online.typed_name = Some(typed.to_owned());
        self.set_setting(SECTION, "name", clean_name(typed).into());
        if let Some(visit) = &mut self.online.visit {
            visit.room.rename(typed);
        }
    }

    /// What a host has typed, on a site that names no broker.
    pub fn own_broker(&self) -> &str {
        self.online.typed_broker.as_deref().or(self.profile.settings.stored(SECTION, "broker").as_str()).unwrap_or("")
    }

    fn site_broker(&self) -> Option<Result<Broker, String>> {
        let network = self.online.network.as_ref().filter(|_| !self.site.broker.is_empty())?;
        Some(Broker::of_site(&self.site.broker, &network.page))
    }

    /// The screen for hosting and joining, or the room that the player is in.
    pub fn open_online(&mut self) {
        (self.online.pending, self.online.typed_name) = (None, None);
        self.online.fault.clear();
        if self.online.visit.is_some() { self.return_to_room() } else { self.open(Screen::Online) }
    }

    /// INVITE, wherever it is pressed. The host of a room brings the variant to that room.
    pub fn invite(&mut self, variant: Document, mode: &str) {
        if let Some(visit) = &mut self.online.visit {
            match visit.room.choose_variant(&variant, mode) {
                Ok(()) => self.return_to_room(),
                Err(faults) => self.notify(&format!("{faults}. Leave this room to open one of your own.")),
            }
            return;
        }
        if let Err(faults) = self.host(&variant, mode) {
            self.online.pending = Some(Pending::Hosting(variant, mode.into()));
            self.online.fault = faults.to_string();
            self.open(Screen::Online);
        }
    }

    /// INVITE on the VERSUS screen, which brings the match's format along.
    pub fn invite_to_lineup(&mut self) {
        let Some(rules) = self.lineup.rules() else { return };
        self.invite(rules.document.clone(), &rules.mode_key);
        if let Some(visit) = &mut self.online.visit {
            visit.room.revise(|plan| (plan.contest, plan.first_to) = (self.lineup.contest, self.lineup.first_to));
        }
    }

    /// Opens a new room, and leaves any other.
    pub fn host(&mut self, variant: &Document, mode: &str) -> Result<(), Faults> {
        let broker = match (self.site_broker(), self.own_broker().trim()) {
            (Some(broker), _) => {
                broker.map_err(|reason| fault(&format!("This site's broker is set wrongly. {reason}")))?
            }
            (None, "") => return Err(fault("This site names no broker, so a room needs the address of one.")),
            (None, typed) => Broker::parse(typed).map_err(|reason| fault(&reason))?,
        };
        if let Some(typed) = self.online.typed_broker.take() {
            self.set_setting(SECTION, "broker", typed.trim().into());
        }
        let secret = *self.random_bytes()?.first_chunk().expect("32 bytes hold 16");
        let is_on_site = !self.site.broker.is_empty() && is_path(&self.site.broker);
        let room = self.new_room(Invitation { secret, broker, is_on_site })?.found(variant, mode)?;
        self.enter(room);
        Ok(())
    }

    /// Nothing connects to a broker but the site's own until the player has seen its address and agreed.
    pub fn follow_invitation(&mut self, code: &str) -> Result<(), Faults> {
        let invitation = Invitation::open(code)?;
        if self.online.visit.as_ref().is_some_and(|visit| visit.room.invitation().secret == invitation.secret) {
            self.return_to_room();
            return Ok(());
        }
        let is_meant = |broker: &Broker| {
            broker.socket_address() == invitation.broker.socket_address()
                || (invitation.is_on_site && is_path(&self.site.broker))
        };
        match self.site_broker().and_then(Result::ok).filter(is_meant) {
            Some(broker) => self.join(Invitation { broker, ..invitation }),
            None => {
                (self.online.pending, self.online.fault) = (Some(Pending::Joining(invitation)), String::new());
                self.open(Screen::Online);
                self.refresh();
                Ok(())
            }
        }
    }

    pub fn join(&mut self, invitation: Invitation) -> Result<(), Faults> {
        let room = self.new_room(invitation)?;
        self.enter(room);
        Ok(())
    }

    /// Takes up the room that [`Room::suspend`] gave these bytes for.
    pub fn resume_room(&mut self, keepsake: &[u8]) {
        let kept = Keepsake::read(keepsake).and_then(|kept| Some((kept.invitation()?, kept)));
        let Some(((invitation, kept), network)) = kept.zip(self.online.network.as_ref()) else { return };
        self.enter(Room::resume((network.transport)(), invitation, kept, self.now));
    }

    fn random_bytes(&self) -> Result<[u8; 32], Faults> {
        let bytes = self.online.network.as_ref().and_then(|network| (network.random)());
        bytes.ok_or_else(|| fault("This browser gives no random numbers, which online play needs for its keys."))
    }

    fn new_room(&mut self, invitation: Invitation) -> Result<Room, Faults> {
        let identity = Identity::new(self.random_bytes()?);
        if self.online_name().is_empty() {
            let name = NAMES[usize::from(self.random_bytes()?[0]) % NAMES.len()];
            self.set_setting(SECTION, "name", name.into());
        }
        let visitor = Visitor { identity, name: self.online_name(), handling: self.own_handling(&self.rules) };
        let network = self.online.network.as_ref().expect("it has just given random numbers");
        Ok(Room::join((network.transport)(), invitation, visitor))
    }

    fn enter(&mut self, room: Room) {
        self.leave_room();
        let home = Some(self.site.home.as_str()).filter(|home| !home.is_empty()).or(self.browser.address.as_deref());
        self.online.visit = Some(Box::new(Visit::new(room, home)));
        (self.online.pending, self.online.typed_name) = (None, None);
        self.online.fault.clear();
        self.online.typed_invitation.clear();
        self.return_to_room();
        self.advance_room();
    }
}
