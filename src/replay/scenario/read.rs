//! Reading a scenario.

use crate::engine::{Game, MAX_PACKET_LINES, Setup, movement};
use crate::model::{Action, Input, LARGEST_COUNT, Piece, Point, Rotation, Tick};
use crate::share::fumen;
use crate::tuning::schema::{Kind, list, look, table, text, whole};
use crate::tuning::{Document, Faults, Handling, Read, Rules, check_board, check_letters, check_table, empty_object};
use serde_json::Value;
use std::rc::Rc;

const LARGEST: Kind = whole(0, LARGEST_COUNT as i64, "");
const PLACE: Kind = whole(-200, 200, "cells");

/// A day of fast play. Passing over so many takes a few milliseconds.
pub const MAX_SKIPPED: u64 = 250_000;

table! {
    Fields {
        _variant: () = look("variant", Kind::Patch, "A patch or a built-in id").optional();
        _handling: () = look("handling", Kind::Patch, "The player's handling").optional();
        _inputs: () = look("inputs", Kind::Patch, "Each is [tick, action, down or up or tap]").optional();
        _incoming: () = look("incoming", Kind::Patch, "Each is [tick, lines]: an attack that arrives").optional();
        mode: Option<String> = look("mode", text(40), "The first in the menu by default").optional();
        level: Option<u32> = look("level", whole(0, 9999, ""), "The lowest by default").optional();
        seed: Option<u64> = look("seed", LARGEST, "Decides the pieces").optional();
        board: Option<Vec<String>> = look("board", list(&text(40), 0, 100), "Top row first").optional();
        fumen: Option<String> = look("fumen", text(1_000_000), "Its first page is the board").optional();
        marks: Vec<MarkFields> = look("marks", list(&MarkFields::KIND, 0, 4000), "Powers on the board").optional();
        queue: String = look("queue", text(1_000_000), "Kinds dealt first").optional();
        hold: String = look("hold", text(1), "The kind in the hold").optional();
        crystals: String = look("crystals", text(1_000_000), "The letters of the crystals dealt first").optional();
        skipped: Option<u64> = look("skipped", whole(0, MAX_SKIPPED as i64, "pieces"), "Pieces of the tables' own dealing to pass over").optional();
        resolve: bool = look("resolve", Kind::Switch, "Resolve the board before the first spawn").optional();
        piece: Option<PieceFields> = look("piece", PieceFields::KIND, "Where the first piece starts").optional();
        ticks: Option<u64> = look("ticks", LARGEST, "The last tick to run").optional();
    }

    MarkFields {
        column: i32 = look("column", PLACE, "From the left");
        row: i32 = look("row", PLACE, "From the floor");
        power: String = look("power", text(40), "A key of powers.kinds");
    }

    PieceFields {
        rotation: String = look("rotation", Kind::Choice(Rotation::NAMES), "Its facing").or("\"up\"");
        column: Option<i32> = look("column", PLACE, "Its box's left column").optional();
        row: Option<i32> = look("row", PLACE, "Its box's bottom row").optional();
    }
}

/// All that a game is made from.
#[derive(Clone)]
pub struct Start {
    pub rules: Rc<Rules>,
    pub handling: Handling,
    pub setup: Setup,
}

impl Start {
    pub fn game(&self) -> Game {
        Game::new(self.rules.clone(), self.handling, &self.setup)
    }
}

#[cfg_attr(target_arch = "wasm32", allow(dead_code, reason = "the page plays only a scenario's start"))]
pub struct Scenario {
    pub start: Start,
    /// In the order of their ticks.
    pub inputs: Vec<Input>,
    /// The tick and lines of each attack that arrives, in order.
    pub incoming: Vec<(Tick, u32)>,
    pub last_tick: Tick,
}

