//! What each event of a game sets off. Effects run on real time and never reach back into the game.

use super::active_effect::{ActiveEffect, EffectKind};
use super::call_outs::{CallOut, CallOuts, Sort, Worth};
use super::particles::{Particles, Source, Spray};
use super::streak_badge::StreakBadge;
use super::view::{View, middle_of};
use super::weight::Weight;
use crate::engine::{Ending, EventKind, Game};
use crate::model::{Piece, Rotation};
use crate::tuning::tables::Twist;
use crate::view::stage::drawing::*;
use crate::view::stage::flash_guard::Veil;
use crate::view::stage::spectacle::Spectacle;

/// Only a game far faster than any person's sets off this many things at once.
const MAX_ACTIVE: usize = 600;
/// How long the powers' art can see that a figure fired or struck.
const RECENT_SECONDS: f64 = 1.0;
const SPARKS_PER_DROP: f32 = 9.0;

#[derive(Default)]
pub struct Effects {
    pub active: Vec<ActiveEffect>,
    pub particles: Particles,
    pub call_outs: CallOuts,
    pub weight: Weight,
    pub streak: StreakBadge,
    pub veil: Veil,
    pub topped_out_at: Option<f64>,
    pub finished_at: Option<f64>,
    /// When the queue last moved on.
    pub dealt_at: Option<f64>,
    /// The piece that flies to the hold, where it was in the well, and when it left.
    pub held: Option<(Piece, f64)>,
    /// The piece as the last frame showed it.
    pub last_piece: Option<Piece>,
    /// Lines burst outward from where the last piece locked.
    pub(super) locked: Option<Piece>,
    /// 1 after a clockwise turn, and -1 after one the other way.
    pub(super) turn_direction: f32,
}

impl Effects {
    /// Drops all that is under way. The limit on upheavals still counts from the last.
    pub fn forget(&mut self) {
        *self = Effects { veil: self.veil, ..Effects::default() };
    }

    pub fn expire(&mut self, view: &View) {
        self.active.retain(|effect| view.time < effect.born + effect.seconds);
        self.particles.expire(view.time);
        self.call_outs.expire(view);
        self.weight.expire(view);
    }

