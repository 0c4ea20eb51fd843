//! Keeps the stage to three flashes a second (WCAG 2.3.1), however short a variant makes its waits.

/// A little over a third of a second.
const FLASH_GAP_SECONDS: f64 = 0.34;
/// The area that WCAG counts as a flash, in CSS pixels.
pub const FLASH_AREA: f32 = 341.0 * 256.0 / 4.0;

#[derive(Clone, Copy)]
pub struct FlashGuard {
    flashed_at: f64,
    /// When the last three upheavals were, oldest first.
    upheavals: [f64; 3],
    veiled_until: f64,
}

impl Default for FlashGuard {
    fn default() -> FlashGuard {
        FlashGuard { flashed_at: f64::MIN, upheavals: [f64::MIN; 3], veiled_until: f64::MIN }
    }
}

impl FlashGuard {
    /// Flashes that begin together are one flash.
    pub fn may_flash(&mut self, time: f64) -> bool {
        let is_allowed = time == self.flashed_at || time - self.flashed_at >= FLASH_GAP_SECONDS;
        if is_allowed {
            self.flashed_at = time;
        }
        is_allowed
    }

    /// A large part of the stack vanished at once. That is a flash too, but one that cannot be left out, so from the
    /// fourth in a second the well is veiled until they stop.
    pub fn note_upheaval(&mut self, time: f64) {
        let [oldest, older, last] = self.upheavals;
        if time - oldest < 1.0 {
            self.veiled_until = time + 1.0;
        }
        self.upheavals = [older, last, time];
    }

    pub fn is_veiled(&self, time: f64) -> bool {
        time < self.veiled_until
    }
}
