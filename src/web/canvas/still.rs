//! Shows a finished picture as a bitmap.
//!
//! Without a graphics processor, Chromium copies every 2D canvas in sight whenever anything on the page changes, even
//! one that was not drawn on. It copies a bitmap only once.

use super::brush::Brush;
use crate::web::browser::document;
use wasm_bindgen::prelude::*;
use web_sys::{HtmlCanvasElement, OffscreenCanvas};

#[wasm_bindgen]
extern "C" {
    /// web-sys's own binding cannot pass null, which is what gives a bitmap's memory back.
    type BitmapContext;
    #[wasm_bindgen(method, js_name = transferFromImageBitmap)]
    fn show_bitmap(context: &BitmapContext, bitmap: &JsValue);
}

pub struct Still {
    /// The one in the page.
    pub canvas: HtmlCanvasElement,
    context: BitmapContext,
    painted_on: OffscreenCanvas,
}

impl Still {
    /// With the brush that paints its pictures. None in a browser that cannot make a bitmap at once.
    pub fn new() -> Option<(Still, Brush)> {
        let painted_on = OffscreenCanvas::new(1, 1).ok()?;
        // An offscreen canvas and its context have every member that a brush uses.
        let brush = Brush::new(painted_on.clone().unchecked_into())?;
        let canvas: HtmlCanvasElement = document().create_element("canvas").ok()?.unchecked_into();
        let context = canvas.get_context("bitmaprenderer").ok()??.unchecked_into();
        Some((Still { canvas, context, painted_on }, brush))
    }

    /// Takes what the brush has painted, which leaves the brush's canvas blank.
    pub fn show(&self) {
        let Ok(bitmap) = self.painted_on.transfer_to_image_bitmap() else { return };
        let (width, height) = (bitmap.width(), bitmap.height());
        if (self.canvas.width(), self.canvas.height()) != (width, height) {
            self.canvas.set_width(width);
            self.canvas.set_height(height);
        }
        self.context.show_bitmap(&bitmap);
    }
}

impl Drop for Still {
    fn drop(&mut self) {
        self.context.show_bitmap(&JsValue::NULL);
    }
}
