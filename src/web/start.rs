//! From a loaded module to the title screen.

use super::browser::{document, listen, window};
use super::storage::LocalStorage;
use super::{
    address, audio, dom, failure, fetch, host, input, online, page_api, requests, runtime, site_media, with_app,
};
use crate::app::{App, SITE_PATH, Site};
use crate::model::LARGEST_COUNT;
use crate::tuning::{Faults, files};

/// Fetches the tables and runs the game in the page.
pub fn start_game() {
    failure::show_panics();
    wasm_bindgen_futures::spawn_local(async {
        match load_app().await {
            Ok(app) => run(app).await,
            Err(faults) => failure::show(&faults.to_string()),
        }
    });
}

async fn load_app() -> Result<App, Faults> {
    let contents = fetch::files(&[&[SITE_PATH], files::PATHS].concat()).await?;
    let contents: Vec<&[u8]> = contents.iter().map(Vec::as_slice).collect();
    let variant = fetch::files(Site::variant_file(contents[0]).as_deref().as_slice()).await?.concat();
    App::new(Site::read(contents[0], &contents[1..], &variant)?, Box::new(LocalStorage), random_seed)
}

/// Never 0, which is the arcade machines' power-on sequence.
fn random_seed() -> u64 {
    (getrandom::u64().unwrap_or_else(|_| js_sys::Date::now() as u64) & LARGEST_COUNT).max(1)
}

async fn run(mut app: App) {
    app.date = || js_sys::Date::now() as u64;
    app.browser = requests::describe_browser();
    site_media::install(&app.site);
    if let Some(remark) = app.site.remark.clone() {
        app.notify(&remark);
    }
    app.online.network = Some(online::network());
    dom::install();
    input::install();
    audio::install();
    listen(&window(), "blur", |event| {
        // Capturing also hears each button lose focus.
        if event.target() == Some(window().into()) {
            with_app(|app| {
                app.pause();
                // Whichever window has the keyboard next hears the keys come up.
                app.let_go_of_all();
            });
        }
    });
    listen(&document(), "visibilitychange", |_| {
        if document().hidden() {
            with_app(App::pause);
        }
    });
    // The browser keeps that Esc to itself, though the player meant to stop.
    listen(&document(), "fullscreenchange", |_| {
        if document().fullscreen_element().is_none() {
            with_app(App::pause);
        }
    });
    // A page that Back brings out of the browser's cache has missed what other tabs stored meanwhile.
    for kind in ["storage", "pageshow"] {
        listen(&window(), kind, |_| _ = with_app(App::reload_stored_data));
    }
    runtime::run(app);
    online::install();
    address::install().await;
    page_api::install();
    host::install();
}
