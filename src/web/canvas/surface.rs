//! A stage with a canvas for each of its panes.

use super::brush::Brush;
use super::placement::{Placement, transform_of};
use super::sprites::forget_sprites;
use super::still::Still;
use crate::engine::EventKind;
use crate::view::stage::{Change, Pane, PaneId, Scene, Stage, Viewport};
use crate::web::browser::function;
use js_sys::Function;
use std::cell::Cell;
use std::collections::BTreeMap;
use std::ops::Range;
use web_sys::{Element, HtmlCanvasElement};

/// Past this many pixels, a still's blank canvas is not kept for its next picture.
const LARGE_PIXELS: f32 = 100_000.0;

thread_local! {
    /// Counts the times that all that was drawn went stale.
    static EPOCH: Cell<u32> = const { Cell::new(0) };
    /// One listener serves every canvas, so that a dropped canvas leaves none behind.
    static ON_RESTORED: Function = function(Box::new(|_| start_afresh()));
}

/// Has every stage paint all its panes again.
pub fn start_afresh() {
    EPOCH.set(EPOCH.get() + 1);
    forget_sprites();
}

/// The browser gives back a context that it took away, but not what was drawn on it.
pub fn watch_for_loss(canvas: &HtmlCanvasElement) {
    ON_RESTORED.with(|listener| canvas.add_event_listener_with_callback("contextrestored", listener)).ok();
}

pub enum Target {
    /// The canvases lie in this element, and the browser puts them together.
    Stacked(Element),
    /// They are copied to this one, which then holds the whole picture.
    Flat(Brush),
}

struct PaneCanvas {
    brush: Brush,
    /// Where there is one, it stands in the page in place of the brush's canvas.
    still: Option<Still>,
    /// None where the panes are copied to one canvas.
    placement: Option<Placement>,
}

pub struct Surface {
    pub stage: Stage,
    pub target: Target,
    canvases: BTreeMap<PaneId, PaneCanvas>,
    /// The epoch and the pixel ratio that the canvases were painted in.
    painted_in: (u32, f32),
}

impl Surface {
    pub fn new(target: Target) -> Surface {
        Surface { stage: Stage::default(), target, canvases: BTreeMap::new(), painted_in: (EPOCH.get(), 0.0) }
    }

    pub fn draw(&mut self, scene: &Scene, viewport: Viewport, events: &[(usize, &EventKind)], now: f64) {
        if std::mem::replace(&mut self.painted_in, (EPOCH.get(), viewport.ratio)) != self.painted_in {
            self.stage.forget_paint();
            self.canvases.values_mut().for_each(|canvas| canvas.brush.forget());
            if let Target::Flat(brush) = &mut self.target {
                brush.forget();
            }
        }
        let panes = self.stage.frame(scene, viewport, events, now);
        for change in panes.changes() {
            let (Change::Paint(id, _) | Change::TouchUp(id, _) | Change::Move(id) | Change::Remove(id)) = change;
            let Some(pane) = panes.get(*id) else {
                self.canvases.remove(id);
                continue;
            };
            if !self.canvases.contains_key(id) {
                self.canvases.extend(PaneCanvas::new(*id, pane, &self.target).map(|canvas| (*id, canvas)));
            }
            let Some(canvas) = self.canvases.get_mut(id) else { continue };
            match (change, &mut canvas.placement) {
                (Change::Paint(_, draws), _) => canvas.paint(pane, draws.clone()),
                (Change::TouchUp(_, picture), _) => canvas.brush.draw(&picture.0),
                (_, Some(placement)) => placement.follow(pane, viewport.ratio),
                (_, None) => {}
            }
        }
        if let (Target::Flat(brush), false) = (&mut self.target, panes.changes().is_empty()) {
            brush.start(viewport.screen, 1.0);
            for (id, pane) in panes.shown() {
                let Some(canvas) = self.canvases.get(&id) else { continue };
                brush.copy(&canvas.brush.canvas, pane.area.size(), transform_of(pane, 1.0), pane.pose.opacity);
            }
        }
    }
}

impl PaneCanvas {
    fn new(id: PaneId, pane: &Pane, target: &Target) -> Option<PaneCanvas> {
        let Target::Stacked(parent) = target else {
            return Some(PaneCanvas { brush: Brush::loose()?, still: None, placement: None });
        };
        let (still, brush) = match pane.is_kept.then(Still::new).flatten() {
            Some((still, brush)) => (Some(still), brush),
            None => (None, Brush::loose()?),
        };
        let placement = Placement::new(still.as_ref().map_or(&brush.canvas, |still| &still.canvas), parent, id, pane)?;
        Some(PaneCanvas { brush, still, placement: Some(placement) })
    }

    fn paint(&mut self, pane: &Pane, draws: Range<usize>) {
        if draws.start == 0 {
            self.brush.start(pane.area, pane.density);
        }
        let is_whole = draws.end == pane.picture.0.len();
        self.brush.draw(&pane.picture.0[draws]);
        if let Some(still) = self.still.as_ref().filter(|_| is_whole) {
            still.show();
            if pane.area.area() > LARGE_PIXELS {
                self.brush.release();
            }
        }
    }
}

impl Drop for PaneCanvas {
    fn drop(&mut self) {
        self.brush.release();
    }
}
