//! Keeps the table in ARCHITECTURE.md true.

use std::path::{Path, PathBuf};

/// Each layer with those that it uses directly. It may also use what they use.
const LAYERS: &[(&str, &[&str])] = &[
    ("model", &[]),
    ("tuning", &["model"]),
    ("engine", &["tuning"]),
    ("share", &["tuning"]),
    ("scenario", &["engine", "share"]),
    ("bot", &["scenario"]),
    ("app", &["bot"]),
    ("view", &["app"]),
    ("web", &["view"]),
    ("command_line", &["bot"]),
];

fn may_use(layer: &str, other: &str) -> bool {
    layer == other || LAYERS.iter().any(|(name, uses)| *name == layer && uses.iter().any(|used| may_use(used, other)))
}

fn sources(folder: &Path) -> Vec<PathBuf> {
    let paths = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { sources(&path) } else { vec![path] }).collect()
}

#[test]
fn each_layer_uses_only_those_below_it_and_only_web_touches_the_browser() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let mut breaches = Vec::new();
    for path in sources(&root).iter().filter(|path| path.extension().is_some_and(|extension| extension == "rs")) {
        let layer = path.strip_prefix(&root).unwrap().iter().next().unwrap().to_str().unwrap();
        if ["bin", "lib.rs"].contains(&layer) {
            continue;
        }
        let source = std::fs::read_to_string(path).unwrap();
        let code = source.lines().filter(|line| !line.trim_start().starts_with("//")).collect::<Vec<_>>().join("\n");
        let used = code.split("crate::").skip(1).map(|rest| rest.split([':', ';', ')']).next().unwrap());
        let browser =
            ["web_sys", "js_sys", "wasm_bindgen"].into_iter().filter(|name| layer != "web" && code.contains(name));
        breaches.extend(
            used.filter(|other| !may_use(layer, other))
                .chain(browser)
                .map(|other| format!("{} uses {other}", path.display())),
        );
    }
    assert_eq!(breaches, [""; 0]);
}
