//! Finding out which letters the player's keys carry.

use crate::app::App;
use crate::app::controls::KeyPress;
use crate::web::with_app;
use js_sys::{Array, Promise};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

#[wasm_bindgen]
extern "C" {
    /// Only Chromium has it, and it refuses a frame from another site.
    #[wasm_bindgen(catch, js_namespace = ["navigator", "keyboard"], js_name = getLayoutMap)]
    fn get_layout_map() -> Result<Promise, JsValue>;
}

pub async fn ask_browser() {
    let Ok(request) = get_layout_map() else { return };
    let Ok(map) = JsFuture::from(request).await else { return };
    let letters: Vec<(String, String)> = serde_wasm_bindgen::from_value(Array::from(&map).into()).unwrap_or_default();
    with_app(|app| letters.iter().for_each(|(code, letter)| learn(app, code, letter)));
}

/// Every browser says what a key types once it is pressed.
pub fn learn_from(app: &mut App, press: &KeyPress) {
    if !(press.shift || press.alt || press.control) {
        learn(app, press.code, press.key);
    }
}

fn learn(app: &mut App, code: &str, letter: &str) {
    let capital = letter.to_uppercase();
    // The capital of ß is two letters.
    let is_as_long = capital.chars().count() == letter.chars().count();
    if app.controls.key_names.learn(code, if is_as_long { &capital } else { letter }) {
        app.refresh();
    }
}
