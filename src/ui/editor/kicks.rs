//! The kick tests of a turn, on a diagram.

use super::Form;
use super::controls::options;
use super::messages::*;
use super::pictures::{cell_with, drawing_grid, picture};
use crate::editor::drawing::{bounds, points};
use crate::editor::entries::keys_in_order;
use crate::editor::{EditorAction, Path, words};
use crate::model::{Point, Rotation};
use crate::tuning::tables::TURNS;
use crate::ui::{Node, element, text};
use serde_json::Value;

/// Tests further out than this are edited as numbers.
const REACH: i32 = 5;

impl Form<'_> {
    pub(super) fn kick_set(&self, section: &mut Node, set: &Path) {
        let chosen = TURNS.iter().find(|turn| **turn == self.editor.selection(set)).unwrap_or(&TURNS[0]);
        let turns: Vec<_> =
            TURNS.iter().map(|turn| ((*turn).to_owned(), words::spell_out(&turn.replace("-", " to ")))).collect();
        let (turn, kind) = (set.child(chosen), self.kind_that_uses(set.last()));
        let tests = points(self.draft.value(&turn));
        let reach = tests.iter().map(|test| test.column.abs().max(test.row.abs())).fold(3, i32::max).min(REACH);
        let grid =
            drawing_grid("Kick tests", (Point::new(-reach, -reach), Point::new(reach, reach)), |offset, button| {
                let number = tests.iter().position(|test| *test == offset).map(|index| (index + 1).to_string());
                let name = format!(
                    "Right {}, up {}: test {}",
                    offset.column,
                    offset.row,
                    number.as_deref().unwrap_or("not set")
                );
                let button = button.text(number.as_deref().unwrap_or(""));
                let button =
                    button.label(&name).flag("data-origin", offset == Point::default()).pressed(number.is_some());
                button.does(EditorAction::ToggleKick, &turn, cell_with(offset, Value::Null))
            });
        let help = "A turn tries the numbered offsets in order and takes the first that fits; the middle is no kick. \
                    Tap a cell to add a test or take one out. With none, the turn is forbidden.";
        let picker = options(&turns, chosen).label("Turn").does(EditorAction::Select, set, Value::Null);
        let side = element("div")
            .child(element("div.chips").child(picker).child(self.put_back_button(&turn)))
            .child(self.outcomes(&kind, chosen, &tests))
            .child(text("p.help", help));
        section.add(element("div.studio").attribute("--crystal", self.color_of(&kind)).child(grid).child(side));
        section.add(self.faults(&turn, true));
        section.add(element("details").child(text("summary", "As numbers: right, up")).child(self.rows(&turn)));
    }

    /// One that twists shows kicks best.
    fn kind_that_uses(&self, set: &str) -> Path {
        let kinds = Path::of("pieceKinds");
        let rank = |kind: &Path| {
            let table = self.draft.value(kind);
            u8::from(table["kicks"] == set) * 2 + u8::from(table["canTwist"] == true)
        };
        keys_in_order(self.draft, &kinds).iter().map(|key| kinds.child(key)).max_by_key(rank).unwrap_or(kinds)
    }

    /// Where each test puts the piece, over where it was.
    fn outcomes(&self, kind: &Path, turn: &str, tests: &[Point]) -> Node {
        let shape = |name| self.draft.shape(kind, Rotation::from_name(name).unwrap_or(Rotation::Up));
        let (from, to) = turn.split_once('-').unwrap_or_default();
        let (before, turned) = (shape(from), shape(to));
        let kicked = |test: &Point| turned.iter().map(|cell| *cell + *test).collect::<Vec<_>>();
        let afters: Vec<_> = tests.iter().map(kicked).collect();
        let area = bounds(&[afters.concat(), before.clone()].concat(), Point::new(0, 1), Point::new(2, 3));
        let mut outcomes = element("div.outcomes").state("aria-hidden", true);
        for (index, after) in afters.iter().enumerate() {
            let picture = picture(area, &[("i.ghost", &before), ("i.gem", after)]);
            outcomes.add(element("span").child(picture).child(text("b", &(index + 1).to_string())));
        }
        outcomes
    }
}
