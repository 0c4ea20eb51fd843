//! The player's comfort outranks any variant.

use crate::apps::{Value, json};
use crate::theatre::*;
use crystal_cascade::internals::engine::Setup;
use crystal_cascade::internals::model::Action;
use crystal_cascade::internals::view::haptics::pulse_for;
use crystal_cascade::internals::view::stage::*;

fn extreme() -> Value {
    json!({"logic": {
        "hardDropPiece": {"shakeStrength": 1, "shakeSeconds": 5},
        "clearFullLines": {"shakePerLine": 1, "flashSeconds": 5},
        "showAllClear": {"sparkleCount": 2000, "flashSeconds": 5},
    }})
}

/// The widest shake, whether it flashed, the most sprites in a frame, and the score.
fn all_clear(theatre: &mut Theatre) -> (f32, bool, usize, u64) {
    theatre.start("marathon", long_piece_over(CASCADE));
    theatre.tap(Action::HardDrop);
    let (mut shake, mut flashed, mut sprites) = (0.0f32, false, 0);
    for _ in 0..60 {
        theatre.pass(16.0);
        shake = shake.max(theatre.displacement().length());
        flashed |= theatre.is_flashing();
        sprites = sprites.max(theatre.images(Layer::Behind).len() + theatre.images(Layer::Flights).len());
    }
    (shake, flashed, sprites, theatre.game().tally().score)
}

#[test]
fn reduced_motion_stills_an_extreme_variant_and_leaves_its_score() {
    let (shake, flashed, sprites, score) = all_clear(&mut Theatre::new(&extreme()));
    assert!(shake > 20.0 && shake < 1280.0 * 0.06 && flashed && (1500..2100).contains(&sprites), "{shake} {sprites}");

    let mut calm = Theatre::new(&extreme());
    calm.app.follow_system_motion(true);
    let (shake, flashed, sprites, calm_score) = all_clear(&mut calm);
    assert_eq!((shake, flashed, calm_score), (0.0, false, score));
    assert_eq!(sprites, 0);
}

#[test]
fn a_setting_outranks_the_system_and_acts_alone() {
    let mut theatre = Theatre::new(&json!({}));
    theatre.app.follow_system_motion(true);
    theatre.set("flash", 50);
    let (shake, flashed, ..) = all_clear(&mut theatre);
    assert_eq!((shake, flashed), (0.0, true));
}

#[test]
fn no_variant_flashes_more_than_three_times_in_a_second() {
    // Each piece fills the well's one row and clears it, with no wait between.
    let mut theatre = Theatre::new(&json!({
        "wellLayout": {"columns": 4},
        "logic": {"clearFullLines": {"clearSeconds": 0, "flashSeconds": 0.02}, "showAllClear": {"flashSeconds": 0.02}},
    }));
    theatre.start("zen", Setup { queue: "I".repeat(100), ..Setup::default() });
    let mut flashes = Vec::new();
    for _ in 0..60 {
        theatre.tap(Action::HardDrop);
        theatre.pass(1.0);
        // Each flash brings a glint, which here is over before the next piece.
        if theatre
            .images(Layer::Over)
            .iter()
            .any(|image| image.sprite.art == Art::Star && image.to.width > 2.0 * theatre.layout().cell)
        {
            flashes.push(theatre.app.now);
        }
        theatre.pass(54.0);
    }
    assert_eq!(theatre.game().tally().all_clears, 60);
    assert!(flashes.len() > 6 && flashes.windows(4).all(|four| four[3] - four[0] > 1000.0), "{flashes:?}");
}

#[test]
fn hands_feel_a_reward_more_than_a_drop_and_nothing_under_reduced_motion_until_asked() {
    let strength = |board: &[&str]| {
        let mut theatre = playing(&json!({}), "marathon", long_piece_over(board));
        theatre.tap(Action::Left);
        assert_eq!(pulse_for(seat_events(&theatre.app.cues).into_iter().map(|(_, event)| event)), None);
        theatre.tap(Action::Right);
        theatre.tap(Action::HardDrop);
        pulse_for(seat_events(&theatre.app.cues).into_iter().map(|(_, event)| event)).unwrap().strength
    };
    let strengths = [&[], &CASCADE[..1], CASCADE_UNDER_A_STACK, CASCADE].map(strength);
    assert!(strengths.is_sorted_by(|weaker, stronger| weaker < stronger) && strengths[3] <= 1.0, "{strengths:?}");

    let mut theatre = Theatre::new(&json!({}));
    assert!(theatre.app.display_settings().vibrates);
    theatre.app.follow_system_motion(true);
    assert!(!theatre.app.display_settings().vibrates);
    theatre.set("vibration", true);
    assert!(theatre.app.display_settings().vibrates);
}

