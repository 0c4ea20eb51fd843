//! From a link, a paste or a file to the screen that it leads to. Call these while the app is free.

use crate::app::practice::LinkedPosition;
use crate::app::sharing::LinkedVariant;
use crate::app::{App, Site};
use crate::model::slicing::run_slice;
use crate::replay::Recording;
use crate::share::{Address, read_pasted};
use crate::tuning::{Faults, text};
use crate::web::{browser, fetch, with_app};
use serde_json::Value;
use std::pin::pin;
use std::task::Poll;
use wasm_bindgen_futures::spawn_local;

/// Ordinary links open within this time, and so in one go.
const LONGEST_BLOCK_MILLISECONDS: f64 = 30.0;

pub async fn open_address(fragment: String) {
    let began_at = browser::now();
    match Address::read(&fragment) {
        // Going back from a link to the plain page leaves the link's rules too.
        Ok(address) if address == Address::default() => _ = with_app(App::leave_link),
        address => follow(address, fragment, began_at).await,
    }
}

pub fn open_pasted(bytes: &[u8]) {
    if with_app(|app| app.open_known_file(bytes)) == Some(true) {
        return;
    }
    let began_at = browser::now();
    let typed = text::check_file_size(bytes).and_then(|()| text::decode(bytes)).unwrap_or_default();
    spawn_local(follow(read_pasted(bytes), typed, began_at));
}

/// `typed` is shown in the open box if it cannot be followed. Of several that overlap, the latest wins.
async fn follow(address: Result<Address, Faults>, typed: String, began_at: f64) {
    let turn = with_app(|app| {
        app.sharing.is_opening = true;
        app.sharing.openings = app.sharing.openings.wrapping_add(1);
        app.sharing.openings
    });
    let Some(site) = with_app(|app| app.site.clone()) else { return };
    let content = match &address {
        Ok(address) => match fetch::patch_of(address.variant.as_ref()).await {
            Ok(patch) => between_frames(began_at, read_in_slices(address, &patch, &site)).await,
            Err(faults) => Err(faults),
        },
        Err(faults) => Err(faults.clone()),
    };
    with_app(|app| {
        if turn == Some(app.sharing.openings) {
            app.sharing.is_opening = false;
            if let Err(faults) = content.and_then(|content| enter(app, content)) {
                app.refuse_opening(&typed, faults);
            }
            app.refresh();
        }
    });
}

/// What an address leads to. A code stays with it, for the address bar.
enum Content<'a> {
    Invitation(&'a str),
    Replay(&'a str, Recording),
    Position(&'a str, LinkedPosition),
    Fumen(&'a str),
    Menu(&'a Address, Option<LinkedVariant>),
}

/// `patch` is that of the address's variant.
async fn read_in_slices<'a>(address: &'a Address, patch: &Value, site: &Site) -> Result<Content<'a>, Faults> {
    Ok(if let Some(code) = &address.invitation {
        Content::Invitation(code)
    } else if let Some(code) = &address.replay {
        Content::Replay(code, Recording::open_in_slices(code).await?)
    } else if let Some(code) = &address.position {
        Content::Position(code, LinkedPosition::read_in_slices(code).await?)
    } else if let Some(code) = &address.fumen {
        Content::Fumen(code)
    } else if let Some(source) = &address.variant {
        let document = site.base_for(source).patched_in_slices(patch).await?;
        Content::Menu(address, Some(LinkedVariant::prepare_in_slices(document, source, &site.defaults).await))
    } else {
        Content::Menu(address, None)
    })
}

/// Runs work that comes in slices, and lets the page draw and answer keys whenever it has been held up for long.
async fn between_frames<Work: Future>(mut held_up_since: f64, work: Work) -> Work::Output {
    let mut work = pin!(work);
    loop {
        if browser::now() - held_up_since >= LONGEST_BLOCK_MILLISECONDS {
            // A hidden tab has no frames to wait for.
            browser::sleep(0).await;
            held_up_since = browser::now();
        }
        if let Poll::Ready(outcome) = run_slice(work.as_mut()) {
            return outcome;
        }
    }
}

fn enter(app: &mut App, content: Content) -> Result<(), Faults> {
    let fragment = match content {
        Content::Invitation(code) => app.follow_invitation(code).map(|()| None)?,
        Content::Replay(code, recording) => app.open_viewer(recording).map(|()| Some(format!("r={code}")))?,
        Content::Position(code, position) => {
            app.open_position(position);
            Some(format!("p={code}"))
        }
        Content::Fumen(code) => app.open_fumen(code).map(|()| Some(code.to_owned()))?,
        Content::Menu(address, variant) => {
            app.follow_link(address, variant);
            None
        }
    };
    if let Some(fragment) = fragment {
        app.sharing.followed = Some((app.screen(), fragment));
    }
    (app.sharing.typed, app.sharing.faults) = Default::default();
    Ok(())
}
