//! The crystals that answer play: they pulse on the beat, pass a clear's light outward, and grow on its shards.

use super::scenery::{Painter, Spot, Vista, unit_of};
use crate::view::stage::drawing::*;

pub const CLUSTERS: usize = 6;
/// Each crystal's lean from the cluster's direction. The first five are there from the start.
const LEANS: [f32; 13] = [0.0, -1.1, 1.3, -2.2, 2.3, -3.2, 3.3, 0.6, -0.6, 4.2, -4.2, 1.8, -1.7];
const FIRST_CRYSTALS: usize = 5;
/// A cluster has done half its growing after this many shards.
const HALF_GROWN: f32 = 14.0;
/// Units a second.
const LIGHT_SPEED: f32 = 1.7;
const LIGHT_SECONDS: f32 = 0.8;
/// Beats that come sooner are let pass, so that no tune can make the cave flicker.
const SHORTEST_PULSE_SECONDS: f64 = 0.4;
const LIGHT_PIXELS: f32 = 40_000.0;

#[derive(Default)]
pub struct Clusters {
    /// The shards that each has taken, and when the last arrived.
    fed: [(u32, f64); CLUSTERS],
    /// Where a clear's light set out, when, and how strongly.
    light: Option<(Vector, f64, f32)>,
    beat: i64,
    pulsed_at: f64,
}

/// How the clusters of one place are shown in this frame.
pub struct Showing {
    pub owner: usize,
    pub pose: Pose,
    pub screen: Rect,
    pub time: f64,
    /// The player's strengths.
    pub flash: f32,
    pub motion: f32,
}

/// The middle of a cluster, where shards fly to.
pub fn heart(vista: &Vista, screen: &Rect, cluster: usize) -> Vector {
    let [across, down, turns, size] = vista.design().clusters[cluster];
    screen.at(across, down) + Vector::toward(turns) * (size * unit_of(screen) * 0.45)
}

impl Clusters {
    pub fn feed(&mut self, cluster: usize, time: f64) {
        self.fed[cluster] = (self.fed[cluster].0.saturating_add(1), time);
    }

    /// A game begins with young clusters; behind a menu they are half grown.
    pub fn start_over(&mut self, is_menu: bool) {
        (self.fed, self.light) = ([(if is_menu { HALF_GROWN as u32 } else { 0 }, -1.0); CLUSTERS], None);
    }

    pub fn send_light(&mut self, from: Vector, time: f64, strength: f32) {
        self.light = Some((from, time, strength));
    }

    pub fn follow_beat(&mut self, beat: f64, time: f64) {
        let beat = beat.floor() as i64;
        if std::mem::replace(&mut self.beat, beat) != beat && time - self.pulsed_at >= SHORTEST_PULSE_SECONDS {
            self.pulsed_at = time;
        }
    }

    /// Says whether all of them are painted.
    pub fn show(&self, panes: &mut Panes, vista: &Vista, key: u32, showing: &Showing, allowance: &mut usize) -> bool {
        let Showing { owner, pose, screen, time, flash, motion } = *showing;
        let pulse = swell(progress((time - self.pulsed_at) as f32, 0.5), 0.12);
        let mut are_whole = true;
        for (index, (spot, (shards, fed_at))) in vista.design().clusters.iter().zip(self.fed).enumerate() {
            let (foot, heart) = (screen.at(spot[0], spot[1]), heart(vista, &screen, index));
            let growth = shards as f32 / (shards as f32 + HALF_GROWN);
            let crystals = FIRST_CRYSTALS + (growth * (LEANS.len() + 1 - FIRST_CRYSTALS) as f32) as usize;
            let arrival = swell(progress((time - fed_at) as f32, 0.5), 0.2);
            let pose = pose.zoomed(foot, between(0.74, 1.08, growth) + stepped(arrival, 8.0) * 0.05 * motion);
            let tint = if index % 3 == 1 { vista.colors.gleam } else { vista.colors.crystal };
            let paint = |picture: &mut Picture| {
                paint_cluster(
                    &mut Painter::new(picture, screen, vista.colors, index as u64),
                    vista,
                    spot,
                    crystals,
                    tint,
                );
            };
            let id = Layer::Cluster.pane(owner, index);
            are_whole &= panes.keep_in_slices(id, pose, (key, crystals), f32::MAX, allowance, paint);

            let passing = self.light.map_or(0.0, |(from, born, strength)| {
                let age = (time - born) as f32 - (heart - from).length() / unit_of(&screen) / LIGHT_SPEED + 0.25;
                strength * swell(progress(age, LIGHT_SECONDS), 0.2)
            });
            let lit = passing.max(0.5 * arrival);
            let halo = pose.faded(stepped(0.42 + flash * (0.14 * pulse + 0.6 * lit), 28.0));
            are_whole &= panes.keep_in_slices(
                Layer::ClusterLight.pane(owner, index),
                halo,
                key,
                LIGHT_PIXELS,
                allowance,
                |picture| {
                    picture.glow(heart, spot[3] * unit_of(&screen) * 1.15, tint.faded(0.85));
                },
            );
            let (id, pose) = (Layer::Cluster.pane(owner, CLUSTERS + index), pose.faded(stepped(flash * lit, 14.0)));
            are_whole &= panes.keep_in_slices(id, pose, key, LIGHT_PIXELS, allowance, |picture| {
                paint_flare(picture, heart, spot[3] * unit_of(&screen), tint, index);
            });
        }
        are_whole
    }
}

