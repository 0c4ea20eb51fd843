//! Finding out which letters the player's keys carry.

use crate::app::App;
use crate::app::controls::KeyPress;
use crate::web::browser::{call, get, navigator, when_settled};
use crate::web::with_app;
use js_sys::{Array, JsString};
use wasm_bindgen::JsValue;

/// Only Chromium has a map of the layout, and it refuses it to a frame from another site.
pub fn ask_browser() {
    let learn_all = |map: Result<JsValue, JsValue>| {
        for entry in map.iter().filter(|map| map.is_object()).flat_map(Array::from) {
            let [code, letter] = ["0", "1"].map(|index| get(&entry, index).as_string().unwrap_or_default());
            with_app(|app| learn(app, &code, &letter));
        }
    };
    when_settled(call(&get(&navigator(), "keyboard"), "getLayoutMap", &[]), Box::new(learn_all));
}

/// Every browser says what a key types once it is pressed.
pub fn learn_from(app: &mut App, press: &KeyPress) {
    if !(press.shift || press.alt || press.control) {
        learn(app, press.code, press.key);
    }
}

fn learn(app: &mut App, code: &str, letter: &str) {
    let capital = String::from(JsString::from(letter).to_upper_case());
    // The capital of ß is two letters.
    let is_as_long = capital.chars().count() == letter.chars().count();
    if app.controls.layout.learn(code, if is_as_long { &capital } else { letter }) {
        app.refresh();
    }
}