#[test]
fn the_prompt_cannot_be_made_to_flicker() {
    let mut theatre = Theatre::new(&json!({"logic": {"blink": {"period": 0.01}}}));
    theatre.pass(0.0);
    assert!(theatre.style().contains(&("--blink-period", "0.5s".into())));
}

#[test]
fn a_chosen_palette_ignores_the_colours_and_cuts_of_a_variant() {
    let dull = json!({"color": "#000", "streakColor": "#000", "frame": 9});
    for (palette, is_same) in [("standard", false), ("colorBlind", true), ("highContrast", true)] {
        let [stock, variant] = [json!({}), json!({"pieceKinds": {"S": dull, "Z": dull}})].map(|variant| {
            let mut theatre = Theatre::new(&variant);
            theatre.set("palette", palette);
            theatre.start("zen", over(&["SSZZ......"], "SZ"));
            [Layer::Stack, Layer::Piece, Layer::Previews].map(|layer| theatre.images(layer))
        });
        assert_eq!(stock == variant, is_same, "{palette}");
    }
}

#[test]
fn text_keeps_its_contrast_in_any_theme() {
    let luminance = |css: &str| {
        let linear = |at: usize| {
            let value = f64::from(u8::from_str_radix(&css[at..at + 2], 16).unwrap()) / 255.0;
            if value <= 0.04045 { value / 12.92 } else { ((value + 0.055) / 1.055).powf(2.4) }
        };
        0.2126 * linear(1) + 0.7152 * linear(3) + 0.0722 * linear(5)
    };
    for color in ["#000", "#fff", "#777", "#00f", "#f00", "#0f0"] {
        let keys = ["cave", "caveDeep", "panel", "ink", "inkSoft", "accent", "accentWarm", "danger"];
        let mut theatre = Theatre::new(&json!({"theme": Value::from_iter(keys.map(|key| (key, color)))}));
        theatre.pass(0.0);
        let style = theatre.style();
        let of = |name| luminance(&style.iter().find(|variable| variable.0 == name).unwrap().1) + 0.05;
        for ink in ["--ink", "--ink-soft", "--accent", "--accent-warm", "--danger"] {
            assert!(
                ["--panel", "--cave", "--cave-deep"].iter().all(|ground| of(ink) / of(ground) >= 4.5),
                "{ink} of {color}"
            );
        }
    }
}

#[test]
fn the_ghost_and_the_grid_are_the_players_to_choose() {
    let ghost_cells = |variant: Value, choice: &str| {
        let mut theatre = Theatre::new(&variant);
        theatre.set("ghost", choice);
        theatre.start("marathon", Setup { queue: "I".into(), ..Setup::default() });
        theatre.images(Layer::Ghost).iter().filter(|image| image.to.bottom() == theatre.layout().well.bottom()).count()
    };
    assert_eq!(ghost_cells(json!({}), "standard"), 4);
    assert_eq!(ghost_cells(json!({}), "off"), 0);
    assert_eq!(ghost_cells(json!({"logic": {"showPieceCrystal": {"ghostAlpha": 0}}}), "strong"), 4);
    // Playing without a ghost is a rule of the game, which a setting must not undo.
    assert_eq!(ghost_cells(json!({"logic": {"showPieceCrystal": {"hasGhost": false}}}), "strong"), 0);

    let [with, without] = [true, false].map(|grid| {
        let mut theatre = Theatre::new(&json!({}));
        theatre.set("grid", grid);
        theatre.start("marathon", Setup::default());
        let (layout, glass) = (theatre.layout(), &theatre.panes(Layer::Glass)[0].picture);
        let between_columns = layout.in_well(vector(3.0, 0.5)) + vector(0.5, 0.0);
        let is_line = |draw: &Draw| {
            Picture(vec![draw.clone()]).bounds().width == 1.0
                && Picture(vec![draw.clone()]).bounds().holds(between_columns)
        };
        glass.0.iter().any(is_line)
    });
    assert!(with && !without);
}

#[test]
fn a_well_that_fills_and_empties_many_times_a_second_is_veiled() {
    let waits = json!({"pieceGravity": {"lockDelaySeconds": 0}, "clearFullLines": {"entrySeconds": 0}});
    for (fall_seconds, is_frantic) in [(0.001, true), (0.01, false)] {
        let mut theatre = Theatre::new(&json!({"logic": waits, "modes": {"zen": {"fallSeconds": fall_seconds}}}));
        theatre.start("zen", Setup::default());
        for _ in 0..200 {
            theatre.pass(16.0);
            let resets = theatre.game().tally().resets;
            assert_eq!(theatre.shows(Layer::Veil), is_frantic && resets > 3, "after {resets} fresh starts");
        }
        assert!(theatre.game().tally().resets > if is_frantic { 10 } else { 0 });
    }
}
