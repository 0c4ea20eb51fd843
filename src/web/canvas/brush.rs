//! Carries out a picture's list on a canvas, skipping calls that would change nothing.

use super::sprites::with_sprite;
use super::surface::watch_for_loss;
use crate::view::stage::{Draw, Image, Lettering, Paint, Rect, Tint, Vector, vector};
use crate::web::browser::document;
use wasm_bindgen::prelude::*;
use web_sys::{CanvasGradient, CanvasRenderingContext2d, HtmlCanvasElement};

#[wasm_bindgen]
extern "C" {
    /// A 2D context, for the property that web-sys lacks. A browser without it sets the letters closer.
    type SpacedContext;
    #[wasm_bindgen(method, setter, js_name = letterSpacing)]
    fn set_letter_spacing(context: &SpacedContext, spacing: &str);
}

/// Where a transform takes the directions right and down, and the origin.
type Transform = [Vector; 3];
const IDENTITY: Transform = [vector(1.0, 0.0), vector(0.0, 1.0), vector(0.0, 0.0)];

/// A canvas, and what is known to be set on its context.
pub struct Brush {
    pub canvas: HtmlCanvasElement,
    context: CanvasRenderingContext2d,
    size: Vector,
    /// The place of the picture that lies at the canvas's corner, and the canvas's pixels for each of the picture's.
    corner: Vector,
    density: Vector,
    state: State,
}

/// Sizing a canvas puts its context back to this.
struct State {
    transform: Transform,
    alpha: f32,
    fill: Option<Tint>,
    /// The font's size and letter spacing.
    font: (f32, f32),
}

const FIRST_STATE: State = State { transform: IDENTITY, alpha: 1.0, fill: None, font: (0.0, 0.0) };

impl Brush {
    pub fn new(canvas: HtmlCanvasElement) -> Option<Brush> {
        let context = canvas.get_context("2d").ok()??.unchecked_into();
        watch_for_loss(&canvas);
        Some(Brush {
            canvas,
            context,
            size: Vector::default(),
            corner: Vector::default(),
            density: IDENTITY[0] + IDENTITY[1],
            state: FIRST_STATE,
        })
    }

    /// On a new canvas that is not in the page.
    pub fn loose() -> Option<Brush> {
        Brush::new(document().create_element("canvas").ok()?.unchecked_into())
    }

    /// Wipes the canvas, and makes it hold this area of a picture.
    pub fn start(&mut self, area: Rect, density: f32) {
        let size = vector((area.width * density).round().max(1.0), (area.height * density).round().max(1.0));
        (self.corner, self.density) =
            (area.corner(), vector(size.x / area.width.max(1.0), size.y / area.height.max(1.0)));
        if std::mem::replace(&mut self.size, size) == size {
            self.set_transform(IDENTITY);
            return self.context.clear_rect(0.0, 0.0, size.x.into(), size.y.into());
        }
        self.canvas.set_width(size.x as u32);
        self.canvas.set_height(size.y as u32);
        self.state = FIRST_STATE;
        self.context.set_line_join("round");
        self.context.set_text_align("center");
    }

    /// Has the next start set the context up anew, as it must after the browser took it away.
    pub fn forget(&mut self) {
        self.size = Vector::default();
    }

    /// Gives the canvas's memory back now, since some browsers count it until the element is collected.
    pub fn release(&mut self) {
        self.canvas.set_width(0);
        self.forget();
    }

    pub fn draw(&mut self, draws: &[Draw]) {
        for draw in draws {
            match draw {
                Draw::Image(image) => with_sprite(image.sprite, |source| self.image(image, source)),
                Draw::Fill { corners, paint } => self.fill(corners, paint),
                Draw::Line { corners, paint, width, is_closed } => self.line(corners, paint, *width, *is_closed),
                Draw::Text { words, at, lettering } => self.text(words, *at, lettering),
                Draw::Erase(area) => {
                    self.place(IDENTITY);
                    self.context.clear_rect(area.left.into(), area.top.into(), area.width.into(), area.height.into());
                }
            }
        }
    }

    /// Draws another canvas, `size` large, from an origin along two axes.
    pub fn copy(&mut self, source: &HtmlCanvasElement, size: Vector, transform: Transform, alpha: f32) {
        self.place(transform);
        self.set_alpha(alpha);
        self.context
            .draw_image_with_html_canvas_element_and_dw_and_dh(source, 0.0, 0.0, size.x.into(), size.y.into())
            .ok();
    }

    /// Takes a transform within the picture.
    fn place(&mut self, [right, down, origin]: Transform) {
        self.set_transform(
            [right, down, origin - self.corner].map(|part| vector(part.x * self.density.x, part.y * self.density.y)),
        );
    }

