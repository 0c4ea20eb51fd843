//! The parts that screens are built from. `www/styles/base.css` styles them.

use super::{Go, Message, Node, On, element, text};
use crate::encoding::decimal;

pub fn button(label: &str, message: impl Message + 'static) -> Node {
    plain_button(label).on(On::Click, message)
}

/// A button that has yet to be given its action.
pub fn plain_button(label: &str) -> Node {
    text("button", label).attribute("type", "button")
}

/// The screen's main button, which has the focus when the screen opens.
pub fn primary(button: Node) -> Node {
    button.class("primary").flag("data-first", true)
}

/// A panel with a title and a way back. Put what may be long in a [`scroller`].
pub fn page(title: &str) -> Node {
    element("section.panel.page")
        .child(element("header").child(text("h1", title)).child(button("BACK", Go::Back).class("back")))
}

/// A part of a screen that scrolls as the focus moves through its controls.
pub fn scroller(label: &str) -> Node {
    element("div.scroll").attribute("role", "group").label(label)
}

/// A [`scroller`] that takes the focus itself, so that keys and pads can scroll through what is only to be read.
pub fn text_scroller(label: &str) -> Node {
    scroller(label).attribute("tabindex", "0")
}

/// Strokes on a square of 24.
pub fn outline_icon(strokes: &str) -> Node {
    element("svg.outline")
        .attribute("viewBox", "0 0 24 24")
        .state("aria-hidden", true)
        .child(element("path").attribute("d", strokes))
}

/// Labels and values.
pub fn figures(class: &str, figures: &[(impl AsRef<str>, String)]) -> Node {
    let mut list = element("dl.figures").class(class);
    for (label, value) in figures {
        list.add(element("div").child(text("dt", label.as_ref())).child(fitted("dd", value)));
    }
    list
}

/// Tells the style sheet how long the text is, so that a number of any size shrinks to fit.
pub fn fitted(selector: &'static str, value: &str) -> Node {
    text(selector, value).attribute("--letters", value.chars().count())
}

/// A control with its label. Each of the next three still needs its message for [`On::Input`].
pub fn row(label: &str, control: Node) -> Node {
    element("label.row").child(text("span", label)).child(control)
}

pub fn switch(is_on: bool) -> Node {
    element("input.switch").attribute("type", "checkbox").attribute("role", "switch").flag("checked", is_on)
}

pub fn slider(lowest: f64, highest: f64, step: f64, value: f64) -> Node {
    let numbers = [("min", lowest), ("max", highest), ("step", step), ("value", value)];
    let slider = element("input").attribute("type", "range");
    numbers.iter().fold(slider, |slider, (name, number)| slider.attribute(name, decimal(*number, 6)))
}

/// A field for codes, numbers and keys, which the browser must not correct or complete.
pub fn text_box(selector: &'static str, typed: &str) -> Node {
    element(selector)
        .attribute("value", typed)
        .attribute("autocomplete", "off")
        .attribute("spellcheck", "false")
        .attribute("autocapitalize", "off")
}

/// Options are a value and its label.
pub fn choice(options: &[(impl AsRef<str>, impl AsRef<str>)], value: &str) -> Node {
    let mut list = element("select").attribute("value", value);
    for (value, label) in options {
        list.add(text("option", label.as_ref()).attribute("value", value.as_ref()));
    }
    list
}

/// One of a row of tabs. The open one has the focus when the screen opens.
pub fn tab(label: &str, is_open: bool, message: impl Message + 'static) -> Node {
    button(label, message).pressed(is_open).flag("data-first", is_open)
}

/// Parts with dots between them. Each keeps its own direction, so that a right-to-left name moves no other part.
pub fn dotted(selector: &'static str, parts: &[&str]) -> Node {
    let parts = parts.iter().filter(|part| !part.is_empty()).enumerate();
    parts.fold(element(selector), |line, (index, part)| {
        if index == 0 { line } else { line.text(" · ") }.child(text("bdi", part))
    })
}

pub fn byline(selector: &'static str, author: &str) -> Option<Node> {
    (!author.is_empty()).then(|| text(selector, "by ").child(text("bdi", author)))
}
