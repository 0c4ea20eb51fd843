//! Keys, pads and fingers, turned into actions and menu moves.

mod keyboard;

pub fn install() {
    keyboard::install();
}
