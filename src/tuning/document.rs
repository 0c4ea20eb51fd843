//! The whole set of tables as checked JSON, and the patches that lead from one set to another.

use super::derive::{CENTRES, derive};
use super::difference::patch_between;
use super::fault::Trail;
use super::notes::check_notation;
use super::reactions::check_reactions;
use super::relations::{check_references, check_relations};
use super::rules_key::KnownKeys;
use super::stages::check_stages;
use super::tables::{About, MAX_MODES, Mode, Tables};
use super::unknown_keys::check_removals;
use super::upgrade::keep_released_audio;
use super::{Faults, Pace, Read, Rules, check_table, empty_object, entries_of, files, shorten, stock, text};
use crate::model::slicing::{at_once, give_way};
use serde_json::{Value, json};
use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

/// Merges as RFC 7386 does, except that the `overrides` of a mode or a stage is copied whole: its nulls are meant for later.
pub fn merge(document: &mut Value, patch: &Value) {
    json_patch::merge(document, patch);
    for table in ["modes", "stages"] {
        for (key, entry) in entries_of(&patch[table]).filter(|entry| entry.1["overrides"].is_object()) {
            document[table][key]["overrides"] = entry["overrides"].clone();
        }
    }
}

/// What a patch makes of `base`, completed like a document but with any faults left in.
pub fn unchecked(base: &Value, patch: &Value) -> Value {
    let mut merged = base.clone();
    merge(&mut merged, patch);
    derive(base, patch, &mut merged);
    let pace = Pace::of(&merged);
    check_table(&Tables::KIND, &mut merged, &pace);
    merged
}

/// Tables that passed every check, with defaults and derived values filled in. Cheap to clone.
#[derive(Clone)]
pub struct Document {
    json: Rc<Value>,
    known_patch: Rc<OnceCell<Value>>,
    pub(super) known_keys: Rc<KnownKeys>,
}

impl PartialEq for Document {
    fn eq(&self, other: &Document) -> bool {
        self.json == other.json
    }
}

/// Shows only what differs from the stock tables; the whole would fill many screens.
impl std::fmt::Debug for Document {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(out, "{}", self.patch_from_stock())
    }
}

thread_local!(static STOCK: RefCell<Document> = RefCell::new({
    // Edited files can lack a sound that the frozen rules name.
    let built_in = files::built_in_tables();
    Document::of_whole(stock::in_look_of(&built_in)).unwrap_or_else(|| Document::new(stock::in_released_look(&built_in)))
}));

impl Document {
    fn new(json: Value) -> Document {
        Document { json: Rc::new(json), known_patch: Rc::default(), known_keys: Rc::default() }
    }

    /// The tables that links and replays are differences from: the frozen rules in the present look.
    pub fn stock() -> Document {
        STOCK.with_borrow(Document::clone)
    }

    /// Makes the look of a site's own `tuning/` the present one, so that no link carries it.
    pub fn adopt_look(&self) {
        if let Some(stock) = Document::of_whole(stock::in_look_of(&self.json)) {
            STOCK.set(stock);
        }
    }

    fn of_whole(tables: Value) -> Option<Document> {
        let (document, faults) = Document::new(tables).layered(&json!({}));
        faults.0.is_empty().then_some(document)
    }

    pub fn json(&self) -> &Value {
        &self.json
    }

    pub fn pace(&self) -> Pace {
        Pace::of(&self.json)
    }

    pub fn about(&self) -> About {
        About::read(&self.json["about"], &self.pace())
    }

    /// Lays a variant over these tables, or reports all that is wrong with it.
    pub fn patched(&self, patch: &Value) -> Result<Document, Faults> {
        at_once(self.patched_in_slices(patch))
    }

    pub async fn patched_in_slices(&self, patch: &Value) -> Result<Document, Faults> {
        text::check_limits(patch)?;
        if !patch.is_object() {
            let faults = Faults::refusal("", patch, "a JSON object such as {\"wellLayout\": {\"columns\": 6}}");
            return Err(Faults::one("", &format!("The variant {faults}")));
        }
        let checked = self.checked_with(patch).await;
        if checked.is_err()
            && let Some(base) = keep_released_audio(&self.json, patch)
        {
            return Document::new(base).checked_with(patch).await.or(checked);
        }
        checked
    }

    async fn checked_with(&self, patch: &Value) -> Result<Document, Faults> {
        let (document, own) = self.layered(patch);
        let mut faults = own.clone();
        let mut sets = vec![(String::new(), document.clone())];
        let modes = document.json["modes"].as_object().filter(|modes| modes.len() <= MAX_MODES);
        for (key, mode) in modes.into_iter().flatten().filter(|mode| mode.1["overrides"].is_object()) {
            give_way().await;
            let (layered, mut within) = document.layered(&mode["overrides"]);
            // A fault of the variant shows again under each mode, where it is no news.
            within.0.retain(|fault| !own.0.iter().any(|known| known.path == fault.path));
            if layered.json["modes"][key].is_null() {
                within.add("modes", "removes the mode itself");
            }
            let path = format!("modes.{}.overrides", shorten(key));
            faults.add_within(&path, within);
            if entries_of(&layered.json["stages"]).next().is_some() {
                sets.push((path, layered));
            }
        }
        // A fault of the tables would show again in every stage.
        if faults.0.is_empty() {
            check_stages(&document, &sets, &mut faults).await;
        }
        faults.into_result().map(|()| document)
    }

    fn merged(&self, patch: &Value) -> Value {
        let mut merged = (*self.json).clone();
        merge(&mut merged, patch);
        derive(&self.json, patch, &mut merged);
        merged
    }

