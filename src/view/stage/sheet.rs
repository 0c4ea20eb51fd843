//! The sheet "Crystal Blocks": every gem and particle, drawn once for each size and colour in use.

use super::gems::{paint_gem, paint_ghost, paint_shard};
use super::geometry::{Rect, rect};
use super::motion::within;
use super::palette::{Extra, Palette};
use super::picture::{Frame, Layer, Paint, Picture};
use super::tint::Tint;

/// Every browser can make a canvas this wide.
const WIDEST_SHEET: f32 = 4096.0;
/// Keeps a scaled sprite from picking up its neighbour's pixels.
const GUTTER: f32 = 2.0;

/// The sheet's rows. Gems come last, with a row for each size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Art {
    Shatter,
    Ghost,
    Glow,
    Shard,
    Star,
    Streak,
    Gem,
}

#[derive(Clone, PartialEq)]
pub struct Sheet {
    pub palette: Palette,
    /// The sizes of gem; the well's is first.
    sizes: Vec<f32>,
    largest: f32,
}

impl Sheet {
    pub fn new(palette: Palette, wanted_sizes: &[f32]) -> Sheet {
        let most = (WIDEST_SHEET / palette.crystals.len() as f32 - GUTTER).floor().min(240.0);
        let (mut sizes, mut largest) = (Vec::new(), 24.0f32);
        for size in wanted_sizes {
            let size = within(size.floor(), 2.0, most);
            if !sizes.contains(&size) {
                sizes.push(size);
            }
            largest = largest.max(size);
        }
        Sheet { palette, sizes, largest }
    }

    /// The sprite to draw at `size`: of that very size if there is one, else of the next larger.
    fn source(&self, art: Art, crystal: usize, size: f32) -> Rect {
        let (row, size) = match art {
            Art::Gem => {
                let misfit = |own: f32| if own >= size { own - size } else { WIDEST_SHEET - own };
                let mut best = 0;
                for (index, own) in self.sizes.iter().enumerate() {
                    if misfit(*own) < misfit(self.sizes[best]) {
                        best = index;
                    }
                }
                (art as usize + best, self.sizes[best])
            }
            Art::Shatter | Art::Ghost => (art as usize, self.sizes[0]),
            _ => (art as usize, self.largest),
        };
        let pitch = self.largest + GUTTER;
        rect(crystal as f32 * pitch + 1.0, row as f32 * pitch + 1.0, size, size)
    }

    pub fn draw(&self, picture: &mut Picture, art: Art, crystal: usize, to: Rect, alpha: f32) {
        self.draw_turned(picture, art, crystal, to, alpha, 0.0);
    }

    pub fn draw_turned(&self, picture: &mut Picture, art: Art, crystal: usize, to: Rect, alpha: f32, turns: f32) {
        picture.image(Layer::CrystalBlocks, self.source(art, crystal, to.width), to, alpha, turns);
    }

    /// The lowest `share` of a streak, which is brightest at its foot.
    pub fn draw_streak(&self, picture: &mut Picture, crystal: usize, to: Rect, share: f32, alpha: f32) {
        let whole = self.source(Art::Streak, crystal, 0.0).grown(-1.0);
        let from = rect(whole.left, whole.bottom() - whole.height * share, whole.width, whole.height * share);
        picture.image(Layer::CrystalBlocks, from, to, alpha, 0.0);
    }

    pub fn paint(&self, frame: &mut Frame) {
        let (palette, pitch) = (&self.palette, self.largest + GUTTER);
        let (columns, rows) = (palette.crystals.len(), Art::Gem as usize + self.sizes.len());
        let picture = frame.repaint(Layer::CrystalBlocks, &rect(0.0, 0.0, columns as f32 * pitch, rows as f32 * pitch));
        for (index, crystal) in palette.crystals.iter().enumerate() {
            let (tint, streak) = (crystal.tint, crystal.streak);
            let place = |art| self.source(art, index, 0.0);
            if index <= palette.extra(Extra::Stone) {
                for size in &self.sizes {
                    paint_gem(picture, &self.source(Art::Gem, index, *size), tint, crystal.cut);
                }
                paint_gem(picture, &place(Art::Shatter), tint.lighter(0.25), palette.shatter_cut);
            }
            paint_ghost(picture, &place(Art::Ghost), tint);
            paint_shard(picture, &place(Art::Shard), tint);
            let radius = self.largest / 2.0;
            picture.glow(place(Art::Glow).middle(), radius, tint);
            let star = place(Art::Star).middle();
            picture.glow(star, radius * 0.8, streak.faded(0.8));
            picture.star(star, radius, streak.mixed(Tint::WHITE, 0.65));
            let column = place(Art::Streak);
            picture
                .fill_box(&column, Paint::downward(&column, &[0.0, 0.1, 0.3, 0.62].map(|alpha| streak.faded(alpha))));
        }
    }
}
