//! Carries out what the app asks of the browser.

use super::browser::{by_id, disregard, document, is_framed, navigator, to_js, window};
use super::canvas::draw_card;
use super::{canvas, editor, fetch, files, focus, later, opening, with_app};
use crate::app::sharing::SharingOutcome;
use crate::app::{App, Browser, Request};
use js_sys::{Date, Reflect};
use serde_json::json;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{DomException, Element, HtmlDocument, HtmlElement, HtmlInputElement, HtmlTextAreaElement, ShareData};

pub fn describe_browser() -> Browser {
    Browser {
        requests: Vec::new(),
        can_go_fullscreen: canvas::can_go_fullscreen(),
        can_send: navigator_has("share"),
        forgets_storage: is_in_foreign_frame() && is_webkit(),
        address: window().location().href().ok().filter(|_| !is_framed()),
        date_text,
    }
}

fn is_in_foreign_frame() -> bool {
    window().top().ok().flatten().is_some_and(|top| top.location().href().is_err())
}

/// Every browser on an iPhone is, too.
fn is_webkit() -> bool {
    let agent = navigator().user_agent().unwrap_or_default();
    agent.contains("AppleWebKit") && !agent.contains("Chrome/")
}

fn navigator_has(name: &str) -> bool {
    Reflect::has(&navigator(), &name.into()) == Ok(true)
}

fn date_text(date: u64) -> String {
    let options = to_js(&json!({"dateStyle": "medium", "timeStyle": "short"}));
    let language = navigator().language().unwrap_or_else(|| "en".to_owned());
    Date::new(&JsValue::from(date as f64)).to_locale_string(&language, &options).into()
}

/// Each waits until the app is free, since it may fire events or reply at once.
pub fn take_from(app: &mut App) {
    for request in std::mem::take(&mut app.browser.requests) {
        later(Box::new(|| carry_out(request)));
    }
}

fn carry_out(request: Request) {
    match request {
        Request::Copy(text) => copy(text),
        Request::Send { title, text, is_link } => send(&title, &text, is_link),
        Request::SaveFile { name, text } => files::download(&name, text.as_bytes()),
        Request::SaveCard { name, card } => {
            answer(|app| match draw_card(app, &card).and_then(|it| it.to_data_url().ok()) {
                Some(address) => files::download_from(&name, &address),
                None => app.notify("This browser did not allow the picture to be made."),
            })
        }
        Request::KeepStorage => keep_storage(),
        Request::PickFile { max_bytes, reply } => {
            files::pick(move |file| {
                spawn_local(async move {
                    let content = files::read(&file, max_bytes).await;
                    answer(|app| reply(app, content));
                });
            });
        }
        Request::FetchVariant { id, reply } => spawn_local(async move {
            let patch = fetch::variant(id).await;
            answer(|app| reply(app, id, patch));
        }),
        Request::Open(bytes) => opening::open_pasted(&bytes),
        Request::Publishing(task) => editor::publishing::carry_out(task),
        Request::ToggleFullscreen => canvas::toggle_fullscreen(),
        Request::Focus(id) => by_id(&id).iter().for_each(focus::give),
        Request::FocusFirst => focus::give_to_first(),
        Request::Blur => _ = focus::focused().and_then(|control| control.dyn_ref().map(HtmlElement::blur)),
        Request::SelectText(id) => by_id(id).iter().for_each(select_text),
    }
}

fn select_text(field: &Element) {
    focus::give(field);
    if let Some(line) = field.dyn_ref::<HtmlInputElement>() {
        line.select();
    } else if let Some(area) = field.dyn_ref::<HtmlTextAreaElement>() {
        area.select();
    }
}

/// A frame is always refused, and a refusal changes nothing.
fn keep_storage() {
    if !is_framed() && navigator_has("storage") {
        disregard(navigator().storage().persist());
    }
}

fn answer(reply: impl FnOnce(&mut App)) {
    with_app(|app| {
        reply(app);
        app.refresh();
    });
}

fn copy(text: String) {
    // A page that is not served securely has no clipboard.
    let attempt = navigator_has("clipboard").then(|| navigator().clipboard().write_text(&text));
    spawn_local(async move {
        let is_written = match attempt {
            Some(attempt) => JsFuture::from(attempt).await.is_ok(),
            None => false,
        };
        let is_copied = is_written || copy_by_command(&text).unwrap_or(false);
        answer(|app| app.report_sharing(if is_copied { SharingOutcome::Copied } else { SharingOutcome::Refused }));
    });
}

/// A frame from another site is refused the clipboard, but may copy a selection just after a click.
fn copy_by_command(text: &str) -> Result<bool, JsValue> {
    let (field, focused) = (document().create_element("textarea")?, focus::focused());
    let field: HtmlTextAreaElement = field.unchecked_into();
    field.set_class_name("unseen");
    field.set_read_only(true);
    field.set_value(text);
    document().body().ok_or(JsValue::NULL)?.append_child(&field)?;
    field.select();
    let outcome = document().unchecked_into::<HtmlDocument>().exec_command("copy");
    field.remove();
    focused.iter().for_each(focus::give);
    outcome
}

fn send(title: &str, text: &str, is_link: bool) {
    let data = ShareData::new();
    data.set_title(title);
    if is_link {
        data.set_url(text)
    } else {
        data.set_text(text)
    }
    let attempt = JsFuture::from(navigator().share_with_data(&data));
    spawn_local(async move {
        let was_cancelled =
            |error: &JsValue| error.dyn_ref::<DomException>().is_some_and(|error| error.name() == "AbortError");
        let is_refused = attempt.await.is_err_and(|error| !was_cancelled(&error));
        answer(|app| app.report_sharing(if is_refused { SharingOutcome::Refused } else { SharingOutcome::Closed }));
    });
}
