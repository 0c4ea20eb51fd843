//! The screens' trees and their messages.

use crate::apps::*;
use crate::on_screen::*;
use crystal_cascade::internals::app::Request;
use crystal_cascade::internals::app::sharing::SharingOutcome;
use crystal_cascade::internals::ui::{self, Node, element, kept_places};

/// Siblings written as `tag` or `tag#id`.
fn kept(old: &'static str, new: &'static str) -> Vec<Option<usize>> {
    let node = |word: &'static str| match word.split_once('#') {
        Some((tag, id)) => element(tag).attribute("id", id),
        None => element(word),
    };
    let [old, new]: [Vec<Node>; 2] = [old, new].map(|words| words.split_whitespace().map(node).collect());
    kept_places(&old, &new)
}

#[test]
fn an_element_with_an_id_is_kept_while_siblings_come_and_go() {
    assert_eq!(kept("input#a", "p p input#a"), [None, None, Some(0)]);
    assert_eq!(kept("p li#x li#a p", "li#a p"), [Some(2), Some(3)]);
    assert_eq!(kept("li#a p", "p li#a p"), [None, Some(0), Some(1)]);
}

#[test]
fn another_id_tag_or_type_makes_a_new_element() {
    assert_eq!(kept("canvas#a h1", "canvas#b h2"), [None, None]);
    let field = |kind: &str| [element("input").attribute("type", kind)];
    assert_eq!(kept_places(&field("text"), &field("range")), [None]);
    assert_eq!(kept_places(&field("text"), &field("text")), [Some(0)]);
}

#[test]
fn kept_elements_never_change_their_order() {
    assert_eq!(kept("li#a li#b li#c", "li#b li#a li#c"), [Some(1), None, Some(2)]);
    assert_eq!(kept("p p", "p p p"), [Some(0), Some(1), None]);
}

#[test]
fn a_game_is_played_from_the_title_to_its_replay_by_the_screens_alone() {
    let mut app = new_app();
    click(&mut app, "PRESS ENTER");
    click(&mut app, "Higher start level");
    click(&mut app, "MARATHON");
    wait(&mut app, 3000.0);
    assert_eq!(app.state_json()["level"], 2);
    tap(&mut app, Action::HardDrop);
    click(&mut app, "Pause");
    click(&mut app, "END GAME");
    assert!(words(&app).contains("NEW BEST"));
    click(&mut app, "REPLAY");
    assert_eq!(app.screen(), Screen::Replay);
    click(&mut app, "BACK");
    assert_eq!(app.screen(), Screen::Results);
}

#[test]
fn a_setting_is_changed_through_its_row() {
    let mut app = new_app();
    app.open(Screen::Settings);
    click(&mut app, "SOUND");
    type_into(&mut app, "Music", "0.25");
    type_into(&mut app, "Mute", "on");
    let sound = &app.profile.settings.sound;
    assert_eq!((sound.music, sound.is_muted), (0.25, true));
    assert!(words(&app).contains("25%"));
}

#[test]
fn copying_is_a_request_and_is_claimed_only_once_the_browser_has_answered() {
    let mut app = new_app();
    app.browser.address = Some("http://localhost/game/#old".to_owned());
    app.share("A title", "CODE");
    click(&mut app, "COPY LINK");
    let requests = serve(&mut app);
    assert!(
        matches!(&requests[..], [Request::Copy(link)] if link.starts_with("http://localhost/game/#") && link.ends_with("CODE"))
    );
    assert!(!words(&app).contains("Copied"));
    app.report_sharing(SharingOutcome::Copied);
    assert!(words(&app).contains("Copied."));
}

#[test]
fn every_button_of_every_plain_screen_has_a_name_and_a_message() {
    let mut app = new_app();
    app.open_gallery();
    serve(&mut app);
    for screen in [Screen::Gallery, Screen::Menu, Screen::Help, Screen::Open, Screen::Variant, Screen::PracticeModes] {
        app.open(screen);
        let page = ui::screen(&app);
        let buttons: Vec<&Node> = page.all().into_iter().filter(|node| node.tag == "button").collect();
        assert!(!buttons.is_empty());
        for button in buttons {
            let name = button.get("aria-label").map_or_else(|| button.words(), str::to_owned);
            assert!(!name.is_empty() && !button.messages.is_empty(), "{screen:?}: {name:?}");
        }
    }
}

#[test]
fn a_links_page_explains_rules_that_its_author_did_not() {
    let strict = json!({"if": "lines > 0 and not (lines == 2 and twist == full)", "then": [{"do": "lose"}]});
    for (variant, sentence) in [
        (json!({"matches": {"row": null, "group": {"size": 5}}}), "Join 5 or more of one colour"),
        (json!({"triggers": {"a": strict}}), "When something is cleared, you lose, unless it is a twist double."),
    ] {
        let mut app = new_app();
        let variant = app.site.defaults.patched(&variant).unwrap();
        follow_link(&mut app, &Default::default(), variant);
        assert!(words(&app).contains(sentence), "{}", words(&app));
    }
}

#[test]
fn a_links_page_shows_new_pieces_boards_and_modes_as_pictures_and_words() {
    let mut app = new_app();
    let overrides = json!({"startingWell": ["XXXX..XXXX"], "queue": {"fixed": "OQ"}, "wellLayout": {"rows": 30}});
    let variant = json!({
        "pieceKinds": {"Q": {"cells": [[0, 0], [1, 0]]}},
        "modes": {"gap": {"name": "THE GAP", "goalLines": 1, "timeLimit": 30, "overrides": overrides}},
    });
    let variant = app.site.defaults.patched(&variant).unwrap();
    follow_link(&mut app, &Default::default(), variant);
    let (page, words) = (ui::screen(&app), words(&app));
    assert!(words.contains("THE GAP The goal is to clear 1 line within 0:30.") && words.contains("Rows 30"), "{words}");
    assert!(!words.contains("Overrides"), "{words}");
    let pictures: Vec<&str> = page
        .all()
        .into_iter()
        .filter(|node| node.get("role") == Some("img"))
        .filter_map(|node| node.get("aria-label"))
        .collect();
    assert_eq!(pictures, ["Piece Q", "Piece O", "Piece Q", "A starting well of 1 row"]);
}

#[test]
fn a_links_page_paints_a_starting_well_in_its_own_colours() {
    let mut app = new_app();
    let variant = json!({"colors": {"R": {"color": "#ff0000"}, "G": {}}, "startingWell": ["RR........"]});
    let variant = app.site.defaults.patched(&variant).unwrap();
    follow_link(&mut app, &Default::default(), variant);
    assert!(ui::screen(&app).all().iter().any(|node| node.get("fill") == Some("#ff0000")));
}
