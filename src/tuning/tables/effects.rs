//! The parts of the `logic` table that only change what is seen or heard.

use crate::tuning::schema::*;
use crate::tuning::{Color, Duration};

const SPEED: Kind = number(0.0, 100.0, "meters a second");
const SCALE: Kind = number(0.1, 10.0, "times");
const ROW: Kind = number(-100.0, 100.0, "row");

table! {
    CountDown {
        countdown: Duration = look("countdownSeconds", MOMENT, "The count before play");
    }

    ShowWellCell {
        pop_scale: f64 = look("popScale", SCALE, "How large a crystal pops as it locks");
        pop: Duration = look("popSeconds", MOMENT, "How long it takes to settle");
        stone_delay: Duration = look("stoneDelaySeconds", MOMENT, "From a top out to the first row of stone");
        stone_row: Duration = look("stoneRowSeconds", MOMENT, "From one row of stone to the next");
    }

    ShowPreviewCrystal {
        used_alpha: f64 = look("usedAlpha", ALPHA, "The held piece while hold is spent");
    }

    Shake {
        strength: f64 = look("shakeStrength", SHAKE, "How hard the stage shakes");
        shake: Duration = look("shakeSeconds", MOMENT, "How long it shakes");
    }

    ShowDropStreaks {
        streak_meters: f64 = look("streakArtMeters", number(0.0, 100.0, "meters"), "The length along which a streak fades");
        sparks_cells_above_middle: f64 = look("sparksCellsAboveMiddle", number(-20.0, 20.0, "cells"), "Where sparks fly, above the piece's middle");
    }

    FadeAway {
        start_alpha: f64 = look("startAlpha", ALPHA, "A fresh streak");
        fade: Duration = look("fadeSeconds", MOMENT, "How long it fades");
        remove: Duration = look("removeSeconds", MOMENT, "When it is gone, faded or not");
    }

    FadeOutMessage {
        show: Duration = look("showSeconds", MOMENT, "How long a call-out stays");
        fade: Duration = look("fadeSeconds", MOMENT, "How long it fades");
    }

    ShowAllClear {
        flash_color: Color = look("flashColor", Kind::Color, "The colour of the flash");
        flash: Duration = look("flashSeconds", MOMENT, "How long it flashes");
        sparkle_count: u32 = look("sparkleCount", PARTICLES, "Sparkles");
        fountain_row: f64 = look("fountainRow", ROW, "Where the fountain springs");
    }

    Sparkles {
        sparkle_count: u32 = look("sparkleCount", PARTICLES, "Sparkles");
    }

    FinishTheMode {
        sparkle_count: u32 = look("sparkleCount", PARTICLES, "Sparkles");
        fountain_count: u32 = look("fountainCount", PARTICLES, "Drops in the fountain");
        fountain_row: f64 = look("fountainRow", ROW, "Where the fountain springs");
    }

    OpenResults {
        delay: Duration = look("resultsDelaySeconds", MOMENT, "From the game's end to the results");
    }

    Panel {
        shown_alpha: f64 = look("shownAlpha", ALPHA, "How solid the panel is");
    }

    RiseAndSway {
        smallest_size: f64 = look("smallestSize", SIZE, "The smallest mote");
        largest_size: f64 = look("largestSize", SIZE, "The largest mote");
        rise_speed: f64 = look("riseSpeed", SPEED, "How fast every mote rises");
        rise_per_size: f64 = look("risePerSize", SPEED, "More speed for each meter of size");
        sway_speed: f64 = look("swaySpeed", SPEED, "How fast motes sway");
        sway: Duration = look("swaySeconds", MOMENT, "One sway, there and back");
        leftmost: f64 = look("leftmost", POSITION, "The left edge of where they start");
        rightmost: f64 = look("rightmost", POSITION, "The right edge of where they start");
        bottom_start: f64 = look("bottomStart", POSITION, "The height at which they start");
    }

    DriftDown {
        slowest_fall: f64 = look("slowestFall", SPEED, "The slowest piece");
        fastest_fall: f64 = look("fastestFall", SPEED, "The fastest piece");
        fastest_spin: f64 = look("fastestSpin", number(0.0, 3600.0, "degrees a second"), "The fastest spin");
        smallest_scale: f64 = look("smallestScale", SCALE, "The smallest piece");
        largest_scale: f64 = look("largestScale", SCALE, "The largest piece");
        faintest: f64 = look("faintest", ALPHA, "The faintest piece");
        clearest: f64 = look("clearest", ALPHA, "The clearest piece");
        leftmost: f64 = look("leftmost", POSITION, "The left edge of where they start");
        rightmost: f64 = look("rightmost", POSITION, "The right edge of where they start");
        top_start: f64 = look("topStart", POSITION, "The height at which they start");
    }

    Blink {
        period: Duration = look("period", MOMENT, "One blink");
        dim_alpha: f64 = look("dimAlpha", ALPHA, "The prompt at its faintest");
    }

    MusicFade {
        fade: Duration = look("musicFadeSeconds", MOMENT, "How long the music fades");
    }
}
