use crate::support::*;
use crystal_cascade::internals::tuning::tables::Tune;
use crystal_cascade::internals::view::audio::{Act, Command, Director, LOOK_AHEAD_SECONDS, Situation, Voice};
use serde_json::json;

fn bars(tune: &Tune, section: char) -> u32 {
    tune.chords.get(&section.to_string()).unwrap().steps
}

fn loop_seconds(tune: &Tune, tempo: f64) -> f64 {
    f64::from(tune.form.chars().map(|section| bars(tune, section)).sum::<u32>()) * 240.0 / tempo
}

#[test]
fn each_tune_lasts_a_minute_and_every_part_fills_whole_bars() {
    for (name, tune) in &rules(&json!({})).tables.tunes.0 {
        let fastest = if tune.tempo_per_level > 0.0 { tune.fastest_tempo } else { tune.tempo };
        assert!(loop_seconds(tune, fastest) >= 60.0, "{name}");
        for (key, part) in &tune.parts.0 {
            for section in
                tune.form.chars().filter(|section| part.sections.is_empty() || part.sections.contains(*section))
            {
                assert_eq!(
                    bars(tune, section) * part.steps_per_bar % part.notes.steps,
                    0,
                    "{name}: {key} in {section}"
                );
            }
        }
    }
}

#[test]
fn each_tune_keeps_to_its_key_and_comes_round_exactly() {
    let rules = rules(&json!({}));
    for name in [DRIVING, CALM] {
        let tune = rules.tables.tunes.get(name).unwrap();
        let length = loop_seconds(tune, tune.tempo);
        let voices = perform(&situation(&rules, name), length as u32 * 2, 60);
        for voice in &voices {
            let pitch = pitch(voice);
            assert!((pitch - pitch.round()).abs() < 1e-6);
            // D minor and F major have the same seven notes.
            assert!([0, 2, 4, 5, 7, 9, 10].contains(&(pitch.round() as i32 % 12)), "{name}: {pitch}");
        }
        let second_round = voices.partition_point(|voice| voice.start < voices[0].start + length - 1e-6);
        assert!(voices.len() > second_round * 3 / 2);
        for (first, again) in voices.iter().zip(&voices[second_round..]) {
            assert!(first.hertz == again.hertz && (again.start - first.start - length).abs() < 1e-6, "{name}");
        }
    }
}

#[test]
fn the_frame_rate_does_not_move_a_note() {
    let rules = rules(&json!({}));
    let [slow, quick] = [5, 240].map(|rate| perform(&situation(&rules, DRIVING), 20, rate));
    assert!(slow.len() > 200);
    assert_eq!(slow, quick);
}

#[test]
fn the_level_quickens_the_driving_tune_up_to_its_limit() {
    let rules = rules(&json!({}));
    let hundredth = |tune, levels| perform(&Situation { levels, ..situation(&rules, tune) }, 40, 10)[100].start;
    assert!(hundredth(DRIVING, 10) < hundredth(DRIVING, 1) && hundredth(DRIVING, 1) < hundredth(DRIVING, 0));
    assert_eq!(hundredth(DRIVING, 50), hundredth(DRIVING, 9999));
    assert_eq!(hundredth(CALM, 10), hundredth(CALM, 0));
}

#[test]
fn a_long_stall_leaves_no_backlog() {
    let (rules, mut director) = (rules(&json!({})), Director::default());
    director.follow(&situation(&rules, DRIVING), 0.0);
    director.commands.clear();
    director.follow(&situation(&rules, DRIVING), 300.0);
    let voices = take_voices(&mut director);
    assert!(
        !voices.is_empty() && voices.iter().all(|voice| (300.0..300.0 + LOOK_AHEAD_SECONDS).contains(&voice.start))
    );
}

#[test]
fn a_held_tune_is_silent_and_then_goes_on_where_it_was() {
    let (rules, mut director) = (rules(&json!({})), Director::default());
    let mut heard = Vec::new();
    for frame in 0..200 {
        let is_held = (50..100).contains(&frame);
        director.follow(&Situation { is_held, ..situation(&rules, DRIVING) }, f64::from(frame) / 10.0);
        assert_eq!(director.commands.iter().any(|command| matches!(command, Command::FadeMusic(_))), frame == 50);
        let voices = take_voices(&mut director);
        assert!(!is_held || voices.is_empty());
        heard.extend(voices);
    }
    let pitches = |voices: &[Voice]| voices[..200].iter().map(|voice| voice.hertz).collect::<Vec<_>>();
    assert_eq!(pitches(&heard), pitches(&perform(&situation(&rules, DRIVING), 20, 10)));
}

#[test]
fn each_fade_takes_its_own_time() {
    let fade = |seconds| json!({"musicFadeSeconds": seconds});
    let rules = rules(&json!({"logic": {"titleControls": fade(1), "mainMenuControls": fade(2), "gameMusic": fade(3)}}));
    let mut director = Director::default();
    for act in [Act::Title, Act::Menu, Act::Interval, Act::Game, Act::Interval] {
        director.follow(&Situation { act, ..situation(&rules, CALM) }, 0.0);
    }
    director.commands.retain(|command| matches!(command, Command::FadeMusic(_)));
    assert_eq!(director.commands, [1.0, 2.0, 3.0].map(Command::FadeMusic));
}

#[test]
fn triplets_fall_between_the_pulses() {
    let part = json!({"instrument": "bell", "stepsPerBar": 12});
    let rules = rules(&json!({"tunes": {"Waltz": {"tempo": 60, "parts": {"bell": part}}}}));
    let voices = perform(&situation(&rules, "Waltz"), 8, 60);
    assert_eq!(voices.len(), 24);
    assert!(voices.windows(2).all(|pair| (pair[1].start - pair[0].start - 1.0 / 3.0).abs() < 1e-9));
}
