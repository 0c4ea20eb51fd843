//! A game that is left, by choice or by accident, is not lost.

use crate::apps::*;
use crate::on_screen::*;
use crystal_cascade::internals::app::AgainstBest;
use crystal_cascade::internals::model::Point;
use std::rc::Rc;

fn drop_pieces(app: &mut App, count: usize) {
    for _ in 0..count {
        tap(app, Action::HardDrop);
        wait(app, 600.0);
    }
}

fn playing(storage: &MemoryStorage, fields: Value, pieces: usize) -> App {
    let mut app = app_on(storage.clone());
    start(&mut app, fields);
    drop_pieces(&mut app, pieces);
    app
}

fn menu_on(storage: &MemoryStorage) -> App {
    let mut app = app_on(storage.clone());
    app.go_to_menu();
    app
}

fn best_pieces(app: &App) -> Option<u64> {
    app.best_of(&app.modes[0]).map(|best| best.pieces)
}

#[test]
fn a_killed_tab_goes_on_from_its_last_piece_and_still_sets_a_best_that_verifies() {
    let storage = MemoryStorage::default();
    let mut killed = playing(&storage, json!({"level": 3}), 3);
    killed.press(Action::Left, true, killed.now);
    drop_pieces(&mut killed, 1);
    let mut app = menu_on(&storage);
    click(&mut app, "CONTINUE");
    assert_eq!(app.screen(), Screen::Countdown);
    for field in ["board", "score", "queue", "level", "pieces"] {
        assert_eq!(app.state_json()[field], killed.state_json()[field], "{field}");
    }
    assert!(!app.session().unwrap().game().will_be_down(Action::Left));
    wait(&mut app, 3000.0);
    drop_until_results(&mut app);
    assert_eq!(app.against_best(), Some(AgainstBest::NewBest));
    Rc::new(app.best_replay("best::bestMarathon").unwrap()).verify().unwrap();
    assert!(!has_control(&menu_on(&storage), "CONTINUE"));
}

#[test]
fn help_is_not_washed_off_by_a_reload() {
    let storage = MemoryStorage::default();
    playing(&storage, json!({}), 2).ask_for_hint();
    let mut app = menu_on(&storage);
    click(&mut app, "CONTINUE");
    app.end_game();
    assert_eq!(best_pieces(&app), None);
}

#[test]
fn a_restart_or_the_menu_counts_the_score_and_only_the_menu_keeps_the_game() {
    let mut app = playing(&MemoryStorage::default(), json!({}), 2);
    app.restart();
    assert_eq!((best_pieces(&app), !app.unfinished_games().is_empty()), (Some(2), false));
    wait(&mut app, 1000.0);
    assert_eq!(app.screen(), Screen::Play, "a retry counts down for one second");
    drop_pieces(&mut app, 4);
    click(&mut app, "Pause");
    click(&mut app, "MENU");
    assert_eq!(best_pieces(&app), Some(4));
    click(&mut app, "CONTINUE");
    app.end_game();
    assert_eq!(
        (app.against_best(), app.profile.store.keys_under("replay:game:").len()),
        (Some(AgainstBest::NewBest), 2)
    );
}

#[test]
fn each_tab_keeps_its_own_game_and_one_that_is_given_up_or_crowded_out_still_counts() {
    let storage = MemoryStorage::default();
    for pieces in [3, 3, 2, 3, 3, 3, 3, 3, 7] {
        playing(&storage, json!({}), pieces);
    }
    let mut app = menu_on(&storage);
    assert_eq!((app.profile.store.keys_under("unfinished:").len(), best_pieces(&app)), (8, Some(2)));
    click(&mut app, "End the unfinished game");
    assert_eq!((app.profile.store.keys_under("unfinished:").len(), best_pieces(&app)), (7, Some(7)));
}

#[test]
fn the_first_format_of_an_unfinished_game_still_opens() {
    let storage = MemoryStorage::default();
    storage.set("crystal-cascade::unfinished:1", Some(include_str!("../formats/samples/unfinished-1.json"))).unwrap();
    let mut app = menu_on(&storage);
    click(&mut app, "CONTINUE");
    assert_eq!(app.state_json()["pieces"], 3);
}

