//! Triggers in plain words, for the editor's choices and for players.

use crate::tuning::tables::{Trigger, Verb};

/// Formulas to pick instead of typing one, each with the words that follow "When something happens,".
pub const CONDITIONS: &[(&str, &str)] = &[
    ("", "always"),
    ("lines == 1", "if it is one line"),
    ("lines >= 4", "if it is four lines or more"),
    ("twist != none", "if it is a twist"),
    // A twist that clears no line is a clear too, and is let off.
    ("lines > 0 and lines < 4", "unless it is four lines or more"),
    ("lines > 0 and not (lines == 2 and twist == full)", "unless it is a twist double"),
    ("allClear", "if the well is empty"),
    ("chain >= 2", "if it is part of a chain"),
    ("combo >= 2", "if it is a long combo"),
    ("height >= 15", "if the stack is high"),
    ("targetsLeft == 0", "if no target is left"),
];

/// What a player needs to know of a trigger that ends the game or brings garbage. Nothing for any other.
pub fn consequence(trigger: &Trigger) -> Option<String> {
    let is_grave = |verb: &Verb| matches!(verb, Verb::Win | Verb::Lose | Verb::Receive);
    let verb = trigger.effects.iter().map(|effect| effect.verb).find(is_grave)?;
    let formula = trigger.condition.0.trim();
    let condition = match (formula, CONDITIONS.iter().find(|known| known.0 == formula)) {
        ("", _) => String::new(),
        (_, Some((_, words))) => format!(", {words}"),
        (formula, None) => format!(", if {formula}"),
    };
    Some(format!("When {}, you {}{condition}.", trigger.when.phrase(), verb.phrase()))
}
