//! The way to the end of a mode: a line that fills the floor, and what is left, large and faint in the well.

use super::glass;
use super::view::View;
use crate::encoding::grouped;
use crate::engine::Game;
use crate::view::stage::drawing::*;

/// What [`Game::goals`] count, in their order. The last is a counter, which has a name of its own.
const GOAL_UNITS: [&str; 6] = ["LINES", "ROWS", "POINTS", "PIECES", "ALL CLEARS", "LEVELS"];

/// The way to one of a mode's goals or limits.
struct Way {
    /// From 0 at the start to 1 at its end.
    share: f32,
    left: u64,
    caption: String,
}

impl Way {
    fn new(length: u64, gone: u64, caption: String) -> Way {
        Way { share: gone as f32 / length as f32, left: length.saturating_sub(gone), caption }
    }
}

fn furthest(ways: impl Iterator<Item = Way>) -> Option<Way> {
    ways.max_by(|one, other| one.share.total_cmp(&other.share))
}

fn nearest_goal(game: &Game) -> Option<Way> {
    let (rules, key) = (game.rules(), &game.rules().mode.goal_counter);
    let counter = || rules.tables.counters.get(key).map(|counter| counter.title(key)).unwrap_or_default();
    let goals = game.goals().into_iter().enumerate().filter(|(_, (goal, _))| *goal > 0);
    furthest(goals.map(|(index, (goal, count))| {
        Way::new(goal, count, GOAL_UNITS.get(index).map_or_else(counter, |unit| (*unit).to_owned()) + " TO GO")
    }))
}

fn nearest_limit(game: &Game) -> Option<Way> {
    let (rules, tick) = (game.rules(), game.tick().max(0));
    let (ticks, pieces) = (rules.mode.time_limit.ticks, rules.mode.piece_limit);
    let time = (ticks > 0).then(|| Way {
        share: tick as f32 / ticks as f32,
        left: rules.pace.milliseconds(ticks - tick).div_ceil(1000),
        caption: "SECONDS LEFT".to_owned(),
    });
    let pieces = (pieces > 0).then(|| Way::new(pieces, game.tally().pieces, "PIECES LEFT".to_owned()));
    furthest(time.into_iter().chain(pieces))
}

pub fn show_goal(panes: &mut Panes, view: &View, game: &Game, pose: Pose) {
    let (well, palette) = (view.layout.well, view.palette);
    let (goal, limit) = (nearest_goal(game), nearest_limit(game));
    let share = goal.iter().chain(&limit).map(|way| way.share).fold(0.0, f32::max);
    let width = (well.width * share.min(1.0)).floor();
    if width > 0.0 {
        let wall = glass::wall(view);
        let line = rect(well.left, well.bottom() + (wall * 0.2).floor(), width, (wall * 0.6).ceil());
        view.show(panes, (Layer::Goal, 0), pose, |picture| picture.fill_box(&line, palette.accent_warm));
    }
    // A small well, as in a thumbnail or beside a form, shows no figures.
    let is_shown = view.layout.stats_panel.is_some() && game.tick() >= 0 && game.ending().is_none();
    if let Some(Way { left, caption, .. }) = goal.or(limit).filter(|way| is_shown && way.left > 0) {
        view.keep(panes, (Layer::Goal, 1), pose, (left, &caption), |picture| {
            let (size, middle) = ((well.width * 0.42).min(well.height * 0.3), well.at(0.5, 0.26));
            picture.text(&grouped(left), middle, Lettering::new(size, palette.glass.faded(0.13), well.width * 0.84));
            let small = Lettering::new(view.layout.label_size(), palette.glass.faded(0.4), well.width * 0.84);
            picture.text(&caption, middle + vector(0.0, size * 0.42 + small.size), small.spaced());
        });
    }
}
