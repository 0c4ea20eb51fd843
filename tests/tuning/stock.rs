use crystal_cascade::internals::encoding::crc32;
use crystal_cascade::internals::share::variant::{code_of, code_of_patch, patch_of_code};
use crystal_cascade::internals::tuning::{Document, files, merge, text, upgrade};
use serde_json::{Value, json};

const STOCK: &str = include_str!("../../src/tuning/stock.json");

#[test]
fn the_stock_tables_are_those_that_released_links_rely_on() {
    let rewritten = serde_json::from_str::<Value>(STOCK).unwrap().to_string();
    assert_eq!(rewritten, STOCK.trim_end());
    assert_eq!(crc32(&[rewritten.as_bytes()]), 0x123e_93f2);
}

/// The default files, with one of them edited.
fn site_tables(file: &str, edit: Value) -> Document {
    let text = |path: &&str| {
        let mut tables = text::parse(&std::fs::read(path).unwrap()).unwrap();
        if path.ends_with(file) {
            merge(&mut tables, &edit);
        }
        tables.to_string()
    };
    let texts: Vec<String> = files::PATHS.iter().map(text).collect();
    files::read_defaults(&texts.iter().map(String::as_bytes).collect::<Vec<_>>()).unwrap()
}

#[test]
fn a_new_default_look_changes_no_link_and_no_best() {
    let remix = json!({"wellLayout": {"columns": 6}, "theme": {"glow": "#123456"}});
    let before = crate::patched(&remix);
    let (code, best) = (code_of(&before), before.rules_key("sprint"));
    for (file, edit) in [
        ("look.json", json!({"theme": {"cave": "#010203"}})),
        ("pieces.json", json!({"pieceKinds": {"T": {"color": "#010203"}}})),
        ("sounds.json", json!({"sounds": {"Brand New": {"notes": "1 3 5"}}})),
        ("modes.json", json!({"modes": {"zen": {"description": "Other words."}}})),
    ] {
        let site = site_tables(file, edit.clone());
        site.adopt_look();
        let after = site.patched(&remix).unwrap();
        assert_ne!(after, before, "{edit}");
        assert_eq!((code_of(&after), after.rules_key("sprint")), (code.clone(), best.clone()), "{edit}");
        assert_eq!(Document::stock().patched(&patch_of_code(&code).unwrap()).unwrap(), after, "{edit}");
    }
}

#[test]
fn a_sites_own_rules_travel_in_its_links_with_their_words_and_layout() {
    let stock = Document::stock();
    for (file, edit) in [
        ("modes.json", json!({"modes": {"sprint": {"goalLines": 20, "name": "SPRINT 20", "medals": [90]}}})),
        ("well.json", json!({"wellLayout": {"columns": 6}})),
    ] {
        let site = site_tables(file, edit.clone());
        site.adopt_look();
        for kept in ["/modes/sprint/name", "/modes/sprint/goalLines", "/wellLayout"] {
            assert_eq!(Document::stock().json().pointer(kept).unwrap(), stock.json().pointer(kept).unwrap());
        }
        assert_eq!(patch_of_code(&code_of(&site)).unwrap(), edit);
    }
}

#[test]
fn a_site_with_the_first_releases_files_plays_the_same_game() {
    let released: Value = serde_json::from_str(STOCK).unwrap();
    let mut files = vec![serde_json::Map::new(); files::PATHS.len()];
    for (index, (key, table)) in released.as_object().unwrap().iter().enumerate() {
        files[index % files::PATHS.len()].insert(key.clone(), table.clone());
    }
    let texts: Vec<String> = files.into_iter().map(|file| Value::Object(file).to_string()).collect();
    let site = files::read_defaults(&texts.iter().map(String::as_bytes).collect::<Vec<_>>()).unwrap();
    site.adopt_look();
    assert_eq!(site.json()["theme"]["cave"], released["theme"]["cave"]);
    assert_eq!((site.rules_key("marathon"), code_of(&site)), (String::new(), code_of_patch(&json!({}))));
}

#[test]
fn an_edit_of_the_released_audio_opens_whatever_came_later() {
    let released: Value = serde_json::from_str(STOCK).unwrap();
    let later = json!({"sounds": {"Later": {"with": "Hold"}}});
    site_tables("sounds.json", later).adopt_look();
    assert!(released["sounds"]["Hold"].is_object());
    let opened = Document::stock().patched(&json!({"sounds": {"Hold": null}})).unwrap();
    assert!(opened.json()["sounds"]["Hold"].is_null() && opened.json()["sounds"]["Later"].is_null());
}

/// The keys are those that the first release gave.
#[test]
fn bests_keep_their_keys_where_a_long_number_is_now_read_exactly() {
    for (times, key) in
        [("7.6861208313589575", "ef3c4a173f"), ("1.2447198642684283", "db397c6740"), ("2.5", "bf5cd57231")]
    {
        let patch = format!(r#"{{"logic": {{"scorePoints": {{"backToBackTimes": {times}}}}}}}"#);
        let document = crate::patched(&text::parse(patch.as_bytes()).unwrap());
        assert_eq!(document.json()["logic"]["scorePoints"]["backToBackTimes"], times.parse::<f64>().unwrap());
        assert_eq!(document.rules_key("sprint"), key, "{times}");
    }
}

#[test]
fn a_patch_passes_each_step_from_its_version_on() {
    let steps: [upgrade::Step; 2] = [|patch| patch["second"] = true.into(), |patch| patch["third"] = true.into()];
    let from = |version| upgrade::upgraded_by(&steps, json!({}), version);
    assert_eq!(from(1), Ok(json!({"second": true, "third": true})));
    assert_eq!(from(2), Ok(json!({"third": true})));
    assert_eq!(from(3), Ok(json!({})));
    assert!(from(4).unwrap_err().to_string().contains("newer version"));
}

#[test]
fn the_keys_of_bests_under_stages_are_the_released_ones() {
    let variant = crate::patched(&json!({
        "modes": {"own": {"goalLines": 5}, "zen": {"overrides": {"wellLayout": {"columns": 8}}}},
        "stages": {
            "bare": {},
            "dark": {"overrides": {"theme": {"cave": "#000"}}},
            "longer": {"overrides": {"modes": {"sprint": {"goalLines": 60}}}},
            "fewer": {"overrides": {"pieceKinds": {"S": null}, "modes": {"own": {"goalLines": 0}}}},
        },
    }));
    let keys = ["marathon", "sprint", "ultra", "zen", "own"].map(|mode| variant.rules_key(mode));
    assert_eq!(keys, ["6607e57554", "235888f67a", "6607e57554", "aff19c1b98", "ac45e1d277"]);
}
