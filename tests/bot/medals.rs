//! Every built-in mode has medals, and they lie where the bot's speed says that they should.

use crate::start;
use crystal_cascade::internals::app::Best;
use crystal_cascade::internals::app::journey::medals::{Marks, Medal};
use crystal_cascade::internals::bot::Bot;
use crystal_cascade::internals::tuning::built_in::IDS;
use crystal_cascade::internals::tuning::tables::BestBy;
use serde_json::{Value, json};

#[test]
fn every_built_in_mode_that_sets_a_best_has_four_marks_of_its_own_each_harder_than_the_last() {
    let stock = start(json!({})).rules.document.clone();
    for variant in IDS.iter().map(|id| json!(id)).chain([json!({})]) {
        let document = start(json!({"variant": variant})).rules.document.clone();
        for (key, mode) in document.modes().into_iter().filter(|(_, mode)| mode.rival == 0) {
            let is_harder =
                |pair: &[f64]| if mode.best_by().is_lower_better() { pair[1] < pair[0] } else { pair[1] > pair[0] };
            assert!(mode.medals.len() == 4 && mode.medals.windows(2).all(is_harder), "{variant} {key}");
            let rules = document.rules(Some(&key)).unwrap();
            let highest = rules.tables.counters.get(&mode.best_counter).and_then(|counter| counter.highest);
            assert!(highest.is_none_or(|highest| mode.medals[3] <= highest as f64), "{variant} {key}");
            let is_past_goal = mode.best_by() == BestBy::Lines && mode.medals[3] > mode.goal_lines as f64;
            assert!(mode.goal_lines == 0 || !is_past_goal, "{variant} {key}");
            let is_inherited = document.json()["modes"][&key]["medals"] == stock.json()["modes"][&key]["medals"];
            assert!(!is_inherited || document.rules_key(&key).is_empty(), "{variant} {key}");
        }
    }
}

fn medal_at(variant: &Value, mode: &str, presses_a_second: u32) -> Option<u8> {
    let start = start(json!({"variant": variant, "mode": mode, "seed": 2}));
    let mut bot = Bot::new(start.game(), presses_a_second);
    bot.play(700);
    Marks::of(&start.rules).won_with(Best::earned_by(bot.game())).map(Medal::grade)
}

#[test]
fn a_slow_bot_wins_a_low_medal_and_a_fast_one_a_high_one() {
    let games = [
        (json!({}), "sprint"),
        (json!({}), "ultra"),
        (json!("nowait"), "sprint20"),
        (json!("dig"), "dig18"),
        (json!("chains"), "ultra"),
        (json!("pillars"), "ultra"),
    ];
    for (variant, mode) in games {
        let [slow, middling, fast] = [2, 4, 10].map(|speed| medal_at(&variant, mode, speed));
        let is_graded = matches!(slow, Some(0 | 1)) && slow <= middling && middling <= fast && fast >= Some(2);
        assert!(is_graded, "{variant} {mode}: {slow:?}, {middling:?}, {fast:?}");
    }
}
