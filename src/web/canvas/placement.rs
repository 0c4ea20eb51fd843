//! Where a pane's canvas lies in the page. Each change of a style costs the browser time, so only differences are set.

use crate::view::stage::{Pane, PaneId, Vector, vector};
use wasm_bindgen::prelude::*;
use web_sys::{Element, HtmlCanvasElement};

#[wasm_bindgen]
extern "C" {
    /// web-sys has only `setProperty`, which would pass a name and a number as text many times in each frame.
    type Style;
    #[wasm_bindgen(method, setter)]
    fn set_opacity(style: &Style, opacity: f32);
    #[wasm_bindgen(method, setter)]
    fn set_transform(style: &Style, transform: &str);
    #[wasm_bindgen(method, setter)]
    fn set_display(style: &Style, display: &str);
    #[wasm_bindgen(method, setter)]
    fn set_width(style: &Style, width: &str);
    #[wasm_bindgen(method, setter)]
    fn set_height(style: &Style, height: &str);
    #[wasm_bindgen(method, setter, js_name = zIndex)]
    fn set_depth(style: &Style, depth: u32);
}

pub struct Placement {
    canvas: HtmlCanvasElement,
    style: Style,
    /// What the style says, in CSS pixels.
    size: Vector,
    transform: [Vector; 3],
    opacity: f32,
}

/// Where a pane's axes and its corner lie, on a screen with this many pixels for each of the result's.
pub fn transform_of(pane: &Pane, ratio: f32) -> [Vector; 3] {
    let [right, down] = pane.pose.axes();
    [right, down, pane.pose.place(pane.area.corner()) * (1.0 / ratio)]
}

impl Placement {
    /// Puts the canvas into `parent`, unseen, until this is dropped.
    pub fn new(canvas: &HtmlCanvasElement, parent: &Element, id: PaneId, pane: &Pane) -> Option<Placement> {
        let style: Style = canvas.style().unchecked_into();
        style.set_depth(id.depth());
        style.set_display(if pane.is_kept { "none" } else { "block" });
        parent.append_child(canvas).ok()?;
        Some(Placement {
            canvas: canvas.clone(),
            style,
            size: Vector::default(),
            transform: Default::default(),
            opacity: 0.0,
        })
    }

    pub fn follow(&mut self, pane: &Pane, ratio: f32) {
        let (size, transform, opacity) =
            (pane.area.size() * (1.0 / ratio), transform_of(pane, ratio), pane.pose.opacity);
        let old_opacity = std::mem::replace(&mut self.opacity, opacity);
        if opacity != old_opacity {
            self.style.set_opacity(opacity);
        }
        // Even a clear canvas costs the browser a little in every frame.
        if pane.is_kept && (opacity > 0.0) != (old_opacity > 0.0) {
            self.style.set_display(if opacity > 0.0 { "block" } else { "none" });
        }
        if std::mem::replace(&mut self.size, size) != size {
            self.style.set_width(&format!("{}px", size.x));
            self.style.set_height(&format!("{}px", size.y));
        }
        if opacity > 0.0 && std::mem::replace(&mut self.transform, transform) != transform {
            let [right, down, corner] = transform;
            self.style.set_transform(&if [right, down] == [vector(1.0, 0.0), vector(0.0, 1.0)] {
                format!("translate({}px,{}px)", corner.x, corner.y)
            } else {
                format!("matrix({},{},{},{},{},{})", right.x, right.y, down.x, down.y, corner.x, corner.y)
            });
        }
    }
}

impl Drop for Placement {
    fn drop(&mut self) {
        self.canvas.remove();
    }
}
