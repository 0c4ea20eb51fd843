//! From a link, a paste or a file to the screen that it leads to. Call these while the app is free.

use crate::app::App;
use crate::replay::Recording;
use crate::share::{Address, read_pasted};
use crate::tuning::{Faults, text};
use crate::web::{fetch, with_app};
use serde_json::Value;
use wasm_bindgen_futures::spawn_local;

pub async fn open_address(fragment: String) {
    match Address::read(&fragment) {
        // Going back from a link to the plain page leaves the link's rules too.
        Ok(address) if address == Address::default() => _ = with_app(App::leave_link),
        address => follow(address, fragment).await,
    }
}

pub fn open_pasted(bytes: &[u8]) {
    if with_app(|app| app.open_known_file(bytes)) == Some(true) {
        return;
    }
    let typed = text::check_file_size(bytes).and_then(|()| text::decode(bytes)).unwrap_or_default();
    spawn_local(follow(read_pasted(bytes), typed));
}

/// `typed` is shown in the open box if it cannot be followed. Of several that overlap, the latest wins.
async fn follow(address: Result<Address, Faults>, typed: String) {
    let turn = with_app(|app| {
        app.sharing.is_opening = true;
        app.sharing.openings = app.sharing.openings.wrapping_add(1);
        app.sharing.openings
    });
    let patch = fetch::patch_of(address.as_ref().ok().and_then(|address| address.variant.as_ref())).await;
    with_app(|app| {
        if turn == Some(app.sharing.openings) {
            app.sharing.is_opening = false;
            if let Err(faults) = address.and_then(|address| enter(app, &address, &patch?)) {
                app.refuse_opening(&typed, faults);
            }
            app.refresh();
        }
    });
}

fn enter(app: &mut App, address: &Address, patch: &Value) -> Result<(), Faults> {
    if let Some(code) = &address.invitation {
        return app.follow_invitation(code).map(|()| (app.sharing.typed, app.sharing.faults) = Default::default());
    }
    let fragment = match (&address.replay, &address.position) {
        (Some(code), _) => app.open_viewer(Recording::open(code)?).map(|()| format!("r={code}"))?,
        (_, Some(code)) => app.open_position(code).map(|()| format!("p={code}"))?,
        _ if let Some(code) = &address.fumen => app.open_fumen(code).map(|()| code.clone())?,
        _ => return enter_variant(app, address, patch),
    };
    app.sharing.followed = Some((app.screen(), fragment));
    (app.sharing.typed, app.sharing.faults) = Default::default();
    Ok(())
}

fn enter_variant(app: &mut App, address: &Address, patch: &Value) -> Result<(), Faults> {
    let variant = address.variant.as_ref().map(|source| app.site.base_for(source).patched(patch));
    app.follow_link(address, variant.transpose()?);
    Ok(())
}
