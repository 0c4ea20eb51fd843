//! Saving a file to the player's device, and reading one from it.

use super::browser::{self, call, document, get, reason_of, set, when_settled, window};
use super::fetch::Done;
use super::later;
use crate::tuning::Faults;
use js_sys::{Array, Uint8Array};
use std::cell::Cell;
use wasm_bindgen::prelude::*;
use web_sys::{Blob, Element, Url};

thread_local! {
    static PICKED: Cell<Option<(usize, Done<Vec<u8>>)>> = const { Cell::new(None) };
    /// One for the page's whole life, since Safari drops the pick of an input that nothing holds.
    static PICKER: Option<Element> = make_picker();
    /// The last download's address. It must outlive its click, and is given back at the next.
    static LAST_DOWNLOAD: Cell<String> = const { Cell::new(String::new()) };
}

pub fn download(name: &str, text: &str) {
    let blob = Blob::new_with_str_sequence(&Array::of1(&text.into()));
    let address = blob.and_then(|blob| Url::create_object_url_with_blob(&blob));
    let (Ok(address), Ok(link)) = (address, document().create_element("a")) else { return };
    set(&link, "href", &address.as_str().into());
    set(&link, "download", &name.into());
    call(&link, "click", &[]).ok();
    call(&get(&window(), "URL"), "revokeObjectURL", &[&LAST_DOWNLOAD.replace(address).into()]).ok();
}

/// Lets the player pick a file, and reads it as [`read`] does. `done` is not called if the player thinks better of it.
pub fn pick(most_bytes: usize, done: Done<Vec<u8>>) {
    PICKED.set(Some((most_bytes, done)));
    later(Box::new(|| PICKER.with(|picker| _ = picker.as_ref().map(|picker| call(picker, "click", &[])))));
}

/// Reads at most one byte past the limit, which is enough for the reader to refuse the file in its own words.
pub fn read(file: &JsValue, most_bytes: usize, done: Done<Vec<u8>>) {
    let start = call(file, "slice", &[&0.into(), &(most_bytes as f64 + 1.0).into()]);
    let finish = move |buffer: Result<JsValue, JsValue>| {
        let refuse = |error| Faults::one("", &format!("The file could not be read ({})", reason_of(&error)));
        done(buffer.map(|buffer| Uint8Array::new(&buffer).to_vec()).map_err(refuse));
    };
    when_settled(start.and_then(|start| call(&start, "arrayBuffer", &[])), Box::new(finish));
}

/// The first file of a file input, a drop or a paste.
pub fn first_in(holder: &JsValue) -> Option<JsValue> {
    Some(get(&get(holder, "files"), "0")).filter(JsValue::is_object)
}

fn make_picker() -> Option<Element> {
    let picker = document().create_element("input").ok()?;
    set(&picker, "type", &"file".into());
    browser::listen(&picker, "change", |event| {
        let picker = get(&event, "target");
        if let (Some(file), Some((most_bytes, done))) = (first_in(&picker), PICKED.take()) {
            read(&file, most_bytes, done);
        }
        // Otherwise the same file, mended and picked again, would not count as a change.
        set(&picker, "value", &"".into());
    });
    Some(picker)
}
