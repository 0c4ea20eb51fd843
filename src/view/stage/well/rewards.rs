//! What a clear sets off. Each reward has a signature that no other has.

use super::active_effect::EffectKind;
use super::call_outs::{CallOut, Sort, Worth};
use super::effects::Effects;
use super::particles::{Source, Spray};
use super::view::{View, middle_of};
use crate::encoding::grouped;
use crate::engine::{Clear, Game};
use crate::model::{Cell, Point};
use crate::tuning::tables::Twist;
use crate::view::stage::drawing::*;
use crate::view::stage::flash_guard::FLASH_AREA;
use crate::view::stage::spectacle::Spectacle;

const SHARDS_PER_CRYSTAL: f32 = 2.0;
const GLINTS_PER_CRYSTAL: f32 = 0.4;
/// From this step on a chain's effects grow no more.
const BIGGEST_STEP: u32 = 8;
const TWIST_TINTS: [Tint; 2] = [Tint::hex(0xff7ae0), Tint::hex(0xb98cff)];

impl Effects {
    pub(super) fn clear(&mut self, view: &View, game: &Game, clear: &Clear, spectacle: &mut Spectacle) {
        let (logic, layout, palette) = (&view.rules.tables.logic, view.layout, view.palette);
        let (table, is_twist, step) =
            (&logic.clear_full_lines, clear.twist != Twist::None, clear.chain.clamp(1, BIGGEST_STEP) as f32);
        let size = (clear.lines as f32).max(clear.crystals.len() as f32 / 8.0).min(8.0) + step - 1.0;
        let twist_shake = if is_twist { table.twist_shake } else { 0.0 };
        self.weight.shake(view, table.shake_per_line * f64::from(size) + twist_shake, table.shake.seconds);
        self.shatter(view, &clear.crystals, table.clear.at(game.level()).seconds.min(1.0), 0.7 + 0.3 * step);

        let lock = self.locked.map(|piece| {
            let shape = view.rules.shape(&piece);
            middle_of(piece.at + shape.low).mixed(middle_of(piece.at + shape.high), 0.5)
        });
        let total = clear.crystals.iter().fold(Vector::default(), |total, (point, _)| total + middle_of(*point));
        let middle =
            if clear.crystals.is_empty() { lock.unwrap_or(total) } else { total * (1.0 / clear.crystals.len() as f32) };
        let (lock, from) = (lock.unwrap_or(middle), layout.in_well(middle));
        let may_flash = spectacle.guard.may_flash(view.time);
        if may_flash {
            for row in (0..128).filter(|row| clear.rows >> row & 1 == 1) {
                let glint = EffectKind::Glint { row, from_column: lock.x, tint: Tint::of(table.flash_color) };
                self.begin(view, glint, table.flash.seconds * 1.5);
            }
            for blast in clear.blasts.iter().take(16) {
                let size = vector(blast.width as f32, blast.height as f32);
                self.begin(view, EffectKind::Blast { middle: middle_of(blast.at), size }, 0.45);
            }
        }
        let is_cascade = clear.lines >= 4 * view.rules.scale as u32;
        if is_cascade && may_flash {
            self.begin(view, EffectKind::Beam { column: lock.x, tint: palette.accent_warm }, 0.6);
        }
        if clear.back_to_back {
            self.streak.extend(view.time);
        }
        if !view.is_detailed() {
            return;
        }

        let tints = self.praise(view, clear);
        if is_twist {
            let source = Source { middle: lock, spread: Vector::default(), time: view.time, tints: &TWIST_TINTS };
            let direction = if self.turn_direction < 0.0 { -1.0 } else { 1.0 };
            self.particles.spiral(view, 24.0 + 18.0 * clear.lines.min(4) as f32, direction, source);
            self.weight.push(view, Vector::default(), 0.005 * direction);
        }
        if clear.chain > 1 || clear.rows == 0 && !clear.crystals.is_empty() {
            for ring in 0..step.min(4.0) as u8 {
                let radius = (1.5 + 1.1 * step) * (1.0 - 0.2 * f32::from(ring));
                self.begin(view, EffectKind::Ripple { middle, radius, tint: tints[0] }, 0.55);
            }
        }
        if may_flash && (is_cascade || clear.chain >= 4) {
            spectacle.ring(from, tints[0], view.time);
        }
        let shard_tints = clear.crystals.iter().step_by(3).map(|(_, cell)| palette.crystal(cell.kind).tint);
        spectacle.feed_cave(from, shard_tints.take(1 + size as usize), view.time);
        if may_flash {
            spectacle.light = Some((from, (0.45 + 0.14 * size + if is_twist { 0.3 } else { 0.0 }).min(1.0)));
        }
        if clear.all_clear {
            let table = &logic.show_all_clear;
            self.say(view, Sort::Banner, "ALL CLEAR", [palette.accent, palette.accent_warm], Worth::Great);
            self.celebrate(view, table.sparkle_count, table.sparkle_count, table.fountain_row);
            if may_flash {
                spectacle.prism(
                    layout.well.middle(),
                    Tint::of(table.flash_color),
                    table.flash.seconds as f32,
                    view.time,
                );
            }
        }
    }

