//! The description of one element and what it holds.

use crate::app::App;
use std::rc::Rc;
use web_sys::{Element, Event};

pub(super) type Handler = Rc<dyn Fn(&mut App, &Event)>;
pub(super) type Painter = Box<dyn Fn(&App, &Element)>;

/// Boxed, so that each step of building one moves a pointer. That saves many kilobytes of wasm.
#[must_use]
pub struct Node(pub(super) Box<Parts>);

#[derive(Default)]
pub(super) struct Parts {
    /// Empty for a text node.
    pub tag: &'static str,
    pub text: String,
    pub attributes: Vec<(&'static str, String)>,
    pub children: Vec<Node>,
    pub handlers: Vec<(&'static str, Handler)>,
    pub painter: Option<Painter>,
    /// Set once it is in the page.
    pub live: Option<web_sys::Node>,
}

/// `"button.primary.wide"` is a `<button>` with two classes.
#[inline(never)]
pub fn element(selector: &'static str) -> Node {
    let mut words = selector.split('.');
    let node = Node(Box::new(Parts { tag: words.next().unwrap_or("div"), ..Parts::default() }));
    words.fold(node, |node, class| node.class(class))
}

/// An element that holds only text.
#[inline(never)]
pub fn text(selector: &'static str, text: &str) -> Node {
    element(selector).text(text)
}

impl Node {
    #[inline(never)]
    pub fn text(self, text: &str) -> Node {
        self.child(Node(Box::new(Parts { text: text.to_owned(), ..Parts::default() })))
    }

    #[inline(never)]
    pub fn child(mut self, child: Node) -> Node {
        self.add(child);
        self
    }

    /// For loops and conditions.
    #[inline(never)]
    pub fn add(&mut self, child: Node) {
        self.0.children.push(child);
    }

    #[inline(never)]
    pub fn maybe(mut self, child: Option<Node>) -> Node {
        self.0.children.extend(child);
        self
    }

    /// `value` and `checked` set the live property, and a name that starts with `--` a CSS variable. An element whose
    /// `id` changes is made anew; one that keeps its `id` is kept even when its place among its siblings changes.
    #[inline(never)]
    pub fn attribute(mut self, name: &'static str, value: &str) -> Node {
        self.0.attributes.retain(|attribute| attribute.0 != name);
        self.0.attributes.push((name, value.to_owned()));
        self
    }

    /// An attribute that counts by being there, such as `disabled`.
    #[inline(never)]
    pub fn flag(self, name: &'static str, is_set: bool) -> Node {
        if is_set { self.attribute(name, "") } else { self }
    }

    /// An ARIA state, such as `aria-pressed`.
    #[inline(never)]
    pub fn state(self, name: &'static str, is_true: bool) -> Node {
        self.attribute(name, if is_true { "true" } else { "false" })
    }

    #[inline(never)]
    pub fn class(self, class: &str) -> Node {
        let classes = self.0.attribute("class").map_or_else(|| class.to_owned(), |old| format!("{old} {class}"));
        self.attribute("class", &classes)
    }

    /// The name that a screen reader gives it.
    pub fn label(self, label: &str) -> Node {
        self.attribute("aria-label", label)
    }

    /// Handles an event on it or within it; the screen is then drawn again. `events` lists the kinds there are.
    pub fn on(self, kind: &'static str, handler: impl Fn(&mut App, &Event) + 'static) -> Node {
        self.handled(kind, Rc::new(handler))
    }

    #[inline(never)]
    fn handled(mut self, kind: &'static str, handler: Handler) -> Node {
        self.0.handlers.push((kind, handler));
        self
    }

    /// Runs each time the screen has been drawn, with the live element: for painting a canvas.
    pub fn after_draw(mut self, painter: impl Fn(&App, &Element) + 'static) -> Node {
        self.0.painter = Some(Box::new(painter));
        self
    }
}

impl Parts {
    pub fn attribute(&self, name: &str) -> Option<&str> {
        self.attributes.iter().find(|attribute| attribute.0 == name).map(|attribute| attribute.1.as_str())
    }
}
