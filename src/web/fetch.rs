//! Fetching the site's own files.

use super::browser::reason_of;
use super::files;
use crate::share::VariantSource;
use crate::tuning::{Faults, built_in, text};
use js_sys::Promise;
use serde_json::Value;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::Blob;

#[wasm_bindgen]
extern "C" {
    /// In `www/scripts/fetching.js`, which asked for the tables while this program was still downloading.
    #[wasm_bindgen(js_namespace = crystalCascadeLoader, js_name = fetchSiteFile)]
    fn fetch_site_file(path: &str) -> Promise;
}

/// Each request is listened to from the start, or the browser would report an early failure as unhandled.
fn request_all(paths: &[impl AsRef<str>]) -> Vec<JsFuture> {
    paths.iter().map(|path| fetch_site_file(path.as_ref()).into()).collect()
}

async fn arrived(request: JsFuture) -> Result<Blob, Faults> {
    request.await.map(JsCast::unchecked_into).map_err(|error| Faults::one("", &reason_of(&error)))
}

fn in_file(path: &str, faults: &Faults) -> Faults {
    Faults::one(&format!("{path}:"), &faults.to_string())
}

/// Text files as UTF-8, all at once and in their order; or the faults of every one that failed.
pub async fn files(paths: &[&str]) -> Result<Vec<Vec<u8>>, Faults> {
    let mut readings = Vec::new();
    for (path, request) in paths.iter().zip(request_all(paths)) {
        readings.push((path, arrived(request).await.map(|file| files::read(&file, usize::MAX))));
    }
    let (mut contents, mut faults) = (Vec::new(), Faults::default());
    for (path, reading) in readings {
        match async { reading?.await.map_err(|fault| in_file(path, &fault)) }.await {
            Ok(content) => contents.push(content),
            Err(fault) => faults.add_within("", fault),
        }
    }
    faults.into_result().map(|()| contents)
}

/// Files of any kind, byte for byte and in their order; or the fault of the first that failed.
pub async fn copies(paths: &[String]) -> Result<Vec<Vec<u8>>, Faults> {
    let mut contents = Vec::new();
    for request in request_all(paths) {
        contents.push(files::read_bytes(&arrived(request).await?).await?);
    }
    Ok(contents)
}

/// A built-in variant's patch.
pub async fn variant(id: &str) -> Result<Value, Faults> {
    let path = built_in::path(id).ok_or_else(|| built_in::unknown(id))?;
    let bytes = files(&[&path]).await?.concat();
    text::parse_variant(&bytes).map_err(|fault| in_file(&path, &fault))
}

/// The patch that a source stands for, which only a built-in variant has to fetch. With no source it is `null`.
pub async fn patch_of(source: Option<&VariantSource>) -> Result<Value, Faults> {
    match source {
        Some(VariantSource::BuiltIn(id)) => variant(id).await,
        Some(VariantSource::Patch(patch) | VariantSource::Code(patch)) => Ok(patch.clone()),
        None => Ok(Value::Null),
    }
}
