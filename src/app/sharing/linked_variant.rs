//! A link's variant, with all that its page and the menu need. For the largest, that takes many frames to work out.

use crate::app::ModeEntry;
use crate::model::slicing::give_way;
use crate::share::variant::code_of;
use crate::share::{VariantSource, summary};
use crate::tuning::{Change, Document};

pub struct LinkedVariant {
    pub(super) document: Document,
    pub(super) modes: Vec<ModeEntry>,
    /// How it differs from the site's defaults.
    pub(super) changes: Vec<Change>,
    /// What stands for it in an address: its id or its code.
    pub(super) word: String,
}

impl LinkedVariant {
    pub async fn prepare_in_slices(document: Document, source: &VariantSource, defaults: &Document) -> LinkedVariant {
        let modes = ModeEntry::all_in_slices(&document).await;
        let changes = summary::own_changes(defaults, &document);
        give_way().await;
        let word = if let VariantSource::BuiltIn(id) = source { (*id).to_owned() } else { code_of(&document) };
        give_way().await;
        LinkedVariant { document, modes, changes, word }
    }
}
