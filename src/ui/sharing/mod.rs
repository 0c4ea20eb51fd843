//! The screens for opening a link and sharing one.

mod additions;
mod open_box;
mod panel;
mod variant;

pub use open_box::open_box;
pub use panel::{qr_code, share_panel};
pub use variant::{list_of_changes, variant_page};
