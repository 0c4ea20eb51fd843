//! How to play under the tables in force.

use super::controls_help::controls_help;
use super::mechanics_help::mechanics;
use super::powers_help::powers;
use super::widgets::{page, text_scroller};
use super::{Node, element, text};
use crate::app::App;
use crate::encoding::{decimal, grouped};
use crate::engine::entrance;
use crate::tuning::Rules;
use crate::tuning::tables::TwistRule;
use crate::view::stage::has_meter;

pub fn help(app: &App) -> Node {
    let rules = app.rules_in_force();
    let mut columns =
        element("div.columns").child(how_to_play(rules)).maybe(rules.has_lines().then(|| score_table(rules)));
    controls_help(app, &mut columns);
    page("HELP").class("help").child(text_scroller("Help").maybe(mechanics(rules)).maybe(powers(rules)).child(columns))
}

fn how_to_play(rules: &Rules) -> Node {
    let mut section = element("section").child(text("h2", "THE GAME"));
    let mut say = |applies: bool, sentence: &str| {
        if applies && !sentence.is_empty() {
            section.add(text("p", sentence));
        }
    };
    let (logic, twists) = (&rules.tables.logic, rules.kinds.iter().any(|kind| kind.table.can_twist));
    say(true, &rules.tables.about.description);
    let limit = if entrance(rules).is_empty() {
        "Keep the stack below the rim."
    } else {
        "Keep the stack clear of the crosses, where pieces come in."
    };
    say(rules.is_plain, &format!("Fill a row from wall to wall and it shatters. {limit}"));
    say(!rules.is_plain, limit);
    say(
        rules.has_hold && rules.tables.queue.unlimited_hold,
        "Hold sets a piece aside for later, as often as you like.",
    );
    say(
        has_meter(rules),
        "Once the lights beside the well are all lit, a piece that clears nothing raises a row of rock.",
    );
    say(
        rules.has_hold && !rules.tables.queue.unlimited_hold,
        "Hold sets a piece aside for later, once for each piece.",
    );
    let spot = if matches!(rules.tables.twist_rule, TwistRule::Corners | TwistRule::CornersAndMinis) {
        "three of its corners are walled in"
    } else {
        "it cannot move"
    };
    say(twists, &format!("A twist ends with a turn into a spot where {spot}."));
    let times = decimal(logic.score_points.back_to_back_times, 2);
    say(
        times != "1" && rules.has_lines(),
        &format!("Two starred clears in a row are back-to-back: the second scores {times} times as much."),
    );
    let combo = logic.count_combo.combo_points;
    say(
        combo > 0,
        &format!("Clear with piece after piece for a combo: each step adds {} points more.", grouped(combo)),
    );
    section
}

fn score_table(rules: &Rules) -> Node {
    let names = &rules.tables.clear_names;
    let can_twist = rules.kinds.iter().any(|kind| kind.table.can_twist);
    let tallest = |twists_only: bool| {
        let kinds = rules.kinds.iter().filter(|kind| kind.table.can_twist || !twists_only);
        kinds.flat_map(|kind| &kind.shapes).map(|shape| shape.height() as u32).max().unwrap_or(0)
    };
    let has_back_to_back = rules.tables.logic.score_points.back_to_back_times != 1.0;
    let mut table = element("dl.list");
    for (rows, is_twist) in [(&names.none, false), (&names.mini, true), (&names.full, true)] {
        for lines in (0..=tallest(is_twist)).filter(|_| can_twist || !is_twist) {
            if let Some((_, row)) = rows.0.iter().find(|row| row.0 == lines && row.1.points > 0) {
                let name = format!("{}{}", row.name, if row.is_difficult && has_back_to_back { " *" } else { "" });
                table.add(element("div").child(text("dt", &name)).child(text("dd", &grouped(row.points))));
            }
        }
    }
    element("section").child(text("h2", "POINTS")).child(table).child(text("p.soft", "Higher levels multiply these."))
}
