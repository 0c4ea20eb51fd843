//! The stage that fills the page: its size, the CSS variables that follow it, and fullscreen.

use super::mini::draw_still;
use super::surface::{Surface, Target, start_afresh};
use crate::app::{App, Cue, Screen};
use crate::model::Point;
use crate::view::stage::{Parts, Rect, Scene, Viewport, logo_picture, rect, seat_events, style_variables, vector};
use crate::web::browser::{by_id, document, function, window};
use crate::web::{audio, with_app};
use std::cell::{Cell, RefCell};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{CssStyleDeclaration, Element, HtmlElement, MediaQueryList, ResizeObserver, Window};

const TYPEFACE: &str = "1px \"Cascade Display\"";

thread_local! {
    static PAGE: RefCell<Option<Page>> = RefCell::new(Page::new());
    static NEEDS_MEASURING: Cell<bool> = const { Cell::new(true) };
}

struct Page {
    window: Window,
    stage: Element,
    surface: Surface,
    /// An unseen element that the style sheets fit between notches, touch buttons and toolbars.
    free_space: Element,
    reduced_motion: Option<MediaQueryList>,
    viewport: Viewport,
    style: CssStyleDeclaration,
    variables: Vec<(&'static str, String)>,
    /// What the variables were worked out from: the stage's revision and the panel's opacity.
    styled_for: (u32, f64),
    /// Whether the stage is marked as having a call-out above the well.
    is_calling_out: bool,
    /// The main menu's canvas for the logo, and the stage's revision when it was drawn.
    logo: (Option<Element>, u32),
}

impl Page {
    fn new() -> Option<Page> {
        let (window, document) = (window(), document());
        let (stage, free_space) = (by_id("stage")?, by_id("stage-room")?);
        let measure_again = function(Box::new(|_| NEEDS_MEASURING.set(true)));
        let observer = ResizeObserver::new(&measure_again).ok()?;
        observer.observe(&stage);
        observer.observe(&free_space);
        let reduced_motion = window.match_media("(prefers-reduced-motion: reduce)").ok().flatten();
        if let Some(query) = &reduced_motion {
            query.set_onchange(Some(&measure_again));
        }
        // Labels are painted once, so they are painted again if the typeface comes later.
        if !document.fonts().check(TYPEFACE).unwrap_or(false) {
            let typeface = JsFuture::from(document.fonts().load(TYPEFACE));
            spawn_local(async {
                typeface.await.ok();
                start_afresh();
            });
        }
        let style = document.document_element()?.unchecked_into::<HtmlElement>().style();
        let surface = Surface::new(Target::Stacked(stage.clone()));
        Some(Page {
            window,
            stage,
            surface,
            free_space,
            reduced_motion,
            viewport: Viewport::default(),
            style,
            variables: Vec::new(),
            styled_for: (0, 0.0),
            is_calling_out: false,
            logo: (None, 0),
        })
    }

    fn measure(&mut self, app: &App, ratio: f32) {
        let box_of = |element: &Element| -> Rect {
            let found = element.get_bounding_client_rect();
            rect(found.left() as f32, found.top() as f32, found.width() as f32, found.height() as f32)
                .scaled(ratio)
                .snapped()
        };
        let screen = Rect { left: 0.0, top: 0.0, ..box_of(&self.stage) };
        self.viewport = Viewport { screen, free: box_of(&self.free_space), ratio, parts: Parts::Everything };
        app.follow_system_motion(self.reduced_motion.as_ref().is_some_and(MediaQueryList::matches));
    }

    fn draw(&mut self, app: &App, cues: &[Cue], now: f64) {
        let ratio = self.window.device_pixel_ratio() as f32;
        // The observer reports a frame late, which would show as a jump when a new screen brings a toolbar.
        if NEEDS_MEASURING.take()
            || ratio != self.viewport.ratio
            || cues.iter().any(|cue| matches!(cue, Cue::Screen(_)))
        {
            self.measure(app, ratio);
        }
        let scene = Scene { beat: audio::beat(), ..Scene::of(app) };
        self.surface.draw(&scene, self.viewport, &seat_events(cues), now);

        let (stage, has_logo) = (&self.surface.stage, app.screen() == Screen::Menu || app.demo().is_some());
        let logo = (if has_logo { by_id("logo") } else { None }, stage.revision());
        if let Some(canvas) = logo.0.as_ref().filter(|_| logo != self.logo) {
            draw_still(canvas, &|area| logo_picture(scene.rules, scene.settings, &app.site.title(), area));
        }
        self.logo = logo;

        if self.is_calling_out != stage.calls_out_above_well() {
            self.is_calling_out = !self.is_calling_out;
            self.stage.toggle_attribute_with_force("data-calling-out", self.is_calling_out).ok();
        }
        let wanted = (stage.revision(), scene.panel_alpha);
        if std::mem::replace(&mut self.styled_for, wanted) != wanted {
            let variables = style_variables(&scene, stage);
            for (name, value) in variables.iter().filter(|variable| !self.variables.contains(variable)) {
                self.style.set_property(name, value).ok();
            }
            self.variables = variables;
        }
    }
}

pub fn frame(app: &App, cues: &[Cue], now: f64) {
    PAGE.with_borrow_mut(|page| page.as_mut().map(|page| page.draw(app, cues, now)));
}

/// In CSS pixels.
pub fn cell_size() -> f64 {
    let size = PAGE
        .with_borrow(|page| page.as_ref()?.surface.stage.layout().map(|layout| layout.cell / layout.viewport.ratio));
    size.map_or(32.0, f64::from)
}

/// The visible cell under a pointer.
pub fn cell_at(x: f64, y: f64) -> Option<Point> {
    PAGE.with_borrow(|page| page.as_ref()?.surface.stage.cell_at(vector(x as f32, y as f32)))
}

/// False on an iPhone, and in a frame that forbids it.
pub fn can_go_fullscreen() -> bool {
    document().fullscreen_enabled()
}

pub fn toggle_fullscreen() {
    let document = document();
    if document.fullscreen_element().is_some() {
        return document.exit_fullscreen();
    }
    let request = request_fullscreen();
    spawn_local(async {
        if async { JsFuture::from(request?).await }.await.is_err() {
            with_app(|app| app.notify("The browser goes fullscreen only for a click, a tap or a key."));
        }
    });
}

#[wasm_bindgen]
extern "C" {
    /// web-sys's own binding drops the promise, which is what tells of a refusal.
    #[wasm_bindgen(catch, js_namespace = ["document", "documentElement"], js_name = requestFullscreen)]
    fn request_fullscreen() -> Result<js_sys::Promise, JsValue>;
}
