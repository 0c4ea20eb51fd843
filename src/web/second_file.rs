//! The file that holds the code marked with [`on_demand`]. `www/scripts/second-file.js` loads it.

use super::browser::{call, document, get, reason_of};
use super::dom::Node;
use super::{failure, widgets};
use crate::app::App;
use crate::model::{SECOND_FILE, SecondFile, on_demand};
use wasm_bindgen::JsValue;

pub fn install() {
    let load = || {
        if let Err(error) = ask("loadNow") {
            failure::show(&reason_of(&error));
            wasm_bindgen::throw_val(error);
        }
    };
    let has_arrived = || ask("loadSoon").is_ok_and(|has_arrived| has_arrived.is_truthy());
    SECOND_FILE.set(Some(SecondFile { load, has_arrived }));
}

/// A button whose action lies in the second file.
pub fn button(label: &str, action: impl Fn(&mut App) + 'static) -> Node {
    widgets::button(label, move |app| run(app, &action)).flag("data-on-demand", true)
}

/// Like [`on_demand`], but a failure to load is only a notice, and the player can try again.
pub fn run(app: &mut App, action: impl FnOnce(&mut App)) {
    if load(app) {
        on_demand(|| action(app));
    }
}

#[inline(never)]
fn load(app: &mut App) -> bool {
    ask("loadNow").map_err(|error| app.notify(&reason_of(&error))).is_ok()
}

fn ask(method: &str) -> Result<JsValue, JsValue> {
    call(&get(&document(), "secondFile"), method, &[])
}
