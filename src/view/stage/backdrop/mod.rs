//! The place behind the wells, and the descent from one place to the next.

mod ambience;
mod clusters;
mod scenery;

pub use ambience::Ambience;
pub use clusters::CLUSTERS;
pub use scenery::Vista;

use super::drawing::*;
use super::palette::Palette;
use clusters::{Clusters, Showing};
use scenery::Painter;

/// The most pixels that the far and the nearer pictures have. Distance is soft anyway, and a phone has little memory.
const FAR_PIXELS: f32 = 1_200_000.0;
const NEAR_PIXELS: f32 = 2_100_000.0;
/// The draws that one frame spends on a place that is not yet needed, and on one that is waited for.
const SLICE_AHEAD: usize = 40;
const SLICE_IN_HASTE: usize = 400;
/// A place is shown this long before the next is painted or, for a game that races through them, descended to.
const SETTLE_SECONDS: f64 = 2.0;
/// However short the tables make a descent, it takes this long, so that it is no flash.
const SHORTEST_DESCENT_SECONDS: f32 = 0.5;
/// How long the first place takes to come out of the dark.
const DAWN_SECONDS: f32 = 0.5;
/// How many screens' heights each depth travels in a descent. The rock between two places fills the nearest's gap.
const TRAVEL: [f32; 3] = [0.18, 0.55, 1.7];

/// What the backdrop is asked for in a frame.
pub struct Request {
    pub vista: Vista,
    /// The place that the game will reach next.
    pub next: Option<Vista>,
    pub screen: Rect,
    pub time: f64,
    /// The same in coarser steps, for the clusters' lights.
    pub light_time: f64,
    pub descent_seconds: f32,
    /// Goes there at once, as in a pause or when only the colours were edited.
    pub is_sudden: bool,
    /// Sets out without letting the last place settle, as for a game that has yet to begin.
    pub is_eager: bool,
    /// What stands before the place need not wait until it is painted, as at the title.
    pub can_wait: bool,
    pub flash: f32,
    pub motion: f32,
}

/// How far the very first place has come into sight.
#[derive(Clone, Copy, Default, PartialEq)]
enum Dawn {
    #[default]
    Dark,
    Painting,
    Since(f64),
    Over,
}

/// A place, with a number that is new whenever its panes must be painted again.
#[derive(Clone, Copy)]
struct Painted {
    vista: Vista,
    key: u32,
}

#[derive(Default)]
pub struct Backdrop {
    pub clusters: Clusters,
    /// By the owner of their panes.
    places: [Option<Painted>; 2],
    /// Which of them the stage is in, or is leaving.
    here: usize,
    dawn: Dawn,
    arrived_at: Option<f64>,
    descending_since: Option<f64>,
    /// From 0 to 1, in a descent.
    descended: f32,
    screen: Rect,
    last_key: u32,
}

impl Backdrop {
    /// The place whose colours are in force: from half way down, the new one.
    pub fn vista(&self) -> Option<Vista> {
        self.places[if self.descended > 0.5 { 1 - self.here } else { self.here }].map(|place| place.vista)
    }

    /// How what belongs to one place alone gives way in a descent.
    pub fn passing_pose(&self) -> Pose {
        Pose::STILL.faded((2.0 * self.descended - 1.0).abs())
    }

    pub fn cluster_heart(&self, cluster: usize) -> Option<Vector> {
        self.vista().map(|vista| clusters::heart(&vista, &self.screen, cluster))
    }

    fn hold(&mut self, owner: usize, vista: Vista) {
        if self.places[owner].is_none_or(|place| place.vista != vista) {
            self.last_key += 1;
            self.places[owner] = Some(Painted { vista, key: self.last_key });
        }
    }

    /// Returns whether a descent begins with this frame.
    pub fn show(&mut self, panes: &mut Panes, request: &Request) -> bool {
        let Request { vista, time, .. } = *request;
        if std::mem::replace(&mut self.screen, request.screen) != request.screen {
            (self.places, self.descending_since) = ([None; 2], None);
        }
        let seconds = request.descent_seconds.max(SHORTEST_DESCENT_SECONDS);
        self.descended = self.descending_since.map_or(0.0, |since| ease(progress((time - since) as f32, seconds)));
        if self.descended >= 1.0 {
            (self.here, self.descending_since, self.descended, self.arrived_at) =
                (1 - self.here, None, 0.0, Some(time));
        }
        if self.places[self.here].is_none() || request.is_sudden && self.descending_since.is_none() {
            self.hold(self.here, vista);
        }
        let (here, other) = (self.here, 1 - self.here);
        if self.show_dawn(panes, request) {
            return false;
        }
        self.show_place(panes, request, here, self.descended, usize::MAX);
        if self.descending_since.is_some() {
            self.show_place(panes, request, other, self.descended - 1.0, usize::MAX);
            self.show_passage(panes, request);
            return false;
        }

        let is_leaving = self.vista() != Some(vista);
        let has_settled = self.arrived_at.map_or(is_leaving || time > SETTLE_SECONDS, |at| time - at > SETTLE_SECONDS);
        let next = if is_leaving { Some(vista) } else { request.next.filter(|next| *next != vista) };
        let Some(next) = next.filter(|_| has_settled || is_leaving && request.is_eager) else { return false };
        self.hold(other, next);
        let is_whole =
            self.show_place(panes, request, other, -1.0, if is_leaving { SLICE_IN_HASTE } else { SLICE_AHEAD });
        self.descending_since = (is_whole && is_leaving).then_some(time);
        self.descending_since.is_some() && self.leads_elsewhere()
    }

