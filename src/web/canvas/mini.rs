//! Small stages and still pictures inside a screen, each on one canvas.

use super::brush::Brush;
use super::surface::{Surface, Target};
use crate::app::App;
use crate::app::journey::daily::DailyCard;
use crate::engine::{Event, EventKind, Game};
use crate::model::{KindKey, Point};
use crate::publish::COVER_SIZE;
use crate::tuning::Rules;
use crate::view::stage::{
    CARD, Effect, Parts, Picture, Rect, Scene, Viewport, card_picture, rect, shape_picture, vector,
};
use crate::web::browser::{by_id, window};
use std::rc::Rc;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlCanvasElement};

/// The whole of a canvas, whose size must be set in CSS.
fn viewport_of(canvas: &Element, parts: Parts) -> Viewport {
    let ratio = window().device_pixel_ratio() as f32;
    let screen = rect(0.0, 0.0, canvas.client_width() as f32, canvas.client_height() as f32).scaled(ratio).snapped();
    Viewport { screen, free: screen, ratio, parts }
}

pub struct MiniStage {
    canvas: Element,
    /// None where the browser has no context to give.
    surface: Option<Surface>,
    parts: Parts,
    rehearsed: Vec<EventKind>,
}

impl MiniStage {
    pub fn new(canvas: &Element, has_previews: bool) -> MiniStage {
        let parts = if has_previews { Parts::Previews } else { Parts::WellAlone };
        let surface = Brush::new(canvas.clone().unchecked_into()).map(|brush| Surface::new(Target::Flat(brush)));
        MiniStage { canvas: canvas.clone(), surface, parts, rehearsed: Vec::new() }
    }

    /// Keeps `stage` on the canvas with this id, which the page may have made anew or taken away.
    pub fn keep_on(stage: &mut Option<MiniStage>, id: &str, has_previews: bool) {
        if stage.as_ref().is_none_or(|stage| !stage.canvas.is_connected()) {
            *stage = by_id(id).map(|canvas| MiniStage::new(&canvas, has_previews));
        }
    }

    /// `events` are the game's since the last call. The canvas keeps its picture when the stage is dropped.
    pub fn draw(&mut self, app: &App, game: &Game, events: &[Event], now: f64) {
        let rehearsed = std::mem::take(&mut self.rehearsed);
        let events: Vec<_> =
            rehearsed.iter().chain(events.iter().map(|event| &event.what)).map(|event| (0, event)).collect();
        if let Some(surface) = &mut self.surface {
            surface.draw(
                &Scene::of_game(game, app.display_settings()),
                viewport_of(&self.canvas, self.parts),
                &events,
                now,
            );
        }
    }

    /// Shows an effect from the next draw on, without touching the game.
    pub fn fire(&mut self, effect: Effect, game: &Game) {
        self.rehearsed = effect.events(game);
    }
}

/// One frame of a scene, on a canvas that is not in the page.
fn draw_loose(scene: &Scene, screen: Rect) -> Option<HtmlCanvasElement> {
    let brush = Brush::loose()?;
    let (canvas, viewport) =
        (brush.canvas.clone(), Viewport { screen, free: screen, ratio: 1.0, parts: Parts::Everything });
    Surface::new(Target::Flat(brush)).draw(scene, viewport, &[], 0.0);
    Some(canvas)
}

/// The title of a game with these rules.
pub fn draw_cover(app: &App, rules: &Rc<Rules>) -> Option<HtmlCanvasElement> {
    let name = &rules.tables.about.name;
    let title = Some(if name.is_empty() { app.site.title().to_string() } else { name.clone() });
    let scene = Scene { title, ..Scene::new(rules, app.display_settings()) };
    draw_loose(&scene, rect(0.0, 0.0, COVER_SIZE.0 as f32, COVER_SIZE.1 as f32))
}

/// The daily game's result, in its place.
pub fn draw_card(app: &App, card: &DailyCard) -> Option<HtmlCanvasElement> {
    let (rules, settings) = (&app.daily_mode()?.rules, app.display_settings());
    let (place, mut brush) = (draw_loose(&Scene::new(rules, settings), CARD)?, Brush::loose()?);
    brush.start(CARD, 1.0);
    brush.copy(&place, CARD.size(), [vector(1.0, 0.0), vector(0.0, 1.0), CARD.corner()], 1.0);
    brush.draw(&card_picture(rules, settings, card).0);
    Some(brush.canvas.clone())
}

/// The place in which a game by these rules begins.
pub fn draw_place(app: &App, canvas: &Element, rules: &Rc<Rules>) {
    if let Some(brush) = Brush::new(canvas.clone().unchecked_into()) {
        let scene = Scene::new(rules, app.display_settings());
        Surface::new(Target::Flat(brush)).draw(&scene, viewport_of(canvas, Parts::Everything), &[], 0.0);
    }
}

/// Draws cells in a kind's gems, centred on a clear canvas.
pub fn draw_shape(app: &App, canvas: &Element, rules: &Rules, kind: KindKey, cells: &[Point]) {
    draw_still(canvas, &|area| shape_picture(rules, app.display_settings(), kind, cells, area));
}

pub fn draw_still(canvas: &Element, picture: &dyn Fn(Rect) -> Picture) {
    let area = viewport_of(canvas, Parts::WellAlone).screen;
    if let Some(mut brush) = Brush::new(canvas.clone().unchecked_into()) {
        brush.start(area, 1.0);
        brush.draw(&picture(area).0);
    }
}
