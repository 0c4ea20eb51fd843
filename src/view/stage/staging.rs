//! Puts each frame together from the backdrop, a view for each well, and what passes between them.

use super::art::logo;
use super::backdrop::{self, Ambience, Backdrop, Request, Vista};
use super::drawing::*;
use super::fitting::Fitting;
use super::layout::{Layout, Parts, Viewport};
use super::palette::Palette;
use super::scene::{Scene, Verdict};
use super::spectacle::{Destination, Spectacle};
use super::well::{MAX_PARTICLES, WellView};
use crate::app::display_settings::PaletteChoice;
use crate::engine::{Ending, EventKind};
use crate::model::Point;

/// The cave's motes and lights are slow and soft, so this looks smooth, and between steps a frame often changes nothing.
const AMBIENT_STEPS_A_SECOND: f64 = 30.0;
/// A rival's small well is drawn this often, and each at other moments than the rest.
const RIVAL_STEPS_A_SECOND: f64 = 20.0;
/// The cave's own pulse, while no tune is heard.
const SILENT_BEATS_A_SECOND: f64 = 0.8;

#[derive(Default)]
pub struct Stage {
    panes: Panes,
    backdrop: Backdrop,
    spectacle: Spectacle,
    /// Each with the step in which it was last drawn, and the fitting's revision then.
    wells: Vec<(WellView, (u64, u32))>,
    fitting: Option<Fitting>,
    revision: u32,
    /// Seconds that were not paused.
    time: f64,
    last_now: Option<f64>,
    focus: usize,
}

impl Stage {
    /// Rises whenever the layout or the colours may have changed.
    pub fn revision(&self) -> u32 {
        self.revision
    }

    #[cfg(feature = "internals")]
    pub fn panes(&self) -> &Panes {
        &self.panes
    }

    /// That of the well in focus.
    pub fn layout(&self) -> Option<&Layout> {
        self.fitting.as_ref().map(|fitting| &fitting.layout)
    }

    #[cfg(feature = "internals")]
    pub fn layouts(&self) -> impl Iterator<Item = &Layout> {
        self.fitting.iter().flat_map(|fitting| &fitting.wells).map(|well| &well.layout)
    }

    pub fn palette(&self) -> Option<&Palette> {
        self.fitting.as_ref().map(|fitting| &fitting.palette)
    }

    /// Whether a call-out stands above the well in focus, where the page's own words would cover it.
    pub fn calls_out_above_well(&self) -> bool {
        let is_above = self.layout().is_some_and(|layout| layout.is_upright && layout.call_outs.top < layout.well.top);
        is_above && self.wells.get(self.focus).is_some_and(|(well, _)| well.is_calling_out())
    }

    /// The visible cell of the well in focus at a place given in CSS pixels.
    pub fn cell_at(&self, place: Vector) -> Option<Point> {
        let (layout, sunk) = (self.layout()?, self.wells.get(self.focus).map_or(0.0, |(well, _)| well.sunk));
        layout.cell_at(place * layout.viewport.ratio - vector(0.0, sunk))
    }

    /// Has everything painted again, as when the canvases lost their contents or the typeface arrived.
    pub fn forget_paint(&mut self) {
        self.panes.forget_paint();
        self.fitting = None;
    }

    /// Brings the panes to what they should be at `now`, in milliseconds. `events` come with their seats.
    pub fn frame(&mut self, scene: &Scene, viewport: Viewport, events: &[(usize, &EventKind)], now: f64) -> &Panes {
        let passed = self.last_now.replace(now).map_or(0.0, |last| (now - last).max(0.0) / 1000.0);
        self.time += if scene.is_paused { 0.0 } else { passed };
        self.panes.begin_frame(viewport.screen);
        if viewport.screen.width < 1.0 || viewport.screen.height < 1.0 {
            return &self.panes;
        }
        let has_scenery = viewport.parts == Parts::Everything && scene.settings.palette != PaletteChoice::HighContrast;
        let destination = if has_scenery { self.show_backdrop(scene, viewport.screen) } else { None };
        let vista = self.backdrop.vista().filter(|_| has_scenery);
        let fitting =
            self.fitting.take().filter(|fitting| fitting.suits(scene, viewport, vista)).unwrap_or_else(|| {
                self.revision = self.revision.wrapping_add(1);
                Fitting::new(scene, viewport, vista, self.revision)
            });
        self.show_ambience(scene, viewport, &fitting, vista);
        self.pass_on_events(scene, &fitting, events);
        if let (Some(name), Some((well, _))) = (destination, self.wells.get_mut(scene.focus)) {
            well.announce(&fitting.view(scene.focus, self.time), name);
        }
        self.show_wells(scene, &fitting, vista);
        if !scene.is_paused {
            self.spectacle.show(&mut self.panes, &viewport.screen, &self.backdrop, scene.settings, self.time);
        }
        (self.fitting, self.focus) = (Some(fitting), scene.focus);
        self.panes.end_frame();
        &self.panes
    }

    fn ambient_time(&self) -> f64 {
        (self.time * AMBIENT_STEPS_A_SECOND).floor() / AMBIENT_STEPS_A_SECOND
    }

