//! Follows the app from frame to frame: its screen, its cues and the player's volumes.

use super::cues::{SoundCall, sounds_of};
use super::director::{Act, Channel, Director, Instruction, Situation};
use super::mood::{Mood, MoodTracker};
use crate::app::{App, Cue, Screen, SoundSettings};
use crate::engine::Game;
use crate::tuning::Rules;
use std::rc::Rc;

/// Lets the player hear a volume while setting it.
const VOLUME_SOUND: &str = "Hold";

/// The settings of the mixer.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Mix {
    /// This and the next two are gains.
    pub music: f32,
    pub effects: f32,
    pub echo: f32,
    /// In hertz, while there is danger.
    pub muffled_above: Option<f32>,
    pub beat_seconds: f64,
}

#[derive(Default)]
pub struct Soundtrack {
    director: Director,
    moods: MoodTracker,
    mix: Mix,
    /// Until then, a volume that differs from the mix is no change that the player made.
    has_read_volumes: bool,
    /// Tables that the editor is trying out, and the tune asked for. They replace the music until the screen changes.
    trial: Option<(Rc<Rules>, String)>,
    /// A sound of those tables, for the next frame.
    trial_sound: Option<String>,
}

impl Soundtrack {
    /// As of the last frame.
    pub fn mix(&self) -> Mix {
        self.mix
    }

    pub fn is_playing_music(&self) -> bool {
        self.director.playing().is_some()
    }

    /// Beats since the tune began, at this time of the audio clock.
    pub fn beat(&self, now: f64) -> Option<f64> {
        self.director.beat_at(now).map(|beat| beat.number as f64 + ((now - beat.start) / beat.seconds).clamp(0.0, 1.0))
    }

    pub fn try_sound(&mut self, rules: &Rc<Rules>, name: &str) {
        self.trial = Some((rules.clone(), String::new()));
        self.trial_sound = Some(name.to_owned());
    }

    /// Starts the tune from the top, or stops it if it is the one being tried.
    pub fn try_tune(&mut self, rules: &Rc<Rules>, name: &str) {
        let is_playing = self.trial.as_ref().is_some_and(|trial| trial.1 == name);
        self.trial = Some((rules.clone(), if is_playing { "" } else { name }.to_owned()));
        self.director.end_act();
    }

    /// What to play after this frame's cues. `now` is the audio clock's time.
    pub fn frame(&mut self, app: &App, cues: &[Cue], now: f64) -> Vec<Instruction> {
        let before = std::mem::replace(&mut self.has_read_volumes, true).then_some(self.mix);
        self.read_volumes(app);
        if cues.iter().any(|cue| matches!(cue, Cue::Screen(_))) && self.trial.take().is_some() {
            self.director.end_act();
        }
        let trial = self.trial.clone();
        let mut situation = self.situation_of(app, cues);
        if let Some((rules, tune)) = &trial {
            let (tables, is_held) = (&rules.tables, tune.is_empty());
            let tune = if is_held { situation.tune } else { tune };
            situation = Situation { tables, tune, act: Act::Menu, is_held, mood: Mood::WHOLE };
        }
        // A published game's own recording takes the place of the tunes.
        situation.is_held |= self.mix.music == 0.0 || trial.is_none() && !app.site.music.is_empty();
        self.director.follow(&situation, now);

        let music = &situation.tables.music;
        self.mix.echo = music.echo as f32;
        self.mix.muffled_above = situation.mood.is_in_danger.then_some(music.danger_hertz as f32);
        self.mix.beat_seconds = self.director.beat_at(now).map_or(self.mix.beat_seconds, |beat| beat.seconds);

        let calls = match self.trial_sound.take() {
            Some(name) => vec![SoundCall::new(&name)],
            None => cues.iter().flat_map(|cue| sounds_of(cue, app.match_in_hand(), app.session())).collect(),
        };
        for call in calls.iter().filter(|_| self.mix.effects > 0.0) {
            self.director.sound(&situation, Channel::Effects, call, now);
        }
        let Mix { music, effects, .. } = before.unwrap_or(self.mix);
        for (channel, before, gain) in
            [(Channel::Effects, effects, self.mix.effects), (Channel::Music, music, self.mix.music)]
        {
            if gain != before && gain > 0.0 {
                self.director.sound(&situation, channel, &SoundCall::new(VOLUME_SOUND), now);
            }
        }
        std::mem::take(&mut self.director.instructions)
    }

    fn read_volumes(&mut self, app: &App) {
        let SoundSettings { music, effects, is_muted } = app.profile.settings.sound;
        // Squared, a slider's middle sounds about half as loud as its end.
        (self.mix.music, self.mix.effects) = if is_muted { (0.0, 0.0) } else { (music * music, effects * effects) };
    }

    fn situation_of<'a>(&mut self, app: &'a App, cues: &[Cue]) -> Situation<'a> {
        let tables = &app.rules_in_force().tables;
        let Some(round) = app.match_in_hand() else {
            self.moods = MoodTracker::default();
            let (act, tune) = match app.screen() {
                Screen::Title => (Act::Title, &tables.music.title),
                _ => (Act::Menu, &tables.music.menu),
            };
            return Situation { tables, tune, act, is_held: false, mood: Mood::WHOLE };
        };
        if cues.contains(&Cue::Started) {
            self.moods = MoodTracker::default();
        }
        let mood = self.moods.follow(round.game(), cues.iter().filter_map(|cue| Some(&app.own_event(cue)?.what)));
        let act =
            if app.session().is_some_and(|session| session.ended_at.is_some()) { Act::Interval } else { Act::Game };
        let is_held = match app.screen() {
            Screen::Play | Screen::Replay => false,
            // The music runs on through a retry, but does not start before the game does.
            Screen::Countdown => self.director.playing() != Some(Act::Game),
            _ => true,
        };
        Situation { tables, tune: tune_for(round.game()), act, is_held, mood }
    }
}

fn tune_for(game: &Game) -> &str {
    let (rules, music) = (game.rules(), &game.rules().tables.music);
    let name = if rules.mode.calm_theme { &music.calm } else { &music.game };
    let (place, _) = rules.tables.place_at(game.level(), game.tally().lines);
    rules.tables.tunes.get(name).and_then(|tune| tune.elsewhere.get(place)).unwrap_or(name)
}
