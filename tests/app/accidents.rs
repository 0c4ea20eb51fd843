//! What happens twice, in two tabs, or is cut off by Back or a reload, loses nothing.

use crate::apps::*;
use crate::on_screen::*;
use crystal_cascade::internals::app::replay::list::Tab;
use crystal_cascade::internals::app::settings::SettingsTab;
use crystal_cascade::internals::model::Point;
use crystal_cascade::internals::ui::{self, Event, On};

fn tab_on(storage: &MemoryStorage) -> App {
    let mut app = app_on(storage.clone());
    app.go_to_menu();
    app
}

fn drop_and_pause(app: &mut App, pieces: usize) {
    wait(app, 3000.0);
    for _ in 0..pieces {
        tap(app, Action::HardDrop);
        wait(app, 600.0);
    }
    app.pause();
}

fn leave_game(app: &mut App, mode: &str, pieces: usize) {
    click(app, mode);
    drop_and_pause(app, pieces);
    click(app, "MENU");
}

fn second_click(app: &mut App, name: &str) {
    send(app, name, On::Click, &Event { is_by_pointer: true, is_second: true, ..Event::default() });
}

#[test]
fn a_tab_that_was_left_paused_does_not_undo_what_was_played_in_another() {
    let storage = MemoryStorage::default();
    let mut first = tab_on(&storage);
    click(&mut first, "ZEN");
    drop_and_pause(&mut first, 2);
    first.reload_stored_data();
    assert_eq!(first.screen(), Screen::Paused, "its own save is no reason to let go");

    leave_game(&mut tab_on(&storage), "CONTINUE", 3);
    first.reload_stored_data();
    assert!(first.screen() == Screen::Menu && words(&first).contains("gone on in another tab"));
    click(&mut first, "CONTINUE");
    assert_eq!((first.state_json()["pieces"].as_u64(), first.unfinished_games().len()), (Some(5), 1));
}

#[test]
fn erasing_the_data_leaves_the_paused_game_in_hand() {
    let mut app = tab_on(&MemoryStorage::default());
    click(&mut app, "ZEN");
    drop_and_pause(&mut app, 2);
    ["SETTINGS", "DATA", "ERASE ALL", "YES, ERASE", "BACK", "RESUME"].iter().for_each(|name| click(&mut app, name));
    assert_eq!(app.state_json()["pieces"], 2);
}

#[test]
fn no_waits_follows_another_tab() {
    let storage = MemoryStorage::default();
    let mut app = tab_on(&storage);
    click(&mut tab_on(&storage), "NO WAITS");
    app.reload_stored_data();
    click(&mut app, "SPRINT");
    assert_eq!(app.rules_in_force().mode_title(), "SPRINT 40 NO WAITS");
}

#[test]
fn games_that_were_only_tried_neither_end_a_longer_one_nor_hide_it() {
    let mut app = tab_on(&MemoryStorage::default());
    leave_game(&mut app, "MARATHON", 4);
    (0..9).for_each(|_| leave_game(&mut app, "ULTRA", 1));
    click(&mut app, "All unfinished games");
    assert_eq!(["ULTRA", "MARATHON"].map(|mode| words(&app).matches(mode).count()), [7, 1]);
    (0..7).for_each(|_| click(&mut app, "End the unfinished game"));
    click(&mut app, "MARATHON");
    assert_eq!(app.state_json()["pieces"], 4);
}

#[test]
fn a_reload_in_a_linked_game_offers_that_game_first() {
    let mut app = tab_on(&MemoryStorage::default());
    let variant = app.variant.patched(&json!({"about": {"name": "Linked"}})).unwrap();
    app.choose_variant(variant.clone());
    leave_game(&mut app, "ZEN", 2);
    click(&mut app, "STANDARD RULES");
    leave_game(&mut app, "ULTRA", 1);
    follow_link(&mut app, &Default::default(), variant);
    let page = ui::screen(&app);
    let first = page.all().into_iter().find(|node| node.get("data-first").is_some()).unwrap().words();
    assert!(first.starts_with("CONTINUE") && first.contains("Linked"), "{first}");
}

