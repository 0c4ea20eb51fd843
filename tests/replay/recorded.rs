//! Games and samples recorded once and never again. If one fails, links that players hold would fail too.

use crate::command::cascade;
use crate::player::Player;
use crystal_cascade::internals::app::replay::history;
use crystal_cascade::internals::app::replay::list::Tab;
use crystal_cascade::internals::replay::Replay;
use serde_json::{Value, json};
use std::path::PathBuf;
use std::rc::Rc;

const REPLAY: &str = include_str!("../formats/samples/replay-1.txt");
const REPLAY_PATH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/formats/samples/replay-1.txt");

/// The result, or the message of a refusal.
fn verify(argument: &str, input: &str) -> Result<Value, String> {
    cascade(&["verify", argument], input.as_bytes()).map(|result| result.parse().unwrap())
}

#[test]
fn recorded_games_end_as_they_did() {
    let folder = PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("tests/replay/recorded");
    let paths: Vec<_> = folder.read_dir().unwrap().map(|entry| entry.unwrap().path()).collect();
    assert!(paths.len() >= 20);
    for path in paths {
        let outcome =
            Replay::open(&std::fs::read_to_string(&path).unwrap()).and_then(|replay| Rc::new(replay).verify());
        assert_eq!(outcome.err(), None, "{}", path.display());
    }
}

#[test]
fn verify_takes_a_file_a_code_a_link_or_standard_input() {
    let code = REPLAY.trim();
    let result = verify(REPLAY_PATH, "").unwrap();
    assert_eq!(
        (&result["status"], &result["lines"], &result["assisted"]),
        (&json!("finished"), &json!(4), &json!(false))
    );
    let wrapped = format!("\u{feff}(https://example.org/#r={}\r\n{}).", &code[..50], &code[50..]);
    for (argument, input) in [(code, ""), (&format!("https://example.org/play/#r={code}"), ""), ("-", &wrapped)] {
        assert_eq!(verify(argument, input).unwrap(), result);
    }
}

#[test]
fn verify_says_what_is_wrong() {
    for (argument, input, expected) in [
        (&REPLAY[..60], "", "cut short"),
        (&format!("#r={}", &REPLAY[..6]), "", "cut short"),
        ("-", &REPLAY[..60], "cut short"),
        ("-", "", "holds no replay"),
        ("-", "{}", "holds no replay"),
        ("https://example.org/#v=surge", "", "holds no replay"),
        ("R1.txt", "", "Cannot read R1.txt"),
    ] {
        let message = verify(argument, input).unwrap_err();
        assert!(message.contains(expected), "{argument}: {message}");
    }
}

#[test]
fn version_1_of_a_practice_replay_and_of_a_position_opens() {
    let replay = Rc::new(Replay::open(include_str!("../formats/samples/replay-1-practice.txt")).unwrap());
    assert!(replay.log.is_assisted && !replay.verify().unwrap().has_gravity());

    let mut player = Player::new();
    crate::apps::open_position(&mut player.app, include_str!("../formats/samples/position-1.txt")).unwrap();
    let setup = &player.session().start().setup;
    assert_eq!((setup.board.clone(), setup.queue.as_str()), (Some(vec!["X....X".to_owned()]), "ITO"));
    assert!(!player.session().game().has_gravity());
}

#[test]
fn version_1_of_a_stored_replay_and_history_opens() {
    let mut player = Player::new();
    for (key, sample) in [
        ("replay:game:1798156800000-3", include_str!("../formats/samples/stored-replay-1.json")),
        ("history:best::bestMarathon", include_str!("../formats/samples/history-1.json")),
    ] {
        player.app.profile.store.write(key, 1, &serde_json::from_str::<serde_json::Value>(sample).unwrap());
    }
    player.app.open_replays(Tab::Recent);
    let listed = &player.app.replays.as_ref().unwrap().entries[0];
    let game = Rc::new(player.app.kept_replay(&listed.key).unwrap()).verify().unwrap();
    assert_eq!((listed.game.mode.as_str(), &listed.game.result), ("MARATHON", &game.tally().score.to_string()));
    let expected = history::PastGame { number: listed.game.date, measure: game.tally().score, seed: 3 };
    assert_eq!(history::games(&player.app.profile.store, "best::bestMarathon"), [expected]);
}
