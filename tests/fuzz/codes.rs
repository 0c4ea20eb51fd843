use crate::fuzz;
use crate::mutation::Mutator;
use crate::tables::{is_explained, patches};
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD as BASE64;
use crystal_cascade::internals::arena::Match;
use crystal_cascade::internals::model::{Action, Input};
use crystal_cascade::internals::replay::scenario::Scenario;
use crystal_cascade::internals::replay::{Log, Recording, Replay};
use crystal_cascade::internals::share::variant::code_of_patch;
use crystal_cascade::internals::share::{VariantSource, link, read_pasted};
use crystal_cascade::internals::tuning::Document;
use serde_json::{Value, json};
use std::rc::Rc;

/// A code around any deflate data, with the right length and checksum, so that the reader looks inside.
pub fn sealed(prefix: &str, deflated: &[u8]) -> String {
    let length = 2 + ((8 + deflated.len()) * 4).div_ceil(3) as u32;
    let checksum = crc32fast::hash(&[prefix.as_bytes(), deflated].concat());
    format!("{prefix}{}", BASE64.encode([&length.to_le_bytes(), &checksum.to_le_bytes(), deflated].concat()))
}

pub fn with_changed_deflate_data(code: &str, mutator: &mut Mutator) -> Vec<u8> {
    sealed(&code[..2], &mutator.bytes(&BASE64.decode(&code[2..]).unwrap()[8..])).into()
}

#[test]
fn variant_codes() {
    let codes: Vec<String> = patches().iter().map(code_of_patch).collect();
    let make = |mutator: &mut Mutator| {
        let code = mutator.pick(&codes);
        match mutator.below(3) {
            0 => mutator.bytes(code.as_bytes()),
            1 => mutator.bytes(format!("({}&mode=zen&seed=7).", link("https://example.org/", code)).as_bytes()),
            _ => with_changed_deflate_data(code, mutator),
        }
    };
    fuzz("variant codes", make, |input| match read_pasted(input) {
        Ok(address) => matches!(address.variant, Some(VariantSource::Code(_))),
        Err(faults) => {
            assert!(is_explained(&faults));
            false
        }
    });
}

/// Short games that between them use every part of the format.
pub fn recorded_games() -> Vec<Replay> {
    let scenarios = [
        json!({"seed": 7}),
        json!({"mode": "sprint", "board": ["XXX....XXX"], "queue": "I", "hold": "T", "handling": {"arr": 0}}),
    ];
    let record = |scenario: &Value| {
        let start = Scenario::read(scenario, &Document::stock()).unwrap().start;
        let (mut game, mut log) = (start.game(), Log::default());
        for step in 0..60 {
            let action = Action::ALL[step / 2 * 4 % Action::ALL.len()];
            log.press(&mut game, Input { tick: step as i64 * 70, action, pressed: step % 2 == 0 });
            if step == 30 {
                log.adjust(&mut game, start.handling, false);
                log.is_assisted = true;
            }
        }
        Replay::record(&start, log, &game)
    };
    scenarios.iter().map(record).collect()
}

/// Deflate's stored block: far cheaper to make than a packed one.
pub fn stored_block(content: &[u8]) -> Vec<u8> {
    let length = content.len() as u16;
    [&[1][..], &length.to_le_bytes(), &(!length).to_le_bytes(), content].concat()
}

#[test]
fn replay_codes() {
    let games: Vec<(String, Replay)> = recorded_games().into_iter().map(|game| (game.code(), game)).collect();
    let make = |mutator: &mut Mutator| {
        let (code, game) = mutator.pick(&games);
        match mutator.below(4) {
            0 => mutator.bytes(link("", code).as_bytes()),
            1 => with_changed_deflate_data(code, mutator),
            _ => sealed(&code[..2], &stored_block(&mutator.bytes(game.bytes()))).into(),
        }
    };
    fuzz("replay codes", make, |input| {
        let replay = read_pasted(input).and_then(|address| Replay::open(&address.replay.unwrap_or_default()));
        replay.and_then(|replay| Rc::new(replay).verify()).inspect_err(|faults| assert!(is_explained(faults))).is_ok()
    });
}

#[test]
fn match_replays() {
    let sample = Recording::open(include_str!("../formats/samples/match-2.txt").trim()).unwrap();
    let make = |mutator: &mut Mutator| sealed("R2", &stored_block(&mutator.bytes(sample.bytes()))).into();
    fuzz("match replays", make, |input| {
        let recording = read_pasted(input).and_then(|address| Recording::open(&address.replay.unwrap_or_default()));
        let round = recording.and_then(|recording| Match::verify(&recording));
        round.map(|round| round.result_json()).inspect_err(|faults| assert!(is_explained(faults))).is_ok()
    });
}
