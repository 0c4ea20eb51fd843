//! The shapes that scenery is built from: faceted rock, spikes and crystals.

use super::{Painter, sideness};
use crate::view::stage::drawing::*;

impl Painter<'_> {
    /// Rock in facets between two lines of as many corners: `lit` along the edge, and `dark` at the base.
    pub(super) fn facets(&mut self, edge: &[Vector], base: &[Vector], lit: Tint, dark: Tint) {
        let outline: Vec<Vector> = edge.iter().chain(base.iter().rev()).copied().collect();
        self.picture.fill(&outline, dark);
        let mut upper = edge.to_vec();
        for (depth, light) in [(0.2, 0.8), (0.5, 0.36), (1.0, 0.12)] {
            let mut lower: Vec<Vector> = (0..edge.len())
                .map(|index| {
                    let aside = base[index].mixed(base[index.max(1) - 1], self.roll(0.0, 0.9));
                    edge[index].mixed(aside, (depth * self.roll(0.7, 1.3)).min(1.0))
                })
                .collect();
            // A ring of rock must close without a seam.
            if edge.first() == edge.last() {
                lower[0] = lower[edge.len() - 1];
            }
            for index in 1..edge.len() {
                let (first, second) = (upper[index - 1], lower[index]);
                for (corner, share) in [(upper[index], 1.0), (lower[index - 1], 0.6)] {
                    let tint = dark.mixed(lit, light * share * self.roll(0.45, 1.25));
                    self.picture.fill(&[first, corner, second], tint);
                }
            }
            upper = lower;
        }
        self.picture.line(edge, lit.lighter(0.1).faded(0.55), self.unit * 0.002);
    }

    /// A floor that rises this many units from `level`, a share of the height, and most at the sides. With a negative
    /// height it is a ceiling.
    pub(super) fn ridge(&mut self, level: f32, height: f32, pitch: f32, lit: Tint, dark: Tint) {
        let mut shares = self.spread(pitch);
        shares.insert(0, -0.06);
        shares.push(1.06);
        let base: Vec<Vector> = shares.iter().map(|across| self.screen.at(*across, level)).collect();
        let mut edge = base.clone();
        for (corner, across) in edge.iter_mut().zip(shares) {
            corner.y -= height * self.unit * (0.22 + 0.78 * sideness(across)) * self.roll(0.6, 1.15);
        }
        self.facets(&edge, &base, lit, dark);
    }

    /// The corners of a ragged oval about the screen's middle, which reaches these shares of its half size.
    pub(super) fn oval(&mut self, reach: Vector, corners: u32, roughness: f32) -> Vec<Vector> {
        let mut oval: Vec<Vector> = (0..corners)
            .map(|corner| {
                let out = Vector::toward(corner as f32 / corners as f32) * (0.5 + self.roll(-roughness, roughness));
                self.screen.at(0.5 + out.x * reach.x, 0.5 + out.y * reach.y)
            })
            .collect();
        oval.push(oval[0]);
        oval
    }

    /// A wall of rock all round an oval opening.
    pub(super) fn mouth(&mut self, reach: Vector, corners: u32, lit: Tint, dark: Tint) {
        let edge = self.oval(reach, corners, 0.035);
        let base = self.oval(reach * 1.55, corners, 0.0);
        self.facets(&edge, &base, lit, dark);
    }

    /// A stalagmite, a stalactite or an icicle, with the face toward the screen's middle lit.
    pub(super) fn spike(&mut self, base: Vector, length: f32, width: f32, lit: Tint, dark: Tint) {
        let inward = if base.x < self.screen.middle().x { 1.0 } else { -1.0 };
        let (reach, half) = (vector(self.roll(-0.03, 0.03), -1.0) * length * self.unit, width * self.unit / 2.0);
        let mut rib = |aside: f32| {
            [(0.0, 1.3), (0.22, 0.72), (0.55, 0.42), (1.0, 0.0)].map(|(along, girth): (f32, f32)| {
                base + reach * along + vector(aside * inward * half * girth * self.roll(0.75, 1.25), 0.0)
            })
        };
        let (outer, middle, inner) = (rib(-1.0), rib(0.2), rib(1.0));
        let face =
            |one: [Vector; 4], other: [Vector; 4]| one.into_iter().chain(other.into_iter().rev()).collect::<Vec<_>>();
        self.picture.fill(&face(outer, inner), Paint::linear(base, base + reach, &[dark, dark.mixed(lit, 0.4)]));
        self.picture.fill(&face(middle, inner), Paint::linear(base, base + reach, &[dark.mixed(lit, 0.2), lit]));
    }

    /// Spikes along a level, longest at the sides. With a negative length they hang.
    pub(super) fn spikes(&mut self, level: f32, length: f32, pitch: f32, stoutness: f32, lit: Tint, dark: Tint) {
        for across in self.spread(pitch) {
            let length = length * (0.25 + 0.75 * sideness(across)) * self.roll(0.35, 1.0);
            self.spike(self.screen.at(across, level), length, length.abs() * stoutness + 0.008, lit, dark);
        }
    }

    /// A six-sided crystal with a pointed tip, of which three faces show.
    pub fn prism(&mut self, base: Vector, reach: Vector, stoutness: f32, tint: Tint) {
        let place = |along: f32, aside: f32| base + vector(along, aside * stoutness).along(reach);
        let point = 1.0 - stoutness * 1.7;
        let ribs = [(-1.0, point), (-0.4, point - 0.03), (0.5, point - 0.02), (1.0, point + 0.03)];
        let (tip, shadow) = (place(1.0, 0.1), self.colors.deep.mixed(self.colors.air, 0.8).mixed(tint, 0.14));
        for (pair, light) in ribs.windows(2).zip([0.95, 0.62, 0.34]) {
            let [(aside, shoulder), (next_aside, next_shoulder)] = [pair[0], pair[1]];
            let (first, second) = (place(shoulder, aside), place(next_shoulder, next_aside));
            let face = [place(-0.1, aside * 0.7), first, second, place(-0.1, next_aside * 0.7)];
            let tints = [0.12, 0.55, 1.05].map(|share| shadow.mixed(tint, share * light));
            self.picture.fill(&face, Paint::linear(base, tip, &tints));
            self.picture.fill(&[first, tip, second], shadow.mixed(tint, light + 0.3).lighter(light * light * 0.45));
            let gleam = Paint::linear(base, tip, &[tint.faded(0.0), tint.lighter(0.6).faded(light)]);
            self.picture.line(&[face[0], first, tip], gleam, reach.length() / 220.0);
        }
    }

    /// The same in two flat faces, for one of many.
    pub(super) fn small_prism(&mut self, base: Vector, reach: Vector, stoutness: f32, lit: Tint, dark: Tint) {
        let place = |along: f32, aside: f32| base + vector(along, aside * stoutness).along(reach);
        let (tip, ridge) = (place(1.0, 0.0), place(0.62, 0.1));
        self.picture
            .fill(&[place(0.0, -0.9), place(0.68, -1.0), tip, place(0.68, 1.0), place(0.0, 0.9)], dark.mixed(lit, 0.3));
        self.picture.fill(&[place(0.0, -0.9), place(0.68, -1.0), ridge, base], dark.mixed(lit, 0.62));
        self.picture.fill(&[place(0.68, -1.0), tip, ridge], lit);
    }

    /// Fog that is thickest at `level` and gone this share of the height above and below it.
    pub(super) fn mist(&mut self, level: f32, depth: f32, tint: Tint) {
        let band = self.screen.part([0.0, 1.0], [level - depth, level + depth]);
        self.picture.fill_box(&band, Paint::downward(&band, &[0.0, 0.3, 1.0, 0.3, 0.0].map(|alpha| tint.faded(alpha))));
    }

    /// The rock that is passed between two places: it lies under the screen, and is this share of its height thick.
    pub fn passage(&mut self, thickness: f32) {
        let (lit, dark) = (self.colors.deep.mixed(self.colors.rock, 0.4), self.colors.deep);
        let (top, bottom) = (0.5 - thickness / 2.0, 0.5 + thickness / 2.0);
        self.spikes(bottom - 0.02, -0.16, 0.07, 0.3, lit, dark);
        self.ridge(top + 0.03, 0.14, 0.1, lit, dark);
        self.picture.fill_box(&self.screen.part([0.0, 1.0], [top, bottom]), dark);
        // Veins of crystal, which show how fast the rock goes by.
        for depth in [0.4, 0.85] {
            let level = between(top, bottom, depth);
            self.ridge(level, 0.2, 0.2, lit, dark);
            for across in self.spread(0.14) {
                let reach = Vector::toward(self.roll(0.68, 0.82)) * (self.unit * self.roll(0.04, 0.1));
                self.small_prism(self.screen.at(across, level), reach, 0.18, self.colors.crystal, dark);
            }
        }
        self.specks(self.screen.part([0.0, 1.0], [top, bottom]), 90, self.colors.crystal);
    }
}
