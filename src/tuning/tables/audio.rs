//! Instruments, sounds and music.

use crate::tuning::schema::*;
use crate::tuning::{Duration, Keyed, Notes};

pub const INSTRUMENTS: Kind = map(Keys::Name, &Instrument::KIND, 0, 48);
pub const SOUNDS: Kind = map(Keys::Name, &Sound::KIND, 0, 96);
pub const TUNES: Kind = map(Keys::Name, &Tune::KIND, 0, 8);

const SHARE: Kind = number(0.0, 1.0, "");
const TEMPO: Kind = number(20.0, 300.0, "beats a minute");
const TUNE: Kind = Kind::Reference("tunes");

// Sounds and a tune's parts are written the same way.
const INSTRUMENT: Field = look("instrument", Kind::Reference("instruments"), "What plays it").or("\"\"");
const NOTES: Field =
    look("notes", text(1000), "Scale degrees (1 is the key note, 8 its octave); + joins, - holds, . rests").or("\"1\"");
const OCTAVE: Field = look("octave", whole(0, 9, ""), "The octave of degree 1; 4 starts at middle C").or("4");
const VOLUME: Field = look("volume", SHARE, "How loud it is").or("0.5");

choice! { Wave { Sine = "sine", Triangle = "triangle", Square = "square", Sawtooth = "sawtooth", Noise = "noise" } }

choice! {
    /// In semitones above C.
    KeyNote {
        C = "C", CSharp = "C#", D = "D", EFlat = "Eb", E = "E", F = "F", FSharp = "F#", G = "G", AFlat = "Ab", A = "A",
        BFlat = "Bb", B = "B",
    }
}

choice! {
    /// Each is the major scale, begun one degree higher than the one before.
    Scale { Major = "major", Dorian = "dorian", Phrygian = "phrygian", Lydian = "lydian", Mixolydian = "mixolydian", Minor = "minor" }
}

table! {
    Instrument {
        wave: Wave = look("wave", Wave::KIND, "Its raw tone; noise is filtered around the note").or("\"sine\"");
        attack: Duration = look("attackSeconds", duration(4.0), "Time to swell to full").or("0.003");
        holds: bool = look("holds", Kind::Switch, "Stay at full for the note's length, as a struck bell does not").or("false");
        ring: Duration = look("ringSeconds", duration(8.0), "Time to die away").or("0.5");
        shimmer: f64 = look("shimmer", number(0.0, 10.0, ""), "Strength of its overtones").or("0");
        shimmer_ratio: f64 = look("shimmerRatio", number(0.1, 16.0, "times"), "Spacing of the overtones: whole is mellow, between is glassy").or("1");
        slide: i32 = look("slide", whole(-48, 48, "semitones"), "How far above its note it starts").or("0");
        slide_time: Duration = look("slideSeconds", duration(4.0), "Time to slide onto the note").or("0.05");
    }

    Sound {
        instrument: String = INSTRUMENT;
        notes: Notes = NOTES;
        octave: i32 = OCTAVE;
        volume: f64 = VOLUME;
        step: Duration = look("stepSeconds", duration(1.0), "Time from one note to the next").or("0.05");
        with: String = look("with", Kind::Reference("sounds"), "Another sound that plays along").or("\"\"");
    }

    Tune {
        key: KeyNote = look("key", KeyNote::KIND, "The key note, which the sounds follow too").or("\"C\"");
        scale: Scale = look("scale", Scale::KIND, "The scale, which the sounds follow too").or("\"major\"");
        tempo: f64 = look("tempo", TEMPO, "Its speed at the first level").or("120");
        tempo_per_level: f64 = look("tempoPerLevel", number(0.0, 100.0, "beats a minute"), "How much each level quickens it").or("0");
        fastest_tempo: f64 = look("fastestTempo", TEMPO, "Levels quicken it no further").or("300");
        form: String = look("form", text(64), "Its sections in playing order, a letter each").or("\"A\"");
        chords: Keyed<Notes> = look("chords", map(Keys::Letter, &text(200), 1, 16), "For each section, the root of each bar's chord").or("{\"A\":\"1\"}");
        parts: Keyed<Part> = look("parts", map(Keys::Name, &Part::KIND, 0, 24), "Melody, bass, harmony and drums").or("{}");
    }

    Part {
        instrument: String = INSTRUMENT;
        notes: Notes = NOTES;
        octave: i32 = OCTAVE;
        volume: f64 = VOLUME;
        steps_per_bar: u32 = look("stepsPerBar", whole(1, 16, "steps"), "Steps in a bar of four beats").or("8");
        sections: String = look("sections", text(16), "The sections in which its notes loop; all where empty").or("\"\"");
        follows_chords: bool = look("followsChords", Kind::Switch, "Degree 1 is the chord's root").or("false");
        pan: f64 = look("pan", number(-1.0, 1.0, ""), "From left to right").or("0");
    }

    Music {
        volume: f64 = VOLUME;
        echo: f64 = look("echo", SHARE, "How much the cave echoes music and sounds");
        title: String = look("title", TUNE, "The title screen's tune");
        menu: String = look("menu", TUNE, "The menus' tune");
        game: String = look("game", TUNE, "A game's tune");
        calm: String = look("calm", TUNE, "The tune of a mode with calmTheme");
    }
}
