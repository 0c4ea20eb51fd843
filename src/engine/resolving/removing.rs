//! What a match does: it goes, with the nuisance beside it; or it sets off its bombs; or it sinks.

use super::cell_set::CellSet;
use super::finding::{Found, find, full_rows, height_for};
use super::{Blast, Step, rows_from_the_top};
use crate::model::{Cell, Joins, Point, SOLID, Side, Well};
use crate::tuning::Rules;
use crate::tuning::tables::{MatchOutcome, MatchRule};

/// Finds all that matches and takes it out of the well, or returns nothing if the well is at rest. Each step removes
/// or sinks a crystal, so every chain ends.
pub fn take_step(rules: &Rules, well: &mut Well, chain: u32) -> Option<Step> {
    if rules.is_plain {
        return take_rows(rules, well, full_rows(well, i32::MAX), chain);
    }
    let (mut step, mut going, mut beside) = (Step { chain, ..Step::default() }, CellSet::new(), CellSet::new());
    let mut full = 0;
    let matches = || rules.tables.matches.0.iter().map(|entry| &entry.1);
    for rule in matches().filter(|rule| rule.outcome != MatchOutcome::Sink) {
        let found = find(rules, well, rule);
        if rule.outcome == MatchOutcome::Remove {
            step.rows |= found.rows;
            going.extend(found.cells.points());
            if rule.takes_nuisance() {
                beside.extend(nuisance_beside(rules, well, &found.cells, height_for(rules, well, rule)));
            }
        } else if !detonate(rules, well, rule, &found, &mut going, &mut step.blasts) {
            continue;
        }
        full |= found.rows;
        step.groups.extend(found.groups);
    }
    if rules.tables.crystal_kinds.0.iter().any(|(_, kind)| kind.is_prism) {
        shine_prisms(rules, well, &mut going);
    }
    if going.is_empty() {
        let sinking = matches().filter(|rule| rule.outcome == MatchOutcome::Sink);
        let found = sinking.map(|rule| find(rules, well, rule)).find(|found| !found.cells.is_empty())?;
        return Some(sink(well, found, chain));
    }
    step.lines = u128::count_ones(full);
    remove(rules, well, going.points(), &mut step);
    let nuisance = beside.points().filter_map(|point| Some((point, well.set(point, None)?)));
    for (point, cell) in nuisance {
        step.targets += u32::from(rules.crystal(cell.kind).is_target);
        step.removed.push((point, cell));
    }
    Some(step)
}

/// Empties these rows, whether or not they are full.
pub fn take_rows(rules: &Rules, well: &mut Well, rows: u128, chain: u32) -> Option<Step> {
    if rows == 0 {
        return None;
    }
    let (columns, lines) = (well.grid().columns(), rows.count_ones());
    let removed = Vec::with_capacity(lines as usize * columns as usize);
    let mut step = Step { chain, rows, lines, removed, ..Step::default() };
    rows_from_the_top(rows).for_each(|row| well.take_row(row, &mut step.removed));
    count_removed(rules, &mut step);
    Some(step)
}

/// Removes all that has sunk.
pub fn take_sunk(rules: &Rules, well: &mut Well) -> Option<Step> {
    let rows = well.sunk_rows();
    let mut step = Step { chain: 1, rows, lines: rows.count_ones(), ..Step::default() };
    let mut sunk = CellSet::new();
    sunk.extend(well.crystals().filter(|(_, cell)| cell.is_sunk).map(|(point, _)| point));
    remove(rules, well, sunk.points(), &mut step);
    (step.matched > 0).then_some(step)
}

fn remove(rules: &Rules, well: &mut Well, points: impl Iterator<Item = Point>, step: &mut Step) {
    step.removed.extend(points.filter_map(|point| Some((point, well.set(point, None)?))));
    count_removed(rules, step);
}

fn count_removed(rules: &Rules, step: &mut Step) {
    let mut is_seen = [false; 128];
    for traits in step.removed.iter().map(|(_, cell)| rules.crystal(cell.kind)) {
        let is_new = |color: &u8| !std::mem::replace(&mut is_seen[usize::from(color & 127)], true);
        step.colors += u32::from(traits.color.filter(is_new).is_some());
        step.targets += u32::from(traits.is_target);
    }
    step.matched = step.removed.len() as u32;
}

