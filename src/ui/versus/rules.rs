//! The VERSUS screen's choice of rules, contest and rounds.

use crate::app::App;
use crate::app::versus::RULE_SETS;
use crate::arena::Contest;
use crate::bot::has_goal;
use crate::encoding::grouped;
use crate::tuning::{Rules, Steps};
use crate::ui::widgets::{choice, row};
use crate::ui::{Event, Message, Node, On, element, text};

const ROUNDS: [&str; 7] = ["1", "2", "3", "5", "7", "10", "15"];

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
            Pick::Contest => app.pick_contest(if event.value == "race" { Contest::Race } else { Contest::Battle }),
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
    let modes = lineup.variant().map(|variant| variant.modes()).unwrap_or_default();
    let modes: Vec<_> = modes
        .iter()
        .map(|(key, mode)| (key.as_str(), if mode.name.is_empty() { key } else { &mode.name }.as_str()))
        .collect();
    let mode = rules.as_ref().filter(|_| modes.len() > 1).map(|rules| choice(&modes, &rules.mode_key));
    let contest = if lineup.contest == Contest::Race { "race" } else { "battle" };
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
        .maybe(mode.map(|mode| row("Mode", mode).on(On::Input, Pick::Mode)))
        .child(row("Kind", choice(&[("battle", "Battle"), ("race", "Race")], contest)).on(On::Input, Pick::Contest))
        .child(
            row("Rounds to win", choice(&ROUNDS.map(|it| (it, it)), &lineup.first_to.to_string()))
                .on(On::Input, Pick::FirstTo),
        )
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
