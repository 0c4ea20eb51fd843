//! Plays what `view::audio` asks for. Any failure here means silence, never a stopped game.

mod leveller;
mod mixer;
mod nodes;
mod synth;
mod track;

use super::browser::{disregard, document, listen, window};
use crate::app::{App, Cue};
use crate::tuning::Rules;
use crate::view::audio::Soundtrack;
use mixer::Mixer;
use std::cell::RefCell;
use std::rc::Rc;
use wasm_bindgen::JsCast;
use web_sys::{AudioContextState, KeyboardEvent};

/// The events within which a browser lets sound start. Esc is not among its keys.
pub const GESTURES: [&str; 3] = ["keydown", "mousedown", "touchend"];

#[derive(Default)]
struct Audio {
    soundtrack: Soundtrack,
    /// From the first gesture on.
    mixer: Option<Mixer>,
    /// We stopped the audio thread, as it had nothing to do, and so may start it again without a gesture.
    is_asleep: bool,
}

thread_local!(static AUDIO: RefCell<Audio> = RefCell::default());

pub fn install() {
    for kind in GESTURES {
        listen(&window(), kind, |event| {
            if event.dyn_ref::<KeyboardEvent>().is_none_or(|press| press.key() != "Escape") {
                unlock();
            }
        });
    }
    listen(&document(), "visibilitychange", |_| {
        if document().hidden() {
            AUDIO.with_borrow_mut(Audio::sleep);
        }
    });
}

/// Starts the sound if the browser allows it just now. Chromium also does for a gamepad's button.
pub fn unlock() {
    AUDIO.with_borrow_mut(Audio::unlock);
}

pub fn frame(app: &App, cues: &[Cue]) {
    AUDIO.with_borrow_mut(|audio| audio.frame(app, cues));
}

/// Beats since the tune began, as it is heard just now. Nothing while no music plays.
pub fn beat() -> Option<f64> {
    AUDIO.with_borrow(|audio| {
        audio.soundtrack.beat(audio.mixer.as_ref().filter(|mixer| is_running(mixer))?.context.current_time())
    })
}

/// Plays one sound of tables that need not be in force.
pub fn preview(rules: &Rc<Rules>, sound_name: &str) {
    AUDIO.with_borrow_mut(|audio| audio.soundtrack.try_sound(rules, sound_name));
}

/// Starts or stops one tune of tables that need not be in force.
pub fn preview_tune(rules: &Rc<Rules>, tune_name: &str) {
    AUDIO.with_borrow_mut(|audio| audio.soundtrack.try_tune(rules, tune_name));
}

impl Audio {
    fn unlock(&mut self) {
        if self.mixer.is_none() {
            self.mixer = Mixer::new().ok();
        }
        // A phone can take the audio away again, as for a call.
        if let Some(mixer) = self.mixer.as_ref().filter(|mixer| !self.is_asleep && !is_running(mixer)) {
            disregard(mixer.context.resume());
        }
    }

    fn sleep(&mut self) {
        if let Some(mixer) = self.mixer.as_mut().filter(|mixer| !self.is_asleep && is_running(mixer)) {
            // Notes that were still to come would otherwise be heard on waking.
            mixer.cut();
            disregard(mixer.context.suspend());
            self.is_asleep = true;
        }
    }

    fn frame(&mut self, app: &App, cues: &[Cue]) {
        // While the browser holds the clock still, cues are dropped, or they would all sound at once when it lets go.
        let can_play = |mixer: &&mut Mixer| if self.is_asleep { !document().hidden() } else { is_running(mixer) };
        let Some(mixer) = self.mixer.as_mut().filter(can_play) else { return };
        let now = mixer.context.current_time();
        let instructions = self.soundtrack.frame(app, cues, now);
        mixer.set_mix(self.soundtrack.mix(), now).ok();
        for instruction in &instructions {
            mixer.carry_out(instruction, now).ok();
        }
        mixer.tidy(now);
        if mixer.is_silent(now) && !self.soundtrack.is_playing_music() {
            self.sleep();
        } else if std::mem::take(&mut self.is_asleep) {
            disregard(mixer.context.resume());
        }
    }
}

fn is_running(mixer: &Mixer) -> bool {
    mixer.context.state() == AudioContextState::Running
}
