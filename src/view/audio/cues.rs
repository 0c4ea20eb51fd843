//! Which entries of the sound table each cue plays, how high, how loud and where.

use crate::app::{Cue, MenuSound, Session};
use crate::arena::Match;
use crate::engine::{Clear, Ending, EventKind, Game};
use crate::model::Piece;
use crate::tuning::Rules;
use crate::tuning::tables::{PowerEffect, Twist};

/// A longer combo or chain stays on this degree, two octaves up.
const HIGHEST_RAISE: u64 = 14;
/// Each degree that a chain or an attack climbs makes it this much louder.
const GAIN_A_DEGREE: f64 = 0.07;
/// The knock-out of someone who is not at this device is heard from afar.
const DISTANT_GAIN: f64 = 0.7;

/// An entry of the sound table, and how to play it.
#[derive(Clone, Debug, PartialEq)]
pub struct SoundCall {
    pub name: String,
    /// In degrees of the scale.
    pub raised: i32,
    pub gain: f64,
    /// From -1 at the left to 1 at the right.
    pub side: f64,
}

impl SoundCall {
    pub fn new(name: &str) -> SoundCall {
        SoundCall { name: name.to_owned(), raised: 0, gain: 1.0, side: 0.0 }
    }

    fn raised(self, degrees: u64) -> SoundCall {
        SoundCall { raised: degrees.min(HIGHEST_RAISE) as i32, ..self }
    }

    /// Higher and louder.
    fn grown(self, degrees: u64) -> SoundCall {
        SoundCall { gain: 1.0 + GAIN_A_DEGREE * degrees.min(HIGHEST_RAISE) as f64, ..self.raised(degrees) }
    }
}

/// `round` is the match that is played or watched. Without one, as in the title's demo, a game is silent.
pub fn sounds_of(cue: &Cue, round: Option<&Match>, session: Option<&Session>) -> Vec<SoundCall> {
    let has_won = |round: &Match| (0..round.seats().len()).any(|seat| is_heard(round, seat) && round.has_won(seat));
    let name = match cue {
        Cue::Game { seat, event } => {
            return round.map_or_else(Vec::new, |round| sounds_of_seat(round, *seat, &event.what));
        }
        Cue::Countdown(0) => "Go",
        Cue::Countdown(_) => "Countdown",
        Cue::Decided if round.is_some_and(has_won) => "Victory",
        Cue::Ended if session.is_some_and(|session| session.is_new_best) => "New Best",
        Cue::Menu(MenuSound::Move) => "Menu Move",
        Cue::Menu(MenuSound::Confirm) => "Menu Choose",
        Cue::Menu(MenuSound::Back) => "Menu Back",
        _ => return Vec::new(),
    };
    vec![SoundCall::new(name)]
}

/// Everyone at this device hears their own game, and of the others only their end.
fn is_heard(round: &Match, seat: usize) -> bool {
    seat == round.focus || round.seats()[seat].is_player()
}

fn sounds_of_seat(round: &Match, seat: usize, event: &EventKind) -> Vec<SoundCall> {
    let Some(game) = round.seats().get(seat).map(|seat| seat.game()) else { return Vec::new() };
    let mut calls = match (event, is_heard(round, seat)) {
        (EventKind::End(Ending::ToppedOut(_)), is_near) if round.is_versus() => {
            vec![SoundCall { gain: if is_near { 1.0 } else { DISTANT_GAIN }, ..SoundCall::new("Knock Out") }]
        }
        // A survivor's game is only stopped, and the victory has its own fanfare.
        (EventKind::End(_), _) if round.is_versus() => Vec::new(),
        (_, true) => sounds_of_event(event, game),
        (_, false) => Vec::new(),
    };
    // Those who share a device each have a stretch of the stereo field.
    let heard: Vec<usize> = (0..round.seats().len()).filter(|seat| is_heard(round, *seat)).collect();
    if let Some(place) = heard.iter().position(|heard| *heard == seat) {
        let side = (2.0 * place as f64 + 1.0 + side_of(event, game)) / heard.len() as f64 - 1.0;
        calls.iter_mut().for_each(|call| call.side = side);
    }
    calls
}