    /// Returns the name of a place that a game under way sets out for in this frame.
    fn show_backdrop<'a>(&mut self, scene: &Scene<'a>, screen: Rect) -> Option<&'a str> {
        let (tables, game) = (&scene.rules.tables, scene.wells.get(scene.focus).map(|well| well.game));
        let passed = game.map_or(0, |game| tables.places_passed(game.level(), game.tally().lines));
        let (_, place) = tables.place_after(passed);
        let vista = Vista::of(tables, place);
        let request = Request {
            vista,
            next: game.filter(|_| !scene.is_paused).map(|_| Vista::of(tables, tables.place_after(passed + 1).1)),
            screen,
            time: self.time,
            light_time: self.ambient_time(),
            descent_seconds: tables.journey.descent.seconds as f32,
            is_sudden: scene.is_paused
                || game.is_none() && self.backdrop.vista().is_some_and(|it| it.scenery == vista.scenery),
            is_eager: game.is_none_or(|game| game.tick() < 0),
            can_wait: scene.title.is_some(),
            flash: scene.settings.flash,
            motion: scene.settings.shake,
        };
        if !scene.is_paused {
            self.backdrop.clusters.follow_beat(scene.beat.unwrap_or(self.time * SILENT_BEATS_A_SECOND), self.time);
        }
        let sets_out = self.backdrop.show(&mut self.panes, &request);
        (sets_out && game.is_some_and(|game| game.tally().pieces > 0)).then_some(&place.name)
    }

    fn show_ambience(&mut self, scene: &Scene, viewport: Viewport, fitting: &Fitting, vista: Option<Vista>) {
        let (Viewport { screen, free, .. }, key, palette) = (viewport, fitting.revision, &fitting.palette);
        let seconds = match scene.title {
            _ if scene.settings.particles == 0.0 => 0.0,
            Some(_) => self.time,
            None => self.ambient_time(),
        };
        let ambience = Ambience { rules: scene.rules, screen, seconds, key };
        match vista {
            Some(vista) => {
                ambience.show_motes(&mut self.panes, &vista, scene.settings.particles, self.backdrop.passing_pose())
            }
            None => backdrop::show_air(&mut self.panes, &screen, palette, key),
        }
        if scene.wells.is_empty() && vista.is_some() {
            self.backdrop.show_feats(&mut self.panes, scene.feats);
        }
        if let Some(title) = &scene.title {
            let width = free.width.min(free.height * 1.25) * 1.06;
            let area = Rect::around(free.at(0.5, 0.4), width, width * logo::PROPORTION).snapped();
            ambience.show_drifters(&mut self.panes, palette, &area);
            if !title.is_empty() {
                self.panes.keep(Layer::Logo.pane(0, 0), Pose::STILL, (key, title), |picture| {
                    picture.soft(Art::Glow, palette.backing, area.grown(width * 0.12), 0.9);
                    logo::paint_logo(picture, title, &area, palette);
                });
            }
        }
    }

    fn pass_on_events(&mut self, scene: &Scene, fitting: &Fitting, events: &[(usize, &EventKind)]) {
        let (time, seats) = (self.time, scene.wells.len());
        self.wells.resize_with(seats.max(self.wells.len()), Default::default);
        self.wells[seats..].iter_mut().for_each(|(view, _)| view.leave());
        let large = fitting.wells.iter().filter(|well| well.layout.viewport.parts != Parts::Rival).count();
        let mut is_new_game = seats == 0;
        for (seat, (well, (view, _))) in scene.wells.iter().zip(&mut self.wells).enumerate() {
            is_new_game |=
                view.follow(&fitting.view(seat, time), well, MAX_PARTICLES / large.max(1)) && seat == scene.focus;
        }
        if is_new_game {
            self.spectacle.forget();
            self.backdrop.clusters.start_over(seats == 0);
        }
        let well_of = |seat: usize| fitting.wells.get(seat).map(|well| well.layout.well);
        for (seat, event) in events.iter().copied().filter(|(seat, _)| *seat < seats) {
            let (well, view) = (&scene.wells[seat], fitting.view(seat, time));
            self.wells[seat].0.react(&view, well, event, &mut self.spectacle);
            match *event {
                EventKind::Sent { to, lines } => {
                    let Some(target) = well_of(to.into()) else { continue };
                    let to = Destination::Well { seat: to.into(), at: target.at(0.0, 0.85), lines };
                    let tint = Palette::team(well.plate.as_ref().map_or(0, |plate| plate.team));
                    self.spectacle.attack(view.layout.well.at(0.5, 0.7), to, tint, time);
                }
                EventKind::End(Ending::ToppedOut(_))
                    if well.verdict == Some(Verdict::Out) && self.spectacle.guard.may_flash(time) =>
                {
                    self.spectacle.ring(view.layout.well.middle(), view.palette.danger, time);
                }
                _ => {}
            }
        }
        if let Some((from, strength)) = self.spectacle.light.take() {
            self.backdrop.clusters.send_light(from, time, strength);
        }
        for (from, arrival) in self.spectacle.take_arrivals(time) {
            match arrival {
                Destination::Cluster(cluster) => self.backdrop.clusters.feed(cluster, time),
                Destination::Well { seat, at, lines } if seat < seats => {
                    self.wells[seat].0.strike(&fitting.view(seat, time), (at.x - from.x).signum(), lines);
                }
                Destination::Well { .. } => {}
            }
        }
    }

    fn show_wells(&mut self, scene: &Scene, fitting: &Fitting, vista: Option<Vista>) {
        let mirrors = vista.is_some_and(|vista| vista.design().mirrors);
        let reflection = if mirrors { self.backdrop.passing_pose().opacity } else { 0.0 };
        for (seat, (well, (well_view, drawn_in))) in scene.wells.iter().zip(&mut self.wells).enumerate() {
            let view = fitting.view(seat, self.time);
            let step = ((self.time * RIVAL_STEPS_A_SECOND + seat as f64 / 3.0) as u64, fitting.revision);
            if std::mem::replace(drawn_in, step) == step && !view.is_detailed() && !scene.is_paused {
                self.panes.rest(seat);
            } else {
                well_view.show(&mut self.panes, &view, scene, well, reflection);
            }
        }
    }
}
