//! The checks of stages, each of which is a patch over the tables of the mode that it is played in.

use super::fault::shorten;
use super::tables::MAX_STAGES;
use super::{Document, Faults, entries_of};
use crate::model::slicing::give_way;
use serde_json::Value;

/// Each stage is checked over each mode that has overrides of its own, and a check of whole tables takes a while.
const MAX_CHECKS: usize = 2 * MAX_STAGES;
/// What a game relies on from its start to its end.
const LASTING: [&str; 6] =
    ["clock", "stages", "handling", "lockHandling", "logic.readTheMoveKeys", "logic.softDropPiece.speedUp"];

/// Checks the stages of each set of tables, which is given with the path of the overrides that made it.
pub(super) async fn check_stages(variant: &Document, sets: &[(String, Document)], faults: &mut Faults) {
    let patched_stages = |tables: &Document| {
        entries_of(&tables.json()["stages"]).filter(|stage| stage.1["overrides"].is_object()).count()
    };
    let checks: usize = sets.iter().map(|(_, tables)| patched_stages(tables)).sum();
    if checks > MAX_CHECKS {
        let rule = "a stage counts once more for each mode that has overrides";
        return faults.add("stages", &format!("count as {checks}, but the limit is {MAX_CHECKS}: {rule}"));
    }
    for (path, tables) in sets {
        for (key, stage) in entries_of(&tables.json()["stages"]).filter(|stage| stage.1["overrides"].is_object()) {
            give_way().await;
            let mut found =
                check_stage(tables, &stage["overrides"]).within(&format!("stages.{}.overrides", shorten(key)));
            found.0.retain(|fault| !faults.0.contains(fault));
            let is_the_modes_own = *stage != variant.json()["stages"][key];
            for fault in found.0 {
                match (is_the_modes_own, path.is_empty()) {
                    (true, _) => faults.add(&format!("{path}.{}", fault.path), &fault.message),
                    (false, true) => faults.add(&fault.path, &fault.message),
                    (false, false) => faults.add(&fault.path, &format!("{}, under {path}", fault.message)),
                }
            }
        }
    }
}

fn check_stage(tables: &Document, overrides: &Value) -> Faults {
    let (staged, mut faults) = tables.layered(overrides);
    let (before, after) = (tables.json(), staged.json());
    let differs =
        |path: &&str| path.split('.').try_fold(before, Value::get) != path.split('.').try_fold(after, Value::get);
    for path in LASTING.into_iter().filter(differs) {
        faults.add(path, "cannot change during a game");
    }
    for table in ["counters", "modes"] {
        if entries_of(&before[table]).any(|(key, _)| after[table][key].is_null()) {
            faults.add(table, "cannot lose an entry during a game");
        }
    }
    if let Some((key, _)) = entries_of(&after["counters"]).find(|(key, _)| before["counters"][key].is_null()) {
        faults.add(&format!("counters.{}", shorten(key)), "must be declared for the whole game, outside this stage");
    }
    faults
}
