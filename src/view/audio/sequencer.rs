//! Walks through a tune and gives its notes a little before they are due.

use super::voice::{Voice, pitch_of};
use crate::tuning::Notes;
use crate::tuning::tables::{Part, Tables, Tune};

/// A frame may be this late before the music has a gap.
pub const LOOK_AHEAD_SECONDS: f64 = 0.3;
/// The audio thread needs a moment's notice to start a note on time.
const NOTICE_SECONDS: f64 = 0.03;
/// The tune advances in sixteenth notes, so a new tempo takes hold at once.
const PULSES_PER_BAR: u32 = 16;
const PULSES_PER_BEAT: f64 = 4.0;
/// Notes off the beat are this much softer, which keeps a run of them from sounding like a machine.
const OFF_BEAT_VOLUME: f64 = 0.82;

/// A place in a tune.
#[derive(Clone, Default)]
pub struct Sequencer {
    /// Counts along the form.
    section: usize,
    /// Counts from the section's start.
    pulse: u32,
    /// When that pulse is due.
    due: f64,
}

impl Sequencer {
    /// Gives each note due before `now` plus the look-ahead. After a gap the tune goes on from where it was.
    pub fn advance(&mut self, tables: &Tables, tune: &Tune, levels: u32, now: f64, play: &mut dyn FnMut(Voice)) {
        let tempo = (tune.tempo + tune.tempo_per_level * f64::from(levels)).min(tune.fastest_tempo).max(tune.tempo);
        let pulse_seconds = 60.0 / tempo / PULSES_PER_BEAT;
        if self.due <= now {
            self.due = now + NOTICE_SECONDS;
        }
        while self.due < now + LOOK_AHEAD_SECONDS {
            self.section %= tune.form.len().max(1);
            let letter = tune.form.get(self.section..=self.section).unwrap_or("");
            let Some(chords) = tune.chords.get(letter) else { return };
            for (_, part) in &tune.parts.0 {
                if part.sections.is_empty() || part.sections.contains(letter) {
                    self.play_part(tables, tune, part, chords, pulse_seconds, play);
                }
            }
            self.due += pulse_seconds;
            self.pulse += 1;
            if self.pulse >= chords.steps * PULSES_PER_BAR {
                (self.section, self.pulse) = (self.section + 1, 0);
            }
        }
    }

    fn play_part(
        &self,
        tables: &Tables,
        tune: &Tune,
        part: &Part,
        chords: &Notes,
        pulse_seconds: f64,
        play: &mut dyn FnMut(Voice),
    ) {
        // A step is never shorter than a pulse, so at most one starts within this one.
        let step = (self.pulse * part.steps_per_bar).div_ceil(PULSES_PER_BAR);
        let pulses_per_step = f64::from(PULSES_PER_BAR) / f64::from(part.steps_per_bar);
        if step * PULSES_PER_BAR >= (self.pulse + 1) * part.steps_per_bar {
            return;
        }
        let Some(instrument) = tables.instruments.get(&part.instrument) else { return };
        let start = self.due + (f64::from(step) * pulses_per_step - f64::from(self.pulse)) * pulse_seconds;
        let raised = if part.follows_chords { root_offset(chords, self.pulse / PULSES_PER_BAR) } else { 0 };
        let accent = if self.pulse.is_multiple_of(PULSES_PER_BEAT as u32) { 1.0 } else { OFF_BEAT_VOLUME };
        let step_in_loop = step % part.notes.steps.max(1);
        for note in part.notes.notes.iter().filter(|note| note.step == step_in_loop) {
            let pitch = pitch_of(note, raised, part.octave, Some(tune));
            let seconds = f64::from(note.steps) * pulses_per_step * pulse_seconds;
            let volume = part.volume * tables.music.volume * accent;
            play(Voice { pan: part.pan, ..Voice::new(instrument, pitch, volume, start, seconds) });
        }
    }
}

/// The shorter way from the key note to a bar's root, in degrees, so that a part keeps its register.
fn root_offset(chords: &Notes, bar: u32) -> i32 {
    chords.notes.iter().rfind(|root| root.step <= bar).map_or(0, |root| (root.degree + 2) % 7 - 3)
}