fn paint_cluster(
    painter: &mut Painter,
    vista: &Vista,
    &[across, down, turns, size]: &Spot,
    crystals: usize,
    tint: Tint,
) {
    let (foot, length) = (painter.screen.at(across, down), size * painter.unit);
    let mut prisms: Vec<(Vector, Vector)> = (LEANS.iter().enumerate().take(crystals))
        .map(|(index, lean)| {
            let direction = Vector::toward(turns + lean * 0.032 + painter.rng.roll(-0.008, 0.008));
            let share = (1.0 - lean.abs() * 0.15) * painter.rng.roll(0.8, 1.05) * if index > 6 { 0.6 } else { 1.0 };
            (foot + Vector::toward(turns).across() * (lean * length * 0.045), direction * (length * share))
        })
        .collect();
    prisms.sort_by(|(_, one), (_, other)| other.length().total_cmp(&one.length()));
    for (base, reach) in &prisms {
        painter.prism(*base, *reach, vista.design().stoutness, tint);
    }
    let (base, reach) = prisms[0];
    painter.picture.soft(Art::Star, tint, Rect::square(base + reach * 0.8, length * 0.2), 0.9);
}

/// The light that passes through a cluster of this size. It lies in front, since the crystals hide most of their halo.
fn paint_flare(picture: &mut Picture, heart: Vector, size: f32, tint: Tint, seed: usize) {
    let mut rng = Rng::new(seed as u64);
    picture.glow(heart, size * 0.55, tint.lighter(0.55).faded(0.75));
    for _ in 0..6 {
        let glint = Rect::square(heart + rng.scatter(size * 0.34), size * rng.roll(0.14, 0.34));
        picture.soft(Art::Star, tint.lighter(0.4), glint, 1.0);
    }
}

/// A crystal for each feat that the player has earned, along the floor of the menu's cave from its sides inward.
pub fn paint_feats(painter: &mut Painter, feats: usize) {
    for feat in (0..feats.min(64)).rev() {
        painter.rng = Rng::new(feat as u64);
        let inward = 0.04 + 0.36 * (feat as f32 * 0.309).fract();
        let base = painter.screen.at(if feat % 2 == 0 { inward } else { 1.0 - inward }, 1.0);
        let (turns, length) =
            (painter.rng.roll(0.72, 0.78), painter.unit * (0.19 - 0.2 * inward + 0.002 * feat as f32));
        let (tint, reach) = (Tint::rainbow(feat as f32 * 0.382), Vector::toward(turns) * length);
        painter.picture.glow(base + reach * 0.5, length * 0.9, tint.faded(0.55));
        painter.prism(base, reach, 0.17, tint.lighter(0.15));
        for lean in [-0.08, 0.08] {
            painter.prism(base, Vector::toward(turns + lean) * (length * 0.55), 0.19, tint);
        }
        painter.picture.soft(Art::Star, tint, Rect::square(base + reach * 0.78, length * 0.4), 1.0);
    }
}
