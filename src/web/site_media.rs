//! What a published game brings of its own: the name in the tab, a backdrop and a recording.

use super::audio::GESTURES;
use super::browser::{by_id, disregard, document, listen, window};
use crate::app::{App, Screen, Site};
use std::cell::{Cell, OnceCell};
use web_sys::HtmlAudioElement;

/// Recordings are mastered far louder than the game's own sounds.
const RECORDING_LEVEL: f64 = 0.5;

thread_local! {
    static RECORDING: OnceCell<HtmlAudioElement> = const { OnceCell::new() };
    /// Whether it should be heard, as of the last frame.
    static IS_WANTED: Cell<bool> = const { Cell::new(false) };
}

pub fn install(site: &Site) {
    document().set_title(&site.title());
    if !site.backdrop.is_empty()
        && let (Some(stage), Ok(picture)) = (by_id("stage"), document().create_element("img"))
    {
        for (name, value) in [("id", "backdrop"), ("alt", ""), ("src", &site.backdrop)] {
            picture.set_attribute(name, value).ok();
        }
        stage.append_child(&picture).ok();
    }
    if !site.music.is_empty()
        && let Ok(recording) = HtmlAudioElement::new()
    {
        recording.set_preload("none");
        recording.set_loop(true);
        recording.set_src(&site.music);
        RECORDING.with(|place| place.set(recording)).ok();
        // Browsers let it start only within a gesture.
        GESTURES.into_iter().for_each(|kind| listen(&window(), kind, |_| follow()));
        listen(&document(), "visibilitychange", |_| follow());
    }
}

pub fn frame(app: &App) {
    let Some(recording) = RECORDING.with(|place| place.get().cloned()) else { return };
    let sound = &app.profile.settings.sound;
    recording.set_volume(f64::from(sound.music * sound.music) * RECORDING_LEVEL);
    let is_wanted = !sound.is_muted && sound.music > 0.0 && app.screen() != Screen::Paused;
    if IS_WANTED.replace(is_wanted) != is_wanted {
        follow();
    }
}

fn follow() {
    let Some(recording) = RECORDING.with(|place| place.get().cloned()) else { return };
    if !IS_WANTED.get() || document().hidden() {
        recording.pause().ok();
    } else if recording.paused() {
        // After a refusal the next gesture tries again.
        disregard(recording.play());
    }
}
