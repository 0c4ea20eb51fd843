//! Saving a file to the player's device, and reading one from it.

use super::browser::{document, listen, reason_of};
use crate::tuning::{Faults, text};
use js_sys::{Array, Promise, Uint8Array};
use std::cell::Cell;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, File, FileReader, HtmlAnchorElement, HtmlInputElement, Url};

type OnPick = Box<dyn FnOnce(File)>;

thread_local! {
    static ON_PICK: Cell<Option<OnPick>> = const { Cell::new(None) };
    /// One for the page's whole life, since Safari drops the pick of an input that nothing holds.
    static PICKER: Option<HtmlInputElement> = make_picker();
    /// The last download's address. It must outlive its click, and is given back at the next.
    static LAST_DOWNLOAD: Cell<String> = const { Cell::new(String::new()) };
}

pub fn download(name: &str, content: &[u8]) {
    let blob = Blob::new_with_u8_array_sequence(&Array::of1(&Uint8Array::from(content)));
    let address = blob.and_then(|blob| Url::create_object_url_with_blob(&blob));
    let Ok(address) = address else { return };
    download_from(name, &address);
    Url::revoke_object_url(&LAST_DOWNLOAD.replace(address)).ok();
}

pub fn download_from(name: &str, address: &str) {
    let Ok(link) = document().create_element("a") else { return };
    let link: HtmlAnchorElement = link.unchecked_into();
    link.set_href(address);
    link.set_download(name);
    link.click();
}

/// Lets the player pick a file. Browsers do not reliably say when the player thinks better of it, so this cannot be
/// awaited. It clicks, so call it while the app is free.
pub fn pick(on_pick: impl FnOnce(File) + 'static) {
    ON_PICK.set(Some(Box::new(on_pick)));
    PICKER.with(|picker| picker.as_deref().map(|picker| picker.click()));
}

/// A file's text, as UTF-8 whichever way it was saved. Reading begins at once, so several files can be under way.
pub fn read(file: &Blob, max_bytes: usize) -> impl Future<Output = Result<Vec<u8>, Faults>> + use<> {
    let reading = if file.size() > max_bytes as f64 {
        Err(Faults::one("", &format!("The file is larger than the limit of {} KiB", max_bytes / 1024)))
    } else {
        begin_reading(file).map_err(unreadable)
    };
    async {
        let text = reading?.await.map_err(unreadable)?;
        text::check_intact(&text).map(|()| text.into_bytes())
    }
}

pub async fn read_bytes(file: &Blob) -> Result<Vec<u8>, Faults> {
    Ok(Uint8Array::new(&JsFuture::from(file.array_buffer()).await.map_err(unreadable)?).to_vec())
}

/// A file's first bytes. Whatever lies past `length` is left unread.
pub async fn read_start(file: &Blob, length: usize) -> Result<Vec<u8>, Faults> {
    read_bytes(&file.slice_with_f64_and_f64(0.0, length as f64).map_err(unreadable)?).await
}

fn unreadable(error: JsValue) -> Faults {
    Faults::one("", &format!("The file could not be read ({})", reason_of(&error)))
}

/// Unlike `Blob.text`, a `FileReader` heeds the byte-order mark of UTF-16.
fn begin_reading(file: &Blob) -> Result<impl Future<Output = Result<String, JsValue>> + use<>, JsValue> {
    let reader = FileReader::new()?;
    let ended = Promise::new(&mut |end, _| reader.set_onloadend(Some(&end)));
    reader.read_as_text_with_label(file, "utf-8")?;
    Ok(async move {
        JsFuture::from(ended).await?;
        reader.result()?.as_string().ok_or_else(|| reader.error().into())
    })
}

fn make_picker() -> Option<HtmlInputElement> {
    let picker: HtmlInputElement = document().create_element("input").ok()?.unchecked_into();
    picker.set_type("file");
    let input = picker.clone();
    listen(&picker, "change", move |_| {
        if let (Some(file), Some(on_pick)) = (input.files().and_then(|files| files.get(0)), ON_PICK.take()) {
            on_pick(file);
        }
        // Otherwise the same file, mended and picked again, would not count as a change.
        input.set_value("");
    });
    Some(picker)
}
