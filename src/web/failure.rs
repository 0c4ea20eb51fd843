//! The panel that shows when the game cannot go on.

use super::browser::by_id;
use std::cell::Cell;

thread_local!(static HAS_FAILED: Cell<bool> = const { Cell::new(false) });

/// After a panic the game's state is not to be trusted, so nothing may touch it again.
pub fn has_failed() -> bool {
    HAS_FAILED.get()
}

pub fn show(message: &str) {
    HAS_FAILED.set(true);
    if let (Some(panel), Some(text)) = (by_id("failure"), by_id("failure-message")) {
        text.set_text_content(Some(message));
        panel.remove_attribute("hidden").ok();
    }
}

pub fn show_bug(details: &str) {
    show(&format!("The game has a bug. What you had saved is safe.\n\n{details}"));
}

pub fn show_panics() {
    std::panic::set_hook(Box::new(|panic| show_bug(&panic.to_string())));
}
