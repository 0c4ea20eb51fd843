//! The first two minutes, medals, puzzles, the daily game and feats.

use crate::apps::*;
use crate::on_screen::*;
use crystal_cascade::internals::app::Request;
use crystal_cascade::internals::app::controls::InHand;
use crystal_cascade::internals::app::gallery::groups::GROUPS;
use crystal_cascade::internals::app::journey::daily::{Date, ROTATION};
use crystal_cascade::internals::app::journey::medals::{Marks, Medal};
use crystal_cascade::internals::app::journey::progress::{Progress, Total};
use crystal_cascade::internals::app::sharing::backup::{Backup, export};
use crystal_cascade::internals::tuning::built_in::{self, IDS};
use crystal_cascade::internals::tuning::{Document, text};
use crystal_cascade::internals::ui;

const DAY: u64 = 86_400_000;
/// A day whose game is Chain Reaction's time trial, which any score counts in.
const CHAINS_DAY: u64 = 20_461;

fn built_in(id: &str) -> Document {
    Document::stock().patched(&text::parse_variant(built_in::content(id).unwrap()).unwrap()).unwrap()
}

fn press(app: &mut App, actions: &[Action]) {
    for action in actions {
        app.hold_down("key", *action, app.now);
        app.let_go("key", app.now);
        wait(app, if *action == Action::HardDrop { 600.0 } else { 20.0 });
    }
}

fn menu_on(storage: &MemoryStorage) -> App {
    let mut app = app_on(storage.clone());
    app.go_to_menu();
    app
}

#[test]
fn each_control_is_named_for_the_device_in_hand_until_it_has_been_used() {
    let storage = MemoryStorage::default();
    let mut app = menu_on(&storage);
    start(&mut app, json!({}));
    assert!(words(&app).contains("Drop Space Hold"), "{}", words(&app));
    press(&mut app, &[Action::HardDrop, Action::Left]);
    let mut later = menu_on(&storage);
    start(&mut later, json!({}));
    let taught =
        |app: &App| ui::screen(app).all().iter().find(|node| node.get("id") == Some("teaching")).unwrap().words();
    assert_eq!(taught(&later), "Turn ↑ Turn back Z Soft drop ↓ Hold C");
    later.controls.in_hand = Some(InHand::Touch);
    assert!(taught(&later).contains("Drop Flick down") && !taught(&later).contains("Special"));
    click(&mut later, "PLAY WITH BUTTONS");
    assert!(has_control(&later, "Soft drop") && !words(&later).contains("Flick"));
    for button in ui::screen(&later).all().iter().filter(|node| node.get("data-action").is_some()) {
        let (name, caption) = (button.get("aria-label").unwrap(), button.words());
        assert!(name.to_lowercase().contains(&caption.to_lowercase()), "{name} does not hold {caption}");
    }
}

#[test]
fn the_names_of_gestures_leave_once_a_game_is_under_way() {
    let mut app = new_app();
    start(&mut app, json!({"mode": "zen"}));
    app.controls.in_hand = Some(InHand::Touch);
    press(&mut app, &[Action::HardDrop; 5]);
    assert!(words(&app).contains("Swipe up"), "{}", words(&app));
    press(&mut app, &[Action::HardDrop; 7]);
    assert!(!words(&app).contains("Swipe up"));
}

#[test]
fn a_failed_puzzle_repeats_its_task_and_offers_a_hint_that_solves_it() {
    use Action::{HardDrop, Left};
    let mut app = new_app();
    app.choose_variant(built_in("chains"));
    app.choose_mode("puzzle1");
    app.play();
    wait(&mut app, 3000.0);
    press(&mut app, &[HardDrop]);
    (0..10).for_each(|_| wait(&mut app, 400.0));
    let said = words(&app);
    assert!(said.contains("NOT SOLVED") && said.contains("A chain of two") && !said.contains("SCORE"), "{said}");
    click(&mut app, "AGAIN WITH HINTS");
    (0..100).for_each(|_| wait(&mut app, 20.0));
    let (hinted, held) =
        (app.hint().unwrap().piece.at.column, app.session().unwrap().game().piece().unwrap().at.column);
    press(&mut app, &vec![if hinted < held { Left } else { Action::Right }; hinted.abs_diff(held) as usize]);
    press(&mut app, &[HardDrop]);
    (0..10).for_each(|_| wait(&mut app, 400.0));
    assert!(words(&app).contains("1 of 10 solved") && !words(&app).contains("CASCADES"), "{}", words(&app));
}

