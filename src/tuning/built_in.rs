//! The variants that come with the game, one file each in `tuning/variants/`.

use super::Faults;

macro_rules! variants {
    ($($id:literal),*) => {
        /// In the gallery's order.
        pub const IDS: &[&str] = &[$($id),*];
        /// The page fetches these when it needs them.
        #[cfg(not(target_arch = "wasm32"))]
        const CONTENTS: &[&[u8]] = &[$(include_bytes!(concat!("../../tuning/variants/", $id, ".json"))),*];
    };
}
variants!(
    "chains",
    "surge",
    "descent",
    "pairs",
    "pillars",
    "cure",
    "blast",
    "stillness",
    "sticky",
    "big",
    "duel",
    "league",
    "retro",
    "arcade88",
    "console89",
    "master",
    "grades",
    "strict",
    "nowait",
    "dig",
    "survival",
    "fourwide",
    "five",
    "instant",
    "invisible",
    "allclear",
    "twists"
);

/// The file's path from the site's root.
pub fn path(id: &str) -> Option<String> {
    IDS.contains(&id).then(|| format!("tuning/variants/{id}.json"))
}

#[cfg(not(target_arch = "wasm32"))]
pub fn content(id: &str) -> Option<&'static [u8]> {
    IDS.iter().position(|known| *known == id).map(|index| CONTENTS[index])
}

pub fn unknown(id: &str) -> Faults {
    Faults::refusal("variant", &id.into(), &format!("a patch or one of the built-in ids: {}", IDS.join(", ")))
}
