//! Fingers: gestures on the stage, and on-screen buttons, which are any elements with a `data-action`.

use super::note_device;
use crate::app::controls::{Gestures, InHand, Touch, TouchScheme};
use crate::app::{App, Cue};
use crate::engine::{Event, EventKind};
use crate::model::Action;
use crate::web::browser::{document, element_hit_by, listen, window};
use crate::web::{canvas, with_app};
use std::cell::RefCell;
use wasm_bindgen::JsCast;
use web_sys::{Element, PointerEvent};

thread_local!(static GESTURES: RefCell<Gestures> = RefCell::default());

type Handler = fn(&mut App, &mut Gestures, &PointerEvent, Touch);

pub fn install() {
    let handlers: [(&str, Handler); 4] = [
        ("pointerdown", land),
        ("pointermove", drag),
        ("pointerup", |app, gestures, _, touch| {
            gestures.lift(touch);
            let_go(app, touch);
        }),
        ("pointercancel", |app, gestures, _, touch| {
            gestures.cancel(touch.finger);
            let_go(app, touch);
        }),
    ];
    for (kind, handler) in handlers {
        listen(&window(), kind, move |event| _ = with_app(|app| handle(app, event.unchecked_ref(), handler)));
    }
    // Chromium takes a flick for a fling even where nothing scrolls, and would spend the next tap on stopping it.
    listen(&window(), "touchmove", |event| {
        if event.cancelable() && is_on_stage(&event) {
            event.prevent_default();
        }
    });
    // A finger that rests must not call up a menu or a magnifier, and a button must not take the focus from a live well.
    for (kind, within) in [("contextmenu", ".overlay,[data-action]"), ("mousedown", "[data-action]")] {
        listen(&window(), kind, move |event| {
            if closest(&event, within).is_some() {
                event.prevent_default();
            }
        });
    }
}

/// Keeps strokes in step with the game: none outlives its screen, and no drop outlives its piece.
pub fn follow(app: &mut App, cues: &[Cue]) {
    GESTURES.with_borrow_mut(|gestures| {
        for cue in cues {
            match cue {
                Cue::Screen(screen) if !screen.is_playing() => *gestures = Gestures::default(),
                _ if let Some(Event { what: EventKind::Lock { .. } | EventKind::PowerEnded(_), .. }) =
                    app.own_event(cue) =>
                {
                    gestures.end_piece()
                }
                _ => {}
            }
        }
        pass_on(app, gestures, app.now);
    });
}

fn handle(app: &mut App, event: &PointerEvent, handler: Handler) {
    let (x, y) = (f64::from(event.client_x()), f64::from(event.client_y()));
    let touch = Touch { finger: event.pointer_id(), x, y, time: event.time_stamp().min(app.now) };
    GESTURES.with_borrow_mut(|gestures| {
        handler(app, gestures, event, touch);
        pass_on(app, gestures, touch.time);
    });
}

fn pass_on(app: &mut App, gestures: &mut Gestures, stamp: f64) {
    for (action, pressed) in gestures.take_changes() {
        if matches!(action, Action::Left | Action::Right) {
            app.note_drag();
        }
        // One holder for each action, since a tap can come while a drag keeps soft drop down.
        if !pressed {
            app.let_go(action.name(), stamp);
        } else if app.screen().is_playing() {
            app.hold_down(action.name(), action, stamp);
        }
    }
}

fn closest(event: &web_sys::Event, selector: &str) -> Option<Element> {
    element_hit_by(event)?.closest(selector).ok()?
}

fn is_on_stage(event: &web_sys::Event) -> bool {
    closest(event, ".overlay,button,a,input,select").is_some_and(|hit| hit.matches(".overlay") == Ok(true))
}

fn action_of(button: Option<Element>) -> Option<Action> {
    Action::from_name(&button?.get_attribute("data-action")?)
}

fn holder(touch: Touch) -> String {
    touch.finger.to_string()
}

fn land(app: &mut App, gestures: &mut Gestures, event: &PointerEvent, touch: Touch) {
    let is_finger = event.pointer_type() != "mouse";
    note_device(app, if is_finger { InHand::Touch } else { InHand::Mouse });
    if let Some(action) = action_of(closest(event, "[data-action]")) {
        app.hold_down(&holder(touch), action, touch.time);
        app.refresh();
    } else if is_finger && !event.is_primary() && closest(event, ".pause").is_some() {
        // A second finger makes no click.
        app.pause();
    } else if is_finger && is_on_stage(event) {
        let settings = &app.profile.settings.touch;
        let width = window().inner_width().ok().and_then(|width| width.as_f64()).unwrap_or(1.0);
        if settings.scheme != TouchScheme::Buttons {
            gestures.land(touch, settings.feel(app.rules_in_force(), canvas::cell_size(), touch.x / width));
        }
    }
}

/// A thumb can rock between left, right and soft drop without lifting, as on a d-pad.
fn drag(app: &mut App, gestures: &mut Gestures, _: &PointerEvent, touch: Touch) {
    gestures.drag(touch);
    let rocks = |action: &Action| matches!(action, Action::Left | Action::Right | Action::SoftDrop);
    let Some(held) = app.controls.held.action_of(&holder(touch)).filter(rocks) else { return };
    let under = action_of(document().element_from_point(touch.x as f32, touch.y as f32));
    if let Some(action) = under.filter(|action| rocks(action) && *action != held) {
        app.hold_down(&holder(touch), action, touch.time);
        app.refresh();
    }
}

fn let_go(app: &mut App, touch: Touch) {
    if app.controls.held.action_of(&holder(touch)).is_some() {
        app.let_go(&holder(touch), touch.time);
        app.refresh();
    }
}
