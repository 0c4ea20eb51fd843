//! How the list of more games is laid out.

use crate::model::named;

named! { Difficulty { Gentle = "Gentle", Testing = "Testing", Fierce = "Fierce" } }

use Difficulty::{Fierce, Gentle, Testing};

pub struct Group {
    pub title: &'static str,
    pub note: &'static str,
    games: &'static [(&'static str, Difficulty)],
}

#[rustfmt::skip]
pub const GROUPS: &[Group] = &[
    Group {
        title: "START HERE",
        note: "The game that you know, with one new idea each.",
        games: &[("chains", Gentle), ("surge", Gentle), ("descent", Gentle)],
    },
    Group {
        title: "COLOURS",
        note: "Match colours, and not rows.",
        games: &[("pillars", Gentle), ("pairs", Testing), ("cure", Testing)],
    },
    Group {
        title: "NEW WAYS TO CLEAR",
        note: "The usual pieces, but something else happens to a full row.",
        games: &[("sticky", Gentle), ("blast", Gentle), ("stillness", Testing)],
    },
    Group {
        title: "RACES AND PUZZLES",
        note: "Short games against the clock or the well.",
        games: &[("nowait", Gentle), ("dig", Gentle), ("allclear", Testing), ("twists", Testing), ("fourwide", Testing), ("survival", Testing)],
    },
    Group {
        title: "CLASSICS",
        note: "The rules of old machines, frame for frame.",
        games: &[("arcade88", Testing), ("console89", Testing), ("master", Fierce), ("grades", Fierce)],
    },
    Group {
        title: "FOR EXPERTS",
        note: "When the usual game has become too easy.",
        games: &[("big", Testing), ("five", Fierce), ("strict", Fierce), ("instant", Fierce), ("invisible", Fierce)],
    },
    Group {
        title: "RULES FOR VERSUS",
        note: "Try their attacks alone, then pick them in VERSUS.",
        games: &[("duel", Testing), ("league", Testing), ("retro", Testing)],
    },
];

impl Group {
    /// By their places in the gallery.
    pub fn games(&self) -> impl Iterator<Item = (usize, Difficulty)> {
        self.games.iter().filter_map(|(id, difficulty)| Some((super::place_of(id)?, *difficulty)))
    }
}
