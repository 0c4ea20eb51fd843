//! The description of one element and what it holds.

use super::{Message, On};
use crate::app::journey::medals::Medal;
use crate::engine::Game;
use crate::model::KindKey;
use crate::tuning::Rules;
use std::rc::Rc;

#[must_use]
#[derive(Default)]
pub struct Node {
    /// Empty for a text node.
    pub tag: &'static str,
    /// The words of a text node.
    pub content: String,
    pub attributes: Vec<(&'static str, String)>,
    pub nodes: Vec<Node>,
    pub messages: Vec<(On, Rc<dyn Message>)>,
    pub picture: Option<Picture>,
}

/// What a canvas shows. It is painted once for each element in the page, so a new picture needs a new `id`.
pub enum Picture {
    Well(Box<Game>),
    /// A game under way by these rules.
    Sample(Rc<Rules>),
    /// The power at this place in the table.
    Power(Rc<Rules>, u8),
    Shape(Rc<Rules>, KindKey),
    /// One crystal, by its letter.
    Crystal(Rc<Rules>, KindKey),
    /// Where a game by these rules begins.
    Place(Rc<Rules>),
    Medal(Medal),
}

/// `"button.primary.wide"` is a `<button>` with two classes.
pub fn element(selector: &'static str) -> Node {
    let mut words = selector.split('.');
    let node = Node { tag: words.next().unwrap_or("div"), ..Node::default() };
    words.fold(node, Node::class)
}

/// An element that holds only text.
pub fn text(selector: &'static str, text: &str) -> Node {
    element(selector).text(text)
}

impl Node {
    pub fn text(self, text: &str) -> Node {
        self.child(Node { content: text.to_owned(), ..Node::default() })
    }

    pub fn child(mut self, child: Node) -> Node {
        self.add(child);
        self
    }

    pub fn children(mut self, children: impl IntoIterator<Item = Node>) -> Node {
        self.nodes.extend(children);
        self
    }

    pub fn maybe(self, child: Option<Node>) -> Node {
        self.children(child)
    }

    /// For loops and conditions.
    pub fn add(&mut self, child: Node) {
        self.nodes.push(child);
    }

    /// `value` and `checked` set the live property, and a name that starts with `--` a CSS variable. An element whose
    /// `id` changes is made anew; one that keeps its `id` is kept when siblings come and go around it.
    pub fn attribute(mut self, name: &'static str, value: impl ToString) -> Node {
        self.attributes.retain(|attribute| attribute.0 != name);
        self.attributes.push((name, value.to_string()));
        self
    }

    /// An attribute that counts by being there, such as `disabled`.
    pub fn flag(self, name: &'static str, is_set: bool) -> Node {
        if is_set { self.attribute(name, "") } else { self }
    }

    /// An ARIA state, which says "false" too.
    pub fn state(self, name: &'static str, is_true: bool) -> Node {
        self.attribute(name, is_true)
    }

    pub fn pressed(self, is_pressed: bool) -> Node {
        self.state("aria-pressed", is_pressed)
    }

    /// Unlike `disabled`, this leaves the focus where it is when a button's last use is spent. Call it after `on`.
    pub fn enabled(self, is_enabled: bool) -> Node {
        if is_enabled { self } else { Node { messages: Vec::new(), ..self.state("aria-disabled", true) } }
    }

    pub fn class(self, class: &str) -> Node {
        let classes = self.get("class").map_or_else(|| class.to_owned(), |old| format!("{old} {class}"));
        self.attribute("class", classes)
    }

    /// The name that a screen reader gives it.
    pub fn label(self, label: &str) -> Node {
        self.attribute("aria-label", label)
    }

    /// Sends the message for an event on this node or within it. The screen is then drawn again.
    pub fn on(mut self, event: On, message: impl Message + 'static) -> Node {
        self.messages.push((event, Rc::new(message)));
        self
    }

    pub fn picture(self, picture: Picture) -> Node {
        Node { picture: Some(picture), ..self }
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.attributes.iter().find(|attribute| attribute.0 == name).map(|attribute| attribute.1.as_str())
    }

    pub fn messages_on(&self, event: On) -> impl Iterator<Item = Rc<dyn Message>> {
        self.messages.iter().filter(move |message| message.0 == event).map(|message| message.1.clone())
    }
}

#[cfg(feature = "internals")]
impl Node {
    /// This node and all within it, in the order of the page.
    pub fn all(&self) -> Vec<&Node> {
        std::iter::once(self).chain(self.nodes.iter().flat_map(Node::all)).collect()
    }

    /// All the text within it, with a space between its pieces.
    pub fn words(&self) -> String {
        let pieces = self.all().into_iter().map(|node| node.content.trim());
        pieces.filter(|piece| !piece.is_empty()).collect::<Vec<_>>().join(" ")
    }
}