    /// Paints the first place over some frames and fades it in. Returns false, and shows nothing, once that is over.
    fn show_dawn(&mut self, panes: &mut Panes, request: &Request) -> bool {
        self.dawn = match self.dawn {
            _ if !request.can_wait => Dawn::Over,
            Dawn::Dark => Dawn::Painting,
            Dawn::Painting if self.show_place(panes, request, self.here, 0.0, SLICE_IN_HASTE) => {
                Dawn::Since(request.time)
            }
            Dawn::Since(_) if self.daylight(request.time) >= 1.0 => Dawn::Over,
            Dawn::Since(since) => {
                self.show_place(panes, request, self.here, 0.0, usize::MAX);
                Dawn::Since(since)
            }
            dawn => dawn,
        };
        self.dawn != Dawn::Over
    }

    fn daylight(&self, time: f64) -> f32 {
        match self.dawn {
            Dawn::Dark | Dawn::Painting => 0.0,
            Dawn::Since(since) => ease(progress((time - since) as f32, DAWN_SECONDS)),
            Dawn::Over => 1.0,
        }
    }

    /// The same scenery in other colours is only faded to.
    fn leads_elsewhere(&self) -> bool {
        let [one, other] = self.places.map(|place| place.map(|place| place.vista.scenery));
        one != other
    }

    /// `gone` runs from -1, unseen below, through 0 to 1, unseen above. Says whether all of the place is painted.
    fn show_place(&self, panes: &mut Panes, request: &Request, owner: usize, gone: f32, mut allowance: usize) -> bool {
        let Some(Painted { vista, key }) = self.places[owner] else { return false };
        let Request { screen, light_time: time, flash, motion, .. } = *request;
        let moves = motion > 0.0 && self.leads_elsewhere();
        // While they move, the places change over behind the passing rock.
        let opacity = if moves { progress(0.61 - gone.abs(), 0.22) } else { 1.0 - gone.abs() };
        let daylight = self.daylight(request.time);
        let pose = |depth: usize| {
            let shift = vector(0.0, if moves { -gone * TRAVEL[depth] * screen.height } else { 0.0 });
            Pose { shift, opacity, ..Pose::STILL }.faded(daylight)
        };
        // The far picture is opaque, so the lower of the two stays whole until the other covers it.
        let far_opacity = if owner == 0 && gone.abs() < 1.0 { opacity.ceil() } else { opacity };
        let far_zoom = if moves { 1.0 + 2.0 * TRAVEL[0] * gone.abs() } else { 1.0 };
        let far = Pose { opacity: far_opacity * daylight, ..pose(0) }.zoomed(screen.middle(), far_zoom);
        let design = vista.design();
        let mut is_whole = true;
        for (layer, pose, pixels, paint) in [
            (Layer::Far, far, FAR_PIXELS, design.far),
            (Layer::Middle, pose(1), NEAR_PIXELS, design.middle),
            (Layer::Near, pose(2), NEAR_PIXELS, design.near),
        ] {
            is_whole &= panes.keep_in_slices(layer.pane(owner, 0), pose, key, pixels, &mut allowance, |picture| {
                paint(&mut Painter::new(picture, screen, vista.colors, layer as u64 + 11));
            });
        }
        let showing = Showing { owner, pose: pose(2), screen, time, flash, motion };
        self.clusters.show(panes, &vista, key, &showing, &mut allowance) && is_whole
    }

    fn show_passage(&self, panes: &mut Panes, request: &Request) {
        let Some(Painted { vista, key }) =
            self.places[self.here].filter(|_| request.motion > 0.0 && self.leads_elsewhere())
        else {
            return;
        };
        let (screen, thickness) = (request.screen, TRAVEL[2] - 1.0);
        let shift = vector(0.0, (0.5 - self.descended) * TRAVEL[2] * screen.height);
        let pose = Pose::STILL.moved(shift).faded(12.0 * self.descended.min(1.0 - self.descended));
        panes.keep_soft(Layer::Passage.pane(0, 0), pose, key, FAR_PIXELS / 3.0, |picture| {
            Painter::new(picture, screen, vista.colors, 5).passage(thickness + 0.02);
        });
    }

    pub fn show_feats(&self, panes: &mut Panes, feats: usize) {
        let Some(Painted { vista, key }) = self.places[self.here].filter(|_| feats > 0) else { return };
        panes.keep(Layer::Feats.pane(0, 0), self.passing_pose(), (key, feats), |picture| {
            clusters::paint_feats(&mut Painter::new(picture, self.screen, vista.colors, 0), feats);
        });
    }
}

/// The air alone, as behind a small stage or in high contrast.
pub fn show_air(panes: &mut Panes, screen: &Rect, palette: &Palette, key: u32) {
    panes.keep_soft(Layer::Far.pane(2, 0), Pose::STILL, key, FAR_PIXELS / 16.0, |picture| {
        let tints = [palette.cave, palette.cave.mixed(palette.cave_deep, 0.4), palette.cave_deep];
        picture
            .fill_box(&screen.grown(8.0), Paint::radial(screen.at(0.5, 0.55), screen.size().length() * 0.55, &tints));
    });
}
