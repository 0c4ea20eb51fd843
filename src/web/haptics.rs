//! Hands each player's pulses to the phone or pad that they hold.

use super::browser::{disregard, navigator, to_js};
use crate::app::controls::InHand;
use crate::app::versus::InputSource;
use crate::app::{App, Cue};
use crate::view::haptics::{Pulse, pulse_for};
use crate::view::stage::seat_events;
use serde::Serialize;
use wasm_bindgen::prelude::*;

// Not every browser has these. web-sys's own bindings would throw there, or are marked as unstable.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = navigator)]
    fn vibrate(milliseconds: u32) -> Result<bool, JsValue>;

    type RumblingPad;
    #[wasm_bindgen(method, getter, js_name = vibrationActuator)]
    fn vibration_actuator(pad: &RumblingPad) -> Option<Actuator>;

    type Actuator;
    #[wasm_bindgen(method, catch, js_name = playEffect)]
    fn play_effect(actuator: &Actuator, kind: &str, effect: &JsValue) -> Result<js_sys::Promise, JsValue>;
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Rumble {
    duration: u32,
    strong_magnitude: f64,
    weak_magnitude: f64,
}

pub fn frame(app: &App, cues: &[Cue]) {
    let Some(session) = app.session().filter(|_| !cues.is_empty() && app.display_settings().vibrates) else { return };
    let events = seat_events(cues);
    let pulse_of = |seat: usize| pulse_for(events.iter().filter(|event| event.0 == seat).map(|event| event.1));
    let (in_hand, is_shared) = (app.controls.in_hand, app.is_shared_round());
    if in_hand == Some(InHand::Touch)
        && let Some(pulse) = pulse_of(session.round.focus)
    {
        vibrate(pulse.milliseconds).ok();
    }
    if in_hand != Some(InHand::Gamepad) && !is_shared {
        return;
    }
    for (slot, pad) in
        navigator().get_gamepads().unwrap_or_default().iter().enumerate().filter(|(_, pad)| pad.is_object())
    {
        let seat = if is_shared { app.seat_of(InputSource::Pad(slot)) } else { Some(session.round.focus) };
        if let Some((pulse, actuator)) =
            seat.and_then(pulse_of).zip(pad.unchecked_ref::<RumblingPad>().vibration_actuator())
        {
            rumble(&actuator, pulse);
        }
    }
}

fn rumble(actuator: &Actuator, Pulse { strength, milliseconds }: Pulse) {
    // A pad's motors need a moment to spin up.
    let effect =
        Rumble { duration: milliseconds + 30, strong_magnitude: strength * strength, weak_magnitude: strength };
    disregard(actuator.play_effect("dual-rumble", &to_js(&effect)));
}
