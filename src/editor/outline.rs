//! How the tables are arranged for people: groups, the settings to start with, and search.

use super::entries::keys_in_order;
use super::{Draft, Path, words};
use crate::tuning::schema::{Field, Kind};
use crate::tuning::tables::{Logic, Tables};
use std::sync::LazyLock;

/// One page of tables.
pub struct Group {
    pub name: String,
    pub tables: Vec<Path>,
}

/// Each page's name, and its tables parted by spaces. One that is named nowhere gets its place from [`arrange`].
const RULES: &[(&str, &str)] = &[
    ("Pieces", "pieceKinds pieceScale"),
    ("Colours", "colors"),
    ("Matches", "matches logic.settle"),
    ("Crystals", "crystalKinds scatter"),
    ("Well", "wellLayout startingWell logic.spawnPiece logic.hideStack logic.showPieceCrystal"),
    (
        "Speed",
        "logic.pieceGravity logic.countLevel logic.softDropPiece logic.clearFullLines logic.mainMenuControls clock",
    ),
    ("Score", "clearNames logic.scorePoints logic.countCombo"),
    ("Turning", "kicks twistRule twistCorners"),
    ("Dealing", "queue previewSlots"),
    ("Modes", "modes"),
    ("Triggers", "triggers"),
    ("Counters", "counters lists"),
    ("Stages", "stages"),
    ("Garbage", "garbage"),
    ("Attack", "attack"),
    ("Powers", "powers"),
    ("Keys", "controls logic.readTheMoveKeys handling lockHandling handlingPresets"),
];
const LOOKS: &[(&str, &str)] = &[
    ("Effects", "logic.showAllClear logic.hardDropPiece"),
    ("Look", "theme crystalFrames stage"),
    ("Places", "journey places"),
    ("Sound", "sounds music tunes instruments"),
];

pub fn groups() -> &'static [Group] {
    static GROUPS: LazyLock<Vec<Group>> = LazyLock::new(|| {
        let logic = Logic::FIELDS.iter().map(|field| (Path::of("logic").child(field.key), field));
        let others = Tables::FIELDS.iter().filter(|field| !matches!(field.key, "logic" | "about" | "$schema"));
        arrange(logic.chain(others.map(|field| (Path::of(field.key), field))))
    });
    &GROUPS
}

/// Gives each table that no page names a place by its declaration: among the rules if it changes play, else among the
/// looks. A table of the top level gets a page of its own, under its title.
pub fn arrange<'a>(declared: impl Iterator<Item = (Path, &'a Field)>) -> Vec<Group> {
    let group = |(name, tables): &(&str, &str)| Group {
        name: (*name).to_owned(),
        tables: tables.split(' ').map(Path::of).collect(),
    };
    let [mut rules, mut looks] = [RULES, LOOKS].map(|named| named.iter().map(group).collect::<Vec<_>>());
    for (path, field) in declared {
        if rules.iter().chain(&looks).any(|group| group.tables.contains(&path)) {
            continue;
        }
        let is_table = path.0.len() == 1 && matches!(field.kind, Kind::Table(_) | Kind::Map { .. });
        let (side, name) = match (field.changes_play, is_table) {
            (true, true) => (&mut rules, words::title_of(field)),
            (false, true) => (&mut looks, words::title_of(field)),
            (true, false) => (&mut rules, if path.0.len() == 1 { "Other rules" } else { "Speed" }),
            (false, false) => (&mut looks, if path.0.len() == 1 { "Look" } else { "Effects" }),
        };
        match side.iter_mut().find(|group| group.name == name) {
            Some(group) => group.tables.push(path),
            None => side.push(Group { name: name.to_owned(), tables: vec![path] }),
        }
    }
    rules.into_iter().chain(looks).chain([group(&("About", "about"))]).collect()
}

/// The settings that change most for the least thought, with names that need no table around them.
pub const FEATURED: &[(&str, &str)] = &[
    ("wellLayout.columns", "Well width"),
    ("wellLayout.rows", "Well height"),
    ("logic.pieceGravity.rowSeconds", "Fall time"),
    ("logic.pieceGravity.lockDelaySeconds", "Lock delay"),
    ("clearNames.none.4.points", "Points for a cascade"),
    ("modes.marathon.goalLines", "Marathon length"),
    ("modes.marathon.pieceLimit", "Marathon piece limit"),
    ("queue.randomizer", "Randomizer"),
    ("garbage.lightSeconds", "Rising garbage"),
    ("powers.kinds.F.enabled", "Bird power"),
    ("logic.hideStack.enabled", "Invisible stack"),
    ("logic.hardDropPiece.shakeStrength", "Hard drop shake"),
    ("logic.showLevelUp.sparkleCount", "Level-up sparkles"),
];

const MAX_RESULTS: usize = 30;

/// The place among [`groups`] of the one that shows `path`.
pub fn group_of(path: &Path) -> Option<usize> {
    groups().iter().position(|group| group.tables.iter().any(|table| path.starts_with(table)))
}

/// Every setting of the draft, in the order of the groups. A list counts as one.
pub fn settings(draft: &Draft) -> Vec<Path> {
    fn walk(draft: &Draft, path: Path, found: &mut Vec<Path>) {
        match path.kind() {
            Some(Kind::Table(fields)) => fields.iter().for_each(|field| walk(draft, path.child(field.key), found)),
            Some(Kind::Map { .. }) => {
                keys_in_order(draft, &path).iter().for_each(|key| walk(draft, path.child(key), found));
            }
            Some(Kind::Patch) | None => {}
            Some(_) => found.push(path),
        }
    }
    let mut found = Vec::new();
    groups().iter().flat_map(|group| &group.tables).for_each(|table| walk(draft, table.clone(), &mut found));
    found
}

/// The settings that have every word of `query` in their name, help, key or place, and how many more there are.
/// Those with the words in their name come first, and the featured ones first of those.
pub fn search(draft: &Draft, query: &str) -> (Vec<Path>, usize) {
    let query = query.to_ascii_lowercase();
    let has_words = |text: &str| {
        let text = text.to_ascii_lowercase();
        query.split(' ').all(|word| text.contains(word))
    };
    let (mut found, mut named) = (Vec::new(), 0);
    for path in settings(draft) {
        let (label, help) = (words::label(&path), path.field().map_or("", |field| field.help));
        let group = group_of(&path).map_or("", |index| &groups()[index].name);
        if has_words(&label) {
            let is_featured = FEATURED.iter().any(|featured| featured.0 == path.dotted());
            found.insert(if is_featured { 0 } else { named }, path);
            named += 1;
        } else if has_words(&[&label, help, group, &words::trail(draft, &path), &path.dotted()].join(" ")) {
            found.push(path);
        }
    }
    let more = found.len().saturating_sub(MAX_RESULTS);
    found.truncate(MAX_RESULTS);
    (found, more)
}
