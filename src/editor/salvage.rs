//! What stays in force while a draft has faults: every edit that is right, and the earlier value of each that is not.

use super::edits::{Edit, edits_between};
use super::{Path, place_of_fault};
use crate::tuning::{Document, Faults, empty_object};
use serde_json::Value;

/// Each costs a check of the whole tables, at every key press.
const MAX_SECOND_CHANCES: usize = 12;

/// A patch without faults that lies between `earlier`, which had none, and `patch`, which has `faults`.
pub(super) fn salvage(patch: &Value, faults: &Faults, earlier: &Value) -> Value {
    let check = |patch: &Value| Document::stock().patched(patch).err();
    let earlier = if check(earlier).is_none() { earlier.clone() } else { empty_object() };
    let with = |edits: &[Edit]| {
        let mut patch = earlier.clone();
        edits.iter().for_each(|edit| edit.apply(&mut patch));
        patch
    };
    let mut kept = edits_between(&earlier, patch);
    take_near(&mut kept, faults, 0);

    // A fault can lie elsewhere than its cause, as when a piece no longer fits a narrower well. So the net widens.
    let (mut suspects, mut widening) = (Vec::new(), 0);
    while !kept.is_empty()
        && let Some(faults) = check(&with(&kept))
    {
        widening += 1;
        suspects.extend(take_near(&mut kept, &faults, widening));
    }
    for suspect in suspects.into_iter().take(MAX_SECOND_CHANCES) {
        kept.push(suspect);
        if check(&with(&kept)).is_some() {
            kept.pop();
        }
    }
    with(&kept)
}

/// Takes out the edits at a fault, or within the table that lies `widening` steps above it.
fn take_near(edits: &mut Vec<Edit>, faults: &Faults, widening: usize) -> Vec<Edit> {
    let around = |place: Path| place.cut(place.0.len().saturating_sub(widening));
    let places: Vec<Path> = faults.0.iter().map(place_of_fault).map(around).collect();
    let is_near =
        |edit: &Edit| places.iter().any(|place| edit.place.starts_with(place) || place.starts_with(&edit.place));
    edits.extract_if(.., |edit| is_near(edit)).collect()
}