    /// Names a clear, and returns the colours that it was named in.
    fn praise(&mut self, view: &View, clear: &Clear) -> [Tint; 2] {
        let row = view.rules.clear_row(clear.twist, clear.scored_as);
        let (palette, chain) = (view.palette, format!("{} CHAIN", clear.chain));
        let (name, is_difficult) = row.map_or(("", false), |row| (&row.name[..], row.is_difficult));
        let (words, tints, worth) = match (clear.chain, clear.twist) {
            (2.., _) => {
                // Each step climbs the rainbow from green toward red.
                let hue = 0.42 + 0.09 * (clear.chain.min(BIGGEST_STEP + 2) - 2) as f32;
                (&chain[..], [hue, hue + 0.08].map(|hue| Tint::rainbow(hue).at_least(0.3)), Worth::Great)
            }
            (_, Twist::Full) if clear.lines > 0 => (name, TWIST_TINTS, Worth::Great),
            (_, Twist::Full | Twist::Mini) => (name, TWIST_TINTS, Worth::Good),
            _ if is_difficult => {
                (name, [palette.accent_warm, palette.accent_warm.mixed(palette.danger, 0.45)], Worth::Great)
            }
            _ => (
                name,
                [palette.accent, palette.accent.mixed(palette.glass, 0.6)],
                if clear.lines > 2 { Worth::Good } else { Worth::Small },
            ),
        };
        let details = [
            (clear.points > 0).then(|| format!("+{}", grouped(clear.points))),
            clear.back_to_back.then(|| "BACK-TO-BACK".to_owned()),
            (clear.combo > 0).then(|| format!("COMBO {}", clear.combo)),
        ];
        let growth = clear.chain.min(BIGGEST_STEP).checked_sub(2).map(|steps| 100 * steps / (BIGGEST_STEP - 2));
        let call_out =
            CallOut { details: details.into_iter().flatten().collect(), growth, ..CallOut::new(words, tints, worth) };
        self.call_outs.say(Sort::Praise, call_out, view.time);
        tints
    }

    /// The crystals crack at once and burst one after another, early enough for the stack to slide down after.
    pub(super) fn shatter(&mut self, view: &View, crystals: &[(Point, Cell)], seconds: f64, force: f32) {
        let (columns, side) =
            (view.rules.tables.well_layout.columns as f32, view.layout.cell / view.layout.viewport.ratio);
        if crystals.len() as f32 * side * side >= FLASH_AREA {
            self.veil.note_upheaval(view.time);
        }
        let lock_column = self.locked.and_then(|piece| view.rules.cells(&piece).next()).map_or(0, |point| point.column);
        for (point, cell) in crystals.iter().filter(|_| view.is_detailed()) {
            let crystal = view.palette.crystal(cell.kind);
            let delay = seconds * f64::from(0.16 + 0.42 * (point.column - lock_column).abs() as f32 / columns);
            self.begin(view, EffectKind::Cracking { point: *point, crystal }, delay);
            let source = Source {
                middle: middle_of(*point),
                spread: vector(0.7, 0.7),
                time: view.time + delay,
                tints: &[crystal.tint],
            };
            self.particles.emit(view, &Spray::SHARDS, SHARDS_PER_CRYSTAL * force, source);
            self.particles.emit(view, &Spray::GLINTS, GLINTS_PER_CRYSTAL * force, source);
        }
    }
}
