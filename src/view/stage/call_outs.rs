//! The words that praise a clear, and the countdown.

use super::geometry::{Rect, Vector, ease_out, progress, vector};
use super::palette::Extra;
use super::picture::{Align, Lettering, Picture};
use super::sheet::Art;
use super::view::View;

/// Each line has its place, top first, so a new call-out replaces only the last of its sort.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Line {
    BackToBack,
    /// All but the last word of a clear's name.
    Lead,
    Name,
    Points,
    Combo,
    News,
    /// Large, in the middle of the well.
    Banner,
}

/// By line, in meters.
const SIZES: [f32; 7] = [0.85, 1.15, 1.9, 1.0, 1.15, 1.15, 2.5];
const ENTRANCE_SECONDS: f32 = 0.22;

struct CallOut {
    words: String,
    color: Extra,
    born: f64,
}

#[derive(Default)]
pub struct CallOuts([Option<CallOut>; 7]);

impl CallOuts {
    /// No words clear the line.
    pub fn say(&mut self, line: Line, words: &str, color: Extra, born: f64) {
        self.0[line as usize] = (!words.is_empty()).then(|| CallOut { words: words.to_owned(), color, born });
    }

    pub fn expire(&mut self, view: &View) {
        let table = &view.rules.tables.logic.fade_out_message;
        for line in &mut self.0 {
            line.take_if(|call_out| view.time >= call_out.born + table.show.seconds + table.fade.seconds);
        }
    }

    pub fn draw(&self, picture: &mut Picture, view: &View) {
        let (layout, table) = (view.layout, &view.rules.tables.logic.fade_out_message);
        let meter = layout.meter.min(layout.call_outs.width / 9.0);
        let height = |line: usize| if self.0[line].is_some() { SIZES[line] * meter * 1.05 + meter * 0.1 } else { 0.0 };
        let mut top = layout.call_outs.middle().y - (0..Line::Banner as usize).map(height).sum::<f32>() / 2.0;
        for (line, call_out) in self.0.iter().enumerate() {
            let Some(CallOut { words, color, born }) = call_out else { continue };
            let age = view.age(*born);
            let alpha = 1.0 - progress(age - table.show.seconds as f32, table.fade.seconds as f32);
            let (middle, widest) = if line == Line::Banner as usize {
                (layout.well.at(0.5, 0.55), layout.well.width.max(layout.call_outs.width) * 0.92)
            } else {
                (vector(layout.call_outs.middle().x, top + height(line) / 2.0), layout.call_outs.width)
            };
            top += height(line);
            let mut lettering = Lettering::new(SIZES[line] * meter, view.palette().ink, Align::Middle, widest);
            lettering.spacing = 0.04;
            draw_shining(picture, view, words, middle, lettering, *color, [progress(age, ENTRANCE_SECONDS), alpha]);
        }
    }
}

pub fn draw_countdown(picture: &mut Picture, view: &View, seconds_left: f32) {
    let (well, count) = (view.layout.well, seconds_left.ceil().max(1.0));
    let (age, size) = (count - seconds_left, view.layout.meter * 8.0);
    let lettering = Lettering::new(size, view.palette().ink, Align::Middle, size * 2.0);
    let stages = [progress(age, 0.3), 1.0 - 0.7 * progress(age - 0.6, 0.4)];
    draw_shining(picture, view, &(count as u64).to_string(), well.at(0.5, 0.45), lettering, Extra::Accent, stages);
}

/// Lit lettering that lands from slightly larger.
fn draw_shining(
    picture: &mut Picture,
    view: &View,
    words: &str,
    middle: Vector,
    mut lettering: Lettering,
    color: Extra,
    [entrance, alpha]: [f32; 2],
) {
    let (palette, size) = (view.palette(), lettering.size);
    let crystal = palette.extra(color);
    let width = lettering.width_of(words).min(lettering.widest);
    view.sheet.draw(
        picture,
        Art::Glow,
        crystal,
        Rect::around(middle, width * 1.5 + size * 1.5, size * 2.4),
        alpha * 0.3,
    );
    lettering.scale = 1.0 + 0.35 * (1.0 - ease_out(entrance)) * view.comfort.shake;
    lettering.tint = palette.panel.faded(alpha * 0.8);
    picture.text(words, middle + vector(0.0, size * 0.06), lettering);
    lettering.tint = palette.crystals[crystal].tint.lighter(0.3).faded(alpha);
    picture.text(words, middle, lettering);
}
