//! HTML as plain values. A screen describes itself anew after each change, and only the difference reaches the page,
//! so focus, carets, drags and canvases stay as they are. Text is only ever set as text.

mod events;
mod node;
mod patch;

pub use events::{install, send, typed_text};
pub use node::{Node, element, text};
pub use patch::{first_time, show};
