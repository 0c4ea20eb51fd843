//! `window.crystalCascade`.

use super::browser::{reason_of, sleep, to_js, window};
use super::{fetch, later, with_app};
use crate::app::{App, Cue, variant_in};
use crate::replay::scenario::{event_json, result_json};
use crate::share::VariantSource;
use crate::tuning::{Faults, shorten, text};
use js_sys::{Function, JSON, Object, Reflect};
use serde_json::{Value, json};
use std::cell::RefCell;
use std::pin::Pin;
use std::rc::Rc;
use wasm_bindgen::prelude::*;

type Listener = Rc<dyn Fn(&JsValue)>;
type Method = dyn Fn(JsValue, JsValue) -> Result<JsValue, JsValue>;

thread_local!(static LISTENERS: RefCell<Vec<(String, Listener)>> = const { RefCell::new(Vec::new()) });

pub fn install() {
    let api = Object::new();
    for name in ["state", "digest", "start", "pause", "resume", "on", "host", "ready"] {
        let method = move |first, second| if name == "on" { on(&first, second) } else { call_from_page(name, &first) };
        Reflect::set(&api, &name.into(), &Closure::<Method>::new(method).into_js_value()).ok();
    }
    Reflect::set(&window(), &"crystalCascade".into(), &api).ok();
}

/// A call is answered at once, unless a built-in variant has to be fetched first.
pub enum Answer {
    Now(Result<Value, Faults>),
    Later(Pin<Box<dyn Future<Output = Result<Value, Faults>>>>),
}

/// Any call that `postMessage` offers, but `on`.
pub fn call(name: &str, argument: &JsValue) -> Answer {
    let command = |command: fn(&mut App)| if_running(with_app(command)).map(|()| Value::Null);
    Answer::Now(match name {
        "state" => if_running(with_app(|app| app.state_json())),
        "digest" => if_running(with_app(|app| app.match_in_hand().map(|round| round.game().digest()).into())),
        "pause" => command(App::pause),
        "resume" => command(App::resume),
        "start" => return start(argument).unwrap_or_else(|faults| Answer::Now(Err(faults))),
        _ => Err(Faults::one(&shorten(name), "is not a call; there are state, digest, start, pause, resume and on")),
    })
}

fn if_running<Outcome>(outcome: Option<Outcome>) -> Result<Outcome, Faults> {
    outcome.ok_or_else(|| Faults::one("", "The game is not running"))
}

fn start(argument: &JsValue) -> Result<Answer, Faults> {
    let fields = from_js(argument)?;
    let source = variant_in(&fields)?;
    let begin = {
        let source = source.clone();
        move |patch: Value| {
            if_running(with_app(|app| app.start_from_json(&fields, source.as_ref(), &patch)))?.map(|()| Value::Null)
        }
    };
    Ok(match source {
        Some(VariantSource::BuiltIn(id)) => Answer::Later(Box::pin(async move { begin(fetch::variant(id).await?) })),
        Some(VariantSource::Patch(patch) | VariantSource::Code(patch)) => Answer::Now(begin(patch)),
        None => Answer::Now(begin(Value::Null)),
    })
}

/// Is done once the room can be joined.
async fn host(argument: JsValue) -> Result<Value, Faults> {
    let fields = from_js(&argument)?;
    let source = variant_in(&fields)?;
    let patch = fetch::patch_of(source.as_ref()).await?;
    if_running(with_app(|app| app.host_from_json(&fields, source.as_ref(), &patch)))??;
    loop {
        if let Some(invitation) = if_running(with_app(|app| app.invitation_when_open()))? {
            return invitation;
        }
        sleep(20).await;
    }
}

/// Returns or throws where the outcome is known at once, and gives a promise where it is not.
fn call_from_page(name: &str, argument: &JsValue) -> Result<JsValue, JsValue> {
    let for_page = |outcome: Result<Value, Faults>| {
        outcome.map(|value| to_js(&value)).map_err(|faults| error(&faults.to_string()))
    };
    // These two open sockets and act for the player, so a page that only frames the game is not offered them.
    let answer = match name {
        "host" => Answer::Later(Box::pin(host(argument.clone()))),
        "ready" => Answer::Now(if_running(with_app(App::ready_from_api)).flatten().map(|()| Value::Null)),
        _ => call(name, argument),
    };
    match answer {
        Answer::Now(outcome) => for_page(outcome),
        Answer::Later(outcome) => {
            Ok(wasm_bindgen_futures::future_to_promise(async move { for_page(outcome.await) }).into())
        }
    }
}

fn error(message: &str) -> JsValue {
    js_sys::Error::new(message).into()
}

fn on(kind: &JsValue, callback: JsValue) -> Result<JsValue, JsValue> {
    let (Some(kind), Ok(callback)) = (kind.as_string(), callback.dyn_into::<Function>()) else {
        return Err(error("on takes a type, such as \"end\", and a function"));
    };
    let listener = move |data: &JsValue| {
        // A host's fault belongs in its console, and must not stop the game.
        if let Err(error) = callback.call1(&JsValue::NULL, data) {
            web_sys::console::error_1(&error);
        }
    };
    add_listener(kind, Rc::new(listener));
    Ok(JsValue::UNDEFINED)
}

pub fn add_listener(kind: String, listener: Listener) {
    LISTENERS.with_borrow_mut(|listeners| listeners.push((kind, listener)));
}

pub fn tell(app: &App, cue: &Cue) {
    if LISTENERS.with_borrow(Vec::is_empty) {
        return;
    }
    let data = match (cue, app.session()) {
        (Cue::Screen(screen), _) => json!({"type": "screen", "screen": screen.name()}),
        _ if let Some(event) = app.own_event(cue) => event_json(app.rules_in_force(), event),
        (Cue::Ended, Some(session)) => result_json(session.game()),
        _ => return,
    };
    let kind = data["type"].as_str().unwrap_or("end");
    LISTENERS.with_borrow(|listeners| {
        for (_, listener) in listeners.iter().filter(|listener| listener.0 == kind) {
            let (listener, data) = (listener.clone(), to_js(&data));
            later(Box::new(move || listener(&data)));
        }
    });
}

/// By way of text, because walking a caller's object would never end on one that holds itself.
fn from_js(value: &JsValue) -> Result<Value, Faults> {
    let json =
        JSON::stringify(value).map_err(|error| Faults::one("", &format!("This is not JSON: {}", reason_of(&error))))?;
    if json.is_string() && json.length() as usize > 2 * text::MAX_BYTES {
        return Err(Faults::one("", text::TOO_LARGE));
    }
    json.as_string().map_or(Ok(Value::Null), |json| text::parse(json.as_bytes()))
}
