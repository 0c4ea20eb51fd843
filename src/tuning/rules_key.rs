//! The name of a mode's rules, under which its bests are kept.

use super::difference::{patch_between, play_only};
use super::schema::Kind;
use super::tables::Tables;
use super::{Document, entries_of};
use crate::encoding::crc32;
use crate::model::slicing::{at_once, give_way};
use serde_json::Value;
use std::cell::{OnceCell, RefCell};
use std::collections::BTreeMap;

/// Objects of any keys, all the way down.
static UNTYPED: Kind = Kind::Steps { item: &UNTYPED, by: "" };

/// What a document remembers of this work, which goes through all of its tables once for each stage.
#[derive(Default)]
pub(super) struct KnownKeys {
    in_play: OnceCell<InPlay>,
    by_mode: RefCell<BTreeMap<String, String>>,
}

/// All of a document that changes play. The modes that have no overrides share it.
struct InPlay {
    tables: Value,
    /// How each stage differs from `tables`.
    stages: Vec<(String, Value)>,
}

impl InPlay {
    async fn of(document: &Document) -> InPlay {
        let in_play = |document: &Document| play_only(&Tables::KIND, document.json(), &document.pace());
        let (tables, mut stages) = (in_play(document), Vec::new());
        for (key, _) in entries_of(&document.json()["stages"]).filter(|stage| stage.1["overrides"].is_object()) {
            give_way().await;
            let change = patch_between(&UNTYPED, &tables, &in_play(&document.for_stage(key)));
            stages.extend(change.map(|change| (key.clone(), change)));
        }
        InPlay { tables, stages }
    }

    fn of_mode(&self, mode: &str) -> Value {
        let mut tables = with_one_mode(&self.tables, mode);
        for (key, change) in &self.stages {
            let change = with_one_mode(change, mode);
            if entries_of(&change).next().is_some() {
                tables["stages"][key]["overrides"] = change;
            }
        }
        tables
    }
}

/// `modes` then holds that mode's own keys. It is left out where these tables say nothing of the mode.
fn with_one_mode(tables: &Value, mode: &str) -> Value {
    let narrowed = entries_of(tables).filter_map(|(key, table)| {
        let table = if key == "modes" { table.get(mode)? } else { table };
        Some((key.clone(), table.clone()))
    });
    Value::Object(narrowed.collect())
}

impl Document {
    /// Names how a mode differs in play from the stock tables: empty where it does not, else a hash. Bests are kept
    /// under it, so its method can never change.
    pub fn rules_key(&self, mode: &str) -> String {
        at_once(self.rules_key_in_slices(mode))
    }

    pub async fn rules_key_in_slices(&self, mode: &str) -> String {
        if let Some(key) = self.known_keys.by_mode.borrow().get(mode) {
            return key.clone();
        }
        let own = self.for_mode(mode).unwrap_or_else(|_| self.clone()).in_play().await.of_mode(mode);
        let difference = patch_between(&UNTYPED, &Document::stock().in_play().await.of_mode(mode), &own);
        let hash = |text: String| format!("{:08x}{:x}", crc32(&[text.as_bytes()]), text.len());
        let key = difference.map(|difference| hash(difference.to_string())).unwrap_or_default();
        self.known_keys.by_mode.borrow_mut().insert(mode.to_owned(), key.clone());
        key
    }

    async fn in_play(&self) -> &InPlay {
        if let Some(known) = self.known_keys.in_play.get() {
            return known;
        }
        let in_play = InPlay::of(self).await;
        self.known_keys.in_play.get_or_init(|| in_play)
    }
}