/// Where in the well it happened, from -1 in the first column to 1 in the last.
fn side_of(event: &EventKind, game: &Game) -> f64 {
    let middle = |piece: &Piece| {
        let shape = game.rules().shape(piece);
        f64::from(piece.at.column) + f64::from(shape.low.column + shape.high.column) / 2.0
    };
    let column = match event {
        EventKind::HardDrop { piece, .. } | EventKind::Lock { piece, .. } => Some(middle(piece)),
        EventKind::Shift | EventKind::Turn { .. } | EventKind::SoftDrop { .. } | EventKind::Land => {
            game.piece().as_ref().map(middle)
        }
        EventKind::PowerUsed { from: at, .. } | EventKind::CrystalLanded(at) | EventKind::Destroyed { at, .. } => {
            Some(f64::from(at.column))
        }
        EventKind::Clear(Clear { crystals, .. }) if !crystals.is_empty() => {
            Some(crystals.iter().map(|(point, _)| f64::from(point.column)).sum::<f64>() / crystals.len() as f64)
        }
        _ => None,
    };
    column.map_or(0.0, |column| (2.0 * column / f64::from(game.well().grid().columns() - 1) - 1.0).clamp(-1.0, 1.0))
}

pub fn sounds_of_event(event: &EventKind, game: &Game) -> Vec<SoundCall> {
    let rules = game.rules();
    let name = match event {
        EventKind::Clear(clear) => return sounds_of_clear(clear, rules),
        EventKind::Power(power) => return sounds_of_power(rules, *power, ""),
        EventKind::PowerUsed { power, .. } => return sounds_of_power(rules, *power, " Use"),
        EventKind::PowerEnded(power) => return sounds_of_power(rules, *power, " Land"),
        EventKind::Sent { lines, .. } => return vec![SoundCall::new("Attack").grown(lines.saturating_sub(1).into())],
        EventKind::Spawn(_) | EventKind::FigureLeft { .. } | EventKind::Attack { .. } => return Vec::new(),
        EventKind::Turn { .. } if game.twist_in_place() != Twist::None => "Twist Turn",
        EventKind::Fell(_) => "Settle",
        EventKind::Sank { .. } => "Sink",
        EventKind::ChainEnd { .. } => "Chain End",
        EventKind::Say(_) => return Vec::new(),
        EventKind::Sound(name) => name,
        EventKind::Stage { .. } => "Stage",
        EventKind::Shift => "Shift",
        EventKind::Turn { kicked: false } => "Turn",
        EventKind::Turn { kicked: true } => "Kick",
        EventKind::SoftDrop { .. } => "Soft Drop",
        EventKind::HardDrop { .. } => "Hard Drop",
        EventKind::Land => "Land",
        EventKind::Hold(_) => "Hold",
        EventKind::Lock { .. } => "Lock",
        EventKind::Collapse(_) => "Collapse",
        EventKind::LevelUp(_) => "Level Up",
        EventKind::Garbage(_) | EventKind::GarbageFell(_) => "Garbage",
        EventKind::Cancel { .. } => "Cancel",
        EventKind::Incoming { .. } => "Incoming",
        EventKind::CrystalLanded(_) => "Bird Crystal",
        EventKind::Destroyed { .. } => "Shatter",
        EventKind::FreshStart => "Fresh Start",
        EventKind::End(Ending::Finished) => "Finish",
        EventKind::End(Ending::ToppedOut(_)) => "Top Out",
    };
    vec![SoundCall::new(name)]
}

fn sounds_of_clear(clear: &Clear, rules: &Rules) -> Vec<SoundCall> {
    let row = rules.clear_row(clear.twist, clear.scored_as).filter(|_| clear.lines > 0 || clear.twist != Twist::None);
    let calls = [
        row.map(|row| SoundCall::new(&row.sound)),
        (clear.lines == 0 && clear.matched > 0 && clear.chain <= 1).then(|| SoundCall::new("Match")),
        (clear.chain > 1).then(|| SoundCall::new("Chain").grown(u64::from(clear.chain - 1))),
        (!clear.blasts.is_empty()).then(|| SoundCall::new("Blast")),
        (clear.combo > 0).then(|| SoundCall::new("Combo").raised(clear.combo - 1)),
        clear.back_to_back.then(|| SoundCall::new("Back To Back")),
        clear.all_clear.then(|| SoundCall::new("All Clear")),
    ];
    calls.into_iter().flatten().collect()
}

fn sounds_of_power(rules: &Rules, power: u8, moment: &str) -> Vec<SoundCall> {
    let name = |effect| match effect {
        PowerEffect::RemoveRows => "Rows",
        PowerEffect::DropCrystals => "Bird",
        PowerEffect::Shoot => "Satellite",
        PowerEffect::Crush => "Weight",
        PowerEffect::Blast => "Bomb",
    };
    Vec::from_iter(rules.power(power).map(|(_, power)| SoundCall::new(&format!("{}{moment}", name(power.effect)))))
}
