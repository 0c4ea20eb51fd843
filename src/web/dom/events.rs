//! One listener for each kind of event serves every screen, so drawing screens never adds one.

use super::patch::messages_for;
use crate::ui::{self, On};
use crate::web::browser::{by_id, element_hit_by, listen};
use crate::web::{canvas, with_app};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlInputElement, HtmlSelectElement, HtmlTextAreaElement, KeyboardEvent, MouseEvent};

pub fn install() {
    let Some(root) = by_id("screens") else { return };
    for &on in On::ALL {
        listen(&root, on.name(), move |event| {
            if let Some(target) = element_hit_by(&event) {
                if on == On::PointerDown {
                    let_drag_across(&target, &event);
                }
                deliver(&target, on, Some(&event));
            }
        });
    }
}

/// Delivers a step of an arrow key or a pad, and returns whether anything took it.
pub fn send(target: &Element, on: On) -> bool {
    deliver(target, on, None)
}

fn deliver(target: &Element, on: On, event: Option<&Event>) -> bool {
    let messages = messages_for(target, on);
    if messages.is_empty() {
        return false;
    }
    let details = event.map(|event| details_of(event, target)).unwrap_or_default();
    let was_free = with_app(|app| ui::deliver(app, on, &messages, &details)).is_some();
    if let Some(event) = event.filter(|_| details.is_consumed.get()) {
        event.prevent_default();
    }
    was_free
}

/// By itself a finger's drag stays with the element that it first touched. On a grid it must reach each cell under it.
fn let_drag_across(target: &Element, event: &Event) {
    if let Some(event) = event.dyn_ref::<web_sys::PointerEvent>()
        && target.closest("[data-drag-across]").is_ok_and(|grid| grid.is_some())
    {
        target.release_pointer_capture(event.pointer_id()).ok();
    }
}

fn details_of(event: &Event, target: &Element) -> ui::Event {
    let mut details = ui::Event::default();
    if let Some(field) = target.dyn_ref::<HtmlInputElement>() {
        (details.value, details.field_type) = (field.value(), field.type_());
    } else if let Some(field) = target.dyn_ref::<HtmlTextAreaElement>() {
        (details.value, details.field_type) = (field.value(), field.type_());
    } else if let Some(field) = target.dyn_ref::<HtmlSelectElement>() {
        (details.value, details.field_type) = (field.value(), field.type_());
    }
    // While an input method composes, Enter and the rest are its own.
    if let Some(event) = event.dyn_ref::<KeyboardEvent>().filter(|event| !event.is_composing()) {
        details.key = event.key();
        (details.control, details.shift) = (event.ctrl_key() || event.meta_key(), event.shift_key());
    }
    if let Some(event) = event.dyn_ref::<MouseEvent>() {
        details.is_by_pointer = event.type_() != "click" || event.detail() > 0;
        details.is_second = event.detail() == 2;
        details.is_pressed = event.buttons() & 1 == 1;
        details.cell = canvas::cell_at(event.client_x().into(), event.client_y().into());
    }
    details
}
