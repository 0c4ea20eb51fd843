//! The sprites that have been drawn so far, each on a small canvas of its own. Every stage of the page shares them.

use super::brush::Brush;
use crate::view::stage::{Sprite, rect};
use std::cell::RefCell;
use std::collections::HashMap;
use web_sys::HtmlCanvasElement;

/// Past either, all are dropped and those still in use are painted again.
const MAX_SPRITES: usize = 1500;
const MAX_PIXELS: f32 = 8_000_000.0;

#[derive(Default)]
struct Sprites {
    canvases: HashMap<Sprite, Brush>,
    pixels: f32,
}

thread_local!(static SPRITES: RefCell<Sprites> = RefCell::default());

pub fn forget_sprites() {
    SPRITES.take().canvases.values_mut().for_each(Brush::release);
}

/// No sprite is drawn from other sprites, so this is never called from within itself.
pub fn with_sprite(sprite: Sprite, draw: impl FnOnce(&HtmlCanvasElement)) {
    if SPRITES.with_borrow(|sprites| sprites.canvases.len() > MAX_SPRITES || sprites.pixels > MAX_PIXELS) {
        forget_sprites();
    }
    SPRITES.with_borrow_mut(|sprites| {
        if let Some(brush) = sprites.canvases.get(&sprite) {
            return draw(&brush.canvas);
        }
        let (Some(mut brush), size) = (Brush::loose(), sprite.dimensions()) else { return };
        brush.start(rect(0.0, 0.0, size.x, size.y), 1.0);
        brush.draw(&sprite.picture().0);
        draw(&brush.canvas);
        sprites.pixels += size.x * size.y;
        sprites.canvases.insert(sprite, brush);
    });
}