#[test]
fn the_results_claim_a_best_only_while_it_is_the_stored_one() {
    let storage = MemoryStorage::default();
    let mut zen = playing(&storage, json!({"mode": "zen"}), 2);
    let before_help = zen.state_json()["score"].to_string();
    zen.ask_for_hint();
    drop_pieces(&mut zen, 2);
    zen.end_game();
    assert_eq!(zen.against_best(), Some(AgainstBest::Behind(before_help)));

    let (mut first, mut second) = (playing(&storage, json!({}), 2), playing(&storage, json!({}), 4));
    first.end_game();
    assert!(words(&first).contains("NEW BEST"));
    second.end_game();
    assert!(words(&first).contains(&format!("Your best: {}", second.state_json()["score"])));
}

#[test]
fn a_race_that_runs_out_of_time_is_not_complete_and_sets_no_best() {
    let mut app = new_app();
    start(&mut app, json!({"mode": "sprint", "variant": {"modes": {"sprint": {"timeLimit": 2}}}}));
    (0..10).for_each(|_| wait(&mut app, 500.0));
    assert!(words(&app).contains("TIME IS UP") && app.against_best().is_none(), "{}", words(&app));
    assert!(app.session().unwrap().replay().figures().is_none());
}

#[test]
fn a_race_of_nothing_to_nothing_is_a_dead_heat() {
    let mut app = playing(&MemoryStorage::default(), json!({}), 0);
    app.end_game();
    app.race(Rc::new(app.session().unwrap().replay()));
    app.end_game();
    assert!(words(&app).contains("A dead heat."));
}

#[test]
fn painting_and_emptying_are_undone_like_any_step_and_keep_the_pieces_before_them() {
    let mut app = new_app();
    app.practise();
    let board = |app: &App| app.state_json()["board"].clone();
    let mut boards = vec![board(&app)];
    drop_pieces(&mut app, 1);
    boards.push(board(&app));
    app.open_practice_tools();
    app.paint(Point::new(0, 0), true);
    app.paint_on(Point::new(0, 1), true);
    boards.push(board(&app));
    click(&mut app, "EMPTY THE WELL");
    for earlier in boards.iter().rev() {
        click(&mut app, "UNDO");
        assert_eq!(board(&app), *earlier);
    }
    assert!(!app.can_undo());
    for later in &boards[1..] {
        click(&mut app, "REDO");
        assert_eq!(board(&app), *later);
    }
    click(&mut app, "PLAY");
    drop_pieces(&mut app, 1);
    assert!(app.state_json()["pieces"] == 1 && !app.can_redo());
}

#[test]
fn a_shared_or_painted_position_deals_the_pieces_that_the_sender_would_get() {
    let long_well = json!({"wellLayout": {"rows": 100}});
    let pairs = json!({"colors": {"R": {}, "G": {}, "B": {}}});
    let queues =
        ["end", "repeat", "randomizer"].map(|after| json!({"queue": {"fixed": "IOTSZJLLT", "afterFixed": after}}));
    for patch in [json!({}), pairs].into_iter().chain(queues) {
        let (mut sender, mut friend, mut painter) = (new_app(), new_app(), new_app());
        for app in [&mut sender, &mut painter] {
            app.choose_variant(app.variant.patched(&long_well).unwrap().patched(&patch).unwrap());
            app.practise();
            drop_pieces(app, 2);
        }
        open_position(&mut friend, &sender.position_code().unwrap()).unwrap();
        painter.open_practice_tools();
        painter.empty_well();
        painter.empty_well();
        let dealt = [&mut sender, &mut friend, &mut painter].map(|app| {
            app.resume();
            let next = |_| {
                wait(app, 10.0);
                let piece = app.session().unwrap().game().piece().map(|piece| (piece.kind, piece.letters));
                drop_pieces(app, 1);
                piece
            };
            (0..9).map(next).collect::<Vec<_>>()
        });
        assert!(dealt[0][6].is_some() && dealt[0] == dealt[1] && dealt[0] == dealt[2], "{patch}: {dealt:?}");
    }
}