#[test]
fn a_painted_well_outlasts_a_reload_and_its_link_is_kept_once() {
    let storage = MemoryStorage::default();
    let mut painter = tab_on(&storage);
    painter.practise();
    painter.open_practice_tools();
    (0..3).for_each(|column| painter.paint(Point::new(column, 0), true));
    click(&mut painter, "UNDO");
    let mut reloaded = tab_on(&storage);
    click(&mut reloaded, "CONTINUE");
    assert_eq!(reloaded.state_json()["board"], json!(["XX........"]));

    let friends = MemoryStorage::default();
    (0..3).for_each(|_| open_position(&mut tab_on(&friends), &painter.position_code().unwrap()).unwrap());
    assert_eq!(tab_on(&friends).unfinished_games().len(), 1);
}

#[test]
fn the_second_click_of_a_double_click_works_nothing_that_the_first_put_under_it() {
    let mut app = tab_on(&MemoryStorage::default());
    (0..2).for_each(|_| leave_game(&mut app, "ULTRA", 1));
    click(&mut app, "End the unfinished game");
    second_click(&mut app, "End the unfinished game");
    assert!(app.unfinished_games().len() == 1 && words(&app).contains("ULTRA has ended at"));

    click(&mut app, "Higher start level");
    second_click(&mut app, "Higher start level");
    assert_eq!(app.start_level(), 3);

    ["CONTINUE", "Pause", "END GAME"].iter().for_each(|name| click(&mut app, name));
    second_click(&mut app, "AGAIN");
    assert_eq!(app.screen(), Screen::Results);
}

#[test]
fn going_back_says_no_to_a_question_and_none_waits_for_a_later_visit() {
    let mut app = tab_on(&MemoryStorage::default());
    leave_game(&mut app, "ULTRA", 1);
    app.open_replays(Tab::Bests);
    click(&mut app, "DELETE");
    app.go_back_by_browser();
    assert!(app.screen() == Screen::Replays && !has_control(&app, "YES"));

    let ways_out: [fn(&mut App); 3] = [App::go_back, App::go_to_menu, |app| click(app, "SOUND")];
    for leave in ways_out {
        app.open_settings(SettingsTab::Data);
        click(&mut app, "ERASE ALL");
        leave(&mut app);
        app.open_settings(SettingsTab::Data);
        assert!(!has_control(&app, "YES"));
    }
}

#[test]
fn a_drill_is_mirrored_from_the_pause_which_keys_and_pads_can_reach() {
    let mut app = tab_on(&MemoryStorage::default());
    ["TOOLS", "PRACTICE", "TKI"].iter().for_each(|name| click(&mut app, name));
    let cells = |app: &App| app.outlines().into_iter().map(|(outline, _)| outline.cells).collect::<Vec<_>>();
    let before = cells(&app);
    click(&mut app, "Pause");
    assert!(words(&app).contains("TKI"));
    ["PRACTICE TOOLS", "MIRROR"].iter().for_each(|name| click(&mut app, name));
    assert!(app.drill_run().is_some() && cells(&app) != before);
}

#[test]
fn the_pause_of_a_match_alone_says_that_leaving_ends_it() {
    let mut app = tab_on(&MemoryStorage::default());
    ["ZEN", "Pause"].iter().for_each(|name| click(&mut app, name));
    assert!(!words(&app).contains("not saved"));
    ["MENU", "VERSUS", "START"].iter().for_each(|name| click(&mut app, name));
    serve(&mut app);
    click(&mut app, "Pause");
    assert!(words(&app).contains("A match is not saved"));
}

#[test]
fn a_links_page_lists_the_rules_before_the_colours() {
    let mut app = new_app();
    let patch = json!({"pieceKinds": {"T": {"color": "#123456"}}, "modes": {"ultra": {"timeLimit": 77}}});
    let variant = app.variant.patched(&patch).unwrap();
    follow_link(&mut app, &Default::default(), variant);
    let [rule, colour] = ["77", "#123456"].map(|value| words(&app).find(value).unwrap());
    assert!(rule < colour, "{}", words(&app));
}
