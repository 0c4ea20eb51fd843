//! The screens for opening a link, sharing one, and the player's data.

mod data;
mod open_box;
mod opening;
mod panel;
mod variant;

pub use data::data_tab;
pub use open_box::open_box;
pub use opening::{open_address, open_pasted};
pub use panel::{share, share_panel, share_variant};
pub use variant::variant_page;
