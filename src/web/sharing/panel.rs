//! The share screen, for a code of any kind.

use crate::app::App;
use crate::app::sharing::Offer;
use crate::share::variant::code_of;
use crate::tuning::Document;
use crate::web::browser::{by_id, call, get, is_framed, navigator, set, when_settled, window};
use crate::web::dom::{Node, element, first_time, text};
use crate::web::widgets::{button, page, primary, scroller};
use crate::web::{files, focus, later, with_app};
use js_sys::Object;
use wasm_bindgen::JsValue;

const FIELD: &str = "shared-text";
const NO_ADDRESS: &str = "This copy of the game runs inside another page and has no address that a link could point \
                          to. Send this code instead: it goes in the OPEN box of any copy.";
const TOO_LONG: &str = "This is too long for many chat programs. Save it as a file, which the OPEN box takes too.";

/// Opens the share screen. `title` names what the code holds.
pub fn share(app: &mut App, title: &str, code: &str) {
    // A store's frame has an address that changes with each upload.
    let page = window().location().href().ok().filter(|_| !is_framed());
    app.offer(title, code, page.as_deref());
}

pub fn share_variant(app: &mut App, variant: &Document) {
    let name = variant.about().name;
    share(app, if name.is_empty() { "A remix" } else { &name }, &code_of(variant));
}

pub fn share_panel(app: &App) -> Node {
    let panel = page("SHARE").class("share");
    let Some(offer) = &app.sharing.offer else { return panel };
    let field = element("textarea.code")
        .attribute("id", FIELD)
        .attribute("value", &offer.text)
        .attribute("rows", "4")
        .flag("readonly", true)
        .on("click", |_, _| select_text())
        .after_draw(|_, field| {
            if first_time(field) {
                call(field, "setSelectionRange", &[&0.into(), &1e9.into()]).ok();
            }
        });
    let label = format!("{}, {} characters", if offer.is_link { "The link" } else { "The code" }, offer.text.len());
    let words = element("div")
        .child(text("h2", &offer.title))
        .child(element("label.field").child(text("span.soft", &label)).child(field))
        .maybe((!offer.is_link).then(|| text("p.soft", NO_ADDRESS)))
        .maybe((!offer.fits_a_chat()).then(|| text("p.soft", TOO_LONG)));
    let can_send = get(&navigator(), "share").is_function();
    let actions = element("div.actions")
        .child(primary(button(if offer.is_link { "COPY LINK" } else { "COPY CODE" }, copy)))
        .maybe(can_send.then(|| button("SEND…", send)))
        .child(button("SAVE AS A FILE", save));
    panel
        .child(scroller("What to share").child(element("div.offer").child(words).maybe(qr_code(offer))))
        .child(text("p.outcome", offer.outcome).attribute("role", "status"))
        .child(actions)
}

fn qr_code(offer: &Offer) -> Option<Node> {
    let (width, path) = offer.pattern.as_ref()?;
    let picture = element("svg.qr").attribute("viewBox", &format!("0 0 {width} {width}")).attribute("role", "img");
    Some(picture.label("QR code of the link").child(element("path").attribute("d", path)))
}

fn select_text() {
    later(Box::new(|| {
        if let Some(field) = by_id(FIELD) {
            focus::give(&field);
            call(&field, "select", &[]).ok();
        }
    }));
}

/// Nothing is claimed until the browser has said that it worked.
fn report(attempt: Result<JsValue, JsValue>, success: &'static str) {
    let settle = move |outcome: Result<JsValue, JsValue>| {
        let message = match outcome {
            Ok(_) => success,
            Err(error) if get(&error, "name") == "AbortError" => "",
            Err(_) => {
                select_text();
                "The browser did not allow that. The text is selected: copy it with Ctrl+C, ⌘C or a long press."
            }
        };
        with_app(|app| {
            if let Some(offer) = &mut app.sharing.offer {
                offer.outcome = message;
            }
            app.refresh();
        });
    };
    later(Box::new(move || when_settled(attempt, Box::new(settle))));
}

fn copy(app: &mut App) {
    let Some(offer) = &app.sharing.offer else { return };
    let clipboard = get(&navigator(), "clipboard");
    report(call(&clipboard, "writeText", &[&offer.text.as_str().into()]), "Copied.");
}

fn send(app: &mut App) {
    let Some(offer) = &app.sharing.offer else { return };
    let data = Object::new();
    set(&data, "title", &offer.title.as_str().into());
    set(&data, if offer.is_link { "url" } else { "text" }, &offer.text.as_str().into());
    report(call(&navigator(), "share", &[&data]), "");
}

fn save(app: &mut App) {
    if let Some(offer) = &app.sharing.offer {
        files::download(&offer.file_name(), &offer.text);
    }
}
