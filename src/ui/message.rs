//! What a control says when it is used. Each screen has its own enum of messages; [`Go`] has those that many share.

use crate::app::{App, Cue, MenuSound, Request, Screen};
use crate::model::{Point, named};
use std::cell::Cell;
use std::fmt::Debug;
use std::rc::Rc;

// The steps are not the browser's events: arrow keys and pads send them before they move the focus.
named! {
    On {
        Click = "click",
        Input = "input",
        Change = "change",
        KeyDown = "keydown",
        FocusIn = "focusin",
        FocusOut = "focusout",
        PointerDown = "pointerdown",
        PointerMove = "pointermove",
        PointerUp = "pointerup",
        PointerCancel = "pointercancel",
        StepLeft = "stepleft",
        StepRight = "stepright",
        StepUp = "stepup",
        StepDown = "stepdown",
    }
}

/// What the browser knows of the event that sent a message.
#[derive(Default)]
pub struct Event {
    /// The text of the field that it happened in.
    pub value: String,
    /// That field's type, such as `textarea` or `search`.
    pub field_type: String,
    pub key: String,
    /// Ctrl, or Command on a Mac.
    pub control: bool,
    pub shift: bool,
    /// False for a click by key, pad or screen reader.
    pub is_by_pointer: bool,
    /// The second click of a double click.
    pub is_second: bool,
    /// The main button or a finger is down.
    pub is_pressed: bool,
    /// The cell of the stage's well under the pointer.
    pub cell: Option<Point>,
    pub is_consumed: Cell<bool>,
}

impl Event {
    #[cfg(feature = "internals")]
    pub fn typed(value: &str) -> Event {
        Event { value: value.to_owned(), ..Event::default() }
    }

    /// Keeps the browser from acting on it too.
    pub fn consume(&self) {
        self.is_consumed.set(true);
    }
}

pub trait Message: Debug {
    fn apply(&self, app: &mut App, event: &Event);
}

/// Applies the messages that one event sent, the innermost node's first.
pub fn deliver(app: &mut App, on: On, messages: &[Rc<dyn Message>], event: &Event) {
    if on == On::Click && (event.is_by_pointer && app.is_late_press(true) || app.is_stray_click(event.is_second)) {
        return;
    }
    let cues = app.cues.len();
    messages.iter().for_each(|message| message.apply(app, event));
    if on == On::Click && !app.cues.iter().skip(cues).any(|cue| matches!(cue, Cue::Menu(_))) {
        app.cues.push(Cue::Menu(MenuSound::Confirm));
    }
    // Pointers move all the time, so a message for that asks for the drawing itself.
    if on != On::PointerMove {
        app.refresh();
    }
}

#[derive(Clone, Copy, Debug)]
pub enum Go {
    Back,
    Menu,
    Open(Screen),
    Play,
    Pause,
    Resume,
    Restart,
    /// Opens the editor on the rules in force.
    Remix,
}

impl Message for Go {
    fn apply(&self, app: &mut App, _: &Event) {
        match *self {
            Go::Back => app.go_back(),
            Go::Menu => app.go_to_menu(),
            Go::Open(screen) => app.open(screen),
            Go::Play => app.play(),
            Go::Pause => app.open_pause_menu(),
            Go::Resume => app.resume(),
            Go::Restart => app.restart(),
            Go::Remix => app.remix(app.rules_in_force().document.clone()),
        }
    }
}

impl Message for Request {
    fn apply(&self, app: &mut App, _: &Event) {
        app.request(self.clone());
    }
}
