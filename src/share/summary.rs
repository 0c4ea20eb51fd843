//! What a variant changes, for someone who is about to play it.

use crate::tuning::tables::Tables;
use crate::tuning::{Change, Document, changes};
use serde_json::Value;

/// The changes that the author made, in the order of the tables: neither `about` nor what merely follows from them.
pub fn own_changes(base: &Document, variant: &Document) -> Vec<Change> {
    let patch = variant.patch_from(base);
    let is_own = |change: &Change| {
        // An `overrides` is in the patch whole, so a key that left it is not to be found there.
        let path = change.path.split(|key| key == "overrides").next().unwrap_or_default();
        path.iter().try_fold(&patch, Value::get).is_some()
    };
    let mut listed = Vec::new();
    for table in Tables::FIELDS.iter().filter(|table| table.key != "about") {
        for mut change in changes(&base.json()[table.key], &variant.json()[table.key]) {
            change.path.insert(0, table.key.to_owned());
            listed.extend(Some(change).filter(is_own));
        }
    }
    listed
}