impl Scenario {
    /// Reads all but `variant`, which the caller has turned into `document`, since an id may need fetching.
    pub fn read(json: &Value, document: &Document) -> Result<Scenario, Faults> {
        let Some(given) = json.as_object() else {
            return Err(Faults::one("", "A scenario must be a JSON object such as {\"queue\": \"T\", \"ticks\": 500}"));
        };
        let is_plain = |(key, value): &(&String, &Value)| {
            !value.is_null() && !matches!(key.as_str(), "variant" | "handling" | "inputs" | "incoming")
        };
        let mut plain = empty_object();
        for (key, value) in given.iter().filter(is_plain) {
            plain[key] = value.clone();
        }
        check_table(&Fields::KIND, &mut plain, &document.pace()).into_result()?;
        let mut fields = Fields::read(&plain, &document.pace());
        if let Some(code) = &fields.fumen {
            let pages = fumen::read(code).map_err(|faults| Faults::one("fumen:", &faults.to_string()))?;
            fields.board = pages.into_iter().next().map(|page| page.board);
        }
        let rules = document.rules(fields.mode.as_deref())?;
        let handling = Handling::new(&rules, &json["handling"]).map_err(|faults| faults.within("handling"))?;
        let inputs = read_inputs(&json["inputs"])?;
        let incoming = read_incoming(&json["incoming"])?;
        let latest = inputs.last().map(|input| input.tick).max(incoming.last().map(|attack| attack.0));
        let last_tick = fields.ticks.map_or(latest.unwrap_or(0), |ticks| ticks as Tick);
        let mut start = Start { setup: read_setup(&fields, &rules)?, rules, handling };
        if let Some(piece) = &fields.piece {
            start.setup.piece = Some(first_place(piece, &start)?);
        }
        Ok(Scenario { start, inputs, incoming, last_tick })
    }
}

fn read_setup(fields: &Fields, rules: &Rules) -> Result<Setup, Faults> {
    let mut faults = Faults::default();
    let (kinds, levels) = (rules.kind_keys(), &rules.tables.logic.count_level);
    let level = fields.level.unwrap_or(levels.first_level);
    // A variant may lower `lastLevel` alone. A start level above it then stands for the last.
    let highest = levels.last_level.max(rules.tables.logic.main_menu_controls.highest_start_level);
    if rules.mode.starts_at_chosen_level && !(levels.first_level..=highest).contains(&level) {
        faults.refuse("level", &level.into(), &format!("from {} to {highest}", levels.first_level));
    }
    for (path, text) in [("queue", &fields.queue), ("hold", &fields.hold)] {
        if !text.chars().all(|kind| kinds.contains(kind)) {
            faults.refuse(path, &text.as_str().into(), &format!("made of the kinds {kinds}"));
        }
    }
    let board = fields.board.as_deref().unwrap_or_default();
    check_letters(&fields.crystals, &rules.board_letters(), "crystals", &mut faults);
    check_board(
        board,
        &rules.tables.well_layout,
        &rules.board_letters(),
        if fields.fumen.is_some() { "fumen" } else { "board" },
        &mut faults,
    );
    let mut marks = Vec::new();
    for (index, mark) in fields.marks.iter().enumerate() {
        let (path, powers) = (format!("marks[{index}]"), &rules.tables.powers.kinds);
        let row = board.iter().rev().nth(mark.row as usize);
        if row.and_then(|row| row.as_bytes().get(mark.column as usize)).is_none_or(|cell| *cell == b'.') {
            faults.add(&path, &format!("is at [{},{}], but must be on a crystal of the board", mark.column, mark.row));
        }
        match powers.position(&mark.power) {
            Some(power) => marks.push((Point::new(mark.column, mark.row), power as u8)),
            None => {
                let keys: Vec<&str> = powers.0.iter().map(|power| power.0.as_str()).collect();
                faults.refuse(
                    &format!("{path}.power"),
                    &mark.power.as_str().into(),
                    &format!("one of {}", keys.join(", ")),
                );
            }
        }
    }
    faults.into_result()?;
    let (board, queue, hold) = (fields.board.clone(), fields.queue.clone(), fields.hold.bytes().next());
    Ok(Setup {
        level,
        seed: fields.seed.unwrap_or(0),
        board,
        marks,
        queue,
        hold,
        crystals: fields.crystals.clone(),
        skipped: fields.skipped.unwrap_or(0),
        resolves: fields.resolve,
        piece: None,
    })
}

