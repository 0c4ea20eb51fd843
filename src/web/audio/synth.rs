//! Builds the few nodes that play one note.

use crate::tuning::tables::Wave;
use crate::view::audio::Voice;
use wasm_bindgen::JsValue;
use web_sys::{
    AudioBuffer, AudioContext, AudioNode, AudioScheduledSourceNode, BiquadFilterType, GainNode, OscillatorType,
};

/// A note falls by this many factors of e, 56 dB, before it is stopped.
const DECAYS_PER_RING: f64 = 6.5;
/// Overtones die sooner than the note, as in anything struck.
const SHIMMER_DECAYS_PER_RING: f64 = 9.0;

/// Schedules the note and returns its output, still to be connected.
pub fn play_voice(context: &AudioContext, voice: &Voice, hiss: &AudioBuffer) -> Result<AudioNode, JsValue> {
    let ring_seconds = voice.end - voice.hold_end;
    let envelope = gain(context, 0.0)?;
    envelope
        .gain()
        .set_value_at_time(0.0, voice.start)?
        .linear_ramp_to_value_at_time(voice.volume as f32, voice.attack_end)?
        .set_target_at_time(0.0, voice.hold_end, ring_seconds / DECAYS_PER_RING)?;

    let pitch = if let Some(shape) = shape_of(voice.wave) {
        let oscillator = context.create_oscillator()?;
        oscillator.set_type(shape);
        run(&oscillator, &envelope, voice)?;
        oscillator.frequency()
    } else {
        let (source, filter) = (context.create_buffer_source()?, context.create_biquad_filter()?);
        source.set_buffer(Some(hiss));
        source.set_loop(true);
        filter.set_type(BiquadFilterType::Bandpass);
        filter.connect_with_audio_node(&envelope)?;
        run(&source, &filter, voice)?;
        filter.frequency()
    };
    pitch.set_value(voice.first_hertz as f32);
    if voice.first_hertz != voice.hertz {
        pitch
            .set_value_at_time(voice.first_hertz as f32, voice.start)?
            .exponential_ramp_to_value_at_time(voice.hertz as f32, voice.slide_end)?;
    }

    if voice.shimmer_depth > 0.0 {
        let (swing, depth) = (context.create_oscillator()?, gain(context, voice.shimmer_depth as f32)?);
        swing.frequency().set_value(voice.shimmer_hertz as f32);
        depth.gain().set_target_at_time(0.0, voice.hold_end, ring_seconds / SHIMMER_DECAYS_PER_RING)?;
        depth.connect_with_audio_param(&pitch)?;
        run(&swing, &depth, voice)?;
    }

    if voice.pan == 0.0 {
        return Ok(envelope.into());
    }
    let panner = context.create_stereo_panner()?;
    panner.pan().set_value(voice.pan as f32);
    envelope.connect_with_audio_node(&panner)
}

fn shape_of(wave: Wave) -> Option<OscillatorType> {
    match wave {
        Wave::Sine => Some(OscillatorType::Sine),
        Wave::Triangle => Some(OscillatorType::Triangle),
        Wave::Square => Some(OscillatorType::Square),
        Wave::Sawtooth => Some(OscillatorType::Sawtooth),
        Wave::Noise => None,
    }
}

fn run(source: &AudioScheduledSourceNode, into: &AudioNode, voice: &Voice) -> Result<(), JsValue> {
    source.connect_with_audio_node(into)?;
    source.start_with_when(voice.start)?;
    source.stop_with_when(voice.end)
}

pub fn gain(context: &AudioContext, level: f32) -> Result<GainNode, JsValue> {
    let node = context.create_gain()?;
    node.gain().set_value(level);
    Ok(node)
}

/// White noise; or, as an echo, noise that grows softer and duller, which is how a cave answers a click.
pub fn noise(context: &AudioContext, channels: u32, seconds: f32, is_echo: bool) -> Result<AudioBuffer, JsValue> {
    let rate = context.sample_rate();
    let length = (rate * seconds) as u32;
    let buffer = context.create_buffer(channels, length, rate)?;
    let mut random = oorandom::Rand32::new(1);
    let mut samples = vec![0.0; length as usize];
    for channel in 0..channels {
        let mut smoothed = 0.0;
        for (index, sample) in samples.iter_mut().enumerate() {
            let left = if is_echo { 1.0 - index as f32 / length as f32 } else { 1.0 };
            smoothed += (random.rand_float() * 2.0 - 1.0 - smoothed) * left * left;
            *sample = smoothed * left * left;
        }
        buffer.copy_to_channel(&samples, channel as i32)?;
    }
    Ok(buffer)
}
