//! The randomizers.

use crate::support::*;
use crystal_cascade::internals::engine::surge_kind;
use std::collections::BTreeSet;

#[test]
fn seed_zero_deals_the_power_on_sequences() {
    assert_eq!(dealt("surge", 0, 30), "TSJZJJTIJLOOLZITTZJTLZLZZJIZZS");
    assert_eq!(dealt("arcade88", 0, 30), "TITIIJILSJOZZJLSJISLZZZJIJJJOL");
}

#[test]
fn the_128_values_give_the_stated_odds() {
    let mut counts = [0; 7];
    (0..128).for_each(|value| counts[surge_kind(value, 7)] += 1);
    // In the order I Z S O T L J: 3/16, 1/8 twice, then 9/64.
    assert_eq!(counts, [24, 16, 16, 18, 18, 18, 18]);
}

#[test]
fn sega_repeats_after_1000_pieces_and_surge_does_not() {
    for seed in [0, 7] {
        let (sega, surge) = (dealt("arcade88", seed, 2030), dealt("surge", seed, 1030));
        assert_eq!(sega[..1030], sega[1000..]);
        assert_ne!(surge[..30], surge[1000..]);
    }
}

#[test]
fn other_seeds_deal_other_games() {
    let games: BTreeSet<String> = (0..8).map(|seed| dealt("surge", seed, 30)).collect();
    assert_eq!(games.len(), 8);
}

fn share_of_recent(kinds: &str, remembered: usize) -> f64 {
    let windows = kinds.as_bytes().windows(remembered + 1);
    windows.filter(|window| window[..remembered].contains(&window[remembered])).count() as f64 / kinds.len() as f64
}

#[test]
fn console_repeats_a_kind_once_in_28() {
    let share = share_of_recent(&dealt("console89", 1, 10_000), 1);
    assert!((share - 2.0 / 8.0 / 7.0).abs() < 0.006, "{share}");
}

#[test]
fn master_draws_four_times_to_avoid_the_last_four() {
    // Three or four kinds are remembered, and all four draws must hit them: between (3/7)^4 and (4/7)^4.
    let share = share_of_recent(&dealt("master", 1, 10_000), 4);
    assert!((0.08..0.107).contains(&share), "{share}");
}

#[test]
fn master_begins_with_i_j_l_or_t() {
    let master = Variant::built_in("master");
    let first = |seed| char::from(master.game(json!({"seed": seed})).piece().unwrap().kind);
    assert_eq!(String::from_iter((0..40).map(first).collect::<BTreeSet<_>>()), "IJLT");
}