/// What `piece` leaves out is as at the spawn.
fn first_place(fields: &PieceFields, start: &Start) -> Result<(Rotation, Point), Faults> {
    let game = start.game();
    let (rules, grid) = (&start.rules, game.well().grid());
    let kind = game.next_in_queue().map_or(0, |dealt| dealt.kind);
    let spawn = movement::spawned(rules, grid, kind).map(|piece| piece.at).unwrap_or_default();
    let rotation = Rotation::from_name(&fields.rotation).unwrap_or(Rotation::Up);
    let at = Point::new(fields.column.unwrap_or(spawn.column), fields.row.unwrap_or(spawn.row));
    if !grid.fits(rules.shape(&Piece::new(kind, rotation, at)), at) {
        let message = format!(
            "puts the {} at [{},{}], where it overlaps the board or a wall",
            char::from(kind),
            at.column,
            at.row
        );
        return Err(Faults::one("piece", &message));
    }
    Ok((rotation, at))
}

fn read_inputs(json: &Value) -> Result<Vec<Input>, Faults> {
    let mut faults = Faults::default();
    if !json.is_array() && !json.is_null() {
        faults.refuse("inputs", json, "a list such as [[10, \"left\", \"tap\"]]");
    }
    let mut inputs: Vec<Input> = Vec::new();
    for (index, entry) in json.as_array().into_iter().flatten().enumerate() {
        let tick = entry[0].as_f64().filter(|tick| tick.fract() == 0.0 && (0.0..=LARGEST_COUNT as f64).contains(tick));
        let changes: &[bool] = match entry[2].as_str() {
            Some("down") => &[true],
            Some("up") => &[false],
            Some("tap") => &[true, false],
            _ => &[],
        };
        let (Some(tick), Some(action), [_, ..], None) =
            (tick, entry[1].as_str().and_then(Action::from_name), changes, entry.get(3))
        else {
            let actions = Action::NAMES.join(", ");
            let expected = format!("[a whole tick from 0, an action ({actions}), \"down\", \"up\" or \"tap\"]");
            faults.refuse(&format!("inputs[{index}]"), entry, &expected);
            continue;
        };
        inputs.extend(changes.iter().map(|pressed| Input { tick: tick as Tick, action, pressed: *pressed }));
    }
    inputs.sort_by_key(|input| input.tick);
    faults.into_result().map(|()| inputs)
}

fn read_incoming(json: &Value) -> Result<Vec<(Tick, u32)>, Faults> {
    let mut faults = Faults::default();
    if !json.is_array() && !json.is_null() {
        faults.refuse("incoming", json, "a list such as [[100, 4]]");
    }
    let whole = |value: &Value, most: f64| value.as_f64().filter(|it| it.fract() == 0.0 && (0.0..=most).contains(it));
    let mut attacks = Vec::new();
    for (index, entry) in json.as_array().into_iter().flatten().enumerate() {
        match (whole(&entry[0], LARGEST_COUNT as f64), whole(&entry[1], MAX_PACKET_LINES.into()), entry.get(2)) {
            (Some(tick), Some(lines), None) => attacks.push((tick as Tick, lines as u32)),
            _ => {
                let expected = format!("[a whole tick from 0, lines from 0 to {MAX_PACKET_LINES}]");
                faults.refuse(&format!("incoming[{index}]"), entry, &expected);
            }
        }
    }
    attacks.sort_by_key(|attack| attack.0);
    faults.into_result().map(|()| attacks)
}
