//! The `postMessage` calls of a page that holds the game in a frame.

use super::browser::{host_window, is_framed, listen, to_js, window};
use super::frame_focus;
use super::page_api::{self, Answer};
use crate::tuning::Faults;
use js_sys::Object;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use serde_wasm_bindgen::preserve;
use std::cell::RefCell;
use std::collections::BTreeSet;
use std::rc::Rc;
use wasm_bindgen::prelude::*;
use web_sys::MessageEvent;

const VERSION: f64 = 1.0;
/// Far more than there are types of event.
const MAX_TYPES: usize = 64;

thread_local!(static TYPES_ASKED_FOR: RefCell<BTreeSet<String>> = const { RefCell::new(BTreeSet::new()) });

/// A message from the host. Its values stay as they came: an id may be anything, and goes back unchanged.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Call {
    /// The key marks a message as ours.
    #[serde(rename = "crystalCascade", with = "preserve")]
    version: JsValue,
    #[serde(with = "preserve")]
    id: JsValue,
    #[serde(rename = "call", with = "preserve")]
    name: JsValue,
    #[serde(with = "preserve")]
    argument: JsValue,
}

/// A message to the host: the answer to a call, or an event.
#[derive(Default, Serialize)]
struct Post {
    #[serde(rename = "crystalCascade")]
    version: f64,
    #[serde(with = "preserve", skip_serializing_if = "JsValue::is_undefined")]
    id: JsValue,
    #[serde(skip_serializing_if = "Option::is_none")]
    result: Option<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    event: Option<String>,
    #[serde(with = "preserve", skip_serializing_if = "JsValue::is_undefined")]
    data: JsValue,
}

pub fn install() {
    if !is_framed() {
        return;
    }
    listen(&window(), "message", |event| {
        let event: MessageEvent = event.unchecked_into();
        if event.source().is_some_and(|source| Some(source.unchecked_into()) == host_window())
            && let Ok(call) = serde_wasm_bindgen::from_value(event.data())
        {
            answer(call);
        }
    });
    frame_focus::install();
    post_event("ready", Object::new().into());
}

/// Any origin will do: a frame has the same parent for all its life, and a sandboxed parent has no origin to name.
fn post(message: Post) {
    if let Some(host) = host_window() {
        host.post_message(&to_js(&Post { version: VERSION, ..message }), "*").ok();
    }
}

fn post_event(kind: &str, data: JsValue) {
    post(Post { event: Some(kind.to_owned()), data, ..Post::default() });
}

fn answer(Call { version, id, name, argument }: Call) {
    if version.is_undefined() || name.is_undefined() {
        return;
    }
    let reply = move |outcome: Result<Value, Faults>| match outcome {
        Ok(result) => post(Post { id, result: Some(result), ..Post::default() }),
        Err(faults) => post(Post { id, error: Some(faults.to_string()), ..Post::default() }),
    };
    match name.as_string().as_deref() {
        _ if version != VERSION => {
            reply(Err(Faults::one("crystalCascade", "must be 1; this game knows no other version")))
        }
        Some("on") => reply(forward_events(argument.as_string())),
        name => match page_api::call(name.unwrap_or("This"), &argument) {
            Answer::Now(outcome) => reply(outcome),
            Answer::Later(outcome) => wasm_bindgen_futures::spawn_local(async { reply(outcome.await) }),
        },
    }
}

/// Asking twice for one type does not send its events twice.
fn forward_events(kind: Option<String>) -> Result<Value, Faults> {
    TYPES_ASKED_FOR.with_borrow_mut(|known| match kind {
        Some(kind) if known.contains(&kind) => Ok(Value::Null),
        Some(kind) if kind.len() <= 40 && known.len() < MAX_TYPES => {
            known.insert(kind.clone());
            page_api::add_listener(kind.clone(), Rc::new(move |data| post_event(&kind, data.clone())));
            Ok(Value::Null)
        }
        _ => Err(Faults::one("on", "takes a type of event, such as \"end\", and at most 64 of them")),
    })
}
