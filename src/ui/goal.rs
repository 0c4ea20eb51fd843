//! What a mode asks of the player, in words.

use crate::encoding::{clock_text, counted, grouped};
use crate::tuning::tables::Mode;

pub fn goal_words(mode: &Mode) -> String {
    let goals = [
        (mode.goal_lines, format!("clear {}", counted(mode.goal_lines, "line", "lines"))),
        (mode.goal_garbage, format!("dig out {}", counted(mode.goal_garbage, "row", "rows"))),
        (mode.goal_score, format!("score {}", counted(mode.goal_score, "point", "points"))),
        (mode.goal_pieces, format!("place {}", counted(mode.goal_pieces, "piece", "pieces"))),
        (mode.goal_all_clears, format!("make {}", counted(mode.goal_all_clears, "all clear", "all clears"))),
        (mode.goal_level.into(), format!("reach level {}", mode.goal_level)),
        (
            if mode.goal_counter.is_empty() { 0 } else { mode.goal_count },
            format!("bring {} to {}", mode.goal_counter, grouped(mode.goal_count)),
        ),
    ];
    let goals: Vec<String> = goals.into_iter().filter(|goal| goal.0 > 0).map(|goal| goal.1).collect();
    let limits = [
        (mode.time_limit.seconds > 0.0).then(|| clock_text((mode.time_limit.seconds * 1000.0) as u64, 0)),
        (mode.piece_limit > 0).then(|| counted(mode.piece_limit, "piece", "pieces")),
    ];
    let limits: Vec<String> = limits.into_iter().flatten().collect();
    match (goals.is_empty(), limits.is_empty()) {
        (true, true) => "Play for as long as you can.".to_owned(),
        (true, false) => format!("It lasts {}.", limits.join(" or ")),
        (false, true) => format!("The goal is to {}.", goals.join(" or ")),
        (false, false) => format!("The goal is to {} within {}.", goals.join(" or "), limits.join(" and ")),
    }
}
