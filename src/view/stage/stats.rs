//! The figures beside the well, and the line under it that fills toward the goal.

use super::digits::Digits;
use super::geometry::{Rect, vector};
use super::glass;
use super::layout::Layout;
use super::picture::{Frame, Lettering, Paint, Picture};
use super::view::View;
use crate::engine::Game;
use crate::model::{clock_text, grouped};
use crate::tuning::tables::{BestBy, ClockRow, LevelRow, LinesRow};

/// A label and its figure.
pub type StatRow = (&'static str, String);

/// Shares of an upright screen's bar: score, level, lines, clock.
const BAR_SHARES: [f32; 4] = [0.31, 0.18, 0.24, 0.27];
const SCORE_ROW: usize = 0;
const CLOCK_ROW: usize = 3;
/// The clock turns red for its last seconds.
const HURRY_MILLISECONDS: u64 = 10_000;

fn milliseconds_left(game: &Game) -> Option<u64> {
    let (rules, limit) = (game.rules(), game.rules().mode.time_limit);
    let counts_down = rules.mode.clock_row == ClockRow::TimeLeft && limit.seconds > 0.0;
    counts_down.then(|| rules.pace.milliseconds(limit.ticks - game.tick().max(0)))
}

pub fn stat_rows(game: &Game) -> [StatRow; 4] {
    let (mode, tally) = (&game.rules().mode, game.tally());
    let level = match mode.level_row {
        LevelRow::Level => game.level().into(),
        LevelRow::Goal => game.goals().iter().map(|(goal, _)| *goal).find(|goal| *goal > 0).unwrap_or(0),
        LevelRow::Resets => tally.resets,
        LevelRow::Combo => tally.best_combo,
    };
    let lines = match mode.lines_row {
        LinesRow::Lines => tally.lines,
        LinesRow::LinesLeft => mode.goal_lines.saturating_sub(tally.lines),
        LinesRow::GarbageLeft => mode.goal_garbage.saturating_sub(tally.garbage_dug),
        LinesRow::Pieces => tally.pieces,
        LinesRow::PiecesLeft => mode.goal_pieces.saturating_sub(tally.pieces),
        LinesRow::AllClears => tally.all_clears,
    };
    // Hundredths would only flicker where they decide nothing.
    let places = if mode.best_by() == BestBy::Fastest || mode.time_limit.seconds > 0.0 { 2 } else { 0 };
    [
        ("SCORE", grouped(tally.score)),
        (mode.level_row.name(), grouped(level)),
        (mode.lines_row.name(), grouped(lines)),
        (mode.clock_row.name(), clock_text(milliseconds_left(game).unwrap_or(game.milliseconds()), places)),
    ]
}

/// The box of one of a panel's `count` rows. An upright screen sets them side by side.
fn row_box(layout: &Layout, panel: &Rect, index: usize, count: usize, is_main: bool) -> Rect {
    let inner = panel.grown(-layout.meter * 0.3);
    if !layout.is_upright {
        let height = inner.height / count as f32;
        return Rect { top: inner.top + height * index as f32, height, ..inner };
    }
    let share = |index: usize| if is_main { BAR_SHARES[index] } else { 1.0 / count as f32 };
    Rect {
        left: inner.left + inner.width * (0..index).map(share).sum::<f32>(),
        width: inner.width * share(index),
        ..inner
    }
}

/// Calls `draw` with each row, its box, and whether it is one of the game's own four.
fn each_row(view: &View, game: &Game, extra_rows: &[StatRow], draw: &mut dyn FnMut(&StatRow, usize, Rect, bool)) {
    let layout = view.layout;
    let Some(stats_panel) = layout.stats_panel else { return };
    for (rows, panel, is_main) in
        [(&stat_rows(game)[..], Some(stats_panel), true), (extra_rows, layout.extras_panel, false)]
    {
        for (index, row) in rows.iter().enumerate() {
            draw(row, index, row_box(layout, &panel.unwrap_or_default(), index, rows.len(), is_main), is_main);
        }
    }
}

pub fn paint_labels(picture: &mut Picture, view: &View, game: &Game, extra_rows: &[StatRow]) {
    let (layout, palette) = (view.layout, view.palette());
    each_row(view, game, extra_rows, &mut |(label, _), index, area, _| {
        let lettering = Lettering::new(layout.label_size(), palette.ink_soft, area.width * 0.92);
        picture.text(label, area.at(0.5, if layout.is_upright { 0.18 } else { 0.26 }), lettering.spaced());
        if index > 0 {
            let end = if layout.is_upright { area.at(0.0, 1.0) } else { area.at(1.0, 0.0) };
            let (from, to) = (area.corner().rounded(), end.rounded());
            let (hair, tints) = (layout.hairline(), [0.0, 0.25, 0.0].map(|alpha| palette.glass.faded(alpha)));
            let size = to - from;
            picture.fill_box(
                &Rect { left: from.x, top: from.y, width: size.x.max(hair), height: size.y.max(hair) },
                Paint::linear(from, to, &tints),
            );
        }
    });
}

pub fn draw_values(frame: &mut Frame, digits: &mut Digits, view: &View, game: &Game, extra_rows: &[StatRow]) {
    let (layout, palette) = (view.layout, view.palette());
    let is_late = milliseconds_left(game).is_some_and(|left| left < HURRY_MILLISECONDS);
    each_row(view, game, extra_rows, &mut |(_, value), index, area, is_main| {
        let tint = match (is_main, index) {
            (true, SCORE_ROW) => palette.accent_warm,
            (true, CLOCK_ROW) if is_late => palette.danger,
            _ => palette.ink,
        };
        let size = area.height * 0.5;
        let lettering = Lettering::new(size, tint, area.width * 0.92);
        let middle = area.at(0.5, if layout.is_upright { 0.7 } else { 0.65 });
        // A figure that would shrink past reading goes on two lines, broken after a comma.
        let comma = value.bytes().take(value.len() / 2 + 2).rposition(|letter| letter == b',');
        match comma.filter(|_| lettering.width_of(value) > lettering.widest * 1.8) {
            Some(comma) => {
                for (part, side) in [(&value[..=comma], -0.26), (&value[comma + 1..], 0.26)] {
                    frame.picture.text(
                        part,
                        middle + vector(0.0, side * size),
                        Lettering { size: size * 0.58, ..lettering },
                    );
                }
            }
            None => digits.draw(frame, value, middle, lettering),
        }
    });
}

pub fn draw_goal_line(picture: &mut Picture, view: &View, game: &Game) {
    let (layout, palette) = (view.layout, view.palette());
    let limit = view.rules.mode.time_limit.ticks;
    let mut share = if limit > 0 { game.tick().max(0) as f32 / limit as f32 } else { 0.0 };
    for (goal, count) in game.goals() {
        share = share.max(if goal > 0 { count as f32 / goal as f32 } else { 0.0 });
    }
    let width = (layout.well.width * share.min(1.0)).floor();
    if width > 0.0 {
        let wall = glass::wall(view);
        let line = Rect { width, height: (wall * 0.6).ceil(), ..layout.well }
            .moved(vector(0.0, layout.well.height + (wall * 0.2).floor()));
        picture.fill_box_flat(&line, palette.accent_warm);
    }
}
