//! What the seats of a match agree on, besides the tables.

use crate::bot::{Rival, rivals};
use crate::tuning::{Faults, Rules};
use serde::{Deserialize, Serialize};
use serde_json::json;
use std::ops::RangeInclusive;
use std::rc::Rc;

pub const MAX_SEATS: usize = 8;
pub const MAX_FIRST_TO: u32 = 99;
/// In percent.
pub const HANDICAPS: RangeInclusive<u32> = 0..=400;
const MAX_NAME_CHARACTERS: usize = 40;
const MAX_WELL_ROWS: i32 = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Contest {
    /// One game, or games that only run side by side. No seat wins.
    Alongside,
    /// Clears send garbage, and the last team standing wins.
    Battle,
    /// The first to the mode's goal wins. No garbage is sent.
    Race,
}

/// Who sits in a seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Entrant {
    pub name: String,
    pub team: u8,
    /// The percentage of its attacks that goes out.
    pub sends: u32,
    /// The percentage of the attacks on it that arrives.
    pub receives: u32,
    /// Rounds won before this one.
    pub wins: u32,
    /// Which of the rivals it is, from 1.
    pub strength: Option<u8>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Terms {
    pub contest: Contest,
    pub first_to: u32,
    pub entrants: Vec<Entrant>,
}

/// From 1. A strength that does not exist stands for the nearest that does.
pub fn rival_of(strength: u8) -> &'static Rival {
    &rivals()[usize::from(strength).clamp(1, rivals().len()) - 1]
}

impl Entrant {
    pub fn new(name: &str, team: u8) -> Entrant {
        let name = name.chars().take(MAX_NAME_CHARACTERS).collect();
        Entrant { name, team, sends: 100, receives: 100, wins: 0, strength: None }
    }

    pub fn rival(strength: u8, team: u8) -> Entrant {
        Entrant { strength: Some(strength), ..Entrant::new(&rival_of(strength).name, team) }
    }

    pub fn is_sound(&self) -> bool {
        self.name.chars().count() <= MAX_NAME_CHARACTERS
            && usize::from(self.team) < MAX_SEATS
            && HANDICAPS.contains(&self.sends)
            && HANDICAPS.contains(&self.receives)
    }
}

impl Terms {
    /// One round in which each of these names is a team of its own.
    pub fn between(contest: Contest, names: &[&str]) -> Terms {
        let entrants = (0..).zip(names).map(|(team, name)| Entrant::new(name, team)).collect();
        Terms { contest, first_to: 1, entrants }
    }

    pub fn are_opponents(&self, one: usize, other: usize) -> bool {
        self.entrants.get(one).zip(self.entrants.get(other)).is_some_and(|(one, other)| one.team != other.team)
    }

    /// The team that has won the match.
    pub fn champion(&self) -> Option<u8> {
        self.entrants.iter().find(|entrant| entrant.wins >= self.first_to).map(|entrant| entrant.team)
    }

    /// The names of a team's seats, as one.
    pub fn team_name(&self, team: u8) -> String {
        let members = self.entrants.iter().filter(|entrant| entrant.team == team);
        members.map(|entrant| entrant.name.as_str()).collect::<Vec<_>>().join(" + ")
    }

    /// Who plays whom, in a few words.
    pub fn billing(&self) -> String {
        match &self.entrants[..] {
            [one, other] => format!("{} against {}", one.name, other.name),
            entrants => format!("{} seats", entrants.len()),
        }
    }

    /// For terms that a link or a peer has sent.
    pub fn check(&self) -> Result<(), Faults> {
        let message = if !(2..=MAX_SEATS).contains(&self.entrants.len()) {
            format!("A match has from 2 to {MAX_SEATS} seats")
        } else if self.contest == Contest::Alongside {
            "A match is a battle or a race".to_owned()
        } else if !(1..self.entrants.len()).any(|seat| self.are_opponents(0, seat)) {
            "A match needs at least two teams".to_owned()
        } else if !(1..=MAX_FIRST_TO).contains(&self.first_to) {
            format!("A match is won with 1 to {MAX_FIRST_TO} rounds")
        } else if !self.entrants.iter().all(Entrant::is_sound) {
            format!(
                "A seat has a name of at most {MAX_NAME_CHARACTERS} characters, one of {MAX_SEATS} teams, and \
                 handicaps of at most {} percent",
                HANDICAPS.end()
            )
        } else {
            return Ok(());
        };
        Err(Faults::one("", &message))
    }
}

impl Contest {
    /// A mode's rules as this contest plays them. A top out is final. A battle has the attack table's room above
    /// the rim, and its lines to win in place of the mode's goals and time limit.
    pub fn rules(self, rules: &Rc<Rules>) -> Rc<Rules> {
        let (attack, well) = (&rules.tables.attack, &rules.tables.well_layout);
        let changes = match self {
            Contest::Alongside => return rules.clone(),
            Contest::Race => json!({"modes": {&rules.mode_key: {"freshStart": false}}}),
            Contest::Battle => json!({
                "wellLayout": {
                    "rows": (well.visible_rows + attack.hidden_rows).clamp(well.rows, MAX_WELL_ROWS),
                    "visibleRows": well.visible_rows,
                },
                "modes": {&rules.mode_key: {
                    "freshStart": false, "timeLimit": 0, "stopsAtGoal": false, "goalLines": attack.winning_lines,
                    "goalGarbage": 0, "goalScore": 0, "goalPieces": 0, "goalAllClears": 0, "goalLevel": 0,
                    "goalCount": 0, "pieceLimit": 0,
                    "levelRow": "LEVEL", "clockRow": "TIME",
                    "linesRow": if attack.winning_lines > 0 { "LINES LEFT" } else { "LINES" },
                }},
            }),
        };
        // The mode's overrides are laid in first, or they would undo these changes. Other modes have no part here.
        let mut patch = changes;
        for (key, _) in rules.document.modes() {
            if key == rules.mode_key {
                patch["modes"][key]["overrides"] = json!(null);
            } else {
                patch["modes"][key] = json!(null);
            }
        }
        let document = rules.document.for_mode(&rules.mode_key).and_then(|document| document.patched(&patch));
        document.and_then(|document| document.rules(Some(&rules.mode_key))).unwrap_or_else(|_| rules.clone())
    }
}
