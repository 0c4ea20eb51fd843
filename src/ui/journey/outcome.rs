//! What the results say of medals and feats, and what they suggest next.

use super::{JourneyMessage, medal_ladder};
use crate::app::journey::Suggestion;
use crate::app::journey::medals::{Marks, Medal};
use crate::app::{App, Session};
use crate::encoding::{decimal, grouped};
use crate::tuning::tables::BestBy;
use crate::ui::gallery::GalleryMessage;
use crate::ui::widgets::button;
use crate::ui::{Node, Picture, element, text};

pub fn rewards(app: &App, session: &Session) -> Node {
    let marks = session.best_key().map(|key| app.marks_for(&session.start().rules, key));
    let medals = marks.filter(|marks| !marks.marks.is_empty()).map(|marks| medals(session, &marks));
    let feats = session.new_feats.iter().map(|feat| {
        element("li")
            .child(text("span.unseen", "New feat:"))
            .child(text("b", feat.name))
            .child(text("small", feat.task))
    });
    let feats = (!session.new_feats.is_empty()).then(|| element("ul.new-feats").children(feats));
    element("div.rewards").maybe(medals).maybe(puzzles_solved(app, session)).maybe(feats)
}

fn puzzles_solved(app: &App, session: &Session) -> Option<Node> {
    let (solved, all) = app.puzzles_solved().filter(|(_, all)| session.has_solved_puzzle() && *all > 1)?;
    Some(match solved == all {
        true => text("p.new-best", &format!("ALL {all} SOLVED")),
        false => text("p.soft", &format!("{solved} of {all} solved")),
    })
}

/// Until one is won, the first stands dim.
fn medals(session: &Session, marks: &Marks) -> Node {
    let measure = session.earned_best().map(|earned| earned.measure(marks.by));
    let won = measure.and_then(|measure| marks.won_by(measure));
    let shown = won.unwrap_or(Medal::Bronze);
    let picture = element("canvas").attribute("id", format!("medal-{}", shown.name())).state("aria-hidden", true);
    let name = won.map(|won| text("p.won", &format!("{} MEDAL", won.name().to_uppercase())).class(won.name()));
    let words = element("div").maybe(name).maybe(next_medal(marks, measure));
    let medals = element("div.medals").flag("data-won", won.is_some());
    medals.child(picture.picture(Picture::Medal(shown))).child(words).maybe(medal_ladder(marks, measure))
}

fn next_medal(marks: &Marks, measure: Option<u64>) -> Option<Node> {
    let (next, mark) = marks.next_after(measure)?;
    let way = measure.map(|measure| measure.abs_diff(mark)).map(|gap| match marks.by {
        BestBy::Fastest => format!(" ({} s faster)", decimal(gap as f64 / 1000.0, 3)),
        BestBy::Longest => format!(" ({} s longer)", decimal(gap as f64 / 1000.0, 3)),
        BestBy::FewestPieces => format!(" ({} fewer)", grouped(gap)),
        BestBy::Score | BestBy::Lines | BestBy::Counter => format!(" ({} more)", grouped(gap)),
    });
    Some(text("p.soft", &format!("Next: {} at {}{}", next.name(), marks.text(mark), way.unwrap_or_default())))
}

/// The button, and whether it is the natural next step, which then comes before AGAIN.
pub fn next_step(app: &App) -> Option<(Node, bool)> {
    Some(match app.suggestion()? {
        Suggestion::NextPuzzle(key, name) => (button(&format!("NEXT: {name}"), JourneyMessage::PlayMode(key)), true),
        Suggestion::Mode(key, name) => (button(&format!("TRY {name}"), JourneyMessage::PlayMode(key)), false),
        Suggestion::DailyResult => (button("TODAY'S RESULT", JourneyMessage::OpenDaily), false),
        Suggestion::Daily => (button("TRY THE DAILY GAME", JourneyMessage::OpenDaily), false),
        Suggestion::Descent => (button("TRY THE DESCENT", JourneyMessage::OpenDescent), false),
        Suggestion::MoreGames => (button("MORE GAMES", GalleryMessage::Open), false),
    })
}
