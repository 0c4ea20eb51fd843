//! `cascade match`: one round between bots.

use super::VARIANT;
use super::output::{note, write_replay};
use super::outside_bot::outside_pilot;
use super::variant::read_variant;
use crate::arena::{Contest, Entrant, MAX_SEATS, Match, Seat, Terms, rival_of};
use crate::bot::rivals;
use crate::replay::scenario::{Scenario, Start};
use crate::tuning::{Faults, shorten};
use clap::Args;
use serde_json::{Value, json};

/// Bots think between frames, as in the page.
const FRAME_SECONDS: f64 = 0.016;
/// Under tables in which nobody can lose, the round is a draw after this much of the game's time.
const LONGEST_SECONDS: f64 = 1800.0;

#[derive(Args)]
#[command(allow_negative_numbers = true)]
pub struct Options {
    /// From 2 to 8 seats, parted by commas. Each is a strength from 1 to 5, or tbp:COMMAND for an outside bot
    #[arg(long, value_name = "A,B,...", value_delimiter = ',', required = true)]
    seats: Vec<String>,
    #[arg(long, help = VARIANT, default_value = "duel")]
    variant: String,
    /// A key of the tables' modes; the first in the menu by default
    #[arg(long)]
    mode: Option<String>,
    /// Decides the pieces and the bots' slips; 0 by default
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Race to the mode's goal, with no garbage
    #[arg(long)]
    race: bool,
    /// Write the round's replay to this file
    #[arg(long, value_name = "OUT")]
    replay: Option<String>,
}

pub fn play(options: &Options) -> Result<Value, Faults> {
    if !(2..=MAX_SEATS).contains(&options.seats.len()) {
        return Err(Faults::one("--seats", &format!("takes from 2 to {MAX_SEATS} seats, such as --seats 2,5")));
    }
    let contest = if options.race { Contest::Race } else { Contest::Battle };
    let fields = json!({"mode": options.mode, "seed": options.seed});
    let start = Scenario::read(&fields, &read_variant(Some(&options.variant))?)?.start;
    let start = Start { rules: contest.rules(&start.rules), ..start };
    let seats = (0..).zip(&options.seats).map(|(index, name)| seat(name.trim(), index, contest, &start));
    let (entrants, seats) = seats.collect::<Result<_, _>>()?;
    let mut round = Match::new(Terms { contest, first_to: 1, entrants }, seats, 0.0, 0.0);

    let [frame, longest] = [FRAME_SECONDS, LONGEST_SECONDS].map(|time| start.rules.pace.duration(time).ticks.max(1));
    let mut tick = 0;
    while !round.is_over() && tick < longest {
        round.run_to(tick);
        round.take_events();
        tick += frame;
    }
    if !round.is_over() {
        round.concede();
        note(&format!("Nobody had won after {} minutes, so the round is a draw.", LONGEST_SECONDS / 60.0));
    }
    for (index, seat) in round.seats().iter().enumerate() {
        if let Some(failure) = seat.failure() {
            note(&format!("Seat {index} ({}) is out: {failure}", shorten(&options.seats[index])));
        }
    }
    if let Some(path) = &options.replay {
        write_replay(path, &round.recording().code())?;
    }
    Ok(round.result_json())
}

fn seat(name: &str, index: u8, contest: Contest, start: &Start) -> Result<(Entrant, Seat), Faults> {
    if let Some(command) = name.strip_prefix("tbp:") {
        // It chooses the places, and has the strongest rival's hands.
        let skill = &rival_of(u8::MAX).skill;
        let pilot = outside_pilot(command, &start.rules, skill.clone()).map_err(|why| Faults::one("--seats:", &why))?;
        let start = Start { handling: skill.handling(&start.rules), ..start.clone() };
        return Ok((Entrant::new("Outside bot", index), Seat::bot(start, pilot)));
    }
    let strength = name.parse().ok().filter(|strength| (1..=rivals().len() as u8).contains(strength));
    let Some(strength) = strength else {
        let expected = format!("a strength from 1 to {}, or tbp:COMMAND", rivals().len());
        return Err(Faults::refusal("--seats", &name.into(), &expected));
    };
    Ok((Entrant::rival(strength, index), Seat::rival(strength, index, contest, start)))
}
