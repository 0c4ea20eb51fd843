//! Rooms and the wire protocol, as plain values over a two-method [`Transport`]. `docs/protocol.md` tells how it works.
//!
//! From the bottom: `mqtt` talks to a broker, `packet` encrypts, and `link` keeps the line up. A [`Room`] follows the
//! host's [`Plan`], and a [`Round`] carries each seat's log between the copies of one `arena::Match`.

mod allowance;
mod broker;
mod chain;
mod crypto;
mod failure;
mod invitation;
mod link;
mod message;
mod mqtt;
mod packet;
mod parcel;
mod plan;
mod presence;
mod referee;
mod room;
mod round;
mod transport;

pub use broker::{Broker, MAX_ADDRESS_BYTES, is_path};
pub use crypto::{Identity, MemberId, PublicKey, Secret};
pub use failure::Failure;
pub use invitation::Invitation;
pub use message::{Emote, LogPart, Packet};
pub use plan::{MAX_NAME_CHARACTERS, MAX_SPECTATORS, Place, Plan, clean_name};
pub use presence::Presence;
pub use room::{Keepsake, Room, Standing, Visitor};
pub use round::{Round, RoundEnding};
pub use transport::{Incoming, Outgoing, Transport};

/// What tests need to read packets, and to write dishonest ones.
#[cfg(feature = "internals")]
pub mod wire {
    pub use super::chain::Chain;
    pub use super::crypto::Cipher;
    pub use super::message::{Message, Status};
    pub use super::packet::{MAX_PACKET_BYTES, read, write};
    pub use super::plan::commitment_to;
    pub use super::referee::{Offence, Verdict};
}

/// Members of one room must agree on it. Raise it with any change to the packets, or to how the engine plays a log.
pub const VERSION: u8 = 2;
