//! `localStorage`, where even reaching it can throw.

use super::browser::window;
use crate::app::{Refused, StorageBackend};
use web_sys::Storage;

pub struct LocalStorage;

fn storage() -> Result<Storage, Refused> {
    window().local_storage().ok().flatten().ok_or(Refused)
}

impl StorageBackend for LocalStorage {
    fn get(&self, key: &str) -> Result<Option<String>, Refused> {
        storage()?.get_item(key).or(Err(Refused))
    }

    fn set(&self, key: &str, text: Option<&str>) -> Result<(), Refused> {
        let storage = storage()?;
        text.map_or_else(|| storage.remove_item(key), |text| storage.set_item(key, text)).or(Err(Refused))
    }

    fn keys(&self) -> Result<Vec<String>, Refused> {
        let storage = storage()?;
        Ok((0..storage.length().or(Err(Refused))?).filter_map(|index| storage.key(index).ok().flatten()).collect())
    }
}
