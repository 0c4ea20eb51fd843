//! One mode's tables, read and prepared so that a game needs only whole numbers.

use super::crystals::{CrystalTraits, is_plain, letter_of, traits_by_letter};
use super::difference::play_only;
use super::reactions::Reactions;
use super::tables::{AfterFixed, ClearRow, KindTable, MatchShape, Mode, Power, Randomizer, TURNS, Tables, Twist, When};
use super::{Document, Pace, Read};
use crate::model::{KindKey, Piece, Point, Rotation, Shape};
use std::cell::{OnceCell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

/// Gravity counts in this many parts to a row. A power of two keeps the fraction exact when a product wraps.
pub const ROW: u64 = 1 << 50;
/// More rows a tick than any well has.
const INSTANT: u64 = 128 * ROW;

pub struct PieceKind {
    pub key: KindKey,
    pub table: KindTable,
    /// By rotation, and at the tables' scale, like the corners and kicks.
    pub shapes: [Shape; 4],
    /// Clockwise from the top left.
    pub twist_corners: Vec<Point>,
    /// At `from * 4 + to`; an empty list forbids the turn.
    kicks: [Vec<Point>; 16],
}

impl PieceKind {
    fn new(key: &str, table: &KindTable, tables: &Tables) -> PieceKind {
        let pivot = Point::new((table.rotation_column * 2.0) as i32, (table.rotation_row * 2.0) as i32);
        let turn = |cell: &Point| cell.turned_about(pivot);
        let scale = tables.piece_scale;
        let scaled = |point: &Point| Point::new(point.column * scale, point.row * scale);
        let block = (0..scale * scale).map(|index| Point::new(index % scale, index / scale));
        let drawn = [&None, &table.right_cells, &table.down_cells, &table.left_cells];
        let mut turned = table.cells.clone();
        let shapes = drawn.map(|drawn| {
            let corners = drawn.as_ref().unwrap_or(&turned).iter().map(scaled);
            let shape = Shape::new(corners.flat_map(|corner| block.clone().map(move |cell| corner + cell)).collect());
            turned = turned.iter().map(turn).collect();
            shape
        });
        // Doubled, the corners lie two from a pivot in a cell's middle, and three from one on a cell's corner.
        let reach = 2 + pivot.column.rem_euclid(2);
        let around_pivot = [(-1, 1), (1, 1), (1, -1), (-1, -1)]
            .map(|(column, row)| Point::new((pivot.column + column * reach) / 2, (pivot.row + row * reach) / 2));
        let corners = if table.twist_rule.is_some() { &around_pivot[..] } else { &tables.twist_corners };
        let set = tables.kicks.get(&table.kicks);
        let mut kicks: [Vec<Point>; 16] = Default::default();
        for name in TURNS {
            let rotation = |name| Rotation::from_name(name).map_or(0, |rotation| rotation as usize);
            let (from, to) = name.split_once('-').unwrap_or_default();
            let listed = set.and_then(|set| set.get(name)).into_iter().flatten();
            kicks[rotation(from) * 4 + rotation(to)] = listed.map(scaled).collect();
        }
        let (middle_column, middle_row) = (table.middle_column * f64::from(scale), table.middle_row * f64::from(scale));
        let twist_corners = corners.iter().map(scaled).collect();
        let table = KindTable { middle_column, middle_row, ..table.clone() };
        PieceKind { key: letter_of(key), table, shapes, twist_corners, kicks }
    }

    pub fn shape(&self, rotation: Rotation) -> &Shape {
        &self.shapes[rotation as usize]
    }

    pub fn kicks(&self, from: Rotation, to: Rotation) -> &[Point] {
        &self.kicks[from as usize * 4 + to as usize]
    }
}

pub struct Rules {
    /// The variant that these rules come from, before the mode's overrides.
    pub document: Document,
    pub mode_key: String,
    pub mode: Mode,
    /// Every table, with the mode's overrides in force.
    pub tables: Tables,
    pub pace: Pace,
    /// Sorted by key, and never empty.
    pub kinds: Vec<PieceKind>,
    pub previews: usize,
    pub has_hold: bool,
    /// `backToBackTimes` in millionths.
    pub back_to_back_millionths: u64,
    pub reactions: Reactions,
    /// Only full rows go and only whole rows drop, so that nothing but the filled cells matters and no chain can form.
    pub is_plain: bool,
    /// The cells along each side of a piece's crystal, and so the columns of a shift.
    pub scale: i32,
    traits: [CrystalTraits; 128],
    kind_indexes: [u8; 128],
    /// What `tables` were read from.
    source: Document,
    /// In the order of the tables' stages, each made when a game first reaches it.
    stages: Vec<OnceCell<Rc<Rules>>>,
    /// What changes play in each table, as text. Triggers can change the stage hundreds of times a second.
    known_in_play: RefCell<BTreeMap<&'static str, Rc<str>>>,
    /// The gravity curve's seconds, by level. Each costs a step a level, and triggers can set hundreds in a tick.
    known_curve: RefCell<BTreeMap<u32, f64>>,
}

impl Rules {
    pub(super) fn new(document: Document, for_mode: &Document, mode_key: String) -> Rules {
        let pace = for_mode.pace();
        let tables = Tables::read(for_mode.json(), &pace);
        let kinds: Vec<_> = tables.piece_kinds.0.iter().map(|(key, kind)| PieceKind::new(key, kind, &tables)).collect();
        let mut kind_indexes = [0; 128];
        for (index, kind) in (0..).zip(&kinds) {
            kind_indexes[usize::from(kind.key & 127)] = index;
        }
        let has_hold = tables.preview_slots.get("hold").is_some();
        Rules {
            document,
            mode: Mode::read(&for_mode.json()["modes"][&mode_key], &pace),
            mode_key,
            pace,
            kinds,
            previews: tables.preview_slots.0.len() - usize::from(has_hold),
            has_hold,
            back_to_back_millionths: (tables.logic.score_points.back_to_back_times * 1e6).round() as u64,
            reactions: Reactions::new(&tables, for_mode.json()),
            is_plain: is_plain(&tables),
            scale: tables.piece_scale,
            traits: traits_by_letter(&tables),
            kind_indexes,
            source: for_mode.clone(),
            stages: vec![OnceCell::new(); tables.stages.0.len()],
            known_in_play: RefCell::default(),
            known_curve: RefCell::default(),
            tables,
        }
    }

    /// These rules, which are a mode's own, with a stage's overrides in force.
    pub fn for_stage(&self, key: &str) -> Option<Rc<Rules>> {
        let make = || Rc::new(Rules::new(self.document.clone(), &self.source.for_stage(key), self.mode_key.clone()));
        Some(self.stages[self.tables.stages.position(key)?].get_or_init(make).clone())
    }

    /// Whether that top-level table is the same in play under both.
    pub fn plays_alike(&self, other: &Rules, table: &'static str) -> bool {
        self.in_play(table) == other.in_play(table)
    }

    fn in_play(&self, table: &'static str) -> Rc<str> {
        let write = || {
            let in_play = Tables::KIND.child(table).map(|kind| play_only(kind, &self.source.json()[table], &self.pace));
            in_play.unwrap_or_default().to_string().into()
        };
        self.known_in_play.borrow_mut().entry(table).or_insert_with(write).clone()
    }

    /// Whether the special key does anything, now or in a stage.
    pub fn has_special(&self) -> bool {
        let stages = super::entries_of(&self.source.json()["stages"]);
        let mut staged = stages.flat_map(|(_, stage)| super::entries_of(&stage["overrides"]["triggers"]));
        self.reactions.at(When::Special).next().is_some()
            || staged.any(|(_, trigger)| {
                trigger["when"].as_str().is_some_and(|when| when.trim().eq_ignore_ascii_case(When::Special.name()))
            })
    }

    /// Whether the mode is a puzzle of a few given pieces, where pace and totals say nothing.
    pub fn is_short_puzzle(&self) -> bool {
        let queue = &self.tables.queue;
        self.mode.is_puzzle && queue.after_fixed == AfterFixed::End && !queue.fixed.is_empty()
    }

    /// Whether full rows count for anything.
    pub fn has_lines(&self) -> bool {
        self.tables.matches.0.iter().any(|(_, rule)| rule.shape == MatchShape::Row)
    }

    /// The mode's name, or its key where it has none.
    pub fn mode_title(&self) -> &str {
        if self.mode.name.is_empty() { &self.mode_key } else { &self.mode.name }
    }

    /// An unknown key gives the first kind; use [`Rules::find_kind`] for keys from outside or from the well.
    pub fn kind(&self, key: KindKey) -> &PieceKind {
        &self.kinds[usize::from(self.kind_indexes[usize::from(key & 127)])]
    }

    pub fn find_kind(&self, key: KindKey) -> Option<&PieceKind> {
        Some(self.kind(key)).filter(|kind| kind.key == key)
    }

    pub fn crystal(&self, letter: KindKey) -> CrystalTraits {
        self.traits[usize::from(letter & 127)]
    }

    pub fn kind_keys(&self) -> String {
        self.kinds.iter().map(|kind| char::from(kind.key)).collect()
    }

    pub fn shape(&self, piece: &Piece) -> &Shape {
        self.kind(piece.kind).shape(piece.rotation)
    }

    /// The cells that a piece covers in the well.
    pub fn cells(&self, piece: &Piece) -> impl Iterator<Item = Point> + '_ {
        let at = piece.at;
        self.shape(piece).cells.iter().map(move |cell| at + *cell)
    }

    /// A power's key and table.
    pub fn power(&self, index: u8) -> Option<&(String, Power)> {
        self.tables.powers.kinds.0.get(usize::from(index))
    }

    /// More lines than the table has use its last row.
    pub fn clear_row(&self, twist: Twist, lines: u32) -> Option<&ClearRow> {
        let names = &self.tables.clear_names;
        let rows = [&names.none, &names.mini, &names.full][twist as usize];
        rows.find(lines).or_else(|| names.none.find(lines))
    }

    /// The levels that the menu offers.
    pub fn start_levels(&self) -> std::ops::RangeInclusive<u32> {
        let (levels, menu) = (&self.tables.logic.count_level, &self.tables.logic.main_menu_controls);
        let highest = if self.mode.starts_at_chosen_level { menu.highest_start_level } else { 0 };
        levels.first_level..=highest.min(levels.last_level).max(levels.first_level)
    }

    /// Whether seed 0 deals an arcade machine's sequence from power-on.
    pub fn has_power_on_seed(&self) -> bool {
        matches!(self.tables.queue.randomizer, Randomizer::Sega | Randomizer::Surge)
    }

    /// Seconds a row, without soft drop. Only multiplication is used, which gives the same bits on every machine.
    pub fn fall_seconds(&self, level: u32) -> f64 {
        let gravity = &self.tables.logic.piece_gravity;
        let (row_time, speed) = (gravity.row_seconds.at(level).seconds, gravity.rows_per_256_frames.at(level));
        if self.mode.fall.seconds > 0.0 {
            self.mode.fall.seconds
        } else if row_time > 0.0 {
            row_time
        } else if speed > 0 {
            256.0 / f64::from(speed) / self.pace.frames_per_second
        } else {
            let steps = level.saturating_sub(1);
            // Where the curve would turn negative, gravity is instant.
            let base = (gravity.curve_start.seconds - f64::from(steps) * gravity.curve_step.seconds).max(0.0);
            let power = || (0..steps).fold(1.0, |seconds, _| seconds * base);
            *self.known_curve.borrow_mut().entry(level).or_insert_with(power)
        }
    }

    /// Parts of a [`ROW`] a tick: by itself, and under soft drop.
    pub fn fall_speeds(&self, level: u32, soft_drop_factor: f64) -> [u64; 2] {
        let seconds = self.fall_seconds(level).min(1e9);
        let soft = (seconds / soft_drop_factor).min(self.tables.logic.soft_drop_piece.slowest.seconds);
        // Rounding up lets a row that is due exactly on a tick fall on that tick.
        let speed = |seconds: f64| (ROW as f64 / (seconds * self.pace.ticks_per_second) * (1.0 + 1e-14)).ceil() as u64;
        [seconds, soft].map(|seconds| speed(seconds.abs()).clamp(1, INSTANT))
    }
}
