//! Moving through a screen by arrow keys or a pad. These fire events, so call them while the app is free.

use super::browser::{document, is_framed};
use super::{dom, with_app};
use crate::app::{Cue, MenuSound};
use crate::ui::On;
use wasm_bindgen::prelude::*;
use web_sys::{Element, Event, FocusOptions, HtmlElement, HtmlSelectElement};

const CONTROLS: &str =
    "#screens :is(button,input,select,textarea,summary,a[href],[tabindex='0']):not(:disabled,[data-action])";
/// A list that shares its row with other controls leaves left and right to the way between them.
const ADJUSTABLE: &str = "select:not([data-in-row]),[type=range]";
/// In pixels. Columns side by side can be staggered, and down should still stay in its own.
const LEAVING_A_COLUMN: f64 = 24.0;
/// Added to a distance in pixels, so that each is the last resort after the one before.
const LEAVING_A_LIST: f64 = 1e5;
const GOING_ROUND: f64 = 1e7;

#[wasm_bindgen]
extern "C" {
    /// An `<input type=range>`, for the one method that web-sys lacks.
    type Slider;
    #[wasm_bindgen(method, catch, js_name = stepUp)]
    fn step_up(slider: &Slider, steps: i32) -> Result<(), JsValue>;
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Direction {
    Up,
    Down,
    Left,
    Right,
}

pub fn controls() -> Vec<Element> {
    let Ok(found) = document().query_selector_all(CONTROLS) else { return Vec::new() };
    let controls = (0..found.length()).filter_map(|index| found.item(index)).map(JsCast::unchecked_into);
    controls.filter(|control: &Element| control.client_width() > 0).collect()
}

pub fn focused() -> Option<Element> {
    document().active_element().filter(|element| element.matches("#screens *") == Ok(true))
}

pub fn is_on(selector: &str) -> bool {
    focused().is_some_and(|element| element.matches(selector) == Ok(true))
}

/// Whether keys belong to a text field just now.
pub fn is_typing() -> bool {
    is_on("textarea:read-write,input:not([type=range],[type=checkbox],[type=radio],[type=color],[type=file])")
}

pub fn give(element: &Element) {
    // A frame that takes the focus unasked would pull it from its host, and scroll the host to itself.
    if is_framed() && document().has_focus() != Ok(true) {
        return;
    }
    let options = FocusOptions::new();
    options.set_prevent_scroll(true);
    element.unchecked_ref::<HtmlElement>().focus_with_options(&options).ok();
    let mut holder = element.parent_element();
    while let Some(scroller) = holder.filter(|holder| holder.id() != "screens") {
        let (inner, outer) = (element.get_bounding_client_rect(), scroller.get_bounding_client_rect());
        let hidden = |start: f64, end: f64| (start - 12.0).min(0.0) + (end + 12.0).max(0.0);
        let across = hidden(inner.left() - outer.left(), inner.right() - outer.right());
        scroller.scroll_by_with_x_and_y(across, hidden(inner.top() - outer.top(), inner.bottom() - outer.bottom()));
        holder = scroller.parent_element();
    }
}

/// Focuses the control marked `data-first`, or else the first.
pub fn give_to_first() {
    let controls = controls();
    if let Some(first) = controls.iter().find(|control| control.has_attribute("data-first")).or(controls.first()) {
        give(first);
    }
}

/// Presses the focused control.
pub fn confirm() {
    if focused().is_none() {
        give_to_first();
    }
    if let Some(control) = focused().filter(|control| !adjust(control, "select", 1)) {
        control.unchecked_ref::<HtmlElement>().click();
    }
}

/// Changes the focused control where left and right mean something to it; else goes to the nearest in that direction.
pub fn step(direction: Direction) {
    let Some(from) = focused() else { return give_to_first() };
    let is_adjusted = match direction {
        Direction::Left => dom::send(&from, On::StepLeft) || adjust(&from, ADJUSTABLE, -1),
        Direction::Right => dom::send(&from, On::StepRight) || adjust(&from, ADJUSTABLE, 1),
        Direction::Up => dom::send(&from, On::StepUp) || scroll(&from, -1.0),
        Direction::Down => dom::send(&from, On::StepDown) || scroll(&from, 1.0),
    };
    if is_adjusted || nearest(&from, direction).map(|next| give(&next)).is_some() {
        with_app(|app| app.cues.push(Cue::Menu(MenuSound::Move)));
    }
}

/// A long text that has the focus is read to its end before the focus moves on. Returns whether it moved.
fn scroll(text: &Element, sign: f64) -> bool {
    let top = text.scroll_top();
    text.scroll_by_with_x_and_y(0.0, sign * 80.0);
    text.scroll_top() != top
}

fn adjust(control: &Element, kinds: &str, step: i32) -> bool {
    if control.matches(kinds) != Ok(true) {
        return false;
    }
    if let Some(list) = control.dyn_ref::<HtmlSelectElement>() {
        list.set_selected_index((list.selected_index() + step).rem_euclid((list.length() as i32).max(1)));
    } else {
        control.unchecked_ref::<Slider>().step_up(step).ok();
    }
    for event in ["input", "change"].into_iter().filter_map(|kind| Event::new(kind).ok()) {
        control.dispatch_event(&event).ok();
    }
    true
}

/// An element's box, turned so that the direction of a step points toward larger numbers.
struct Edges {
    near: f64,
    far: f64,
    first_side: f64,
    last_side: f64,
}

fn edges_of(element: &Element, direction: Direction) -> Edges {
    let rectangle = element.get_bounding_client_rect();
    let (left, right, top, bottom) = (rectangle.left(), rectangle.right(), rectangle.top(), rectangle.bottom());
    let (near, far, first_side, last_side) = match direction {
        Direction::Down => (top, bottom, left, right),
        Direction::Up => (-bottom, -top, left, right),
        Direction::Right => (left, right, top, bottom),
        Direction::Left => (-right, -left, top, bottom),
    };
    Edges { near, far, first_side, last_side }
}

/// Past the last control, up and down go round to the far end.
fn nearest(from: &Element, direction: Direction) -> Option<Element> {
    let (own, is_upright) = (edges_of(from, direction), matches!(direction, Direction::Up | Direction::Down));
    let own_list = from.closest(".scroll").ok().flatten();
    let (mut lowest_cost, mut best) = (f64::INFINITY, None);
    for control in controls().into_iter().filter(|control| control != from) {
        let other = edges_of(&control, direction);
        let aside = (other.first_side - own.last_side).max(own.first_side - other.last_side).max(0.0);
        let is_ahead = other.near >= (own.near + own.far) / 2.0 && other.far > own.far;
        let gap = other.near - own.far;
        // A wide control in the next row reaches back past this one, which must not put it before a neighbour.
        let way = match is_upright {
            true if aside > 0.0 && is_ahead => gap.abs() + aside * 0.25 + LEAVING_A_COLUMN,
            true => gap + aside * 0.25,
            false => gap.max(0.0) + aside * 4.0,
        };
        let distance = way + (other.first_side - own.first_side).abs() / 100.0;
        // A list is gone through before it is left, although its hidden part lies behind what follows it.
        let leaves_list = is_upright && own_list.as_ref().is_some_and(|list| !list.contains(Some(&control)));
        let cost = match (is_ahead, leaves_list) {
            (false, _) => distance + GOING_ROUND,
            (true, true) => distance + LEAVING_A_LIST,
            (true, false) => distance,
        };
        if (is_ahead || is_upright && other.far <= own.near) && cost < lowest_cost {
            (lowest_cost, best) = (cost, Some(control));
        }
    }
    best
}
