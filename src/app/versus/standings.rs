//! What the results of a round say.

use crate::app::summary::pieces_a_second;
use crate::arena::{Contest, Entrant, Match, Seat};
use crate::encoding::{clock_text, grouped};

pub struct Standings {
    /// The round's length, and the score where a match takes several rounds.
    pub subtitle: String,
    pub columns: Vec<&'static str>,
    /// The winners first, then by how long they lasted.
    pub rows: Vec<Standing>,
}

pub struct Standing {
    pub name: String,
    pub has_won: bool,
    pub is_own: bool,
    /// One for each column.
    pub figures: Vec<String>,
}

/// Who has won.
pub fn headline(round: &Match) -> String {
    let terms = round.next_terms();
    let Some(team) = round.outcome().and_then(|outcome| outcome.team) else { return "NO WINNER".to_owned() };
    let name = terms.team_name(team).to_uppercase();
    let is_plural = name == "YOU" || terms.entrants.iter().filter(|entrant| entrant.team == team).count() > 1;
    let what = match terms.champion() {
        _ if terms.first_to == 1 => "",
        Some(_) => " THE MATCH",
        None => " THE ROUND",
    };
    format!("{name} {}{what}", if is_plural { "WIN" } else { "WINS" })
}

fn figures(contest: Contest, counts_rounds: bool, seat: &Seat, entrant: &Entrant) -> Vec<(&'static str, String)> {
    let (game, attack) = (seat.game(), seat.game().attack_tally().attack);
    let (seconds, pieces) = (game.milliseconds().max(1) as f64 / 1000.0, game.tally().pieces);
    let mut figures = Vec::from_iter(counts_rounds.then(|| ("ROUNDS WON", entrant.wins.to_string())));
    figures.extend(match contest {
        Contest::Battle => [
            ("ATTACK A MINUTE", format!("{:.1}", attack as f64 * 60.0 / seconds)),
            ("ATTACK A PIECE", format!("{:.2}", attack as f64 / pieces.max(1) as f64)),
        ],
        _ if game.mode_rules().has_lines() => {
            [("SCORE", grouped(game.tally().score)), ("LINES", grouped(game.tally().lines))]
        }
        _ => [("SCORE", grouped(game.tally().score)), ("CRYSTALS", grouped(game.tally().crystals))],
    });
    figures.push(("PIECES A SECOND", format!("{:.2}", pieces_a_second(game))));
    figures
}

impl Standings {
    pub fn of(round: &Match) -> Standings {
        let (terms, outcome) = (round.next_terms(), round.outcome());

        let figures =
            |seat: usize| figures(terms.contest, terms.first_to > 1, &round.seats()[seat], &terms.entrants[seat]);
        let mut order: Vec<usize> = (0..terms.entrants.len()).collect();
        order.sort_by_key(|seat| (!round.has_won(*seat), -round.seats()[*seat].game().tick()));
        let row = |seat: usize| Standing {
            name: terms.entrants[seat].name.clone(),
            has_won: round.has_won(seat),
            is_own: seat == round.focus,
            figures: figures(seat).into_iter().map(|figure| figure.1).collect(),
        };
        let rules = round.game().rules();
        let time = clock_text(rules.pace.milliseconds(outcome.map_or(0, |outcome| outcome.tick)), 1);
        let mut subtitle = format!("{} · {time}", rules.mode_title());
        if terms.first_to > 1 {
            subtitle += &format!(" · first to {}", terms.first_to);
        }
        let columns = figures(0).into_iter().map(|figure| figure.0).collect();
        Standings { subtitle, columns, rows: order.into_iter().map(row).collect() }
    }
}
