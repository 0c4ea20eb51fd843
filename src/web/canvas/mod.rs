//! Puts the stage's pictures on canvases. What they show is decided in [`crate::view::stage`].

mod brush;
mod mini;
mod page;
mod placement;
mod sprites;
mod still;
mod surface;

pub use mini::{MiniStage, draw_card, draw_cover, draw_place, draw_shape, draw_still};
pub use page::{can_go_fullscreen, cell_at, cell_size, frame, toggle_fullscreen};
