//! The bot on every mode of every built-in variant.

use crystal_cascade::internals::bot::{Outcome, PRESSES_A_SECOND, Trial, has_goal};
use crystal_cascade::internals::encoding::{clock_text, grouped};
use crystal_cascade::internals::engine::Ending;
use crystal_cascade::internals::tuning::{Document, Handling, built_in, text};
use serde_json::Value;

const GAMES: usize = 5;

fn print_modes(name: &str, document: &Document) {
    for (key, mode) in document.modes() {
        let rules = document.rules(Some(&key)).unwrap();
        let handling = Handling::new(&rules, &Value::Null).unwrap();
        let mut trial = Trial::new(rules, handling, GAMES, PRESSES_A_SECOND);
        while !trial.is_done() {
            trial.think();
        }
        let games = trial.outcomes();
        let median = |figure: fn(&Outcome) -> u64| {
            let mut figures: Vec<u64> = games.iter().map(figure).collect();
            figures.sort_unstable();
            figures[GAMES / 2]
        };
        let (wanted, verb) = if has_goal(&mode) { (Some(Ending::Finished), "finished") } else { (None, "still alive") };
        let good = games.iter().filter(|game| game.ending == wanted).count();
        let [pieces, lines, score] =
            [median(|game| game.tally.pieces), median(|game| game.tally.lines), median(|game| game.tally.score)]
                .map(grouped);
        let time = clock_text(median(|game| game.milliseconds), 0);
        println!("| {name} | `{key}` | {good} {verb} | {pieces} | {lines} | {score} | {time} |");
    }
}

pub fn report() {
    println!("| Variant | Mode | Of {GAMES} games | Pieces | Lines | Score | Time |\n|---|---|---|--:|--:|--:|--:|");
    print_modes("standard", &Document::stock());
    for id in built_in::IDS {
        let patch = text::parse(built_in::content(id).unwrap()).unwrap();
        print_modes(&format!("`{id}`"), &Document::stock().patched(&patch).unwrap());
    }
}