fn nuisance_beside(rules: &Rules, well: &Well, cells: &CellSet, height: i32) -> impl Iterator<Item = Point> {
    let is_nuisance = |cell: Cell| rules.crystal(cell.kind).is_nuisance && !cell.is_sunk;
    let beside = cells.points().flat_map(|point| Side::ALL.map(|side| point + side.offset()));
    beside.filter(move |point| point.row < height && well.get(*point).is_some_and(is_nuisance))
}

/// Sets off the bombs in a match and all that they reach. Returns whether the match held any.
fn detonate(
    rules: &Rules,
    well: &Well,
    rule: &MatchRule,
    found: &Found,
    going: &mut CellSet,
    blasts: &mut Vec<Blast>,
) -> bool {
    let is_bomb = |point: Point| well.get(point).is_some_and(|cell| rules.crystal(cell.kind).is_bomb);
    let (lines, mut lit, earlier) = (found.rows.count_ones(), CellSet::new(), blasts.len());
    let (width, height) = (rule.blast_width.at(lines), rule.blast_height.at(lines));
    let mut waiting: Vec<Point> = found.cells.points().filter(|point| is_bomb(*point) && lit.insert(*point)).collect();
    let span = |middle: i32, size: i32, end: i32| (middle - (size - 1) / 2).max(0)..(middle + size / 2 + 1).min(end);
    while let Some(at) = waiting.pop() {
        blasts.push(Blast { at, width, height });
        for row in span(at.row, height, well.grid().rows()) {
            for point in span(at.column, width, well.grid().columns()).map(|column| Point::new(column, row)) {
                if well.get(point).is_some_and(|cell| cell.kind != SOLID) {
                    going.insert(point);
                    waiting.extend(Some(point).filter(|point| is_bomb(*point) && lit.insert(*point)));
                }
            }
        }
    }
    blasts.len() > earlier
}

/// Each prism goes, and takes along every crystal of the colour that lies under it.
fn shine_prisms(rules: &Rules, well: &Well, going: &mut CellSet) {
    let color_of = |cell: Cell| rules.crystal(cell.kind).color.filter(|_| !cell.is_sunk);
    let is_prism = |cell: &Cell| rules.crystal(cell.kind).is_prism;
    let mut colors = 0u128;
    for (point, _) in well.crystals().filter(|(_, cell)| is_prism(cell)) {
        going.insert(point);
        let beneath = well.get(point + Side::Down.offset()).filter(|cell| !is_prism(cell));
        colors |= beneath.and_then(color_of).map_or(0, |color| 1 << (color & 127));
    }
    let is_struck = |cell: Cell| color_of(cell).is_some_and(|color| colors >> (color & 127) & 1 == 1);
    going.extend(well.crystals().filter(|(_, cell)| is_struck(*cell)).map(|(point, _)| point));
}

/// In each column the match goes to the bottom, above what is there for good, and lifts what it passes.
fn sink(well: &mut Well, found: Found, chain: u32) -> Step {
    let sunk: Vec<Point> = found.cells.points().collect();
    for column in 0..well.grid().columns() {
        let Some(top) = sunk.iter().find(|point| point.column == column) else { continue };
        let points = || (0..=top.row).map(|row| Point::new(column, row));
        let lifted = |point| match well.get(point) {
            Some(cell) if cell.is_sunk || cell.kind == SOLID => (0, Some(cell)),
            Some(cell) if found.cells.contains(point) => {
                (1, Some(Cell { is_sunk: true, joins: Joins::default(), ..cell }))
            }
            other => (2, other),
        };
        let mut cells: Vec<(u8, Option<Cell>)> = points().map(lifted).collect();
        cells.sort_by_key(|(place, _)| *place);
        for (point, (_, cell)) in points().zip(cells) {
            well.set(point, cell);
        }
    }
    Step { chain, lines: found.rows.count_ones(), groups: found.groups, sunk, ..Step::default() }
}
