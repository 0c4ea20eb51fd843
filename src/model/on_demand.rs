//! Marks code that a first game does not need. The site's build moves it to a second file; see `docs/download.md`.

use std::cell::Cell;
use std::hint::black_box;

/// How the page gets the second file.
#[derive(Clone, Copy)]
pub struct SecondFile {
    /// Does not return if the file cannot be loaded.
    pub load: fn(),
    /// Has the file fetched in the background, and says whether it is there yet.
    pub has_arrived: fn() -> bool,
}

thread_local! {
    /// Empty outside the browser, and once the file is known to be loaded.
    pub static SECOND_FILE: Cell<Option<SecondFile>> = const { Cell::new(None) };
}

/// Ask this before an [`on_demand`] for which the player should never have to wait.
pub fn second_file_has_arrived() -> bool {
    SECOND_FILE.get().is_none_or(|file| (file.has_arrived)())
}

/// Runs `work`, after waiting for the second file where that has not been loaded yet.
pub fn on_demand<Outcome>(work: impl FnOnce() -> Outcome) -> Outcome {
    load_second_file();
    door(work)
}

#[inline(never)]
fn load_second_file() {
    if let Some(file) = SECOND_FILE.take() {
        (file.load)();
    }
}

/// The build finds these by name. What is reached only through them goes to the second file.
#[inline(never)]
fn door<Outcome>(work: impl FnOnce() -> Outcome) -> Outcome {
    // Keeps the compiler from sharing this function with an ordinary one that happens to have the same code.
    black_box(0_u8);
    work()
}