#[test]
fn a_chain_is_explained_the_first_time_only() {
    let mut app = new_app();
    let variant = json!({"logic": {"settle": {"unit": "pieces"}}});
    let is_explained = [(); 2].map(|()| {
        start(&mut app, json!({"variant": variant, "queue": "I", "board": ["J.........", "XXX....XXX", ".XXXXXXXXX"]}));
        press(&mut app, &[Action::HardDrop]);
        (0..4).for_each(|_| wait(&mut app, 400.0));
        assert_eq!(app.state_json()["lines"], 2);
        words(&app).contains("A chain!")
    });
    assert_eq!(is_explained, [true, false]);
}

#[test]
fn sprint_remembers_no_waits_and_keeps_its_best_apart() {
    let storage = MemoryStorage::default();
    click(&mut menu_on(&storage), "NO WAITS");
    let mut app = menu_on(&storage);
    click(&mut app, "SPRINT 40");
    assert_eq!(app.rules_in_force().tables.logic.clear_full_lines.clear.at(1).seconds, 0.0);
    assert_ne!(app.modes[1].best_key, "best::bestSprint");
    app.go_to_menu();
    click(&mut app, "NO WAITS");
    assert_eq!(app.modes[1].best_key, "best::bestSprint");
}

#[test]
fn the_results_name_the_medal_and_how_far_off_the_next_is() {
    let mut app = new_app();
    start(&mut app, json!({"queue": null, "variant": {"modes": {"marathon": {"medals": [10, 20, 1000, 2000]}}}}));
    press(&mut app, &[Action::HardDrop]);
    app.end_game();
    let missing = 1000 - app.state_json()["score"].as_u64().unwrap();
    assert!(words(&app).contains(&format!("SILVER MEDAL Next: gold at 1,000 ({missing} more)")), "{}", words(&app));
    assert!(words(&app).contains("New feat: Decorated Win a medal."));
}

#[test]
fn a_remix_does_not_inherit_medals_that_were_set_for_other_rules() {
    let mut app = new_app();
    start(&mut app, json!({"mode": "sprint", "variant": {"modes": {"sprint": {"goalPieces": 1}}}}));
    press(&mut app, &[Action::HardDrop]);
    assert!(app.session().unwrap().is_new_best && app.medal_won().is_none());
}

#[test]
fn a_stage_solved_with_help_is_solved_and_leads_to_the_next() {
    use Action::{HardDrop, Left, Right};
    let storage = MemoryStorage::default();
    let mut app = menu_on(&storage);
    click(&mut app, "THE DESCENT");
    serve(&mut app);
    click(&mut app, "1 FULL ROWS");
    wait(&mut app, 3000.0);
    app.ask_for_hint();
    press(&mut app, &[Left, Left, Left, HardDrop, Right, Right, Right, HardDrop]);
    wait(&mut app, 2000.0);
    assert!(words(&app).contains("STAGE CLEAR!") && !words(&app).contains("NEW BEST"), "{}", words(&app));
    click(&mut app, "NEXT: 2");
    assert_eq!(app.state_json()["mode"], "turns");
    assert!(words(&menu_on(&storage)).contains("1 of 25 stages done"));
}

#[test]
fn a_failed_stage_sets_no_best_and_another_try_has_a_hint_for_each_piece() {
    let mut app = new_app();
    app.play_mode_of(&built_in("descent"), "fours");
    wait(&mut app, 3000.0);
    drop_until_results(&mut app);
    assert!(app.session().unwrap().earned_best().is_none() && words(&app).contains("21 THREE FALLS Build high"));
    click(&mut app, "AGAIN WITH HINTS");
    for _ in 0..2 {
        (0..80).for_each(|_| wait(&mut app, 20.0));
        assert!(app.hint().is_some());
        press(&mut app, &[Action::HardDrop]);
    }
}

#[test]
fn beating_the_last_rival_ends_a_set_under_its_own_title() {
    let stage =
        json!({"isPuzzle": true, "rival": 1, "goalPieces": 1, "finishTitle": "THE END!", "description": "Be quick."});
    let mut app = new_app();
    app.play_mode_of(&Document::stock().patched(&json!({"modes": {"zen": stage}})).unwrap(), "zen");
    assert!(words(&app).contains("Be quick."));
    wait(&mut app, 3000.0);
    drop_until_results(&mut app);
    assert!(words(&app).contains("THE END!") && has_control(&app, "TRY THE DESCENT"), "{}", words(&app));
}

#[test]
fn a_stage_with_a_rival_is_a_match() {
    let mut app = new_app();
    app.play_mode_of(&built_in("descent"), "duel");
    assert_eq!(app.session().unwrap().round.terms().entrants[1].strength, Some(2));
    app.end_game();
    assert!(app.profile.progress.solved.is_empty());
}

fn play_daily(storage: &MemoryStorage, date: fn() -> u64, pieces: usize) -> App {
    let mut app = menu_on(storage);
    app.date = date;
    app.step_start_level(5);
    click(&mut app, "DAILY");
    serve(&mut app);
    click(&mut app, "PLAY");
    wait(&mut app, 3000.0);
    press(&mut app, &vec![Action::HardDrop; pieces]);
    app
}