    fn set_transform(&mut self, transform: Transform) {
        if std::mem::replace(&mut self.state.transform, transform) != transform {
            let [[a, b], [c, d], [e, f]] = transform.map(|part| [f64::from(part.x), f64::from(part.y)]);
            self.context.set_transform(a, b, c, d, e, f).ok();
        }
    }

    fn set_alpha(&mut self, alpha: f32) {
        if std::mem::replace(&mut self.state.alpha, alpha) != alpha {
            self.context.set_global_alpha(alpha.into());
        }
    }

    /// Opacity is set apart from the colour, so that something that fades sends no new text to be parsed.
    fn set_fill(&mut self, Tint([red, green, blue, alpha]): Tint) {
        let solid = Tint([red, green, blue, 255]);
        self.set_alpha(f32::from(alpha) / 255.0);
        if self.state.fill.replace(solid) != Some(solid) {
            self.context.set_fill_style_str(&solid.to_css());
        }
    }

    fn image(&mut self, image: &Image, source: &HtmlCanvasElement) {
        let mut to = image.to;
        if image.turns == 0.0 {
            self.place(IDENTITY);
        } else {
            let right = Vector::toward(image.turns);
            self.place([right, right.across(), to.middle()]);
            to = Rect::around(Vector::default(), to.width, to.height);
        }
        self.set_alpha(image.alpha);
        let [left, top, width, height] = [to.left, to.top, to.width, to.height].map(f64::from);
        self.context.draw_image_with_html_canvas_element_and_dw_and_dh(source, left, top, width, height).ok();
    }

    fn gradient(&self, paint: &Paint) -> Option<CanvasGradient> {
        let (gradient, tints) = match paint {
            Paint::Solid(_) => return None,
            // Unlike the other calls, this one throws on a number that is not finite.
            Paint::Linear { from, to, .. } if !from.dot(*to).is_finite() => return None,
            Paint::Linear { from, to, tints } => {
                (self.context.create_linear_gradient(from.x.into(), from.y.into(), to.x.into(), to.y.into()), tints)
            }
            Paint::Radial { middle, radius, tints } => {
                let (x, y) = (middle.x.into(), middle.y.into());
                (self.context.create_radial_gradient(x, y, 0.0, x, y, (*radius).into()).ok()?, tints)
            }
        };
        for (index, tint) in tints.iter().enumerate() {
            gradient.add_color_stop(index as f32 / (tints.len() - 1) as f32, &tint.to_css()).ok();
        }
        Some(gradient)
    }

    fn trace(&mut self, corners: &[Vector]) {
        self.place(IDENTITY);
        self.context.begin_path();
        corners.iter().for_each(|corner| self.context.line_to(corner.x.into(), corner.y.into()));
    }

    fn fill(&mut self, corners: &[Vector], paint: &Paint) {
        match (paint, self.gradient(paint)) {
            (Paint::Solid(tint), _) => self.set_fill(*tint),
            (_, Some(gradient)) => {
                self.set_alpha(1.0);
                self.state.fill = None;
                self.context.set_fill_style_canvas_gradient(&gradient);
            }
            (_, None) => return,
        }
        self.trace(corners);
        self.context.fill();
    }

    fn line(&mut self, corners: &[Vector], paint: &Paint, width: f32, is_closed: bool) {
        match (paint, self.gradient(paint)) {
            (Paint::Solid(tint), _) => self.context.set_stroke_style_str(&tint.to_css()),
            (_, Some(gradient)) => self.context.set_stroke_style_canvas_gradient(&gradient),
            (_, None) => return,
        }
        self.set_alpha(1.0);
        self.trace(corners);
        if is_closed {
            self.context.close_path();
        }
        self.context.set_line_width(width.into());
        self.context.stroke();
    }

    /// Text that is too wide is scaled down, which costs less than another font size.
    fn text(&mut self, words: &str, at: Vector, lettering: &Lettering) {
        let Lettering { size, spacing, widest, tint } = *lettering;
        let (old_size, old_spacing) = std::mem::replace(&mut self.state.font, (size, spacing));
        if size != old_size {
            self.context.set_font(&format!("600 {size}px \"Cascade Display\",sans-serif"));
        }
        if spacing * size != old_spacing * old_size {
            self.context.unchecked_ref::<SpacedContext>().set_letter_spacing(&format!("{}px", spacing * size));
        }
        let width = self.context.measure_text(words).map_or(0.0, |metrics| metrics.width() as f32);
        let scale = (widest / width.max(1.0)).min(1.0);
        let baseline = (at + vector(0.0, size * scale * Lettering::CAPITALS / 2.0)).rounded();
        self.set_fill(tint);
        self.place([vector(scale, 0.0), vector(0.0, scale), baseline]);
        self.context.fill_text(words, 0.0, 0.0).ok();
    }
}
