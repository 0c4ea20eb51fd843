//! Small ways into JavaScript that several files need.

use js_sys::{Function, Promise};
use serde::Serialize;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{AddEventListenerOptions, Document, Element, Event, EventTarget, Navigator, Window};

pub fn window() -> Window {
    web_sys::window().expect("the game runs in a page")
}

pub fn document() -> Document {
    window().document().expect("a page has a document")
}

pub fn navigator() -> Navigator {
    window().navigator()
}

pub fn by_id(id: &str) -> Option<Element> {
    document().get_element_by_id(id)
}

/// Milliseconds, on the scale of events' stamps.
pub fn now() -> f64 {
    window().performance().map_or(0.0, |performance| performance.now())
}

/// The page that holds this one in a frame.
pub fn host_window() -> Option<Window> {
    window().parent().ok().flatten().filter(|parent| *parent != window())
}

pub fn is_framed() -> bool {
    host_window().is_some()
}

/// The element at which an event is aimed.
pub fn element_hit_by(event: &Event) -> Option<Element> {
    event.target()?.dyn_into().ok()
}

pub fn function(body: Box<dyn Fn(JsValue)>) -> Function {
    Closure::wrap(body).into_js_value().unchecked_into()
}

/// Listens for as long as the page lives, in the capture phase and with the right to prevent the default.
pub fn listen(target: &EventTarget, kind: &str, listener: impl Fn(Event) + 'static) {
    let listener = function(Box::new(move |event| listener(event.unchecked_into())));
    let options = AddEventListenerOptions::new();
    options.set_capture(true);
    options.set_passive(false);
    target.add_event_listener_with_callback_and_add_event_listener_options(kind, &listener, &options).ok();
}

/// What a thrown value has to say.
pub fn reason_of(error: &JsValue) -> String {
    let message = error.dyn_ref::<js_sys::Error>().map(|error| error.message().into());
    message.or_else(|| error.as_string()).unwrap_or_else(|| "no reason given".to_owned())
}

/// For a call that the browser may refuse, where a refusal is nothing to report.
pub fn disregard(attempt: Result<Promise, JsValue>) {
    if let Ok(outcome) = attempt.map(JsFuture::from) {
        spawn_local(async { _ = outcome.await });
    }
}

pub async fn sleep(milliseconds: i32) {
    let mut set_timer = |done: Function, _| {
        window().set_timeout_with_callback_and_timeout_and_arguments_0(&done, milliseconds).ok();
    };
    JsFuture::from(Promise::new(&mut set_timer)).await.ok();
}

/// As plain objects and arrays, like parsed JSON.
pub fn to_js(value: &impl Serialize) -> JsValue {
    value.serialize(&serde_wasm_bindgen::Serializer::json_compatible()).unwrap_or(JsValue::NULL)
}
