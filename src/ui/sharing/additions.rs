//! A variant's new pieces, boards and modes, as pictures and words.

use crate::app::App;
use crate::encoding::counted;
use crate::model::KindKey;
use crate::tuning::Rules;
use crate::ui::goal::goal_words;
use crate::ui::{Node, Picture, element, text};
use std::collections::BTreeMap;
use std::rc::Rc;

const MAX_QUEUE_SHOWN: usize = 12;

/// The kinds whose shapes the site's own tables do not have.
pub fn new_pieces(app: &App, rules: &Rc<Rules>) -> Option<Node> {
    let (usual, own) = (&app.site.defaults.json()["pieceKinds"], &rules.document.json()["pieceKinds"]);
    let is_new = |key: &KindKey| {
        let key = char::from(*key).to_string();
        usual[&key]["cells"] != own[&key]["cells"]
    };
    let shapes: Vec<Node> =
        rules.kinds.iter().map(|kind| kind.key).filter(is_new).map(|key| shape(rules, key)).collect();
    (!shapes.is_empty()).then(|| element("section").child(text("h2", "NEW PIECES")).child(row_of(shapes)))
}

/// A mode that the variant adds: what it asks, and the board and pieces that it starts with.
pub fn new_mode(rules: &Rc<Rules>) -> Node {
    let fixed = rules.tables.queue.fixed.bytes().filter(|key| rules.find_kind(*key).is_some());
    let queue: Vec<Node> = fixed.take(MAX_QUEUE_SHOWN).map(|key| shape(rules, key)).collect();
    let words = element("div")
        .child(text("small", "New mode"))
        .child(text("strong", rules.mode_title()))
        .maybe((!rules.mode.description.is_empty()).then(|| text("p", &rules.mode.description)))
        .child(text("p.soft", &goal_words(&rules.mode)))
        .maybe((!queue.is_empty()).then(|| row_of(queue)));
    element("li.new-mode").child(words).child(board(rules, &rules.tables.starting_well))
}

fn row_of(shapes: Vec<Node>) -> Node {
    element("div.shapes").children(shapes)
}

fn shape(rules: &Rc<Rules>, key: KindKey) -> Node {
    let name = format!("Piece {}", char::from(key));
    element("canvas").attribute("role", "img").label(&name).picture(Picture::Shape(rules.clone(), key))
}

/// Rows as the tables write them, top first. With none it is an empty element.
pub fn board(rules: &Rules, rows: &[String]) -> Node {
    let mut paths: BTreeMap<KindKey, String> = BTreeMap::new();
    for (row, letters) in rows.iter().enumerate() {
        for (column, letter) in letters.bytes().enumerate().filter(|(_, letter)| *letter != b'.') {
            *paths.entry(letter).or_default() += &format!("M{column}.05 {}.05h.9v.9h-.9z", row + 1);
        }
    }
    if paths.is_empty() {
        return element("span");
    }
    let path = |(letter, outline)| {
        let color = rules.crystal_look(letter).map_or(rules.tables.theme.stone, |(color, _)| color).to_text();
        element("path").attribute("d", outline).attribute("fill", color)
    };
    let columns = rows.iter().map(String::len).max().unwrap_or(0);
    element("svg.board")
        .attribute("viewBox", format!("0 0 {columns} {}", rows.len() + 1))
        .attribute("role", "img")
        .label(&format!("A starting well of {}", counted(rows.len() as u64, "row", "rows")))
        .children(paths.into_iter().map(path))
}