    /// With defaults and derived values filled in, and the faults that each value has by itself.
    fn completed(&self, patch: &Value) -> (Document, Faults) {
        let mut merged = self.merged(patch);
        let pace = Pace::of(&merged);
        let faults = check_table(&Tables::KIND, &mut merged, &pace);
        if let Some(tables) = merged.as_object_mut() {
            // Neither a note to a text editor nor an empty `about` should lengthen a link.
            tables.retain(|key, table| key != "$schema" && (key != "about" || *table != empty_object()));
        }
        (Document::new(merged), faults)
    }

    /// With all of its faults. The document may leave this layer only where there are none.
    pub(super) fn layered(&self, patch: &Value) -> (Document, Faults) {
        let (document, mut faults) = self.completed(patch);
        let tables = document.json();
        check_removals(&Tables::KIND, patch, "", &mut faults);
        check_references(&Tables::KIND, tables, tables, Trail::Root, &mut faults);
        check_relations(tables, &mut faults);
        check_reactions(tables, &mut faults);
        check_notation(tables, &mut faults);
        (document, faults)
    }

    /// These tables with the mode's own `overrides` laid over them.
    pub fn for_mode(&self, mode: &str) -> Result<Document, Faults> {
        let overrides = &self.json["modes"][mode]["overrides"];
        let document = if overrides.is_object() { self.completed(overrides).0 } else { self.clone() };
        if document.json["modes"][mode].is_null() {
            let keys: Vec<String> = document.modes().into_iter().map(|mode| mode.0).collect();
            return Err(Faults::refusal("mode", &mode.into(), &format!("one of \"{}\"", keys.join("\", \""))));
        }
        Ok(document)
    }

    /// These tables, which are a mode's, with a stage's `overrides` laid over them.
    pub(super) fn for_stage(&self, stage: &str) -> Document {
        let overrides = &self.json["stages"][stage]["overrides"];
        if overrides.is_object() { self.completed(overrides).0 } else { self.clone() }
    }

    /// The modes with their keys, in the menu's order. There is always one.
    pub fn modes(&self) -> Vec<(String, Mode)> {
        let read = |(key, mode): (&String, &Value)| (key.clone(), Mode::read(mode, &self.pace()));
        let place = |mode: &Mode| mode.order.unwrap_or(f64::INFINITY);
        let mut modes: Vec<(String, Mode)> = entries_of(&self.json["modes"]).map(read).collect();
        modes.sort_by(|first, second| place(&first.1).total_cmp(&place(&second.1)));
        modes
    }

    /// The rules of one mode; of the first in the menu where none is named.
    pub fn rules(&self, mode: Option<&str>) -> Result<Rc<Rules>, Faults> {
        let first = || self.modes().into_iter().next().map(|mode| mode.0).unwrap_or_default();
        let key = mode.map_or_else(first, str::to_owned);
        let document = self.for_mode(&key)?;
        Ok(Rc::new(Rules::new(self.clone(), &document, key)))
    }

    /// What these tables change in the stock ones. It is worked out once, since every link and saved game holds it.
    pub fn patch_from_stock(&self) -> &Value {
        self.known_patch.get_or_init(|| self.patch_from(&Document::stock()))
    }

    /// A short patch that turns `base` into these tables. It leaves out what would be derived anyway.
    pub fn patch_from(&self, base: &Document) -> Value {
        let between = |old: &Value| patch_between(&Tables::KIND, old, &self.json);
        let mut patch = between(&base.json).unwrap_or_else(empty_object);
        if let Some(well) = patch.get_mut("wellLayout").and_then(Value::as_object_mut) {
            well.retain(|key, _| key == "columns" || key == "rows");
            for (table, key) in [("/logic", "spawnPiece"), ("", "previewSlots")] {
                patch.pointer_mut(table).and_then(Value::as_object_mut).map(|table| table.remove(key));
            }
        }
        for (key, kind) in patch.get_mut("pieceKinds").and_then(Value::as_object_mut).into_iter().flatten() {
            let is_new = base.json["pieceKinds"][key].is_null();
            if let Some(kind) = kind.as_object_mut().filter(|kind| kind.contains_key("cells")) {
                kind.retain(|key, _| !(CENTRES.contains(&key.as_str()) && (is_new || key.starts_with("middle"))));
            }
        }
        // Pinning one value can move those derived from it, so they are pinned in the order of their derivation.
        for table in ["/wellLayout/visibleRows", "/wellLayout/cellSize", "/wellLayout", ""] {
            let mut reached = base.merged(&patch);
            check_table(&Tables::KIND, &mut reached, &self.pace());
            let Some(missing) = between(&reached) else { break };
            if let Some(part) = missing.pointer(table) {
                let wrap = |inner: Value, key: &str| json!({key: inner});
                add_to_patch(&mut patch, table.rsplit('/').filter(|key| !key.is_empty()).fold(part.clone(), wrap));
            }
        }
        if let Some(tables) = patch.as_object_mut() {
            tables.retain(|_, table| table.as_object().is_none_or(|table| !table.is_empty()));
        }
        patch
    }
}

/// Joins two patches over the same base, keeping their nulls.
fn add_to_patch(patch: &mut Value, more: Value) {
    match (patch, more) {
        (Value::Object(patch), Value::Object(more)) => {
            for (key, value) in more {
                add_to_patch(patch.entry(key).or_insert(Value::Null), value);
            }
        }
        (patch, more) => *patch = more,
    }
}
