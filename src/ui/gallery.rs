//! More games: a card for each built-in variant, in groups.

use super::journey::badge;
use super::widgets::{button, page, scroller};
use super::{Event, Message, Node, Picture, element, text};
use crate::app::App;
use crate::app::gallery::groups::{Difficulty, GROUPS};
use crate::app::gallery::{GalleryEntry, LoadState};

/// The numbers are places in the gallery.
#[derive(Debug)]
pub enum GalleryMessage {
    /// Also fetches again whatever failed to load.
    Open,
    Play(usize),
    ShowModes(usize),
    Remix(usize),
}

impl Message for GalleryMessage {
    fn apply(&self, app: &mut App, _: &Event) {
        match *self {
            GalleryMessage::Open => app.open_gallery(),
            GalleryMessage::Play(index) => {
                app.choose_built_in(index);
                let unsolved = app.modes.iter().find(|entry| !app.is_solved(entry));
                if let Some(key) = unsolved.map(|entry| entry.rules.mode_key.clone()) {
                    app.choose_mode(&key);
                }
                app.play();
            }
            GalleryMessage::ShowModes(index) => app.choose_built_in(index),
            GalleryMessage::Remix(index) => {
                if let Some(LoadState::Ready(entry)) = app.gallery.get(index) {
                    app.remix(entry.variant.clone());
                }
            }
        }
    }
}

pub fn gallery(app: &App) -> Node {
    let mut groups = scroller("Variants");
    for (number, group) in GROUPS.iter().enumerate() {
        let cards = group.games().enumerate().map(|(place, (index, difficulty))| {
            let card = element("article.card");
            match &app.gallery[index] {
                LoadState::Unasked | LoadState::Loading => {
                    card.state("aria-busy", true).child(text("p.soft", "Loading…"))
                }
                LoadState::Failed(fault) => {
                    card.child(text("p.fault", fault)).child(button("TRY AGAIN", GalleryMessage::Open))
                }
                LoadState::Ready(entry) => entry_card(app, index, entry, difficulty, number + place == 0),
            }
        });
        groups.add(element("header.group").child(text("h2", group.title)).child(text("small", group.note)));
        groups.add(element("div.cards").children(cards));
    }
    page("MORE GAMES").class("gallery").child(groups)
}

fn entry_card(app: &App, index: usize, entry: &GalleryEntry, difficulty: Difficulty, is_first: bool) -> Node {
    let tables = &entry.sample.rules().tables;
    let thumbnail = element("canvas").state("aria-hidden", true).picture(Picture::Well(Box::new(entry.sample.clone())));
    let best = match entry.best(app) {
        Some((mode, figure)) => text("p.best", &format!("BEST {figure} "))
            .maybe(badge(app, mode))
            .child(text("small", mode.rules.mode_title())),
        None => text("p.soft", "No best yet."),
    };
    let mut actions = element("div.actions");
    let messages = [GalleryMessage::Play(index), GalleryMessage::ShowModes(index), GalleryMessage::Remix(index)];
    for (label, message) in ["PLAY", "MODES", "REMIX"]
        .into_iter()
        .zip(messages)
        .filter(|(label, _)| *label != "REMIX" || app.site.shows("remix"))
    {
        let name = format!("{label} {}", tables.about.name);
        let choice = button(label, message).class("small").label(&name);
        actions.add(choice.flag("data-first", is_first && label == "PLAY"));
    }
    let words = element("div")
        .child(text("h3", &tables.about.name))
        .child(text("small.difficulty", difficulty.name()).attribute("data-level", difficulty.name()))
        .child(text("p", &tables.about.description));
    element("article.card")
        .attribute("--own-accent", tables.theme.accent.to_text())
        .attribute("--own-glow", tables.theme.glow.to_text())
        .child(thumbnail)
        .child(words.child(best))
        .child(actions)
}
