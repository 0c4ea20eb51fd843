//! Which entries of the sound table each cue plays.

use crate::app::{Cue, MenuSound};
use crate::engine::{Ending, Happening};
use crate::tuning::Rules;

/// A longer combo stays on this degree, two octaves up.
const HIGHEST_COMBO: u64 = 14;
/// By [`crate::tuning::tables::PowerEffect`]. " Use" and " Land" after the name give its other two sounds.
const POWERS: [&str; 5] = ["Rows", "Bird", "Satellite", "Weight", "Bomb"];

/// Calls `play` with each sound's name and the degrees by which it is raised.
pub fn sounds_of(cue: &Cue, rules: &Rules, play: &mut dyn FnMut(&str, i32)) {
    let name = match cue {
        Cue::Game(event) => return sounds_of_happening(&event.what, rules, play),
        Cue::Countdown(0) => "Go",
        Cue::Countdown(_) => "Countdown",
        Cue::Menu(MenuSound::Move) => "Menu Move",
        Cue::Menu(MenuSound::Confirm) => "Menu Choose",
        Cue::Menu(MenuSound::Back) => "Menu Back",
        _ => return,
    };
    play(name, 0);
}

fn sounds_of_happening(happening: &Happening, rules: &Rules, play: &mut dyn FnMut(&str, i32)) {
    let mut power = |index: u8, moment: &str| {
        if let Some((_, power)) = rules.power(index) {
            play(&[POWERS[power.effect as usize], moment].concat(), 0);
        }
    };
    let name = match happening {
        Happening::Power(index) => return power(*index, ""),
        Happening::PowerUsed { power: index, .. } => return power(*index, " Use"),
        Happening::PowerEnded(index) => return power(*index, " Land"),
        Happening::Clear(clear) => {
            if let Some(row) = rules.clear_row(clear.twist, clear.scored_as) {
                play(&row.sound, 0);
            }
            let raised = clear.combo.clamp(1, HIGHEST_COMBO + 1) as i32 - 1;
            let extras = [
                (clear.combo > 0, "Combo", raised),
                (clear.back_to_back, "Back To Back", 0),
                (clear.all_clear, "All Clear", 0),
            ];
            for (_, name, raised) in extras.iter().filter(|extra| extra.0) {
                play(name, *raised);
            }
            return;
        }
        Happening::Spawn(_) | Happening::FigureLeft { .. } => return,
        Happening::Shift => "Shift",
        Happening::Turn { kicked: false } => "Turn",
        Happening::Turn { kicked: true } => "Kick",
        Happening::SoftDrop { .. } => "Soft Drop",
        Happening::HardDrop { .. } => "Hard Drop",
        Happening::Land => "Land",
        Happening::Hold(_) => "Hold",
        Happening::Lock { .. } => "Lock",
        Happening::Collapse(_) => "Collapse",
        Happening::LevelUp(_) => "Level Up",
        Happening::Garbage(_) => "Garbage",
        Happening::CrystalLanded(_) => "Bird Crystal",
        Happening::Destroyed { .. } => "Shatter",
        Happening::FreshStart => "Fresh Start",
        Happening::End(Ending::Finished) => "Finish",
        Happening::End(Ending::ToppedOut(_)) => "Top Out",
    };
    play(name, 0);
}
