//! Goals, points, gravity and turns that do not work as they seem to.

use crate::model::{GARBAGE, Point, Rotation};
use crate::tuning::fault::{join, shorten};
use crate::tuning::rules::PieceKind;
use crate::tuning::tables::{AfterFixed, PieceGravity, TwistRule, Verb};
use crate::tuning::{Document, Faults, Read, Rules};

pub fn check_goals(rules: &Rules, path: &str, found: &mut Faults) {
    let (mode, tables, levels) = (&rules.mode, &rules.tables, &rules.tables.logic.count_level);
    let mut out_of_reach = |key: &str, goal: u64, reason: &str| {
        found.add(&join(path, key), &format!("is {goal}, which cannot be reached: {reason}"));
    };
    if mode.goal_level > levels.last_level && tables.stages.0.is_empty() {
        out_of_reach(
            "goalLevel",
            mode.goal_level.into(),
            &format!("logic.countLevel.lastLevel is {}", levels.last_level),
        );
    } else if mode.goal_level > *rules.start_levels().end()
        && !mode.level_climbs
        && !rules.reactions.can(Verb::SetLevel)
    {
        out_of_reach("goalLevel", mode.goal_level.into(), "levelClimbs is false");
    }
    if let Some(rows) = garbage_rows(rules).filter(|rows| mode.goal_garbage > *rows) {
        let reason = format!("the well gets {rows} rows of garbage; see garbage.startRows and garbage.keepsRows");
        out_of_reach("goalGarbage", mode.goal_garbage, &reason);
    }
    let pieces = tables.queue.fixed.len() as u64;
    if tables.queue.after_fixed == AfterFixed::End && pieces > 0 && tables.stages.0.is_empty() {
        let reason = format!("queue.fixed ends after {pieces} pieces");
        if mode.goal_pieces > pieces {
            out_of_reach("goalPieces", mode.goal_pieces, &reason);
        }
        let dealt: usize =
            tables.queue.fixed.bytes().map(|kind| rules.kind(kind).shape(Rotation::Up).cells.len()).sum();
        let lines = (dealt / tables.well_layout.columns as usize + tables.starting_well.len()) as u64;
        if garbage_rows(rules).is_some_and(|rows| mode.goal_lines > lines + rows + 1) {
            out_of_reach("goalLines", mode.goal_lines, &reason);
        }
    }
    let highest = tables.counters.get(&mode.goal_counter).and_then(|counter| counter.highest);
    if let Some(highest) = highest.filter(|highest| mode.goal_count as i64 > *highest) {
        out_of_reach("goalCount", mode.goal_count, &format!("counters.{}.highest is {highest}", mode.goal_counter));
    }
    if mode.goal_level > 0 && mode.goal_level <= levels.first_level {
        found.add(&join(path, "goalLevel"), &format!("is {}, which a game has reached as it begins", mode.goal_level));
    }
}

/// All the garbage that a game can meet; nothing where more keeps coming.
fn garbage_rows(rules: &Rules) -> Option<u64> {
    let (tables, garbage) = (&rules.tables, &rules.tables.garbage);
    let rises = garbage.light.0.iter().any(|(_, light)| light.seconds > 0.0) || garbage.every_pieces > 0;
    let is_renewed = garbage.keeps_rows && garbage.start_rows > 0;
    let drawn = tables.starting_well.iter().filter(|row| row.contains(char::from(GARBAGE))).count();
    let has_more = rises || is_renewed || rules.reactions.can(Verb::Receive) || !tables.stages.0.is_empty();
    (!has_more).then_some(garbage.start_rows as u64 + drawn as u64)
}

pub fn check_scoring(rules: &Rules, found: &mut Faults) {
    let (table, first) = (&rules.tables.logic.score_points, rules.tables.logic.count_level.first_level);
    if first / table.levels_per_multiplier + table.multiplier_bonus == 0 && rules.reactions.step_score.is_none() {
        let (path, value) = match first {
            0 => ("logic.countLevel.firstLevel", first),
            _ => ("logic.scorePoints.levelsPerMultiplier", table.levels_per_multiplier),
        };
        let remedy = "set logic.scorePoints.multiplierBonus to 1";
        found.add(
            path,
            &format!("is {value}, so clears score nothing below level {}; {remedy}", table.levels_per_multiplier),
        );
    }
}

