//! Replays, challenges, practice and progress.

mod format;
mod playing;
mod support;
