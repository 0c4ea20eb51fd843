//! Brings the page in line with a new description of it.

use super::pictures;
use crate::app::App;
use crate::ui::{Message, Node, On, kept_places};
use crate::web::browser::{by_id, document};
use std::cell::RefCell;
use std::rc::Rc;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, HtmlInputElement, HtmlSelectElement, HtmlTextAreaElement, SvgElement};

const SVG: &str = "http://www.w3.org/2000/svg";

/// A node in the page. Its children stand in the order of its description's.
struct Live {
    node: web_sys::Node,
    children: Vec<Live>,
    is_painted: bool,
}

thread_local!(static SHOWN: RefCell<(Vec<Node>, Vec<Live>)> = RefCell::default());

/// Makes these the children of `#screens`.
pub fn show(app: &App, nodes: Vec<Node>) {
    let Some(root) = by_id("screens") else { return };
    let (old, mut lives) = SHOWN.take();
    patch_children(&root, &mut lives, &old, &nodes, false);
    paint(app, &nodes, &mut lives);
    SHOWN.set((nodes, lives));
}

/// The messages that an event at `target` sends, the innermost first.
pub fn messages_for(target: &Element, on: On) -> Vec<Rc<dyn Message>> {
    SHOWN.with_borrow(|(nodes, lives)| {
        let (mut messages, mut level) = (Vec::new(), (nodes, lives));
        while let Some((node, live)) = level.0.iter().zip(level.1).find(|(_, live)| live.node.contains(Some(target))) {
            messages.splice(0..0, node.messages_on(on));
            level = (&node.nodes, &live.children);
        }
        messages
    })
}

fn paint(app: &App, nodes: &[Node], lives: &mut [Live]) {
    for (node, live) in nodes.iter().zip(lives) {
        paint(app, &node.nodes, &mut live.children);
        let canvas: &Element = live.node.unchecked_ref();
        // A canvas that is hidden has no size yet.
        if let Some(picture) = node.picture.as_ref().filter(|_| !live.is_painted && canvas.client_width() > 0) {
            pictures::paint(app, canvas, picture);
            live.is_painted = true;
        }
    }
}

fn patch_children(parent: &web_sys::Node, lives: &mut Vec<Live>, old: &[Node], new: &[Node], in_svg: bool) {
    let places = kept_places(old, new);
    let is_unchanged =
        |(index, node): (usize, &Node)| places[index] == Some(index) && old[index].content == node.content;
    if old.len() != new.len() || !new.iter().enumerate().all(is_unchanged) {
        undo_translation(parent, lives);
    }
    let mut earlier = std::mem::take(lives).into_iter().zip(old).enumerate().peekable();
    for (node, place) in new.iter().zip(places) {
        while let Some((_, (gone, _))) = earlier.next_if(|(index, _)| Some(*index) < place) {
            parent.remove_child(&gone.node).ok();
        }
        if let Some((_, (mut live, before))) = earlier.next_if(|_| place.is_some()) {
            patch(&mut live, before, node, in_svg);
            lives.push(live);
        } else {
            let mut live = Live { node: create(node.tag, in_svg), children: Vec::new(), is_painted: false };
            patch(&mut live, &Node::default(), node, in_svg);
            parent.insert_before(&live.node, earlier.peek().map(|(_, (next, _))| &next.node)).ok();
            if let Some(field) = node.get("data-selected").and_then(|_| live.node.dyn_ref::<HtmlTextAreaElement>()) {
                field.set_selection_range(0, field.text_length()).ok();
            }
            lives.push(live);
        }
    }
    earlier.for_each(|(_, (gone, _))| _ = parent.remove_child(&gone.node));
}

/// A browser that translates the page puts elements of its own in the place of our text, where a change would not
/// show. Ours go back in, and the browser translates them again.
fn undo_translation(parent: &web_sys::Node, lives: &[Live]) {
    if lives.iter().any(|live| live.node.parent_node().as_ref() != Some(parent)) {
        parent.set_text_content(None);
        lives.iter().for_each(|live| _ = parent.append_child(&live.node));
    }
}

fn create(tag: &str, in_svg: bool) -> web_sys::Node {
    let element = match tag {
        "" => return document().create_text_node("").into(),
        _ if in_svg || tag == "svg" => document().create_element_ns(Some(SVG), tag),
        _ => document().create_element(tag),
    };
    element.expect("tags are written in the source").into()
}

fn patch(live: &mut Live, old: &Node, new: &Node, in_svg: bool) {
    if old.content != new.content {
        live.node.set_text_content(Some(&new.content));
    }
    let element: &Element = live.node.unchecked_ref();
    for (name, _) in old.attributes.iter().filter(|(name, _)| new.get(name).is_none()) {
        write_attribute(element, name, None);
    }
    for (name, value) in new.attributes.iter().filter(|(name, value)| old.get(name) != Some(value)) {
        write_attribute(element, name, Some(value));
    }
    patch_children(&live.node, &mut live.children, &old.nodes, &new.nodes, in_svg || new.tag == "svg");
    // After the children, since a list can only take the value of an option that it has. What is being typed stays
    // until the app has another value for it.
    if let Some(value) = new.get("value")
        && (old.get("value") != Some(value) || document().active_element().as_ref() != Some(element))
    {
        write_value(element, value);
    }
    if matches!(new.get("type"), Some("checkbox" | "radio")) {
        element.unchecked_ref::<HtmlInputElement>().set_checked(new.get("checked").is_some());
    }
}

/// Writing the value that a field already has would move its caret.
fn write_value(element: &Element, value: &str) {
    if let Some(field) = element.dyn_ref::<HtmlInputElement>().filter(|field| field.value() != value) {
        field.set_value(value);
    } else if let Some(field) = element.dyn_ref::<HtmlTextAreaElement>().filter(|field| field.value() != value) {
        field.set_value(value);
    } else if let Some(field) = element.dyn_ref::<HtmlSelectElement>().filter(|field| field.value() != value) {
        field.set_value(value);
    }
}

fn write_attribute(element: &Element, name: &str, value: Option<&str>) {
    // The page's policy forbids the style attribute, but not the style object.
    if name.starts_with("--") {
        let style = element.dyn_ref().map(HtmlElement::style).or_else(|| element.dyn_ref().map(SvgElement::style));
        style.map(|style| style.set_property(name, value.unwrap_or("")));
    } else {
        value.map_or_else(|| element.remove_attribute(name), |value| element.set_attribute(name, value)).ok();
    }
}
