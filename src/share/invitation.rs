//! The code of an invitation to a room.

use super::envelope::Format;

/// Version 1 holds the room's secret and its broker's address; `net` reads them.
pub const FORMAT: Format =
    Format { letter: b'J', version: 1, noun: "invitation", dictionary: b"", most_bytes: 1024, limit: "1 KiB" };
