//! The browser's part in PUBLISH: the author's files, the site's own, the cover, and saving the zip.

use crate::app::remix::PublishingTask;
use crate::publish::{Edition, Files, MediaFile, RELEASE_PATH, listed_files, make_stock, zip_of};
use crate::tuning::{Faults, Rules};
use crate::web::{canvas, fetch, files, with_app};
use js_sys::Promise;
use std::rc::Rc;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::Blob;

pub fn carry_out(task: PublishingTask) {
    match task {
        PublishingTask::Pick(medium) => files::pick(move |file| {
            spawn_local(async move {
                let bytes = files::read_start(&file, medium.max_bytes() + 1).await;
                let checked = bytes.and_then(|bytes| MediaFile::check(medium, &file.name(), bytes));
                with_app(|app| app.take_media(medium, Some(checked)));
            });
        }),
        PublishingTask::Pack { edition, rules, file_name } => spawn_local(async move {
            let saved = pack(*edition, &rules).await.map(|zip| files::download(&file_name, &zip));
            with_app(|app| app.finish_publishing(saved.map(|()| file_name)));
        }),
    }
}

async fn pack(mut edition: Edition, rules: &Rc<Rules>) -> Result<Vec<u8>, Faults> {
    let paths = listed_files(&fetch::files(&[RELEASE_PATH]).await?[0])?;
    let contents = fetch::copies(&paths).await?;
    let mut site: Files = paths.into_iter().zip(contents).collect();
    edition.cover = cover(rules).await;
    make_stock(&mut site)?;
    edition.apply_to(&mut site)?;
    zip_of(&site)
}

/// Nothing where the browser keeps a canvas's pixels to itself.
async fn cover(rules: &Rc<Rules>) -> Option<Vec<u8>> {
    let canvas = with_app(|app| canvas::draw_cover(app, rules))??;
    let drawn = Promise::new(&mut |done, fail| _ = canvas.to_blob(&done).map_err(|error| fail.call1(&error, &error)));
    let blob: Blob = JsFuture::from(drawn).await.ok()?.dyn_into().ok()?;
    files::read_bytes(&blob).await.ok()
}
