use crate::apps::{App, MemoryStorage, StorageBackend, app_on};
use crate::scenarios::cells;
pub use crate::scenarios::{document, lowest_row, simulate, ticks};
use serde_json::Value;

/// The piece's leftmost column. A T spawns in column 3, with its lowest crystals in row 19.
pub fn column(result: &Value) -> i64 {
    cells(result)[0].0
}

/// The app of a player who has these settings stored.
pub fn app_with(settings: &str) -> App {
    let storage = MemoryStorage::default();
    storage.set("crystal-cascade::settings", Some(settings)).unwrap();
    app_on(storage)
}
