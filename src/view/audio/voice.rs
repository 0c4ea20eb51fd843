//! One note, worked out to the last frequency and moment.

use crate::tuning::Note;
use crate::tuning::tables::{Instrument, Tune, Wave};

const MAJOR_SCALE: [i32; 7] = [0, 2, 4, 5, 7, 9, 11];
/// What any output can play; the tables can ask for more.
const LOWEST_HERTZ: f64 = 16.0;
const HIGHEST_HERTZ: f64 = 16_000.0;
/// A quicker edge would click.
const SHORTEST_EDGE_SECONDS: f64 = 0.002;
const LONGEST_HOLD_SECONDS: f64 = 8.0;

/// Times are seconds on the audio clock.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Voice {
    pub wave: Wave,
    pub hertz: f64,
    /// The pitch slides from here to `hertz`.
    pub first_hertz: f64,
    pub slide_end: f64,
    /// A second oscillator swings the pitch `shimmer_depth` hertz each way, this often; that makes the overtones.
    pub shimmer_hertz: f64,
    pub shimmer_depth: f64,
    pub volume: f64,
    pub pan: f64,
    pub start: f64,
    pub attack_end: f64,
    /// From here to `end` it dies away.
    pub hold_end: f64,
    pub end: f64,
}

impl Voice {
    /// `pitch` is a MIDI note number.
    pub fn new(instrument: &Instrument, pitch: i32, volume: f64, start: f64, seconds: f64) -> Voice {
        let hertz = hertz_of(pitch);
        let shimmer_hertz = (hertz * instrument.shimmer_ratio).min(HIGHEST_HERTZ);
        let attack_end = start + instrument.attack.seconds.max(SHORTEST_EDGE_SECONDS);
        let hold_end = attack_end.max(if instrument.holds { start + seconds.min(LONGEST_HOLD_SECONDS) } else { 0.0 });
        // High notes lose their overtones, which would otherwise fold back from above the sample rate.
        let room = (1.0 - shimmer_hertz / HIGHEST_HERTZ * 1.5).max(0.0);
        Voice {
            wave: instrument.wave,
            hertz,
            first_hertz: hertz_of(pitch + instrument.slide),
            slide_end: start + instrument.slide_time.seconds.max(SHORTEST_EDGE_SECONDS),
            shimmer_hertz,
            shimmer_depth: instrument.shimmer * shimmer_hertz * room,
            volume,
            pan: 0.0,
            start,
            attack_end,
            hold_end,
            end: hold_end + instrument.ring.seconds.max(SHORTEST_EDGE_SECONDS),
        }
    }
}

/// Equal temperament, by multiplication: `powf` would add a kilobyte to the download.
fn hertz_of(pitch: i32) -> f64 {
    const NOTE_ZERO_HERTZ: f64 = 8.175_798_915_643_707;
    const SEMITONE: f64 = 1.059_463_094_359_295_3;
    (0..pitch).fold(NOTE_ZERO_HERTZ, |hertz, _| hertz * SEMITONE).clamp(LOWEST_HERTZ, HIGHEST_HERTZ)
}

/// The MIDI number of a note that is moved up `raised` degrees, in the tune's key; without a tune, in C major.
pub fn pitch_of(note: &Note, raised: i32, octave: i32, tune: Option<&Tune>) -> i32 {
    let (key, mode) = tune.map_or((0, 0), |tune| (tune.key as i32, tune.scale as i32));
    let in_major = |degree: i32| degree.div_euclid(7) * 12 + MAJOR_SCALE[degree.rem_euclid(7) as usize];
    (octave + 1) * 12 + key + in_major(mode + note.degree - 1 + raised) - in_major(mode) + note.accidental
}
