//! Online play as the player meets it. `entering` opens and joins rooms, `visit` is the time spent in one, and
//! `rounds` moves between its lobby and its rounds.
//!
//! A room is not an activity: it lasts while the player visits the menu or the editor, and starts a session for each
//! of its rounds.

mod api;
mod entering;
mod rounds;
mod visit;

pub use visit::{Tab, Visit};

use crate::net::{Invitation, Transport};
use crate::tuning::Document;

/// What online play needs of the browser.
pub struct Network {
    /// A transport opens no socket until it is asked to.
    pub transport: Box<dyn Fn() -> Box<dyn Transport>>,
    /// Fit for keys and secrets.
    pub random: Box<dyn Fn() -> Option<[u8; 32]>>,
    /// The page's own address, in a frame too.
    pub page: String,
}

/// What waits for the player on the way into a room.
pub enum Pending {
    /// A room for this variant and mode, once there is a broker.
    Hosting(Document, String),
    /// An invitation to a broker that the site does not name.
    Joining(Invitation),
}

#[derive(Default)]
pub struct Online {
    pub network: Option<Network>,
    pub visit: Option<Box<Visit>>,
    pub pending: Option<Pending>,
    /// Why the last try failed, or the last visit ended.
    pub fault: String,
    /// The fields as they are being typed.
    pub typed_name: Option<String>,
    pub typed_broker: Option<String>,
    pub typed_invitation: String,
}
