//! The words that praise a clear, and the countdown.

use super::geometry::{Rect, Vector, rect, vector};
use super::layout::Layout;
use super::motion::{ease_out, progress, within};
use super::palette::Extra;
use super::picture::{Draw, Frame, Layer, Lettering, Picture};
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
    is_painted: bool,
}

#[derive(Default)]
pub struct CallOuts([Option<CallOut>; 7]);

impl CallOuts {
    /// No words clear the line.
    pub fn say(&mut self, line: Line, words: &str, color: Extra, born: f64) {
        self.0[line as usize] =
            (!words.is_empty()).then(|| CallOut { words: words.to_owned(), color, born, is_painted: false });
    }

    pub fn expire(&mut self, view: &View) {
        let table = &view.rules.tables.logic.fade_out_message;
        for line in &mut self.0 {
            line.take_if(|call_out| view.time >= call_out.born + table.show.seconds + table.fade.seconds);
        }
    }

    /// Letters each new call-out into its row of the layer; all of them if the layer `is_new`.
    pub fn paint(&mut self, frame: &mut Frame, view: &View, is_new: bool) {
        if is_new {
            frame.touch_up(Layer::CallOuts, Some(row_box(view, Line::Banner as usize).at(1.0, 1.0)));
        }
        for (line, call_out) in self.0.iter_mut().enumerate() {
            let Some(call_out) = call_out.as_mut().filter(|call_out| is_new || !call_out.is_painted) else { continue };
            let (picture, row) = (frame.touch_up(Layer::CallOuts, None), row_box(view, line));
            picture.add(Draw::Erase(row));
            letter(picture, view, &call_out.words, row.middle(), lettering(view, line), call_out.color);
            call_out.is_painted = true;
        }
    }

    pub fn draw(&self, picture: &mut Picture, view: &View) {
        let (layout, table) = (view.layout, &view.rules.tables.logic.fade_out_message);
        let height = |line: usize| if self.0[line].is_some() { row_box(view, line).height - 2.0 } else { 0.0 };
        let mut next =
            layout.call_outs.middle() - vector(0.0, (0..Line::Banner as usize).map(height).sum::<f32>() / 2.0);
        for (line, call_out) in self.0.iter().enumerate() {
            let Some(CallOut { words, color, born, .. }) = call_out else { continue };
            let (age, row) = (view.age(*born), row_box(view, line));
            let alpha = 1.0 - progress(age - table.show.seconds as f32, table.fade.seconds as f32);
            let middle = if line == Line::Banner as usize {
                layout.well.at(0.5, 0.55)
            } else {
                next + vector(0.0, row.height / 2.0)
            };
            next.y += height(line);
            draw_glow(picture, view, words, middle, lettering(view, line), *color, alpha);
            let size = row.size() * landing(view, age);
            let corner = (middle - size * 0.5).rounded();
            picture.image(Layer::CallOuts, row, rect(corner.x, corner.y, size.x, size.y), alpha, 0.0);
        }
    }
}

fn lettering(view: &View, line: usize) -> Lettering {
    let Layout { meter, call_outs, well, .. } = *view.layout;
    let widest = if line == Line::Banner as usize {
        within(well.width * 0.92, call_outs.width, meter * 20.0)
    } else {
        call_outs.width
    };
    let size = SIZES[line] * meter.min(call_outs.width / 9.0);
    Lettering { spacing: 0.04, ..Lettering::new(size, view.palette().ink, widest) }
}

/// Where a line lies in the layer.
fn row_box(view: &View, line: usize) -> Rect {
    let height = |line| (lettering(view, line).size * 1.14).ceil() + 2.0;
    rect(0.0, (0..line).map(height).sum(), lettering(view, line).widest.ceil() + 2.0, height(line))
}

/// Words arrive a little too large, unless the player wants nothing to shake.
fn landing(view: &View, age: f32) -> f32 {
    1.0 + 0.35 * (1.0 - ease_out(progress(age, ENTRANCE_SECONDS))) * view.comfort.shake
}

/// Lit letters over their shadow, as solid as the lettering's own tint.
fn letter(picture: &mut Picture, view: &View, words: &str, middle: Vector, lettering: Lettering, color: Extra) {
    let (palette, alpha) = (view.palette(), f32::from(lettering.tint.0[3]) / 255.0);
    let light = palette.crystals[palette.extra(color)].tint.lighter(0.3);
    for (drop, tint) in [(0.06, palette.panel), (0.0, light)] {
        picture.text(
            words,
            middle + vector(0.0, lettering.size * drop),
            Lettering { tint: tint.faded(alpha), ..lettering },
        );
    }
}

fn draw_glow(
    picture: &mut Picture,
    view: &View,
    words: &str,
    middle: Vector,
    lettering: Lettering,
    color: Extra,
    alpha: f32,
) {
    let width = lettering.width_of(words).min(lettering.widest) + lettering.size;
    let area = Rect::around(middle, width * 1.5, lettering.size * 2.4);
    view.sheet.draw(picture, Art::Glow, view.palette().extra(color), area, alpha * 0.3);
}

pub fn draw_countdown(picture: &mut Picture, view: &View, seconds_left: f32) {
    let (count, size) = (seconds_left.ceil().max(1.0), view.layout.meter * 8.0);
    let (age, words, middle) = (count - seconds_left, (count as u64).to_string(), view.layout.well.at(0.5, 0.4));
    let alpha = 1.0 - 0.7 * progress(age - 0.6, 0.4);
    let lettering = Lettering::new(size, view.palette().ink.faded(alpha), size * 2.0);
    draw_glow(picture, view, &words, middle, lettering, Extra::Accent, alpha);
    letter(picture, view, &words, middle, Lettering { scale: landing(view, age), ..lettering }, Extra::Accent);
}
