//! From keyboards, gamepads and fingers to commands, and the player's settings for each.

mod bindings;
mod command;
mod gestures;
mod held;
mod keys;
mod pad;
mod roll_guard;
mod timing;

pub use bindings::{Bindings, Device, MOST_BINDINGS};
pub use command::Command;
pub use gestures::{Feel, Gestures, Touch};
pub use held::{Change, Held};
pub use keys::{KEYBOARD, KeyPress, Layout};
pub use pad::{Control, GAMEPAD, Pad, Reading};
pub use roll_guard::RollGuard;
pub use timing::{Counting, Form, Shifts, TimeUnit};