    pub fn react(&mut self, view: &View, game: &Game, event: &EventKind, spectacle: &mut Spectacle) {
        let (logic, palette) = (&view.rules.tables.logic, view.palette);
        let (warm, cool) = ([palette.accent_warm; 2], [palette.accent; 2]);
        match event {
            EventKind::Spawn(piece) => self.spawn(view, piece),
            EventKind::Hold(_) => self.held = self.last_piece.map(|piece| (piece, view.time)),
            EventKind::Shift => self.shift(view, game),
            EventKind::Turn { .. } => self.turn(view, game),
            EventKind::HardDrop { piece, rows } => self.hard_drop(view, piece, *rows),
            EventKind::Lock { piece, lines, .. } => {
                self.locked = Some(*piece);
                for point in view.rules.cells(piece).filter(|_| *lines == 0 && view.is_detailed()) {
                    self.begin(view, EffectKind::Pop(point), logic.show_well_cell.pop.seconds);
                }
            }
            EventKind::CrystalLanded(point) => {
                self.begin(view, EffectKind::Pop(*point), logic.show_well_cell.pop.seconds)
            }
            EventKind::Clear(clear) => self.clear(view, game, clear, spectacle),
            EventKind::Sank { from, .. } => {
                for point in from {
                    let source =
                        Source { middle: middle_of(*point), spread: vector(0.7, 0.7), time: view.time, tints: &cool };
                    self.particles.emit(view, &Spray::GLINTS, 1.0, source);
                }
                self.weight.push(view, vector(0.0, 0.4), 0.0);
            }
            // The stack has moved from under these.
            EventKind::Collapse(_) | EventKind::Fell(_) | EventKind::Garbage(_) => {
                self.active.retain(|effect| !matches!(effect.what, EffectKind::Pop(_) | EffectKind::Cracking { .. }));
                if matches!(event, EventKind::Garbage(_)) {
                    self.weight.push(view, vector(0.0, -0.14), 0.0);
                }
            }
            EventKind::Cancel { lines } => {
                self.say(view, Sort::News, &format!("BLOCKED {lines}"), cool, Worth::Small);
                let middle = vector(-0.5, game.pending_lines().min(20) as f32 + 1.0);
                self.begin(view, EffectKind::Ripple { middle, radius: 3.0, tint: palette.accent }, 0.5);
                let source = Source {
                    middle,
                    spread: vector(0.0, 2.0),
                    time: view.time,
                    tints: &[palette.accent, palette.danger],
                };
                self.particles.emit(view, &Spray::SHARDS, 6.0 + 3.0 * (*lines).min(10) as f32, source);
            }
            // Where every piece gives a level, only the hundreds are news.
            EventKind::LevelUp(level) if logic.count_level.levels_per_piece == 0 || level % 100 == 0 => {
                self.say(view, Sort::News, &format!("LEVEL {level}"), warm, Worth::Small);
                self.sparkle(view, logic.show_level_up.sparkle_count);
            }
            EventKind::Say(words) => self.say(view, Sort::News, words, warm, Worth::Good),
            EventKind::Stage { name, kept_well, .. } => {
                self.say(view, Sort::Banner, name, cool, Worth::Good);
                if !kept_well {
                    self.veil.note_upheaval(view.time);
                    self.active.clear();
                }
            }
            EventKind::Power(power) => {
                let name = view.rules.power(*power).map_or("", |(_, table)| &table.name);
                self.say(view, Sort::Banner, name, warm, Worth::Good);
            }
            EventKind::PowerUsed { power, from } => {
                self.begin(view, EffectKind::PowerUsed { power: *power, from: *from }, RECENT_SECONDS)
            }
            EventKind::FigureLeft { power, from } => {
                self.begin(view, EffectKind::PowerLeft { power: *power, at: *from }, RECENT_SECONDS)
            }
            EventKind::Destroyed { power, at, crystals } => {
                let may_flash = spectacle.guard.may_flash(view.time);
                self.begin(view, EffectKind::PowerStruck { power: *power, at: *at, may_flash }, RECENT_SECONDS);
                let table = &logic.clear_full_lines;
                self.weight.shake(
                    view,
                    table.shake_per_line * crystals.len().min(40) as f64 / 6.0,
                    table.shake.seconds,
                );
                self.shatter(view, crystals, 0.0, 1.0);
            }
            EventKind::FreshStart => {
                self.veil.note_upheaval(view.time);
                self.say(view, Sort::Banner, "FRESH START", cool, Worth::Good);
                self.sparkle(view, logic.start_afresh.sparkle_count);
            }
            EventKind::End(Ending::Finished) if game.is_unsolved() => {}
            EventKind::End(Ending::Finished) => {
                let table = &logic.finish_the_mode;
                self.finished_at = Some(view.time);
                self.celebrate(view, table.sparkle_count, table.fountain_count, table.fountain_row);
            }
            EventKind::End(Ending::ToppedOut(_)) => {
                self.topped_out_at = Some(view.time);
                self.weight.shake(view, logic.check_top_out.strength, logic.check_top_out.shake.seconds);
                self.weight.push(view, vector(0.0, 1.0), 0.006);
            }
            _ => {}
        }
    }

    pub(super) fn begin(&mut self, view: &View, what: EffectKind, seconds: f64) {
        if seconds > 0.0 && self.active.len() < MAX_ACTIVE {
            self.active.push(ActiveEffect { what, born: view.time, seconds });
        }
    }

    pub fn say(&mut self, view: &View, sort: Sort, words: &str, tints: [Tint; 2], worth: Worth) {
        if view.is_detailed() && !words.is_empty() {
            self.call_outs.say(sort, CallOut::new(words, tints, worth), view.time);
        }
    }

