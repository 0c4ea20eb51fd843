//! The results of a round.

use super::VersusMessage;
use crate::app::App;
use crate::app::versus::{Standings, headline};
use crate::arena::{Match, rival_of};
use crate::ui::widgets::{button, primary, text_scroller};
use crate::ui::{Go, Node, element, journey, replays, text};

/// The panel with the winner and each seat's figures. It has yet to be given its buttons.
pub fn standings(round: &Match) -> Node {
    titled_standings(round, &headline(round))
}

fn titled_standings(round: &Match, title: &str) -> Node {
    let Standings { subtitle, columns, rows } = Standings::of(round);
    let heading = |label: &str| text("th", label).attribute("scope", "col");
    let head = element("tr").child(heading("SEAT")).children(columns.into_iter().map(heading));
    let has_lost = rows.iter().any(|row| row.is_own && !row.has_won);
    let rows = rows.iter().map(|row| {
        element("tr")
            .flag("data-won", row.has_won)
            .child(element("th").attribute("scope", "row").child(text("bdi", &row.name)))
            .children(row.figures.iter().map(|figure| text("td", figure)))
    });
    let table = element("table.standings").child(element("thead").child(head)).child(element("tbody").children(rows));
    element("section.panel.results.versus")
        .class(if has_lost { "topped-out" } else { "finished" })
        .child(element("header").child(text("h1", title)).child(text("p.soft", &subtitle)))
        .child(text_scroller("Figures").child(table))
}

pub fn results(app: &App, round: &Match) -> Node {
    let terms = round.next_terms();
    let again = if terms.champion().is_some() || terms.first_to == 1 { "REMATCH" } else { "NEXT ROUND" };
    let next_rival = app.next_rival().map(|strength| {
        button(&format!("NEXT: {}", rival_of(strength).name.to_uppercase()), VersusMessage::NextRival(strength))
    });
    let again = button(again, VersusMessage::NextRound);
    let solved = app.session().filter(|session| session.has_solved_puzzle());
    let onward = match journey::next_step(app).filter(|_| solved.is_some()) {
        Some((next_stage, _)) => element("div.actions").child(primary(next_stage)).child(again),
        None => element("div.actions").child(primary(again)).maybe(next_rival),
    };
    let others = replays::result_buttons(app, element("div.actions"))
        .maybe((!round.game().rules().mode.is_puzzle).then(|| button("SEATS", VersusMessage::Open)))
        .child(button("MENU", Go::Menu));
    let panel = match solved {
        Some(session) => {
            titled_standings(round, &round.game().mode_rules().mode.finish_title).child(journey::rewards(app, session))
        }
        None => standings(round),
    };
    panel.child(onward).child(others)
}
