//! The part of the results that teaches. What it shows follows what the mode is played for.

use crate::app::replay::history;
use crate::app::training::Study;
use crate::app::{App, Best, Session};
use crate::encoding::{clock_text, decimal, grouped};
use crate::training::{Review, Split};
use crate::tuning::tables::BestBy;
use crate::ui::chart::{Curve, time_chart};
use crate::ui::widgets::figures;
use crate::ui::{Node, element, text};

const LATEST_TRIES: usize = 5;

fn seconds(milliseconds: u64) -> String {
    format!("{:.3} s", milliseconds as f64 / 1000.0)
}

/// How the result stands to the best that stood before it.
pub fn best_difference(session: &Session) -> Option<Node> {
    let by = session.start().rules.mode.best_by();
    let (own, best) = (session.earned_best()?, session.study.as_ref()?.best_before?);
    let gap = own.measure(by).abs_diff(best.measure(by));
    let gap_text = if matches!(by, BestBy::Fastest | BestBy::Longest) { seconds(gap) } else { grouped(gap) };
    Some(match own.beats(Some(best), by) {
        true => text("p.ahead", &format!("{gap_text} better than your last best")),
        false if gap == 0 => text("p.soft", "Level with your best"),
        false => text("p.soft", &format!("{gap_text} off your best")),
    })
}

pub fn study(app: &App, session: &Session) -> Node {
    let section = element("div.study");
    let Some(study) = session.study.as_deref().filter(|study| study.is_done() && session.game().tally().pieces > 0)
    else {
        return section;
    };
    // A puzzle is a few pieces placed after thought, so its pace and keying say nothing.
    if session.start().rules.mode.is_puzzle {
        return section.maybe(latest_tries(app, session));
    }
    let is_a_race = session.start().rules.mode.best_by() == BestBy::Fastest;
    section
        .maybe(splits(study))
        .child(figures("four", &keying(&study.own)))
        .maybe((!is_a_race).then(|| clears(&study.own)).flatten())
        .child(pace(study))
        .maybe(latest_tries(app, session))
}

fn keying(review: &Review) -> [(&'static str, String); 4] {
    let (tally, faults) = (review.game().tally(), review.finesse.faults);
    let pieces = tally.pieces.max(1) as f64;
    [
        ("KEYS A PIECE", decimal(tally.presses as f64 / pieces, 2)),
        ("FINESSE FAULTS", grouped(faults)),
        ("WASTED KEYS", grouped(review.finesse.wasted)),
        ("FINESSE", format!("{}%", decimal(100.0 - 100.0 * faults as f64 / pieces, 0))),
    ]
}

fn splits(study: &Study) -> Option<Node> {
    let split = |(index, own): (usize, &Split)| {
        let best = study.best_review.as_ref().and_then(|review| review.splits.get(index));
        let (label, value, gap) = match (*own, best) {
            (Split::Time { count, milliseconds }, best) => {
                let gap = best.map(|best| (milliseconds <= best.value(), seconds(milliseconds.abs_diff(best.value()))));
                let gap = gap.map(|(is_ahead, gap)| (is_ahead, format!("{}{gap}", if is_ahead { '−' } else { '+' })));
                (format!("TIME TO {}", grouped(count)), clock_text(milliseconds, 2), gap)
            }
            (Split::Score { milliseconds, score }, best) => {
                let gap = best.map(|best| (score >= best.value(), grouped(score.abs_diff(best.value()))));
                let gap = gap.map(|(is_ahead, gap)| (is_ahead, format!("{}{gap}", if is_ahead { '+' } else { '−' })));
                (format!("AT {}", clock_text(milliseconds, 0)), grouped(score), gap)
            }
        };
        let gap = gap.map(|(is_ahead, gap)| text("dd.gap", &gap).class(if is_ahead { "ahead" } else { "behind" }));
        element("div").child(text("dt", &label)).child(text("dd", &value)).maybe(gap)
    };
    let splits = &study.own.splits;
    (!splits.is_empty()).then(|| element("dl.splits").children(splits.iter().enumerate().map(split)))
}

fn clears(review: &Review) -> Option<Node> {
    let mut clears: Vec<_> = review.clears.iter().collect();
    clears.sort_by_key(|(_, count)| std::cmp::Reverse(**count));
    let item =
        |(name, count): &(&String, &u64)| element("li").child(text("b", &grouped(**count))).child(text("bdi", name));
    (!clears.is_empty()).then(|| element("ul.tally").label("Clears").children(clears.iter().map(item)))
}

fn pace(study: &Study) -> Node {
    let curve = |review: &Review| {
        let milliseconds = review.game().milliseconds();
        Curve { values: review.pace.pieces_a_second(milliseconds), milliseconds }
    };
    let own = curve(&study.own);
    let peak = format!("PEAK {} PIECES A SECOND", decimal(own.values.iter().copied().fold(0.0, f64::max), 2));
    time_chart("PACE", &peak, &own, study.best_review.as_ref().map(curve).as_ref())
}

fn latest_tries(app: &App, session: &Session) -> Option<Node> {
    let (by, games) = (session.start().rules.mode.best_by(), history::games(&app.profile.store, session.best_key()?));
    let tries = games[games.len().saturating_sub(LATEST_TRIES)..]
        .iter()
        .map(|game| text("li", &Best::measure_text(game.measure, by)));
    let list = element("ol.tally").children(tries);
    (games.len() > 1).then(|| element("div.tries").child(text("h2", "LATEST TRIES, OLDEST FIRST")).child(list))
}
