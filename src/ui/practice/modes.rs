//! The choice of a mode or a drill to practise.

use crate::app::App;
use crate::ui::training::drill_list;
use crate::ui::widgets::{page, plain_button, primary, scroller};
use crate::ui::{Event, Message, Node, On, text};

/// With the key of the mode.
#[derive(Debug)]
struct Practise(String);

impl Message for Practise {
    fn apply(&self, app: &mut App, _: &Event) {
        if app.choose_mode(&self.0) {
            app.practise();
        }
    }
}

pub fn modes(app: &App) -> Node {
    let note =
        "Undo pieces, stop gravity, paint the well, set the queue and have your keys coached. Practice sets no best.";
    let mut modes = scroller("Modes");
    for (index, entry) in app.modes.iter().enumerate() {
        let choice = plain_button("").class("mode").child(text("strong", entry.rules.mode_title()));
        let choice = choice.on(On::Click, Practise(entry.rules.mode_key.clone()));
        modes.add(if index == 0 { primary(choice) } else { choice });
    }
    page("PRACTICE").class("mode-picker").child(text("p.soft", note)).child(modes.child(drill_list(app)))
}
