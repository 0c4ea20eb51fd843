//! Figures that change all the time, set from a strip of ready-drawn digits: one call for text costs as much as
//! dozens for images.

use super::geometry::{Rect, Vector, rect, vector};
use super::picture::{Frame, Layer, Lettering, Picture};

pub const DIGITS: &str = "0123456789,.:+-";

/// A row of the layer for each lettering that has been asked for.
#[derive(Default)]
pub struct Digits(Vec<Lettering>);

impl Digits {
    fn source(&self, row: usize, digit: usize) -> Rect {
        let top = self.0[..row].iter().map(|lettering| lettering.size + 2.0).sum();
        let size = self.0[row].size;
        let width = (size * 0.4).ceil() * 2.0;
        rect(digit as f32 * width, top, width, size + 2.0)
    }

    /// Falls back to text for a figure that must shrink to fit, or that holds other signs.
    pub fn draw(&mut self, frame: &mut Frame, figure: &str, middle: Vector, lettering: Lettering) {
        let wanted = Lettering::new(lettering.size.floor().max(1.0), lettering.tint, f32::MAX);
        let (width, place_of) = (wanted.width_of(figure), |sign| DIGITS.bytes().position(|digit| digit == sign));
        if width > lettering.widest || figure.bytes().any(|sign| place_of(sign).is_none()) {
            return frame.picture.text(figure, middle, lettering);
        }
        let row = self.0.iter().position(|known| *known == wanted).unwrap_or_else(|| self.add_row(frame, wanted));
        let mut left = middle.x - width / 2.0;
        for digit in figure.bytes().filter_map(place_of) {
            let (from, advance) = (self.source(row, digit), wanted.width_of(&DIGITS[digit..=digit]));
            let corner = (vector(left + advance / 2.0, middle.y) - from.size() * 0.5).rounded();
            frame.picture.image(Layer::Digits, from, Rect { left: corner.x, top: corner.y, ..from }, 1.0, 0.0);
            left += advance;
        }
    }

    fn add_row(&mut self, frame: &mut Frame, lettering: Lettering) -> usize {
        self.0.push(lettering);
        let (mut strip, mut area) = (Picture::default(), Rect::default());
        for (row, lettering) in self.0.iter().enumerate() {
            for digit in 0..DIGITS.len() {
                let place = self.source(row, digit);
                strip.text(&DIGITS[digit..=digit], place.middle(), Lettering { widest: place.width, ..*lettering });
                area = area.joined(&place);
            }
        }
        *frame.touch_up(Layer::Digits, Some(area.size())) = strip;
        self.0.len() - 1
    }
}