    fn spawn(&mut self, view: &View, piece: &Piece) {
        let came_from_hold = self.held.is_some_and(|(_, time)| time == view.time);
        self.dealt_at = if came_from_hold { self.dealt_at } else { Some(view.time) };
        self.last_piece = Some(*piece);
    }

    /// A piece that runs into a wall nudges the well.
    fn shift(&mut self, view: &View, game: &Game) {
        let (Some(piece), Some(last)) = (game.piece(), self.last_piece) else { return };
        let (bounds, well) = (view.bounds_of(&piece), view.layout.well);
        let side = (piece.at.column - last.at.column).signum();
        if side < 0 && bounds.left <= well.left || side > 0 && bounds.right() >= well.right() {
            self.weight.push(view, vector(side as f32 * 0.16, 0.0), 0.0);
        }
        self.last_piece = Some(piece);
    }

    fn turn(&mut self, view: &View, game: &Game) {
        let Some(piece) = game.piece() else { return };
        let before = self.last_piece.replace(piece).map_or(Rotation::Up, |last| last.rotation);
        self.turn_direction = if piece.rotation.turned(1) == before { -1.0 } else { 1.0 };
        if game.twist_in_place() != Twist::None {
            self.active.retain(|effect| !matches!(effect.what, EffectKind::TwistTurn { .. }));
            self.begin(view, EffectKind::TwistTurn { piece, direction: self.turn_direction }, 0.4);
            self.weight.push(view, Vector::default(), 0.0028 * self.turn_direction);
        }
    }

    fn hard_drop(&mut self, view: &View, piece: &Piece, rows: i32) {
        if !view.is_detailed() {
            return;
        }
        let (logic, shape) = (&view.rules.tables.logic, view.rules.shape(piece));
        self.weight.shake(view, logic.hard_drop_piece.strength, logic.hard_drop_piece.shake.seconds);
        self.weight.push(view, vector(0.0, 0.1 + 0.01 * rows.min(20) as f32), 0.0);
        let mut tints = Vec::new();
        for (foot, letter) in view.rules.crystals(piece) {
            let tint = view.palette.crystal(letter).streak;
            if rows > 0 && view.rules.cells(piece).all(|other| other.column != foot.column || other.row <= foot.row) {
                self.begin(view, EffectKind::Streak { foot, rows, tint }, logic.fade_away.remove.seconds);
            }
            tints.push(tint);
        }
        let lift = vector(0.0, logic.show_drop_streaks.sparks_cells_above_middle as f32);
        let middle = middle_of(piece.at + shape.low).mixed(middle_of(piece.at + shape.high), 0.5) + lift;
        let source = Source { middle, spread: vector(shape.width() as f32, 0.0), time: view.time, tints: &tints };
        self.particles.emit(view, &Spray::SPARKS, SPARKS_PER_DROP, source);
    }

    fn sparkle(&mut self, view: &View, count: u32) {
        let well = &view.rules.tables.well_layout;
        let size = vector(well.columns as f32, well.visible_rows as f32);
        let tints = &[view.palette.accent, view.palette.accent_warm];
        let source = Source { middle: size * 0.5, spread: vector(size.x * 1.5, size.y), time: view.time, tints };
        self.particles.emit(view, &Spray::SPARKLES, count as f32, source);
    }

    pub(super) fn celebrate(&mut self, view: &View, sparkles: u32, drops: u32, fountain_row: f64) {
        let middle = vector(view.rules.tables.well_layout.columns as f32 / 2.0, fountain_row as f32);
        let tints = &[0.0, 0.14, 0.33, 0.5, 0.67, 0.83].map(Tint::rainbow);
        let source = Source { middle, spread: vector(1.5, 0.0), time: view.time, tints };
        self.particles.emit(view, &Spray::FOUNTAIN, drops as f32, source);
        self.sparkle(view, sparkles);
    }
}
