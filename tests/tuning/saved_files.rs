use crystal_cascade::internals::tuning::text::parse_variant;
use serde_json::{Value, json};

const FILE: &str = r#"{
  "about": {"name": "Grüße 💎", "description": "see http://example.org /* not a comment */, \"1,5\",] \\"},
  "logic": {"scorePoints": {"backToBackTimes": 2.5}},
  "twistCorners": [[0,3],[2,3],[2,1],[0,1]]
}
"#;

fn assert_same(bytes: &[u8]) {
    let expected: Value = serde_json::from_str(FILE).unwrap();
    assert_eq!(parse_variant(bytes), Ok(expected), "{}", String::from_utf8_lossy(bytes));
}

#[test]
fn every_encoding_and_line_ending_gives_the_same_patch() {
    for ending in ["\n", "\r\n", "\r", "\r\r\n"] {
        for mark in ["", "\u{feff}"] {
            let text = format!("{mark}// a note\n{FILE}").replace('\n', ending);
            assert_same(text.as_bytes());
            let text = format!("\u{feff}{text}");
            assert_same(&text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
            assert_same(&text.encode_utf16().flat_map(u16::to_be_bytes).collect::<Vec<_>>());
        }
    }
    assert_same(format!("{FILE}\u{1a}").as_bytes());
}

#[test]
fn comments_commas_and_odd_spaces_are_passed_over() {
    for (from, to) in [
        ("},\n", "}, // it's \"new\" {\n"),
        ("\"logic\":", "/* two\nlinés **/ \"logic\" /**/ :"),
        ("]]\n", "],],\n"),
        ("]]\n", "]], // the last\n"),
        ("2.5", "2.5 , "),
        ("2.5", "2,5"),
        ("2.5", "+2.5"),
        ("2.5", ".25e1"),
        ("2.5", "\u{200b}2.5\u{feff}"),
        ("\n  ", "\n\u{a0}\t"),
    ] {
        assert_same(FILE.replace(from, to).as_bytes());
    }
}

#[test]
fn the_same_key_may_stand_in_different_objects() {
    let patch = json!({"a": {"a": "a", "b": ["a", "a", {"a": 1}, {"a": 2}]}, "b": 1});
    assert_eq!(parse_variant(patch.to_string().as_bytes()), Ok(patch));
}

#[test]
fn a_fault_is_placed_as_an_editor_counts() {
    let fault = |bytes: &[u8]| parse_variant(bytes).unwrap_err().to_string();
    assert!(fault("{\r\n/* é\r\né */ \"é\": oops}".as_bytes()).contains("line 3, column 11"));
    assert_eq!(
        fault(b"{\n\"about\": {\"name\": \"Zo\xeb\"}}"),
        "This is not UTF-8 or UTF-16 text at line 2, column 22; save the file as UTF-8"
    );
    assert!(fault(b"\xff\xfe{\0}").contains("not UTF-8 or UTF-16"));
    assert!(fault(b"{\0\"\0a\0").contains("no byte-order mark"));
    assert!(fault(b"```json\n{}\n```").contains("code fence"));
    assert!(fault(b"// nothing").contains("empty"));
    assert!(fault(b"\xef\xbb\xbf \r\n").contains("empty"));
}
