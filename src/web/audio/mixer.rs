//! The lasting part of the audio graph:
//!
//! ```text
//! notes -> fader -> music volume -+-> rumble filter -> limiter -> ceiling -> speakers
//! notes ---------> effects volume -+-> echo level -> low cut -> cave --^
//! ```

use super::synth::{gain, noise, play_voice};
use crate::view::audio::{Channel, Command};
use wasm_bindgen::JsValue;
use web_sys::{AudioBuffer, AudioContext, AudioNode, BiquadFilterNode, BiquadFilterType, GainNode};

const CAVE_SECONDS: f32 = 1.6;
const RUMBLE_HERTZ: f32 = 28.0;
/// Bass and drums would turn to mud in the echo.
const LOWEST_ECHO_HERTZ: f32 = 300.0;
const LIMIT_DECIBELS: f32 = -6.0;
/// The browser's limiter lets the first moment of a peak through; nothing passes this.
const CEILING: f32 = 0.9;
/// A volume that jumped would click.
const LEVEL_GLIDE_SECONDS: f64 = 0.015;

pub struct Mixer {
    pub context: AudioContext,
    /// Music volume, effects volume and echo, each with the value last set.
    levels: [(GainNode, f32); 3],
    /// Carries the music until its next fade.
    fader: Option<GainNode>,
    hiss: AudioBuffer,
    /// The last node of each note or fade, and when it may be taken out of the graph.
    ringing: Vec<(AudioNode, f64)>,
    silent_at: f64,
}

impl Mixer {
    /// Fails in a browser without Web Audio.
    pub fn new() -> Result<Mixer, JsValue> {
        let context = AudioContext::new()?;
        let [music, effects, echo] = [gain(&context, 0.0)?, gain(&context, 0.0)?, gain(&context, 0.0)?];
        let (rumble_filter, low_cut) = (high_pass(&context, RUMBLE_HERTZ)?, high_pass(&context, LOWEST_ECHO_HERTZ)?);
        let cave = context.create_convolver()?;
        cave.set_buffer(Some(&noise(&context, 2, CAVE_SECONDS, true)?));
        let limiter = context.create_dynamics_compressor()?;
        limiter.threshold().set_value(LIMIT_DECIBELS);
        limiter.knee().set_value(0.0);
        limiter.ratio().set_value(20.0);
        let ceiling = context.create_wave_shaper()?;
        ceiling.set_curve_opt_f32_slice(Some(&mut [-CEILING, CEILING]));
        let wires: [(&AudioNode, &AudioNode); 10] = [
            (&music, &rumble_filter),
            (&music, &echo),
            (&effects, &rumble_filter),
            (&effects, &echo),
            (&echo, &low_cut),
            (&low_cut, &cave),
            (&cave, &rumble_filter),
            (&rumble_filter, &limiter),
            (&limiter, &ceiling),
            (&ceiling, &context.destination()),
        ];
        for (from, to) in wires {
            from.connect_with_audio_node(to)?;
        }
        let hiss = noise(&context, 1, 1.0, false)?;
        Ok(Mixer {
            context,
            levels: [(music, 0.0), (effects, 0.0), (echo, 0.0)],
            fader: None,
            hiss,
            ringing: Vec::new(),
            silent_at: 0.0,
        })
    }

    /// Sets the music's volume, the effects' volume and the echo.
    pub fn set_levels(&mut self, wanted: [f32; 3], now: f64) -> Result<(), JsValue> {
        for ((node, level), wanted) in self.levels.iter_mut().zip(wanted) {
            if *level != wanted {
                *level = wanted;
                node.gain().set_target_at_time(wanted, now, LEVEL_GLIDE_SECONDS)?;
            }
        }
        Ok(())
    }

    pub fn carry_out(&mut self, command: &Command, now: f64) -> Result<(), JsValue> {
        match command {
            Command::Play(channel, voice) => {
                let output = play_voice(&self.context, voice, &self.hiss)?;
                output.connect_with_audio_node(self.input(*channel)?)?;
                self.ringing.push((output, voice.end));
                self.silent_at = self.silent_at.max(voice.end + f64::from(CAVE_SECONDS));
            }
            Command::FadeMusic(seconds) => {
                if let Some(fader) = self.fader.take() {
                    fader.gain().set_value_at_time(1.0, now)?.linear_ramp_to_value_at_time(0.0, now + seconds)?;
                    self.ringing.push((fader.into(), now + seconds));
                }
            }
        }
        Ok(())
    }

    fn input(&mut self, channel: Channel) -> Result<&AudioNode, JsValue> {
        let volume = &self.levels[channel as usize].0;
        Ok(match (channel, &mut self.fader) {
            (Channel::Effects, _) => volume,
            (Channel::Music, Some(fader)) => fader,
            (Channel::Music, empty) => {
                let fader = empty.insert(gain(&self.context, 1.0)?);
                fader.connect_with_audio_node(volume)?;
                fader
            }
        })
    }

    /// Takes what has ended by `time` out of the graph, so that the browser can free it.
    pub fn tidy(&mut self, time: f64) {
        self.ringing.retain(|(node, end)| *end > time || node.disconnect().is_err());
    }

    /// Drops every note, ringing or still to come.
    pub fn cut(&mut self) {
        self.tidy(f64::INFINITY);
        self.silent_at = 0.0;
    }

    /// Whether the last note and its echo have died away.
    pub fn is_silent(&self, now: f64) -> bool {
        now >= self.silent_at
    }
}

fn high_pass(context: &AudioContext, hertz: f32) -> Result<BiquadFilterNode, JsValue> {
    let filter = context.create_biquad_filter()?;
    filter.set_type(BiquadFilterType::Highpass);
    filter.frequency().set_value(hertz);
    Ok(filter)
}
