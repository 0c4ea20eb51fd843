use crystal_cascade::internals::app::{App, MemoryShelf, Shelf, Site};
use crystal_cascade::internals::scenario::Scenario;
use crystal_cascade::internals::tuning::{Document, files};
use serde_json::Value;

pub fn document(patch: &Value) -> Document {
    if patch.is_null() { Document::stock() } else { Document::stock().patched(patch).unwrap() }
}

/// The result of a scenario, as `cascade simulate` prints it.
pub fn play(scenario: Value) -> Value {
    Scenario::read(&scenario, &document(&scenario["variant"])).unwrap().run().unwrap()
}

pub fn ticks_of(result: &Value, kind: &str) -> Vec<i64> {
    let events = result["events"].as_array().unwrap().iter();
    events.filter(|event| event["type"] == kind).map(|event| event["tick"].as_i64().unwrap()).collect()
}

fn lowest(result: &Value, axis: usize) -> i64 {
    result["piece"]["cells"].as_array().unwrap().iter().map(|cell| cell[axis].as_i64().unwrap()).min().unwrap()
}

/// The piece's leftmost column. A T spawns in column 3.
pub fn column(result: &Value) -> i64 {
    lowest(result, 0)
}

/// The piece's lowest row. A T spawns in row 19.
pub fn row(result: &Value) -> i64 {
    lowest(result, 1)
}

/// The app of a player who has these settings stored.
pub fn app_with(settings: &str) -> App {
    let read = |path| std::fs::read(format!("{}/{path}", env!("CARGO_MANIFEST_DIR"))).unwrap();
    let tables: Vec<_> = files::PATHS.iter().map(|path| read(*path)).collect();
    let site = Site::read(&read("www/site.json"), &tables.iter().map(Vec::as_slice).collect::<Vec<_>>()).unwrap();
    let shelf = MemoryShelf::default();
    shelf.set(&format!("crystal-cascade:{}:settings", site.storage_id), Some(settings)).unwrap();
    App::new(site, Box::new(shelf), || 7).unwrap()
}
