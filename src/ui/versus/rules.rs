//! The VERSUS screen's choice of rules, contest and rounds.

use super::format::{contest_named, contest_row, mode_row, rounds_row};
use crate::app::App;
use crate::app::versus::RULE_SETS;
use crate::arena::Contest;
use crate::bot::has_goal;
use crate::encoding::grouped;
use crate::tuning::{Rules, Steps};
use crate::ui::widgets::{choice, row};
use crate::ui::{Event, Message, Node, On, element, text};

#[derive(Clone, Copy, Debug)]
enum Pick {
    RuleSet,
    Mode,
    Contest,
    FirstTo,
}

impl Message for Pick {
    fn apply(&self, app: &mut App, event: &Event) {
        match self {
            Pick::RuleSet => app.pick_rule_set(&event.value),
            Pick::Mode => app.lineup.mode = Some(event.value.clone()),
            Pick::Contest => app.pick_contest(contest_named(&event.value)),
            Pick::FirstTo => app.pick_first_to(event.value.parse().unwrap_or(1)),
        }
    }
}

pub fn match_rules(app: &App) -> Node {
    let (lineup, rules, own) = (&app.lineup, app.lineup.rules(), app.variant.about());
    let own_name = match own.name.as_str() {
        "" if app.variant == app.site.tables => "Standard",
        "" => "Your remix",
        name => name,
    };
    let rule_sets = [RULE_SETS, &[("", own_name)]].concat();
    let mode = lineup.variant().zip(rules.as_ref()).and_then(|(variant, rules)| mode_row(variant, &rules.mode_key));
    let about = rules.as_ref().map_or("Loading…", |rules| &rules.tables.about.description);
    let aim = match &rules {
        Some(rules) if lineup.contest == Contest::Race && has_goal(&rules.mode) => {
            "No garbage. The first to the goal wins."
        }
        _ if lineup.contest == Contest::Race => "No garbage, and this mode has no goal: the last one standing wins.",
        _ => "Your clears send garbage. The last one standing wins.",
    };
    element("section.format")
        .child(text("h2", "MATCH"))
        .child(row("Rules", choice(&rule_sets, lineup.rule_set.unwrap_or(""))).on(On::Input, Pick::RuleSet))
        .maybe(mode.map(|row| row.on(On::Input, Pick::Mode)))
        .child(contest_row(lineup.contest).on(On::Input, Pick::Contest))
        .child(rounds_row(lineup.first_to).on(On::Input, Pick::FirstTo))
        .child(text("p.soft", about))
        .child(text("p.soft", aim))
        .maybe(
            rules
                .as_ref()
                .filter(|_| lineup.contest == Contest::Battle)
                .map(|rules| text("p.soft", &what_sends(rules))),
        )
}

/// The attack table in a sentence, since a stranger's can be anything.
fn what_sends(rules: &Rules) -> String {
    let attack = &rules.tables.attack;
    let listed = |steps: &Steps<u32>, most: u32| {
        Vec::from_iter((1..=most).map(|lines| steps.find(lines).unwrap_or(&0).to_string())).join(", ")
    };
    let mut parts = vec![match attack.points_per_line {
        0 => format!("Clears of 1 to 4 lines send {}", listed(&attack.plain, 4)),
        points => format!("Every {} points send 1", grouped(points)),
    }];
    if attack.points_per_line == 0 && rules.kinds.iter().any(|kind| kind.table.can_twist) {
        parts.push(format!("twists send {}", listed(&attack.full, 3)));
    }
    parts.extend((attack.all_clear > 0).then(|| format!("an emptied well sends {}", attack.all_clear)));
    parts.extend(attack.cancels.then(|| "your attack first cancels what is coming".to_owned()));
    parts.extend((attack.winning_lines > 0).then(|| format!("{} lines win", grouped(attack.winning_lines))));
    parts.join("; ") + "."
}
