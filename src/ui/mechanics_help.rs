//! The part of the help that explains what clears, what falls and what reacts, in words drawn from the tables.

use super::diagrams::{crystal_diagram, match_diagram, settling_diagram};
use super::trigger_words::consequence;
use super::{Node, Picture, element, text};
use crate::encoding::{clock_text, grouped};
use crate::model::KindKey;
use crate::tuning::Rules;
use crate::tuning::tables::{CrystalKind, FallingUnit, MatchOutcome, MatchRule, MatchShape, Settle};
use std::rc::Rc;

/// Nothing for a game in which full rows go and no more happens.
pub fn mechanics(rules: &Rc<Rules>) -> Option<Node> {
    let tables = &rules.tables;
    let figure = |picture: Node, title: Node, sentence: String| {
        element("figure").child(picture).child(element("figcaption").child(title).text(&sentence))
    };
    let mut figures = Vec::new();
    if !rules.is_plain {
        for (_, rule) in &tables.matches.0 {
            figures.push(figure(match_diagram(rule), text("h3", shape_name(rule.shape)), match_sentence(rule)));
        }
        let settle = &tables.logic.settle;
        figures.push(figure(settling_diagram(settle.unit), text("h3", "What falls"), settling_sentence(settle)));
    }
    // Kinds that differ only in colour are explained once.
    let mut explained = Vec::new();
    for (key, kind) in &tables.crystal_kinds.0 {
        let sentence = crystal_sentence(kind);
        if !explained.contains(&sentence) {
            let alike = tables.crystal_kinds.0.iter().filter(|other| crystal_sentence(&other.1) == sentence);
            let gems = alike.filter_map(|(key, _)| key.bytes().next()).map(|letter| gem(rules, letter));
            let title = text("h3", if kind.name.is_empty() { key } else { &kind.name }).children(gems);
            figures.push(figure(crystal_diagram(kind).unwrap_or_else(|| element("span")), title, sentence.clone()));
            explained.push(sentence);
        }
    }
    let remarks = remarks(rules);
    let section = element("section.mechanics").child(text("h2", "HOW IT WORKS"));
    (!figures.is_empty() || !remarks.is_empty())
        .then(|| section.children(figures).children(remarks.iter().map(|remark| text("p", remark))))
}

/// One crystal as the game draws it.
pub fn gem(rules: &Rc<Rules>, letter: KindKey) -> Node {
    // A canvas is painted once, so its id holds all that it shows.
    let key = char::from(letter).to_string();
    let look = rules.crystal_look(letter).map(|(color, cut)| format!("{}-{cut}", color.to_text())).unwrap_or_default();
    let traits = rules.crystal(letter);
    let marks = [traits.is_target, traits.is_bomb, traits.is_prism, traits.is_nuisance, traits.is_fixed]
        .map(|has| u8::from(has).to_string());
    let canvas = element("canvas.one-gem").attribute("id", format!("gem-{key}{look}-{}", marks.concat()));
    canvas.state("aria-hidden", true).picture(Picture::Crystal(rules.clone(), letter))
}

pub fn shape_name(shape: MatchShape) -> &'static str {
    match shape {
        MatchShape::Row => "Full row",
        MatchShape::Run => "Straight run",
        MatchShape::Group => "Group",
    }
}

pub fn match_sentence(rule: &MatchRule) -> String {
    let directions = [(rule.across, "in a row"), (rule.upright, "in a column"), (rule.diagonal, "on a diagonal")];
    let directions: Vec<_> = directions.iter().filter(|direction| direction.0).map(|direction| direction.1).collect();
    let what = match rule.shape {
        MatchShape::Row => "Fill a row from wall to wall".to_owned(),
        MatchShape::Run => format!("Line up {} or more of one colour {}", rule.size, directions.join(" or ")),
        MatchShape::Group => format!("Join {} or more of one colour, side by side or one on another", rule.size),
    };
    let outcome = match rule.outcome {
        MatchOutcome::Remove => "The crystals shatter.",
        MatchOutcome::Sink => "The crystals sink to the floor and wait there.",
        MatchOutcome::Detonate => "The crystals stay, and the bombs among them go off.",
    };
    let takes_nuisance = rule.outcome == MatchOutcome::Remove && rule.takes_nuisance();
    format!("{what}. {outcome}{}", if takes_nuisance { " Garbage beside them goes too." } else { "" })
}

