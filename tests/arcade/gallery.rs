//! What makes each of the gallery's other variants what it is.

use crate::support::*;
use crystal_cascade::internals::app::gallery::game_under_way;
use crystal_cascade::internals::engine::resolving::would_match;
use crystal_cascade::internals::engine::{Ending, Game};
use crystal_cascade::internals::model::{Action, Input};
use std::collections::BTreeSet;

#[test]
fn the_no_wait_sprint_spawns_on_the_tick_of_a_clear() {
    let variant = Variant::built_in("nowait");
    let goals: Vec<u64> = variant.0.modes().iter().map(|mode| mode.1.goal_lines).collect();
    assert_eq!(goals, [20, 40, 100]);
    let result = variant.run(with(clearing("nowait", 4, &[]), json!({"inputs": taps("hardDrop", [7, 7])})));
    assert_eq!((ticks(&result, "spawn"), &result["lines"]), (vec![0, 7, 7], &json!(4)));
}

#[test]
fn the_dig_race_starts_over_ten_rows_with_a_hole_each() {
    let rows = Variant::built_in("dig").game(json!({"seed": 1})).well().to_rows();
    assert_eq!(rows.iter().map(|row| row.matches('.').count()).collect::<Vec<_>>(), [1; 10]);
}

#[test]
fn survival_raises_rows_while_the_player_waits() {
    let result = Variant::built_in("survival").run(json!({"seed": 1, "ticks": 600_000}));
    assert!(ticks(&result, "garbage").len() >= 3);
    assert_eq!(result["status"], "toppedOut");
}

#[test]
fn four_wide_pays_for_a_combo_from_the_first_piece() {
    let result = Variant::built_in("fourwide").run(json!({"queue": "III", "inputs": taps("hardDrop", [0, 500, 1000])}));
    assert_eq!(each(&result, "clear", "points"), [100, 200, 300]);
}

#[test]
fn fives_has_all_18_shapes() {
    let rules = Variant::built_in("five").0.rules(None).unwrap();
    let shapes = rules.kinds.iter().map(|kind| {
        assert_eq!(kind.table.cells.len(), 5);
        kind.shapes.iter().map(|shape| shape.masks.clone()).min()
    });
    assert_eq!(shapes.collect::<BTreeSet<_>>().len(), 18);
}

#[test]
fn under_instant_gravity_a_piece_lands_on_its_spawn_tick() {
    assert_eq!(ticks(&Variant::built_in("instant").run(json!({})), "land"), [0]);
}

fn tap(game: &mut Game, action: Action) {
    for pressed in [true, false] {
        game.input(Input { tick: game.tick(), action, pressed });
    }
}

/// Each move is `h` for a hold first, the kind, its clockwise turns and its leftmost column.
const SOLUTIONS: [&str; 8] = [
    "I19 T22",
    "L35 I03 T27",
    "hT33 I10 L21",
    "O00 I19 T25 J20",
    "hT22 O00 Z16 L26",
    "I18 hO00 J12 S04 T22",
    "hI10 T24 S11 hZ12 J20",
    "O01 hL22 Z10 hT38 hJ26 I10",
];

/// The same for Chain Reaction, and the length of the chain that each solution makes.
const CHAIN_SOLUTIONS: [&str; 10] =
    ["O10", "T38", "L25", "S11 I30", "J10", "Z34 T18", "L24 O18", "T01 I26 S14", "J10 Z10 L02", "I05 T33"];
const CHAINS: [u64; 10] = [2, 3, 3, 3, 4, 4, 5, 4, 5, 6];

#[test]
fn every_puzzle_can_be_solved() {
    assert!(solve("allclear", &SOLUTIONS).iter().all(|chain| *chain == 1));
    assert_eq!(solve("chains", &CHAIN_SOLUTIONS), CHAINS);
}

/// Returns the longest chain in each game.
fn solve(id: &str, solutions: &[&str]) -> Vec<u64> {
    let (variant, mut chains) = (Variant::built_in(id), Vec::new());
    let puzzles: Vec<_> = variant.0.modes().into_iter().filter(|mode| mode.1.goal_all_clears > 0).collect();
    assert_eq!(puzzles.len(), solutions.len());
    for ((mode, _), solution) in puzzles.iter().zip(solutions) {
        let mut game = variant.game(json!({"mode": mode}));
        for step in solution.split(' ') {
            game.run_to(game.tick() + 1000);
            let placing = step.strip_prefix('h').inspect(|_| tap(&mut game, Action::Hold)).unwrap_or(step);
            let &[kind, turns, column] = placing.as_bytes() else { panic!("{step} is no move") };
            assert_eq!(game.piece().unwrap().kind, kind, "{mode}: {step}");
            let presses = [
                (Action::Clockwise, turns - b'0'),
                (Action::Left, 9),
                (Action::Right, column - b'0'),
                (Action::HardDrop, 1),
            ];
            for (action, times) in presses {
                (0..times).for_each(|_| tap(&mut game, action));
            }
        }
        game.run_to(game.tick() + 10_000);
        assert_eq!(game.ending(), Some(Ending::Finished), "{mode}");
        chains.push(game.tally().best_chain);
    }
    chains
}

#[test]
fn a_puzzle_is_lost_when_its_pieces_run_out() {
    let result = Variant::built_in("allclear").run(json!({"inputs": taps("hardDrop", [0, 1000]), "ticks": 2000}));
    assert_eq!(result["cause"], "outOfPieces");
}

#[test]
fn a_score_or_a_count_of_pieces_can_be_the_goal() {
    for (goal, pieces) in [(json!({"goalPieces": 2}), 2), (json!({"goalScore": 100}), 3)] {
        let variant = Variant::of(json!({"modes": {"marathon": goal}}));
        let result = variant.run(json!({"queue": "IIII", "inputs": taps("hardDrop", [0, 100, 200, 300])}));
        assert_eq!((&result["status"], &result["pieces"]), (&json!("finished"), &json!(pieces)));
    }
}

#[test]
fn the_picture_of_a_colour_game_is_in_its_colours_and_at_rest() {
    for id in ["pairs", "pillars", "cure"] {
        let rules = Variant::built_in(id).0.rules(None).unwrap();
        let picture = game_under_way(rules.clone());
        let letters: BTreeSet<u8> = picture.well().crystals().map(|(_, cell)| cell.kind).collect();
        assert!(letters.len() >= 3 && letters.iter().all(|letter| rules.find_kind(*letter).is_none()), "{id}");
        assert!(picture.well().crystals().all(|(point, _)| !would_match(&rules, picture.well(), point, 0)), "{id}");
    }
}
