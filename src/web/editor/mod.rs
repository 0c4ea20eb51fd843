//! The editor's live well on its canvas, and the sights and sounds that show what a value does.

mod demonstrate;
pub mod publishing;

use super::browser::now;
use super::canvas::MiniStage;
use crate::app::App;
use crate::app::remix::Demonstration;
use crate::ui::editor::LIVE_WELL;
use crate::view::stage::Effect;
use demonstrate::{effect_of, hear};
use std::cell::{Cell, RefCell};

/// The test's share of a frame.
const TRIAL_MILLISECONDS: f64 = 8.0;
const MAX_TRIAL_SLICES: usize = 40;
/// How often the page shows how far the test has come.
const PROGRESS_MILLISECONDS: f64 = 500.0;

thread_local! {
    static STAGE: RefCell<Option<MiniStage>> = const { RefCell::new(None) };
    static PROGRESS_SHOWN_IN: Cell<u64> = const { Cell::new(0) };
}

/// Once a frame, while the editor shows.
pub fn frame(app: &mut App) {
    let events = app.advance_live_well();
    let Some(remix) = &mut app.remix else { return };
    if let Some(trial) = remix.trial.as_mut().filter(|trial| !trial.is_done()) {
        let (games, deadline) = (trial.outcomes().len(), now() + TRIAL_MILLISECONDS);
        let moment = (now() / PROGRESS_MILLISECONDS) as u64;
        (0..MAX_TRIAL_SLICES).take_while(|_| now() < deadline).for_each(|_| trial.think());
        app.needs_redraw |= PROGRESS_SHOWN_IN.replace(moment) != moment || trial.outcomes().len() != games;
    }
    let mut effect = None;
    for demonstration in std::mem::take(&mut remix.demonstrations) {
        effect = match demonstration {
            Demonstration::Effect(index) => Effect::ALL.get(index).copied(),
            Demonstration::Value(path) => {
                hear(remix.rules(), &path);
                effect_of(&path)
            }
        };
    }
    STAGE.with_borrow_mut(|stage| {
        MiniStage::keep_on(stage, LIVE_WELL, true);
        let (Some(stage), Some(remix)) = (stage, &app.remix) else { return };
        if let Some(effect) = effect {
            stage.fire(effect, remix.well.game());
        }
        stage.draw(app, remix.well.game(), &events, app.now);
    });
}
