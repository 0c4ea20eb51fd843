//! Brings the page in line with a new description of it.

use super::node::{Node, Parts};
use crate::app::App;
use crate::web::browser::{by_id, call, document, get, set};
use std::cell::RefCell;
use wasm_bindgen::JsCast;
use web_sys::Element;

const SVG: &str = "http://www.w3.org/2000/svg";

thread_local!(pub(super) static SHOWN: RefCell<Vec<Node>> = const { RefCell::new(Vec::new()) });

/// Makes these the children of `#screens`.
pub fn show(app: &App, mut nodes: Vec<Node>) {
    let Some(root) = by_id("screens") else { return };
    patch_children(&root, SHOWN.take(), &mut nodes, false);
    paint(app, &nodes);
    SHOWN.set(nodes);
}

/// True only the first time that it is asked about this live element: for a painter whose picture never changes.
pub fn first_time(element: &Element) -> bool {
    let is_new = get(element, "wasPainted").is_falsy();
    set(element, "wasPainted", &true.into());
    is_new
}

fn paint(app: &App, nodes: &[Node]) {
    for Node(node) in nodes {
        paint(app, &node.children);
        if let (Some(painter), Some(live)) = (&node.painter, &node.live) {
            painter(app, live.unchecked_ref());
        }
    }
}

fn is_same(old: &Parts, new: &Parts) -> bool {
    old.tag == new.tag && ["id", "type"].iter().all(|name| old.attribute(name) == new.attribute(name))
}

fn patch_children(parent: &web_sys::Node, old: Vec<Node>, new: &mut [Node], in_svg: bool) {
    let mut old = old.into_iter();
    let remove = |Node(node): Node| _ = node.live.map(|live| parent.remove_child(&live));
    for Node(node) in new {
        // Without an id, a node never reaches past one that has an id, which may be wanted further on.
        let can_pass = |other: &Node| node.attribute("id").is_some() || other.0.attribute("id").is_none();
        let stop = old.as_slice().iter().position(|other| is_same(&other.0, node) || !can_pass(other));
        match stop.filter(|index| is_same(&old.as_slice()[*index].0, node)) {
            Some(index) => {
                old.by_ref().take(index).for_each(remove);
                patch(old.next().map(|kept| *kept.0).unwrap_or_default(), node, in_svg);
            }
            None => {
                patch(Parts { live: create(node.tag, in_svg), ..Parts::default() }, node, in_svg);
                let next = old.as_slice().first().and_then(|next| next.0.live.as_ref());
                node.live.as_ref().map(|live| parent.insert_before(live, next));
            }
        }
    }
    old.for_each(remove);
}

fn create(tag: &str, in_svg: bool) -> Option<web_sys::Node> {
    match tag {
        "" => Some(document().create_text_node("").unchecked_into()),
        _ if in_svg || tag == "svg" => document().create_element_ns(Some(SVG), tag).ok().map(Into::into),
        _ => document().create_element(tag).ok().map(Into::into),
    }
}

fn patch(mut old: Parts, new: &mut Parts, in_svg: bool) {
    let Some(live) = old.live.take() else { return };
    if old.text != new.text {
        live.set_text_content(Some(&new.text));
    }
    let element: &Element = live.unchecked_ref();
    for (name, _) in old.attributes.iter().filter(|(name, _)| new.attribute(name).is_none()) {
        write_attribute(element, name, None);
    }
    for (name, value) in new.attributes.iter().filter(|(name, value)| old.attribute(name) != Some(value)) {
        write_attribute(element, name, Some(value));
    }
    let has_new_value = old.attribute("value") != new.attribute("value");
    patch_children(&live, old.children, &mut new.children, in_svg || new.tag == "svg");
    // After the children, since a list can only take the value of an option that it has.
    if let Some(value) = new.attribute("value").filter(|value| get(element, "value") != *value)
        && (has_new_value || document().active_element().as_ref() != Some(element))
    {
        set(element, "value", &value.into());
    }
    if matches!(new.attribute("type"), Some("checkbox" | "radio")) {
        set(element, "checked", &new.attribute("checked").is_some().into());
    }
    new.live = Some(live);
}

fn write_attribute(element: &Element, name: &str, value: Option<&str>) {
    // The page's policy forbids the style attribute, but not the style object.
    if name.starts_with("--") {
        call(&get(element, "style"), "setProperty", &[&name.into(), &value.unwrap_or("").into()]).ok();
    } else {
        value.map_or_else(|| element.remove_attribute(name), |value| element.set_attribute(name, value)).ok();
    }
}
