//! Colours with opacity, and their contrast.

use super::motion::{between, within};
use crate::tuning::Color;

/// Red, green, blue and opacity.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tint(pub [u8; 4]);

impl Tint {
    pub const WHITE: Tint = Tint::hex(0xffffff);
    pub const BLACK: Tint = Tint::hex(0);

    pub const fn hex(hex: u32) -> Tint {
        Tint((hex << 8 | 255).to_be_bytes())
    }

    pub fn of(color: Color) -> Tint {
        Tint([color.red, color.green, color.blue, 255])
    }

    pub fn mixed(mut self, other: Tint, share: f32) -> Tint {
        for (own, other) in self.0.iter_mut().zip(other.0) {
            *own = (between(f32::from(*own), f32::from(other), within(share, 0.0, 1.0)) + 0.5) as u8;
        }
        self
    }

    pub fn lighter(self, share: f32) -> Tint {
        self.mixed(Tint::WHITE, share)
    }

    pub fn faded(mut self, alpha: f32) -> Tint {
        self.0[3] = (f32::from(self.0[3]) * alpha + 0.5) as u8;
        self
    }

    /// WCAG's relative luminance, by a cubic that follows the sRGB curve within 0.002.
    pub fn luminance(self) -> f32 {
        let linear = |channel: u8| {
            let value = f32::from(channel) / 255.0;
            value * (value * (value * 0.3053 + 0.6822) + 0.0125)
        };
        0.2126 * linear(self.0[0]) + 0.7152 * linear(self.0[1]) + 0.0722 * linear(self.0[2])
    }

    /// Darkened or lightened just enough for its luminance to lie in the range.
    pub fn kept_within(mut self, darkest: f32, lightest: f32) -> Tint {
        for _ in 0..64 {
            let luminance = self.luminance();
            if luminance > lightest {
                self = self.mixed(Tint::BLACK, 0.05);
            } else if luminance < darkest {
                self = self.lighter(0.05);
            }
        }
        self
    }

    pub fn to_css(self) -> String {
        let digits = if self.0[3] == 255 { 6 } else { 8 };
        let mut text = String::from("#");
        for place in 0..digits {
            let digit = u32::from_be_bytes(self.0) >> (28 - 4 * place) & 15;
            text.push(char::from(b"0123456789abcdef"[digit as usize]));
        }
        text
    }
}
