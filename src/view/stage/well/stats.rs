//! The figures beside the well.

use super::view::View;
use crate::encoding::{clock_text, grouped};
use crate::engine::Game;
use crate::tuning::tables::{BestBy, ClockRow, LevelRow, LinesRow};
use crate::view::stage::drawing::*;
use crate::view::stage::scene::StatRow;

/// Shares of a bar's width: score, level, lines, clock.
const BAR_SHARES: [f32; 4] = [0.31, 0.18, 0.24, 0.27];
const SCORE_ROW: usize = 0;
const CLOCK_ROW: usize = 3;
/// The clock turns red for its last seconds.
const HURRY_MILLISECONDS: u64 = 10_000;
const ROLL_SECONDS: f32 = 0.4;
/// A roll shows this many numbers. More could not be read, and each must be painted.
const ROLL_STEPS: f32 = 8.0;
/// A figure with more signs than this would shrink past reading, so it goes on two lines.
const LONGEST_LINE: usize = 13;

/// The score as it is shown, which rolls up to the true one.
#[derive(Default)]
pub struct RollingScore {
    from: u64,
    to: u64,
    since: f64,
}

impl RollingScore {
    fn shown(&self, view: &View) -> u64 {
        let left = f64::from(1.0 - ease_out(stepped(progress(view.age(self.since), ROLL_SECONDS), ROLL_STEPS)));
        self.to - (((self.to - self.from) as f64 * left) as u64).min(self.to - self.from)
    }

    pub fn follow(&mut self, view: &View, score: u64, rolls: bool) -> u64 {
        if score != self.to || !rolls {
            let from = if rolls { self.shown(view).min(score) } else { score };
            *self = RollingScore { from, to: score, since: view.time };
        }
        self.shown(view)
    }
}

fn milliseconds_left(game: &Game) -> Option<u64> {
    let (rules, limit) = (game.rules(), game.rules().mode.time_limit);
    let counts_down = rules.mode.clock_row == ClockRow::TimeLeft && limit.seconds > 0.0;
    counts_down.then(|| rules.pace.milliseconds(limit.ticks - game.tick().max(0)))
}

/// In a battle, what a well has sent takes the place of its level.
pub fn stat_rows(game: &Game, score: u64, is_in_battle: bool) -> [StatRow; 4] {
    let (mode, tally) = (&game.rules().mode, game.tally());
    let level = match mode.level_row {
        _ if is_in_battle => game.attack_tally().attack,
        LevelRow::Level => game.level().into(),
        LevelRow::Goal => game.goals().iter().map(|(goal, _)| *goal).find(|goal| *goal > 0).unwrap_or(0),
        LevelRow::Resets => tally.resets,
        LevelRow::Combo => tally.best_combo,
    };
    let lines_row = match mode.lines_row {
        LinesRow::Lines if !game.rules().has_lines() => LinesRow::Crystals,
        row => row,
    };
    let lines = match lines_row {
        LinesRow::Lines => tally.lines,
        LinesRow::LinesLeft => mode.goal_lines.saturating_sub(tally.lines),
        LinesRow::GarbageLeft => mode.goal_garbage.saturating_sub(tally.garbage_dug),
        LinesRow::Pieces => tally.pieces,
        LinesRow::PiecesLeft if mode.goal_pieces == 0 => mode.piece_limit.saturating_sub(tally.pieces),
        LinesRow::PiecesLeft => mode.goal_pieces.saturating_sub(tally.pieces),
        LinesRow::AllClears => tally.all_clears,
        LinesRow::Crystals => tally.crystals,
        LinesRow::BestChain => tally.best_chain,
        LinesRow::TargetsLeft => game.targets_left().into(),
    };
    // Hundredths would only flicker where they decide nothing.
    let places = if mode.best_by() == BestBy::Fastest || mode.time_limit.seconds > 0.0 { 2 } else { 0 };
    [
        StatRow::new("SCORE", grouped(score)),
        StatRow::new(if is_in_battle { "ATTACK" } else { mode.level_row.name() }, grouped(level)),
        StatRow::new(lines_row.name(), grouped(lines)),
        StatRow::new(mode.clock_row.name(), clock_text(milliseconds_left(game).unwrap_or(game.milliseconds()), places)),
    ]
}

