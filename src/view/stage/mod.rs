//! The stage: games, their events and the time in; a stack of panes with things to draw out.
//!
//! [`Stage`] puts each frame together from a backdrop and a view for each well. `docs/drawing-and-sound.md` maps the rest.

mod art;
mod backdrop;
mod daily_card;
mod drawing;
mod fitting;
mod flash_guard;
mod from_app;
mod layout;
mod palette;
mod power_pictures;
mod rehearsal;
mod scene;
mod spectacle;
mod staging;
mod style;
mod swatch;
mod well;

pub use daily_card::CARD;
pub use drawing::{
    Change, Draw, Image, Lettering, Paint, Pane, PaneId, Picture, Rect, Sprite, Tint, Vector, rect, vector,
};
pub use from_app::seat_events;
pub use layout::{Parts, Viewport};
pub use power_pictures::power_picture;
pub use rehearsal::Effect;
pub use scene::Scene;
pub use staging::Stage;
pub use style::style_variables;
pub use swatch::{card_picture, logo_picture, medal_picture, shape_picture};
pub use well::has_meter;

#[cfg(feature = "internals")]
pub use {
    drawing::{Art, Cut, Finish, Joins, Layer, Mark, Panes, Pose},
    layout::{Layout, Needs},
    scene::Outline,
};
