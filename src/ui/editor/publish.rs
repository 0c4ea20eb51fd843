//! The page that makes the variant a game of its own.

use super::Form;
use super::pages::card;
use crate::app::remix::{PackingState, PublishingTask};
use crate::app::{App, Request};
use crate::editor::{Path, words};
use crate::publish::{MENU_ENTRIES, Medium, Options};
use crate::ui::widgets::text_box;
use crate::ui::{Event, Message, Node, On, element, text};

/// A field of the page, for one key of `site.json`.
#[derive(Debug)]
struct Setting {
    key: &'static str,
    label: &'static str,
    help: &'static str,
    text: fn(&mut Options) -> &mut String,
}

const SETTINGS: [Setting; 3] = [
    Setting {
        key: "home",
        label: "Home address",
        help: "Where your game will live, such as https://example.org/game/. Share links point there. On itch.io, leave it empty.",
        text: |options| &mut options.home,
    },
    Setting {
        key: "broker",
        label: "Broker",
        help: "For online play: the address of an MQTT broker, such as wss://example.org/mqtt.",
        text: |options| &mut options.broker,
    },
    Setting {
        key: "storageId",
        label: "Storage id",
        help: "Keeps your players' bests apart from other games'. It is made for you; keep it the same in every update.",
        text: |options| &mut options.storage_id,
    },
];

#[derive(Debug)]
enum Publish {
    Type(&'static Setting),
    ToggleEntry(&'static str),
    Remove(Medium),
    Save,
}

impl Message for Publish {
    fn apply(&self, app: &mut App, event: &Event) {
        match *self {
            Publish::Type(setting) => {
                app.change_publishing_options(|options| *(setting.text)(options) = event.value.clone())
            }
            Publish::ToggleEntry(toggled) => app.change_publishing_options(|options| {
                let shown = MENU_ENTRIES.iter().filter(|entry| shows(options, entry) != (**entry == toggled));
                options.menu = Some(shown.map(|entry| (*entry).to_owned()).collect());
            }),
            Publish::Remove(medium) => app.take_media(medium, None),
            Publish::Save => app.publish(),
        }
    }
}

fn shows(options: &Options, entry: &str) -> bool {
    options.menu.as_ref().is_none_or(|shown| shown.iter().any(|shown| shown == entry))
}

impl Form<'_> {
    pub(super) fn publish(&self) -> Vec<Node> {
        let options = self.app.publishing_options();
        let about = ["about.name", "about.author", "about.description"].map(|path| self.field(&Path::of(path), ""));
        let lead = "This saves a zip that holds your variant as a game of its own, under its own name. Upload it to \
                    itch.io as an HTML game, or unpack it on any web host.";
        let entry = |entry: &&'static str| {
            let name = if *entry == "gallery" { "more games" } else { entry };
            let toggle = text("button.chip", &words::spell_out(name)).label(&format!("Show {name} in the menu"));
            toggle.pressed(shows(&options, entry)).on(On::Click, Publish::ToggleEntry(entry))
        };
        vec![
            card("Publish your game").child(text("p.help", lead)).child(self.saving()).children(about),
            card("Its menu")
                .child(text("p.help", "The modes and the settings always show. Choose what else does."))
                .child(element("div.chips").children(MENU_ENTRIES.iter().map(entry))),
            card("Your own pictures and music")
                .child(text("p.help", "These go into the zip, never into a link. Choose them again after a reload."))
                .children(Medium::ALL.map(|medium| self.medium(medium))),
            card("Where it will live").children(SETTINGS.iter().map(|setting| setting_row(setting, options.clone()))),
        ]
    }

    fn saving(&self) -> Node {
        let (obstacle, progress) = (self.app.publishing_obstacle(), &self.remix.publishing.packing);
        let status = match (obstacle, progress) {
            (Some(obstacle), _) => text("p.help", obstacle),
            (_, PackingState::Idle) => text("p", ""),
            (_, PackingState::Packing) => text("p", "Packing…"),
            (_, PackingState::Saved(name)) => {
                text("p", &format!("{name} is in your downloads. Its cover.png is for the store page."))
            }
            (_, PackingState::Failed(reason)) => text("p.fault", reason),
        };
        let save = text("button.chip.lit", "Save the zip").on(On::Click, Publish::Save);
        element("div.chips")
            .child(save.enabled(obstacle.is_none() && *progress != PackingState::Packing))
            .child(element("div").attribute("role", "status").child(status))
    }

    fn medium(&self, medium: Medium) -> Node {
        let (key, file) = (medium.key(), self.app.media(medium));
        let facts = file.map_or_else(|| medium.expectation(), |file| file.name.clone());
        let choose =
            text("button.chip", if file.is_some() { "Replace" } else { "Choose" }).label(&format!("Choose the {key}"));
        let remove =
            text("button.chip", "Remove").label(&format!("Remove the {key}")).on(On::Click, Publish::Remove(medium));
        let refusal = self.remix.publishing.refusal.iter().filter(|refusal| refusal.0 == medium);
        let about = element("div")
            .child(text("b", &words::spell_out(key)))
            .child(text(if file.is_some() { "p" } else { "p.help" }, &facts));
        element("div.line")
            .child(about.child(
                element("div").attribute("role", "alert").children(refusal.map(|refusal| text("p.fault", &refusal.1))),
            ))
            .child(choose.on(On::Click, Request::Publishing(PublishingTask::Pick(medium))))
            .maybe(file.map(|_| remove))
    }
}

fn setting_row(setting: &'static Setting, mut options: Options) -> Node {
    let (id, fault) =
        (format!("publish-{}", setting.key), options.check().0.into_iter().find(|fault| fault.path == setting.key));
    let field = text_box("input.words", (setting.text)(&mut options)).attribute("id", &id).attribute("maxlength", 2000);
    let field = field.label(setting.label).state("aria-invalid", fault.is_some()).on(On::Input, Publish::Type(setting));
    element("div.setting")
        .child(element("div.name").child(text("label", setting.label).attribute("for", id)))
        .child(element("div.control").child(field))
        .child(element("div.notes").child(text("p.help", setting.help)))
        .child(element("div.faults").maybe(fault.map(|fault| text("p.fault", &fault.message))))
}
