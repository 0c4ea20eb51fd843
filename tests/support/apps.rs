//! An app with its storage in memory, driven as the page drives it.
// Each test binary uses its own part of this.
#![allow(dead_code, unused_imports)]

use crystal_cascade::internals::app::practice::LinkedPosition;
use crystal_cascade::internals::app::sharing::LinkedVariant;
pub use crystal_cascade::internals::app::{App, MemoryStorage, Screen, Site, StorageBackend};
pub use crystal_cascade::internals::model::Action;
use crystal_cascade::internals::model::slicing::at_once;
use crystal_cascade::internals::share::{Address, VariantSource};
use crystal_cascade::internals::tuning::{Document, Faults};
pub use serde_json::{Value, json};

pub fn app_on(storage: impl StorageBackend + 'static) -> App {
    let site = Site::new(Default::default(), Document::stock());
    App::new(site, Box::new(storage), || 7).unwrap()
}

pub fn new_app() -> App {
    app_on(MemoryStorage::default())
}

pub fn wait(app: &mut App, milliseconds: f64) {
    app.advance(app.now + milliseconds);
}

/// What `crystalCascade.start` does with a patch or no variant.
pub fn begin(app: &mut App, fields: Value) -> Result<(), Faults> {
    let patch = &fields["variant"];
    app.start_from_json(&fields, patch.is_object().then(|| VariantSource::Patch(patch.clone())).as_ref(), patch)
}

/// Starts a game and waits out its countdown.
pub fn start(app: &mut App, fields: Value) {
    begin(app, fields).unwrap();
    wait(app, app.countdown_for(app.rules_in_force()));
}

/// Follows the link of a variant that has been checked. `rest` is what comes after its code.
pub fn follow_link(app: &mut App, rest: &Address, variant: Document) {
    let source = VariantSource::Code(variant.patch_from(&Document::stock()));
    let linked = at_once(LinkedVariant::prepare_in_slices(variant, &source, &app.site.defaults));
    app.follow_link(rest, Some(linked));
}

pub fn open_position(app: &mut App, code: &str) -> Result<(), Faults> {
    at_once(LinkedPosition::read_in_slices(code)).map(|position| app.open_position(position))
}

pub fn tap(app: &mut App, action: Action) {
    app.press(action, true, app.now);
    app.press(action, false, app.now);
}

pub fn drop_until_results(app: &mut App) {
    while app.screen() != Screen::Results {
        tap(app, Action::HardDrop);
        wait(app, 500.0);
    }
}