pub fn settling_sentence(settle: &Settle) -> String {
    let what = match settle.unit {
        FallingUnit::Rows => return "After a clear, the rows above drop as they are, and holes stay.".to_owned(),
        FallingUnit::Crystals => "each crystal falls by itself",
        FallingUnit::Pieces => "what is left of each piece falls as one",
        FallingUnit::Touching => "all that touches falls as one",
        FallingUnit::TouchingColor => "crystals of one colour that touch fall as one",
    };
    let when = if settle.after_every_lock { "every piece" } else { "a clear" };
    format!("After {when}, {what}. If that makes another match, it is a chain.")
}

pub fn crystal_sentence(kind: &CrystalKind) -> String {
    let dealt = match (kind.chance, kind.fills_piece) {
        (100, false) => "Every piece holds one.".to_owned(),
        (chance, false) => format!("{chance} pieces in 100 hold one."),
        (chance, true) => format!("{chance} pieces in 100 are made of it."),
    };
    let sentences = [
        (kind.is_target, "It is a target: clear them all."),
        (kind.is_bomb, "It is a bomb, which a match or another blast sets off."),
        (kind.is_prism, "It removes every crystal of the colour that it lands on."),
        (kind.is_nuisance, "It matches nothing, and goes with a match beside it."),
        (!kind.is_nuisance && !kind.matches_as.is_empty(), "It matches like any crystal of its colour."),
        (kind.is_fixed, "It never falls."),
        (kind.chance > 0, &dealt),
    ];
    sentences.iter().filter(|sentence| sentence.0).map(|sentence| sentence.1).collect::<Vec<_>>().join(" ")
}

/// The rules that need no picture.
fn remarks(rules: &Rules) -> Vec<String> {
    let (tables, mode, kinds) = (&rules.tables, &rules.mode, || rules.kinds.iter().map(|kind| &kind.table));
    let garbage = if tables.garbage.from_above { "falls from above" } else { "rises" };
    let plain = [
        (
            kinds().any(|kind| kind.turn_cycles),
            "A turn keeps the piece's shape and moves its colours round.".to_owned(),
        ),
        (
            kinds().any(|kind| kind.second_press_flips),
            "Where there is no room to turn, a second press flips the piece.".to_owned(),
        ),
        (
            tables.garbage.every_pieces > 0,
            format!("Garbage {garbage} after every {} pieces.", grouped(tables.garbage.every_pieces)),
        ),
        (
            mode.piece_limit > 0,
            format!("The game is lost when your pieces run out: you have {}.", grouped(mode.piece_limit)),
        ),
        (
            mode.time_limit_loses && mode.time_limit.ticks > 0,
            format!(
                "The game is lost if it is not finished in {}.",
                clock_text((mode.time_limit.seconds * 1000.0) as u64, 0)
            ),
        ),
    ];
    let mut triggers: Vec<_> = tables.triggers.0.iter().map(|(_, trigger)| trigger).collect();
    triggers.sort_by(|one, other| one.order.total_cmp(&other.order));
    // An author who wrote nothing at all still has players who must know the rules.
    let is_unexplained = tables.about.description.is_empty() && triggers.iter().all(|trigger| trigger.help.is_empty());
    let explained = triggers.into_iter().filter_map(|trigger| {
        if is_unexplained { consequence(trigger) } else { Some(trigger.help.clone()).filter(|help| !help.is_empty()) }
    });
    plain.into_iter().filter(|remark| remark.0).map(|remark| remark.1).chain(explained).collect()
}
