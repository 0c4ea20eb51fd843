//! Replays, challenges, practice and progress.

#[allow(unused_imports)]
#[path = "../support/apps.rs"]
mod apps;
mod challenges;
mod format;
mod keeping;
mod player;
mod playing;
mod practice;
mod recorded;
mod support;
mod watching;
