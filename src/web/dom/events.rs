//! One listener for each kind of event serves every screen, so drawing screens never adds one.

use super::node::{Handler, Node};
use super::patch::SHOWN;
use crate::app::{App, Cue, MenuSound};
use crate::web::browser::{by_id, get, listen};
use crate::web::with_app;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event};

#[rustfmt::skip]
const KINDS: &[&str] = &[
    "click", "input", "change", "keydown", "focusin", "focusout", "toggle", "dragover", "drop",
    "pointerdown", "pointermove", "pointerup", "pointercancel",
];

pub fn install() {
    let Some(root) = by_id("screens") else { return };
    for kind in KINDS {
        listen(&root, kind, |event| _ = event.target().map(|target| deliver(target.unchecked_ref(), kind, &event)));
    }
}

/// Delivers an event of our own, such as `stepleft`, and returns whether anything handled it.
pub fn send(target: &Element, kind: &str) -> bool {
    Event::new(kind).is_ok_and(|event| deliver(target, kind, &event))
}

/// The value of the field that an event is about.
pub fn typed_text(event: &Event) -> String {
    get(&get(event, "target"), "value").as_string().unwrap_or_default()
}

fn deliver(target: &web_sys::Node, kind: &str, event: &Event) -> bool {
    let mut handlers = Vec::new();
    SHOWN.with_borrow(|shown| collect(shown, target, kind, &mut handlers));
    let run = |app: &mut App| {
        let cues = app.cues.len();
        handlers.iter().for_each(|handler| handler(app, event));
        if kind == "click" && !app.cues.iter().skip(cues).any(|cue| matches!(cue, Cue::Menu(_))) {
            app.cues.push(Cue::Menu(MenuSound::Confirm));
        }
        // Pointers move all the time, so a handler of that asks for the drawing itself.
        app.needs_redraw |= kind != "pointermove";
    };
    !handlers.is_empty() && with_app(run).is_some()
}

/// The innermost first.
fn collect(nodes: &[Node], target: &web_sys::Node, kind: &str, handlers: &mut Vec<Handler>) {
    if let Some(Node(node)) =
        nodes.iter().find(|node| node.0.live.as_ref().is_some_and(|live| live.contains(Some(target))))
    {
        collect(&node.children, target, kind, handlers);
        handlers.extend(node.handlers.iter().filter(|handler| handler.0 == kind).map(|handler| handler.1.clone()));
    }
}
