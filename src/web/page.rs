//! Draws the screen, and keeps the focus where the player expects it.

use super::browser::{by_id, document};
use super::{dom, focus};
use crate::app::{App, Cue, Screen};
use crate::ui::{self, element};
use std::cell::{Cell, RefCell};

thread_local! {
    /// The screens that led to the one shown, each with the place of the control that had the focus; that one last.
    static VISITED: RefCell<Vec<(Screen, Option<usize>)>> = const { RefCell::new(Vec::new()) };
    /// The screen opened without its main control, which was still loading.
    static AWAITS_FIRST: Cell<bool> = const { Cell::new(false) };
}

pub fn announce(app: &App, cue: &Cue) {
    if let Some(message) = ui::announcement(app, cue)
        && let Some(announcer) = by_id("announcer")
    {
        announcer.set_text_content(Some(&message));
    }
}

pub fn draw(app: &mut App) {
    // The countdown and play share their HTML, so that a finger on a button stays on it.
    let screen = if app.screen().is_playing() { Screen::Play } else { app.screen() };
    let mut visited = VISITED.take();
    let has_changed = visited.last().is_none_or(|(shown, _)| *shown != screen);
    if has_changed && let Some((_, place)) = visited.last_mut() {
        *place = focused_place();
    }
    if std::mem::take(&mut app.has_new_menu) {
        visited.iter_mut().filter(|(earlier, _)| *earlier == Screen::Menu).for_each(|(_, place)| *place = None);
    }
    let had_focus = focus::focused().is_some();

    if let Some(body) = document().body() {
        body.set_attribute("data-screen", app.screen().name()).ok();
    }
    let shown = element("div.screen").attribute("id", format!("screen-{}", screen.name())).child(ui::screen(app));
    dom::show(app, vec![shown, ui::notices(app)]);
    let has_first = document().query_selector("#screens [data-first]").is_ok_and(|first| first.is_some());
    let first_has_come = AWAITS_FIRST.replace(!has_first) && has_first;

    if has_changed {
        let earlier = visited.iter().position(|earlier| earlier.0 == screen && screen != Screen::Play);
        let place = earlier.and_then(|index| visited.drain(index..).next()?.1);
        if screen == Screen::Play {
            visited.clear();
        } else if let Some(place) = place
            && let Some(control) = focus::controls().get(place)
        {
            focus::give(control);
        } else {
            focus::give_to_first();
        }
        visited.push((screen, None));
    } else if had_focus && focus::focused().is_none() && screen != Screen::Play
        || first_has_come && focused_place() == Some(0)
    {
        focus::give_to_first();
    }
    VISITED.set(visited);
}

fn focused_place() -> Option<usize> {
    let focused = focus::focused()?;
    focus::controls().iter().position(|control| *control == focused)
}