#[test]
fn the_daily_game_keeps_its_best_through_retries_and_midnight_and_copies_with_a_race_link() {
    let storage = MemoryStorage::default();
    let mut app = play_daily(&storage, || CHAINS_DAY * DAY + DAY - 1, 3);
    let (seed, score) = (app.session().unwrap().start().setup.seed, app.state_json()["score"].clone());
    assert_eq!((seed, &app.state_json()["level"]), (20_260_108, &json!(1)));
    app.date = || (CHAINS_DAY + 1) * DAY;
    app.restart();
    wait(&mut app, 1000.0);
    press(&mut app, &[Action::HardDrop]);
    app.end_game();
    assert_eq!(app.profile.progress.days[&CHAINS_DAY].measure, score.as_u64());

    app.date = || CHAINS_DAY * DAY;
    app.browser.address = Some("http://localhost/".to_owned());
    click(&mut app, "TODAY'S RESULT");
    click(&mut app, "COPY RESULT");
    let Some(Request::Copy(text)) = serve(&mut app).pop() else { panic!("nothing was copied") };
    assert!(
        text.starts_with(&format!("Crystal Cascade daily #8\nChain Reaction · TIME TRIAL: {score}\n······◇ Par")),
        "{text}"
    );
    assert!(text.contains("1 day in a row\nRace it: http://localhost/#r=R"), "{text}");
}

#[test]
fn a_daily_race_that_was_not_finished_offers_no_result() {
    let mut app = play_daily(&MemoryStorage::default(), || (CHAINS_DAY + 1) * DAY, 1);
    app.end_game();
    assert!(has_control(&app, "AGAIN") && !has_control(&app, "TODAY'S RESULT"));
}

#[test]
fn an_unfinished_daily_game_is_named_as_one() {
    let storage = MemoryStorage::default();
    play_daily(&storage, || CHAINS_DAY * DAY, 2).pause();
    let mut app = menu_on(&storage);
    assert!(words(&app).contains("Daily #8"));
    app.date = || CHAINS_DAY * DAY;
    click(&mut app, "DAILY");
    serve(&mut app);
    click(&mut app, "CONTINUE");
    assert_eq!(app.state_json()["pieces"], 2);
}

#[test]
fn a_streak_stands_until_a_whole_day_is_missed() {
    let storage = MemoryStorage::default();
    play_daily(&storage, || CHAINS_DAY * DAY, 1).end_game();
    let mut app = play_daily(&storage, || (CHAINS_DAY + 1) * DAY, 1);
    app.end_game();
    assert_eq!([1, 2, 3].map(|later| app.profile.progress.streak(CHAINS_DAY + later)), [2, 2, 0]);
    assert_eq!((app.profile.progress.longest_streak(), Date(CHAINS_DAY).weekday()), (2, 3));
}

#[test]
fn a_game_that_is_left_and_continued_is_counted_once_and_a_merge_counts_nothing_twice() {
    let storage = MemoryStorage::default();
    let mut app = menu_on(&storage);
    start(&mut app, json!({}));
    press(&mut app, &[Action::HardDrop; 2]);
    app.go_to_menu();
    let mut app = menu_on(&storage);
    click(&mut app, "CONTINUE");
    wait(&mut app, 3000.0);
    press(&mut app, &[Action::HardDrop]);
    app.end_game();
    app.merge_data(&Backup::read(export(&app.profile.store).as_bytes()).unwrap());
    assert_eq!([Total::Games, Total::Pieces].map(|total| app.profile.progress.total(total)), [1, 3]);
}

#[test]
fn the_first_format_of_progress_still_opens() {
    let storage = MemoryStorage::default();
    storage.set("crystal-cascade::progress", Some(include_str!("../formats/samples/progress-1.json"))).unwrap();
    let progress = Progress::load(&app_on(storage).profile.store);
    let feats: Vec<&str> = progress.feats().map(|feat| feat.name).collect();
    assert_eq!(feats, ["First Spark", "Quarry Hand", "Echo", "Decorated", "Early Bird"]);
    assert_eq!(progress.medals["best::bestSprint"], Medal::Gold.grade());
}

#[test]
fn every_built_in_game_is_in_one_group() {
    let mut listed: Vec<usize> = GROUPS.iter().flat_map(|group| group.games().map(|game| game.0)).collect();
    listed.sort_unstable();
    assert_eq!(listed, Vec::from_iter(0..IDS.len()));
}

#[test]
fn every_daily_game_exists_and_has_a_par() {
    for (id, mode) in ROTATION {
        assert!(Marks::of(&built_in(id).rules(Some(mode)).unwrap()).par().is_some(), "{id} {mode}");
    }
}