/// A row with its box. In a panel that is a bar, rows stand side by side.
pub struct PlacedRow<'a> {
    row: &'a StatRow,
    area: Rect,
    is_in_bar: bool,
    is_first: bool,
}

pub fn place_rows<'a>(view: &View, main: &'a [StatRow], extra: &'a [StatRow]) -> Vec<PlacedRow<'a>> {
    let mut placed = Vec::new();
    for (rows, panel, is_main) in [(main, view.layout.stats_panel, true), (extra, view.layout.extras_panel, false)] {
        let Some(inner) = panel.map(|panel| panel.grown(-view.layout.meter * 0.3)) else { continue };
        let is_in_bar = view.layout.is_upright && inner.width > inner.height;
        let mut start = 0.0;
        for (index, row) in rows.iter().enumerate() {
            let span = [start, start + if is_main && is_in_bar { BAR_SHARES[index] } else { 1.0 / rows.len() as f32 }];
            let area = if is_in_bar { inner.part(span, [0.0, 1.0]) } else { inner.part([0.0, 1.0], span) };
            placed.push(PlacedRow { row, area, is_in_bar, is_first: index == 0 });
            start = span[1];
        }
    }
    placed
}

pub fn paint_labels(picture: &mut Picture, view: &View, rows: &[PlacedRow]) {
    for PlacedRow { row, area, is_in_bar, is_first } in rows {
        let lettering = Lettering::new(view.layout.label_size(), view.palette.ink_soft, area.width * 0.92);
        picture.text(&row.label, area.at(0.5, if *is_in_bar { 0.18 } else { 0.26 }), lettering.spaced());
        if !is_first {
            let (from, to) =
                (area.corner().rounded(), if *is_in_bar { area.at(0.0, 1.0) } else { area.at(1.0, 0.0) }.rounded());
            let (hair, tints) = (view.layout.hairline(), [0.0, 0.25, 0.0].map(|alpha| view.palette.glass.faded(alpha)));
            let rule = rect(from.x, from.y, (to.x - from.x).max(hair), (to.y - from.y).max(hair));
            picture.fill_box(&rule, Paint::linear(from, to, &tints));
        }
    }
}

/// Each figure has a pane of its own, so that a running clock paints no more than itself.
pub fn show_values(panes: &mut Panes, view: &View, game: &Game, rows: &[PlacedRow], pose: Pose) {
    let (palette, is_late) = (view.palette, milliseconds_left(game).is_some_and(|left| left < HURRY_MILLISECONDS));
    for (index, PlacedRow { row, area, is_in_bar, .. }) in rows.iter().enumerate() {
        let tint = match index {
            SCORE_ROW => palette.accent_warm,
            CLOCK_ROW if is_late => palette.danger,
            _ => palette.ink,
        };
        let (size, value) = (area.height * 0.5, &row.value);
        let middle = area.at(0.5, if *is_in_bar { 0.7 } else { 0.65 });
        view.show(panes, (Layer::Figures, index), pose, |picture| {
            let comma = value.bytes().take(value.len() / 2 + 2).rposition(|letter| letter == b',');
            if let Some(fill) = row.fill {
                draw_meter(picture, view, &Rect::around(middle, area.width * 0.86, size * 0.7).snapped(), fill);
            } else if let Some(comma) = comma.filter(|_| value.len() > LONGEST_LINE) {
                for (part, side) in [(&value[..=comma], -0.26), (&value[comma + 1..], 0.26)] {
                    picture.text(
                        part,
                        middle + vector(0.0, side * size),
                        Lettering::new(size * 0.58, tint, area.width * 0.92),
                    );
                }
            } else {
                picture.text(value, middle, Lettering::new(size, tint, area.width * 0.92));
            }
        });
    }
}

fn draw_meter(picture: &mut Picture, view: &View, area: &Rect, fill: f32) {
    let (palette, hair) = (view.palette, view.layout.hairline());
    let tint = if fill >= 1.0 { palette.accent_warm } else { palette.accent };
    picture.fill(&area.chamfered(area.height * 0.2), palette.backing);
    picture.outline(&area.chamfered(area.height * 0.2), tint.faded(0.7), hair);
    let level = area.grown(-2.0 * hair).part([0.0, fill], [0.0, 1.0]).snapped();
    picture.fill_box(&level, Paint::downward(&level, &[tint.lighter(0.6), tint, tint.mixed(palette.backing, 0.3)]));
}
