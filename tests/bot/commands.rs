//! `cascade bot` and `cascade perft`.

use crate::command::output_of;
use serde_json::Value;
use std::process::Output;

fn cascade(arguments: &[&str]) -> Output {
    output_of(arguments, b"")
}

fn result(output: &Output) -> Value {
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    serde_json::from_slice(&output.stdout).unwrap()
}

#[test]
fn perft_prints_a_bare_number() {
    assert_eq!(cascade(&["perft", "IOL"]).stdout, b"5266\n");
}

#[test]
fn the_bots_replay_verifies_to_the_same_result() {
    let file = format!("{}/bot.replay", env!("CARGO_TARGET_TMPDIR"));
    for (options, status) in [
        (&["--mode", "sprint", "--seed", "9007199254740991"][..], "finished"),
        (&["--variant", "surge", "--pieces", "120"], "playing"),
        (&["--level", "12", "--rate", "4", "--pieces", "20"], "playing"),
        (&["--pieces", "0"], "playing"),
    ] {
        let output = cascade(&[&["bot", "--replay", &file], options].concat());
        let (played, verified) = (result(&output), result(&cascade(&["verify", &file])));
        assert_eq!(played["status"], status);
        assert!(output.stderr.is_empty());
        for (key, value) in played.as_object().unwrap() {
            assert_eq!(verified[key], *value, "{options:?}: {key}");
        }
    }
}

#[test]
fn its_inputs_are_a_scenario_for_the_same_game() {
    let played = result(&cascade(&["bot", "--seed", "4", "--pieces", "30", "--inputs"]));
    let scenario = serde_json::json!({"seed": 4, "inputs": played["inputs"]});
    let file = format!("{}/bot-scenario.json", env!("CARGO_TARGET_TMPDIR"));
    std::fs::write(&file, scenario.to_string()).unwrap();
    let simulated = result(&cascade(&["simulate", &file]));
    for key in ["tick", "score", "board", "pieces"] {
        assert_eq!(simulated[key], played[key], "{key}");
    }
}

#[test]
fn a_mode_with_no_end_stops_and_says_so() {
    let output = cascade(&["bot", "--mode", "zen"]);
    assert_eq!(result(&output)["pieces"], 2000);
    assert!(String::from_utf8_lossy(&output.stderr).contains("no end, so the bot stopped after 2000 pieces"));
}

#[test]
fn bad_arguments_are_refused_by_name() {
    let folder = env!("CARGO_TARGET_TMPDIR");
    for (arguments, named) in [
        (&["perft", "IQ"][..], "IJLOSTZ"),
        (&["perft", ""], "QUEUE"),
        (&["perft", "IIIIIIIIIIII"], "1 to 8"),
        (&["bot", "--mode", "dash"], "sprint"),
        (&["bot", "--seed", "9007199254740992"], "seed"),
        (&["bot", "--pieces", "-1"], "--pieces"),
        (&["bot", "--rate", "0"], "--rate"),
        (&["bot", "--level", "99"], "level"),
        (&["bot", "--pieces", "1", "--replay", folder], "Cannot write"),
    ] {
        let output = cascade(arguments);
        assert_eq!((output.status.code(), output.stdout.len()), (Some(1), 0), "{arguments:?}");
        assert!(String::from_utf8_lossy(&output.stderr).contains(named), "{arguments:?}");
    }
}
