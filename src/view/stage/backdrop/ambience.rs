//! What moves behind everything: motes, and the pieces that drift down the title.
//!
//! Each is a function of time alone, so a stalled or resized display needs no catching up. Each is also painted only
//! once, around the middle of the screen, and then moved.

use super::scenery::Vista;
use crate::model::Rotation;
use crate::tuning::Rules;
use crate::view::stage::drawing::*;
use crate::view::stage::palette::Palette;

/// Motes travel in flocks, a pane to each.
const FLOCKS: f32 = 8.0;
const MOTES_IN_A_FLOCK: usize = 5;
const DRIFTERS: usize = 14;
/// Square meters a second that a thing may sweep at full strength. Past it the thing is drawn fainter, so that no
/// variant can make the background flicker.
const CALM_SWEEP: f32 = 60.0;
/// A drifting piece's crystal at scale 1, in meters.
const DRIFTER_CELL: f32 = 1.1;

/// The stage's meters, stretched over a screen of any shape.
pub struct Ambience<'a> {
    pub rules: &'a Rules,
    pub screen: Rect,
    pub seconds: f64,
    /// Changes with the tables, the screen and the colours.
    pub key: u32,
}

impl Ambience<'_> {
    fn meter(&self) -> f32 {
        let stage = &self.rules.tables.stage;
        (self.screen.height / stage.height as f32).min(2.2 * self.screen.width / stage.width as f32)
    }

    fn place(&self, x: f32, y: f32) -> Vector {
        let stage = &self.rules.tables.stage;
        self.screen.at(x / stage.width as f32, 1.0 - y / stage.height as f32)
    }

    /// How far through its journey a traveller is, and the random numbers for this journey.
    fn journey(&self, traveller: usize, speed: f32, distance: f32, head_start: f32) -> (f32, Rng) {
        let journeys = self.seconds * f64::from(speed / distance.max(1.0)) + f64::from(head_start);
        (journeys.fract() as f32, Rng::new((journeys as u64) << 8 | traveller as u64))
    }

    pub fn show_motes(&self, panes: &mut Panes, vista: &Vista, strength: f32, pose: Pose) {
        let (table, design) = (&self.rules.tables.logic.rise_and_sway, vista.design());
        let (bottom, top) = (table.bottom_start as f32, self.rules.tables.stage.height as f32 + 1.0);
        let (meter, period) = (self.meter(), table.sway.seconds.max(0.05));
        for flock in 0..(FLOCKS * strength).ceil() as usize {
            let size =
                between(table.smallest_size as f32, table.largest_size as f32, (flock as f32 * 0.382 + 0.1).fract());
            let speed = table.rise_speed as f32 + table.rise_per_size as f32 * size;
            let (share, mut rng) = self.journey(flock, speed, top - bottom, flock as f32 * 0.618);
            let swing = wave((self.seconds / period).fract() as f32 + rng.roll(0.0, 1.0));
            let sway = swing * (table.sway_speed * period / std::f64::consts::TAU) as f32;
            // The middle is behind the well, so flocks keep to the sides.
            let lane = rng.roll(0.0, 0.2);
            let x =
                between(table.leftmost as f32, table.rightmost as f32, if flock % 2 == 0 { lane } else { 1.0 - lane });
            let at = self.place(x + sway, between(bottom, top, if design.motes_fall { 1.0 - share } else { share }));
            let calm = CALM_SWEEP / (size * (speed + table.sway_speed as f32)).max(CALM_SWEEP);
            let pose = pose.moved((at - self.screen.middle()).rounded()).faded(stepped(wave(share / 2.0) * calm, 32.0));
            panes.keep(Layer::Motes.pane(0, flock), pose, self.key, |picture| {
                let mut rng = Rng::new(flock as u64);
                for mote in 0..MOTES_IN_A_FLOCK {
                    let at = self.screen.middle() + rng.scatter(meter * 5.0);
                    let tint = if mote == 0 { vista.colors.crystal } else { vista.colors.gleam };
                    let to = Rect::square(at, size * meter * rng.roll(0.7, 1.3));
                    picture.turned_image(Sprite::soft(design.motes, tint), to, 0.9, rng.roll(-0.1, 0.1));
                }
            });
        }
    }

    /// Pieces fade as they pass behind `logo`.
    pub fn show_drifters(&self, panes: &mut Panes, palette: &Palette, logo: &Rect) {
        let table = &self.rules.tables.logic.drift_down;
        let (top, bottom) = (table.top_start as f32, -5.0);
        let count = if self.screen.width < self.screen.height { DRIFTERS * 2 / 3 } else { DRIFTERS };
        for drifter in 0..count {
            // Nearer pieces are larger, clearer and faster, and lie over the others.
            let nearness = drifter as f32 / (count - 1) as f32;
            let speed = between(table.slowest_fall as f32, table.fastest_fall as f32, nearness);
            let (share, mut rng) = self.journey(drifter, speed, top - bottom, drifter as f32 * 0.382);
            let size = DRIFTER_CELL * between(table.smallest_scale as f32, table.largest_scale as f32, nearness);
            let lane = ((drifter * 5 % count) as f32 + rng.roll(0.2, 0.8)) / count as f32;
            let middle =
                self.place(between(table.leftmost as f32, table.rightmost as f32, lane), between(top, bottom, share));
            let spin = rng.roll(-1.0, 1.0) * table.fastest_spin as f32 / 360.0;
            let turns = rng.roll(0.0, 1.0) + spin * share * (top - bottom) / speed.max(0.01);
            let calm = CALM_SWEEP / (3.0 * size * (speed + spin.abs() * size * 12.0)).max(CALM_SWEEP);
            let off = middle - logo.middle();
            let clearance = within((off.x.abs() / logo.width).max(off.y.abs() / logo.height) * 6.0 - 1.9, 0.22, 1.0);
            let alpha = between(table.faintest as f32, table.clearest as f32, nearness) * calm * clearance;
            let (pivot, opacity) = (self.screen.middle(), alpha * ((1.0 - share).min(share) * 30.0).min(1.0));
            let pose = Pose { shift: middle - pivot, pivot, turns, opacity, ..Pose::STILL };
            let kind = (drifter + rng.roll(0.0, 2.0) as usize * 3) % self.rules.kinds.len();
            panes.keep(Layer::Drifters.pane(0, drifter), pose, (self.key, kind), |picture| {
                self.paint_drifter(picture, palette, kind, (size * self.meter()).ceil());
            });
        }
    }

    fn paint_drifter(&self, picture: &mut Picture, palette: &Palette, kind: usize, size: f32) {
        let (kind, middle) = (&self.rules.kinds[kind], self.screen.middle());
        let cells = &kind.shape(Rotation::Up).cells;
        picture.soft(Art::Glow, palette.crystal(kind.key).tint, Rect::square(middle, size * 5.5), 0.3);
        let corner = (middle + vector(-kind.table.middle_column as f32, kind.table.middle_row as f32) * size).rounded();
        for cell in cells {
            let to = rect(cell.column as f32, -1.0 - cell.row as f32, 1.0, 1.0).scaled(size).moved(corner);
            picture.image(palette.sprite(palette.crystal(kind.key), Joins::among(cells, *cell), size), to, 1.0);
        }
    }
}