/// `is_meant_for_mode` says that the gravity keys can have been set for no mode but this.
pub fn check_gravity(rules: &Rules, mode: &str, is_meant_for_mode: bool, found: &mut Faults) {
    let (gravity, levels) = (&rules.tables.logic.piece_gravity, &rules.tables.logic.count_level);
    let stock = Document::stock();
    let stock = PieceGravity::read(&stock.json()["logic"]["pieceGravity"], &stock.pace());
    let has_time = |level: u32| gravity.row_seconds.at(level).seconds > 0.0;
    let has_speed = |level: u32| gravity.rows_per_256_frames.at(level) > 0;
    let levels = || levels.first_level..=levels.last_level;
    let curve_key = if gravity.curve_start.seconds != stock.curve_start.seconds {
        Some("curveStartSeconds")
    } else {
        (gravity.curve_step.seconds != stock.curve_step.seconds).then_some("curveStepSeconds")
    };
    let table_key =
        if levels().any(has_time) { Some("rowSeconds") } else { levels().any(has_speed).then_some("rowsPer256Frames") };
    let mut hidden = |key: &str, by: &str| {
        found.add(&join("logic.pieceGravity", key), &format!("has no effect, because {by} takes its place"))
    };
    match (table_key, curve_key) {
        (Some(key), _) | (_, Some(key)) if rules.mode.fall.seconds > 0.0 && is_meant_for_mode => {
            hidden(key, &join(mode, "fallSeconds"))
        }
        (Some(by), Some(key)) if levels().all(|level| has_time(level) || has_speed(level)) => {
            hidden(key, &join("logic.pieceGravity", by))
        }
        _ => {}
    }
    if levels().any(has_speed) && levels().all(|level| has_time(level) || !has_speed(level)) {
        hidden("rowsPer256Frames", "logic.pieceGravity.rowSeconds");
    }
}

pub fn check_turning(rules: &Rules, found: &mut Faults) {
    for (name, set) in &rules.tables.kicks.0 {
        // A flip swaps a piece's crystals in place, which takes an offset.
        let flips = rules.kinds.iter().any(|kind| kind.table.second_press_flips && kind.table.kicks == *name);
        let is_flip = |turn: &str| flips && ["up-down", "down-up", "left-right", "right-left"].contains(&turn);
        for (turn, _) in set
            .0
            .iter()
            .filter(|(turn, kicks)| !is_flip(turn) && !kicks.is_empty() && !kicks.contains(&Point::default()))
        {
            found.add(
                &format!("kicks.{}.{turn}", shorten(name)),
                "has no [0,0], so this turn moves the piece even in the open",
            );
        }
    }
    for kind in rules.kinds.iter().filter(|kind| kind.table.can_twist && !corners_fit(rules, kind)) {
        let message = "is true, but twistCorners do not lie around the point that this kind turns about; give the kind a twistRule of its own";
        found.add(&format!("pieceKinds.{}.canTwist", char::from(kind.key)), message);
    }
}

/// Corners fit a kind that turns about their middle, and leaves three of them free for the stack.
fn corners_fit(rules: &Rules, kind: &PieceKind) -> bool {
    let corners = &rules.tables.twist_corners;
    let sum = corners.iter().fold(Point::default(), |sum, corner| sum + *corner);
    let is_centred = [f64::from(sum.column), f64::from(sum.row)]
        == [kind.table.rotation_column * 4.0, kind.table.rotation_row * 4.0];
    let has_room =
        kind.shapes.iter().any(|shape| corners.iter().filter(|corner| shape.cells.contains(corner)).count() <= 1);
    kind.table.twist_rule.is_some() || rules.tables.twist_rule != TwistRule::Corners || (is_centred && has_room)
}
