//! What each letter in a well stands for.

use super::tables::{FallingUnit, MatchOutcome, MatchRule, MatchShape, Tables, distinct_frame};
use super::{Color, Faults, Rules, entries_of};
use crate::model::{CONJURED, GARBAGE, KindKey, Piece, Point, SOLID};
use serde_json::Value;

/// How the crystals of one letter behave.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CrystalTraits {
    /// What it counts as in runs and groups.
    pub color: Option<KindKey>,
    pub is_fixed: bool,
    pub is_target: bool,
    pub is_nuisance: bool,
    pub is_bomb: bool,
    pub is_prism: bool,
}

/// The letter of an entry in `pieceKinds`, `colors` or `crystalKinds`.
pub fn letter_of(key: &str) -> KindKey {
    key.bytes().next().unwrap_or(0)
}

/// By letter. A colour, or a kind of piece, matches as itself.
pub(super) fn traits_by_letter(tables: &Tables) -> [CrystalTraits; 128] {
    let none = CrystalTraits::default();
    let mut traits = std::array::from_fn(|letter| match letter as KindKey {
        GARBAGE | CONJURED => CrystalTraits { is_nuisance: true, ..none },
        SOLID => CrystalTraits { is_fixed: true, ..none },
        letter => CrystalTraits { color: Some(letter), ..none },
    });
    for (key, kind) in &tables.crystal_kinds.0 {
        traits[usize::from(letter_of(key) & 127)] = CrystalTraits {
            color: kind.matches_as.bytes().next().filter(|_| !kind.is_nuisance),
            is_fixed: kind.is_fixed,
            is_target: kind.is_target,
            is_nuisance: kind.is_nuisance,
            is_bomb: kind.is_bomb,
            is_prism: kind.is_prism,
        };
    }
    traits
}

pub(super) fn is_plain(tables: &Tables) -> bool {
    let removes_rows = |rule: &MatchRule| {
        let is_whole_row = rule.shape == MatchShape::Row && rule.above_rim && rule.takes_nuisance != Some(true);
        is_whole_row && rule.outcome == MatchOutcome::Remove
    };
    matches!(&tables.matches.0[..], [(_, only)] if removes_rows(only))
        && tables.logic.settle.unit == FallingUnit::Rows
        && tables.garbage.holes > 0
        && !tables.crystal_kinds.0.iter().any(|(_, kind)| kind.is_prism)
}

impl Rules {
    /// The cells that a piece covers in the well, each with its crystal's letter.
    pub fn crystals(&self, piece: &Piece) -> impl Iterator<Item = (Point, KindKey)> + '_ {
        let (letters, kind, cells_a_crystal) = (piece.letters, piece.kind, (self.scale * self.scale) as usize);
        let letter =
            move |index| if letters.are_own() { letters.get(index / cells_a_crystal).unwrap_or(kind) } else { kind };
        self.cells(piece).enumerate().map(move |(index, point)| (point, letter(index)))
    }

    /// The colour and cut of a letter; nothing for garbage.
    pub fn crystal_look(&self, letter: KindKey) -> Option<(Color, u32)> {
        let is_own = |key: &String| letter_of(key) == letter;
        if let Some((_, kind)) = self.tables.crystal_kinds.0.iter().find(|entry| is_own(&entry.0)) {
            let (color, frame) = self.color_look(letter_of(&kind.matches_as)).unwrap_or((Color::from_hex(0xffffff), 1));
            return Some((kind.color.unwrap_or(color), kind.frame.unwrap_or(frame)));
        }
        self.color_look(letter).or_else(|| self.find_kind(letter).map(|kind| (kind.table.color, kind.table.frame)))
    }

    fn color_look(&self, letter: KindKey) -> Option<(Color, u32)> {
        let mut colors = (0..).zip(&self.tables.colors.0);
        let (index, (_, color)) = colors.find(|(_, entry)| letter_of(&entry.0) == letter)?;
        Some((color.color, color.frame.unwrap_or(distinct_frame(index))))
    }

    /// The letters that a board may hold besides garbage: kinds of piece, colours and kinds of crystal.
    pub fn board_letters(&self) -> String {
        let Tables { colors, crystal_kinds, .. } = &self.tables;
        let own = colors.0.iter().map(|entry| &entry.0).chain(crystal_kinds.0.iter().map(|entry| &entry.0));
        with_letters(self.kind_keys(), own)
    }
}

fn with_letters<'a>(mut letters: String, keys: impl Iterator<Item = &'a String>) -> String {
    for key in keys.filter(|key| key.len() == 1) {
        if !letters.contains(key.as_str()) {
            letters.push_str(key);
        }
    }
    letters
}

/// Checks what names a colour or a kind of crystal, and returns the letters that a board may hold.
pub(super) fn check_crystal_letters(document: &Value, piece_kinds: &str, faults: &mut Faults) -> String {
    let keys = |table: &str| entries_of(&document[table]).map(|entry| entry.0);
    for key in keys("crystalKinds").filter(|key| !document["colors"][key].is_null()) {
        faults.add(&format!("crystalKinds.{key}"), "is also a key of colors, but a letter can stand for only one");
    }
    let letters = with_letters(piece_kinds.to_owned(), keys("colors").chain(keys("crystalKinds")));
    for (table, key) in [("scatter", "crystals"), ("queue", "fixedCrystals")] {
        check_letters(document[table][key].as_str().unwrap_or(""), &letters, &format!("{table}.{key}"), faults);
    }
    letters
}

/// Checks a run of crystals against the letters that the tables have.
pub fn check_letters(text: &str, letters: &str, path: &str, faults: &mut Faults) {
    if !text.chars().all(|letter| letter == char::from(GARBAGE) || letters.contains(letter)) {
        faults.refuse(path, &text.into(), &format!("made of X and the letters {letters}"));
    }
}
