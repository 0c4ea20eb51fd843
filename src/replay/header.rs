//! How a game starts, as the scenario that replays and practice positions carry.

use crate::model::Point;
use crate::model::slicing::give_way;
use crate::replay::scenario::{Scenario, Start};
use crate::tuning::{Document, Faults, object, text, upgrade};
use serde_json::Value;

/// A variant at its limit, and a full well.
const MAX_BYTES: usize = 2 * text::MAX_BYTES;

/// Leaves out the handling, and all that a scenario would assume anyway.
pub fn write_header(start: &Start) -> Vec<u8> {
    let (rules, setup) = (&start.rules, &start.setup);
    let place = |point: Point, key, name: &str| {
        object(&mut [("column", point.column.into()), ("row", point.row.into()), (key, name.into())])
    };
    let levels = &rules.tables.logic.count_level;
    let level = setup.level.min(levels.last_level);
    let patch = rules.document.patch_from_stock().clone();
    let marks = setup.marks.iter().filter_map(|(at, power)| Some(place(*at, "power", &rules.power(*power)?.0)));

    let mut header = object(&mut [("mode", rules.mode_key.as_str().into()), ("seed", setup.seed.into())]);
    for (key, is_needed, value) in [
        ("variant", patch.as_object().is_some_and(|patch| !patch.is_empty()), patch),
        ("tablesVersion", upgrade::TABLES_VERSION != 1, upgrade::TABLES_VERSION.into()),
        ("level", rules.mode.starts_at_chosen_level && level > levels.first_level, level.into()),
        ("board", setup.board.is_some(), setup.board.clone().into()),
        ("marks", !setup.marks.is_empty(), marks.collect()),
        ("queue", !setup.queue.is_empty(), setup.queue.as_str().into()),
        ("hold", setup.hold.is_some(), setup.hold.map(|kind| char::from(kind).to_string()).into()),
        ("skipped", setup.skipped > 0, setup.skipped.into()),
        ("crystals", !setup.crystals.is_empty(), setup.crystals.as_str().into()),
        ("resolve", setup.resolves, true.into()),
        ("piece", setup.piece.is_some(), setup.piece.map(|(facing, at)| place(at, "rotation", facing.name())).into()),
    ] {
        if is_needed {
            header[key] = value;
        }
    }
    header.to_string().into_bytes()
}

/// The start has the tables' own handling.
pub async fn read_header_in_slices(bytes: &[u8]) -> Result<Start, Faults> {
    if bytes.len() > MAX_BYTES {
        return Err(Faults::one("", text::TOO_LARGE));
    }
    let mut header = text::parse(bytes)?;
    let version = header.as_object_mut().and_then(|fields| fields.remove("tablesVersion")?.as_u64());
    if let Some(key) = ["inputs", "handling"].into_iter().find(|key| !header[key].is_null()) {
        return Err(Faults::one(key, "has no place here"));
    }
    let document = match &header["variant"] {
        Value::Null => Document::stock(),
        patch => {
            let patch = upgrade::upgraded(patch.clone(), version.unwrap_or(1))?;
            give_way().await;
            Document::stock().patched_in_slices(&patch).await.map_err(|faults| faults.within("variant"))?
        }
    };
    give_way().await;
    Scenario::read(&header, &document).map(|scenario| scenario.start)
}
