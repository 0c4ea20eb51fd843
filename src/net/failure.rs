//! Why a visit to a room cannot begin, or go on.

use super::{MAX_SPECTATORS, VERSION};
use crate::arena::MAX_SEATS;
use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Failure {
    Unreachable,
    Silent,
    NotMqtt,
    LoginRefused,
    Refused,
    ConnectionLost,
    OtherVersion(u8),
    Full,
    Locked,
    Removed,
}

impl Failure {
    /// Whether it lies with the broker or the way there, and not with the room.
    pub fn is_of_broker(self) -> bool {
        !matches!(self, Failure::OtherVersion(_) | Failure::Full | Failure::Locked | Failure::Removed)
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(match self {
            Failure::Unreachable => "The broker could not be reached. Check its address and your connection.",
            Failure::Silent => "The broker does not answer, or does not pass messages on.",
            Failure::NotMqtt => "What answers at this address is not an MQTT broker.",
            Failure::LoginRefused => "The broker refused the connection: it wants another name and password.",
            Failure::Refused => "The broker refused the connection. It may be full, or closed to this game.",
            Failure::ConnectionLost => "The connection to the broker was lost, and did not come back.",
            Failure::OtherVersion(version) if *version > VERSION => {
                "This room runs a newer version of the game. Reload the page to get it."
            }
            Failure::OtherVersion(_) => "This room runs an older version of the game. Its host should reload the page.",
            Failure::Full => {
                return write!(
                    out,
                    "This room is full: it has {MAX_SEATS} seats and room for {MAX_SPECTATORS} to watch."
                );
            }
            Failure::Locked => "The host has locked this room.",
            Failure::Removed => "The host has removed you from this room.",
        })
    }
}
