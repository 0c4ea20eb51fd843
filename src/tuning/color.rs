//! A colour as the tables write it.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Color {
    pub red: u8,
    pub green: u8,
    pub blue: u8,
}

impl Color {
    pub const fn from_hex(hex: u32) -> Color {
        Color { red: (hex >> 16) as u8, green: (hex >> 8) as u8, blue: hex as u8 }
    }

    /// `#rrggbb` or `#rgb`, in either case.
    pub fn parse(text: &str) -> Option<Color> {
        let digits = text.trim().strip_prefix('#')?;
        let (scale, times) = match digits.len() {
            3 => (256, 17),
            6 => (16, 1),
            _ => return None,
        };
        digits.chars().try_fold(0, |hex, digit| Some(hex * scale + digit.to_digit(16)? * times)).map(Color::from_hex)
    }

    pub fn to_text(self) -> String {
        format!("#{:06x}", u32::from_be_bytes([0, self.red, self.green, self.blue]))
    }
}
