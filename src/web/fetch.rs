//! Fetching the site's own files.

use super::browser::{call, get, reason_of, set, when_settled, window};
use crate::share::VariantSource;
use crate::tuning::{Faults, built_in, text};
use js_sys::{Object, Uint8Array};
use serde_json::Value;
use std::cell::RefCell;
use std::rc::Rc;

pub type Done<Content> = Box<dyn FnOnce(Result<Content, Faults>)>;

/// Asks the server each time whether the file has changed, since its name does not say.
pub fn file(path: &str, done: Done<Vec<u8>>) {
    let options = Object::new();
    set(&options, "cache", &"no-cache".into());
    let request = call(&window(), "fetch", &[&path.into(), &options]);
    let path = path.to_owned();
    let refuse = move |reason: &str| {
        Faults::one(&path, &format!("could not be loaded ({reason}). Check the connection and try again."))
    };
    when_settled(
        request,
        Box::new(move |response| match response {
            Err(error) => done(Err(refuse(&reason_of(&error)))),
            Ok(response) if get(&response, "ok").is_falsy() => {
                done(Err(refuse(&format!("status {}", get(&response, "status").as_f64().unwrap_or(0.0) as u32))));
            }
            Ok(response) => when_settled(
                call(&response, "arrayBuffer", &[]),
                Box::new(move |body| {
                    done(body.map(|body| Uint8Array::new(&body).to_vec()).map_err(|error| refuse(&reason_of(&error))));
                }),
            ),
        }),
    );
}

/// Files that are on their way together.
struct Batch {
    contents: Vec<Vec<u8>>,
    faults: Faults,
    missing: usize,
    done: Option<Done<Vec<Vec<u8>>>>,
}

/// All of them at once, in their order; or the faults of every one that failed.
pub fn files(paths: &[&str], done: Done<Vec<Vec<u8>>>) {
    let (contents, missing) = (vec![Vec::new(); paths.len()], paths.len());
    let shared = Rc::new(RefCell::new(Batch { contents, faults: Faults::default(), missing, done: Some(done) }));
    for (index, path) in paths.iter().enumerate() {
        let shared = shared.clone();
        let arrive = move |content: Result<Vec<u8>, Faults>| {
            let Batch { contents, faults, missing, done } = &mut *shared.borrow_mut();
            match content {
                Ok(content) => contents[index] = content,
                Err(fault) => faults.add_within("", fault),
            }
            *missing -= 1;
            if let Some(done) = done.take_if(|_| *missing == 0) {
                done(std::mem::take(faults).into_result().map(|()| std::mem::take(contents)));
            }
        };
        file(path, Box::new(arrive));
    }
}

/// A variant's patch. Only for a built-in one is `done` not called at once.
pub fn patch_of(source: &VariantSource, done: Done<Value>) {
    match source {
        VariantSource::Patch(patch) | VariantSource::Code(patch) => done(Ok(patch.clone())),
        VariantSource::BuiltIn(id) => built_in_variant(id, done),
    }
}

/// A built-in variant's patch. For an unknown id, `done` is called at once.
pub fn built_in_variant(id: &str, done: Done<Value>) {
    let Some(path) = built_in::path(id) else { return done(Err(built_in::unknown(id))) };
    let place = format!("{path}:");
    let parse =
        move |bytes: Vec<u8>| text::parse_variant(&bytes).map_err(|fault| Faults::one(&place, &fault.to_string()));
    file(&path, Box::new(move |bytes| done(bytes.and_then(parse))));
}
