//! Sounds and music.

use crate::tuning::schema::*;

pub const SOUNDS: Kind = map(Keys::Name, &Sound::KIND, 0, 96);

table! {
    Sound {
        volume: f64 = look("volume", number(0.0, 1.0, ""), "How loud it is").or("0.5");
    }

    Music {
        volume: f64 = look("volume", number(0.0, 1.0, ""), "How loud it is");
    }
}
