//! How power marks are dealt and won.

use crate::support::*;
use crystal_cascade::internals::engine::Game;

/// The second piece spawns on this tick, and so a third enters the preview.
fn dealing_on(tick: i64) -> Variant {
    let wait = json!({"logic": {"clearFullLines": {"entrySeconds": format!("{} frames", tick - 30)}}});
    Variant::of(with(patch("surge"), wait))
}

fn previewed_power(game: &Game) -> Option<String> {
    let mark = game.queue().next()?.mark?;
    Some(game.rules().power(mark.power)?.0.clone())
}

#[test]
fn a_mark_comes_once_the_threshold_for_the_stacks_height_has_passed() {
    for (heights, frames) in [([0, 9], 1200), ([10, 13], 900), ([14, 17], 600), ([18, 19], 300)] {
        for (tick, is_marked) in [(frames, false), (frames + 1, true)] {
            let variant = dealing_on(tick);
            for height in heights {
                // The two outer columns on each side do not count.
                let board = [vec![".X......X."; 20 - height], vec![".XX.....X."; height]].concat();
                let game = variant.game(with(clearing("surge", 0, &board), json!({"ticks": tick})));
                assert_eq!(previewed_power(&game).is_some(), is_marked, "height {height} on tick {tick}");
            }
        }
    }
}

#[test]
fn powers_are_dealt_by_the_odds_for_the_stacks_height() {
    const GAMES: u64 = 6400;
    let odds = [(0, [25, 11, 10, 8, 10]), (10, [18, 15, 15, 8, 8]), (14, [17, 9, 10, 18, 10]), (18, [24, 7, 9, 9, 15])];
    for (height, shares) in odds {
        let mut start = dealing_on(1300).start(clearing("surge", 0, &vec!["..X......."; height]));
        let powers: Vec<String> = (0..GAMES)
            .map(|seed| {
                start.setup.seed = seed;
                let mut game = start.game();
                game.run_to(1300);
                previewed_power(&game).unwrap()
            })
            .collect();
        for (key, share) in ["4", "F", "S", "16", "B"].into_iter().zip(shares) {
            let count = powers.iter().filter(|power| *power == key).count() as i64;
            assert!((count - share * 100).abs() < 100, "{key} at height {height}: {count}");
        }
    }
}

#[test]
fn the_mark_goes_into_the_well_with_its_piece_and_the_wait_begins_again() {
    let variant = Variant::of(with(patch("surge"), json!({"garbage": {"lightSeconds": 0}})));
    let result = variant.run(json!({"queue": "IIIIIIIIII", "ticks": 2500}));
    assert_eq!(result["marks"].as_array().unwrap().len(), 1);
    assert_eq!(result["marks"][0]["row"], 5);
    assert_eq!(result["pieces"], 8);
}

fn marked(marks: &[(u32, &str)], tick: i64) -> Value {
    let marks: Vec<Value> =
        (0..).zip(marks).map(|(column, (row, power))| json!({"column": column, "row": row, "power": power})).collect();
    with(clearing("surge", 2, &["XXXX......"]), json!({"marks": marks, "ticks": tick}))
}

#[test]
fn clearing_a_mark_gives_5000_points_and_empties_the_meter_for_as_long_as_the_power_lasts() {
    let surge = Variant::built_in("surge");
    let result = surge.run(with(marked(&[(0, "B")], 200), json!({"level": 2})));
    assert_eq!((&result["score"], &result["figure"]["power"]), (&json!(800 + 5000), &json!("B")));
    assert_eq!(surge.game(marked(&[(0, "B")], 200)).garbage_lights(), Some(0.0));
}

#[test]
fn of_several_marks_only_the_first_in_4_f_s_16_b_counts() {
    let (surge, order) = (Variant::built_in("surge"), ["4", "F", "S", "16", "B"]);
    for (place, stronger) in order.iter().enumerate() {
        for weaker in &order[place..] {
            for marks in [[(0, *stronger), (1, *weaker)], [(0, *weaker), (1, *stronger)]] {
                let result = surge.run(marked(&marks, 30));
                assert_eq!((each(&result, "power", "power"), &result["score"]), (vec![json!(stronger)], &json!(5400)));
            }
        }
    }
}

#[test]
fn the_other_marks_vanish_and_their_crystals_stay() {
    let surge = Variant::built_in("surge");
    let (won, waiting) = (surge.run(marked(&[(0, "B"), (2, "4")], 70)), surge.run(marked(&[(2, "4")], 70)));
    assert_eq!((&won["marks"], each(&won, "power", "power")), (&json!([]), vec![json!("B")]));
    assert_eq!(waiting["marks"], json!([{"column": 0, "row": 0, "power": "4"}]));
    assert_eq!(won["board"], waiting["board"]);
}

#[test]
fn one_switch_puts_the_bird_in_a_standard_marathon() {
    let variant = Variant::of(json!({"powers": {"kinds": {"F": {"enabled": true}}}}));
    let game = variant.game(json!({"inputs": taps("hardDrop", [0, 10_000, 20_001]), "ticks": 20_100}));
    assert!(game.queue().last().unwrap().mark.is_some());

    let marks = json!([{"column": 0, "row": 0, "power": "F"}]);
    let inputs = taps("clockwise", [1000, 1100]);
    let result = variant.run(with(clearing("", 1, &[]), json!({"marks": marks, "inputs": inputs, "ticks": 9000})));
    assert_eq!(result["board"], json!([".........I", "....X....I", "....X....I"]));
    assert_eq!(result["piece"]["kind"], "O");
}
