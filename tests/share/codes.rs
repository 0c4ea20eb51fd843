use crate::scenarios::document;
use crate::{code, narrow};
use crystal_cascade::internals::share::envelope::Format;
use crystal_cascade::internals::share::link;
use crystal_cascade::internals::share::variant::{FORMAT, code_of, code_of_patch, patch_of_code};
use serde_json::{Value, json};

fn refusal(code: &str) -> String {
    patch_of_code(code).unwrap_err().to_string()
}

#[test]
fn a_small_named_variant_takes_at_most_220_characters() {
    let code = code(&narrow());
    assert!(code.len() <= 220, "{} characters", code.len());
    assert_eq!(patch_of_code(&code).unwrap(), narrow());
}

#[test]
fn eighteen_five_crystal_pieces_fit_a_chat_message() {
    #[rustfmt::skip]
    let drawings = [
        "#####", ".##/##./.#.", "##./.##/.#.", "####/#...", "####/...#", "###./..##", ".###/##..", "###/##.", "###/.##",
        "###/.#./.#.", "#.#/###", "#../#../###", "#../##./.##", ".#./###/.#.", "####/.#..", "####/..#.", "##./.#./.##",
        ".##/.#./##.",
    ];
    let mut random = oorandom::Rand32::new(1);
    let mut kinds = json!({"S": null, "T": null, "Z": null, "O": null, "L": null, "J": null, "I": null});
    for (key, drawing) in ('a'..).zip(drawings) {
        let rows = drawing.split('/').rev().enumerate();
        let cells = rows.flat_map(|(row, line)| line.match_indices('#').map(move |(column, _)| json!([column, row])));
        let mut color = || format!("#{:06x}", random.rand_range(0..1 << 24));
        kinds[key.to_string()] = json!({
            "cells": cells.collect::<Value>(), "color": color(), "streakColor": color(), "frame": key as u32 % 7 + 1,
            "rotationColumn": 1, "rotationRow": 1, "middleColumn": 1.5, "middleRow": 1.5, "kicks": "long", "canTwist": true
        });
    }
    let patch = json!({"about": {"name": "Five crystals"}, "pieceKinds": kinds});
    let link = link("https://example.org/crystal-cascade/", &code(&patch));
    assert!(link.len() <= 2000, "{} characters", link.len());
}

#[test]
fn a_site_folds_its_own_tables_into_its_codes() {
    let site = document(&json!({"wellLayout": {"columns": 12}}));
    let played = site.patched(&json!({"pieceKinds": {"O": null}})).unwrap();
    assert_eq!(document(&patch_of_code(&code_of(&played)).unwrap()), played);
}

#[test]
fn a_code_cut_anywhere_says_so() {
    let code = code(&narrow());
    for length in 0..code.len() {
        assert!(refusal(&code[..length]).contains("cut short"), "at {length}");
    }
}

#[test]
fn a_code_altered_anywhere_says_so() {
    let code = code(&narrow());
    for index in 0..code.len() {
        for letter in "AB9_-zV".chars().filter(|letter| !code[index..].starts_with(*letter)) {
            let altered = format!("{}{letter}{}", &code[..index], &code[index + 1..]);
            assert!(refusal(&altered).contains("altered"), "{letter} at {index}");
        }
    }
    assert!(refusal(&format!("{code}AAAA")).contains("altered"));
}

#[test]
fn a_newer_version_and_another_kind_of_code_say_so() {
    assert!(refusal(&Format { version: 2, ..FORMAT }.pack(b"?")).contains("newer version"));
    assert!(refusal(&Format { letter: b'R', ..FORMAT }.pack(b"{}")).contains("other than a variant"));
}

#[test]
fn unpacking_stops_at_the_limit() {
    let padded = |length: usize| FORMAT.pack(format!("{{}}{}", " ".repeat(length - 2)).as_bytes());
    assert_eq!(patch_of_code(&padded(256 * 1024)).unwrap(), json!({}));
    assert!(refusal(&padded(256 * 1024 + 1)).contains("256 KiB"));
    assert!(refusal(&padded(2 << 20)).contains("256 KiB"));
}

#[test]
fn any_bytes_come_back_and_no_code_ends_in_punctuation() {
    let mut random = oorandom::Rand32::new(2);
    for format in [FORMAT, Format { dictionary: b"", ..FORMAT }] {
        for length in (0..60).chain([5000, 70_000]) {
            let content: Vec<u8> = (0..length).map(|_| random.rand_u32() as u8).collect();
            let code = format.pack(&content);
            assert!(code.ends_with(|letter: char| letter.is_ascii_alphanumeric()));
            assert_eq!(format.unpack(&code).unwrap(), content);
        }
    }
}

#[test]
fn the_first_released_code_still_opens() {
    assert_eq!(patch_of_code(include_str!("../formats/samples/variant-1.txt")).unwrap(), narrow());
    assert_eq!(crc32fast::hash(FORMAT.dictionary), 0x9580b77c, "released codes depend on every byte of the dictionary");
}

#[test]
fn a_code_keeps_nulls_inside_a_modes_overrides() {
    let patch = json!({"modes": {"zen": {"overrides": {"pieceKinds": {"S": null}}}}});
    assert_eq!(patch_of_code(&code(&patch)).unwrap(), patch);
    assert_eq!(code(&patch), code_of_patch(&patch));
}
