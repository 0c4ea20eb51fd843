use crate::support::*;
use crystal_cascade::internals::tuning::Notes;
use proptest::prelude::*;
use serde_json::json;

fn read(text: &str) -> (Vec<(u32, u32, i32, i32)>, u32) {
    let line = Notes::parse(text).unwrap();
    (line.notes.iter().map(|note| (note.step, note.steps, note.degree, note.accidental)).collect(), line.steps)
}

#[test]
fn notes_are_joined_held_and_rested() {
    let expected = vec![(0, 3, 1, 0), (0, 3, 10, -1), (4, 1, 7, 1), (5, 1, 0, 0)];
    assert_eq!(read("1+10b-- | . 7# 0 . -"), (expected, 8));
    assert_eq!(read(""), (vec![], 0));
}

#[test]
fn a_slip_is_named_with_its_place() {
    for (text, position) in [("1 C4", 2), ("+1", 0), ("1+", 1), ("1+.", 2), ("1 #", 2), ("1 30", 3), ("1 é", 2)] {
        assert_eq!(Notes::parse(text), Err(position), "{text}");
    }
    let message = refusal(&json!({"sounds": {"Turn": {"notes": "1 x"}}}));
    assert!(message.starts_with("sounds.Turn.notes is \"1 x\"") && message.ends_with("character 3"), "{message}");
}

#[test]
fn every_fault_of_a_tune_is_named() {
    let part = json!({"notes": "?", "sections": "Q", "instrument": "kazoo"});
    let message =
        refusal(&json!({"tunes": {"Zen Tide": {"form": "AZ", "chords": {"A": "i"}, "parts": {"sea": part}}}}));
    for path in ["form", "chords.A", "parts.sea.notes", "parts.sea.sections", "parts.sea.instrument"] {
        assert!(message.contains(&format!("tunes.Zen Tide.{path} is")), "{path}: {message}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: prop::test_runner::RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn any_text_is_refused_or_keeps_its_notes_inside(text in "[-0-9+.#b |]{0,12}") {
        match Notes::parse(&text) {
            Ok(line) => prop_assert!(line.notes.iter().all(|note| note.step + note.steps <= line.steps)),
            Err(position) => prop_assert!(position < text.len()),
        }
    }
}
