//! The results.

use super::widgets::{button, figures, primary, text_scroller};
use super::{Go, Node, element, hint, journey, replays, text, training};
use crate::app::{AgainstBest, App, Summary};

pub fn results(app: &App) -> Node {
    let Some(session) = app.session() else { return element("div") };
    if session.round.is_versus() {
        return super::versus::results(app, &session.round);
    }
    let (summary, rules) = (Summary::of(session), &session.start().rules);
    let header = element("header")
        .child(text("h1", &summary.title))
        .child(text("p.soft", if summary.cause.is_empty() { rules.mode_title() } else { &summary.cause }));
    let best = app.against_best().map(|standing| match standing {
        AgainstBest::NewBest => text("p.new-best", "NEW BEST"),
        AgainstBest::Behind(best) => text("p.soft", &format!("Your best: {best}")),
    });
    let (headline, rest) = summary.figures.split_at(1);
    let lead = element("div.lead")
        .child(figures("one", headline))
        .maybe(best)
        .maybe(training::best_difference(session))
        .maybe(replays::result_note(session));
    let is_unsolved = session.game().is_unsolved();
    let body = if is_unsolved {
        journey::task(rules)
    } else {
        text_scroller("Figures")
            .child(element("div.earned").child(lead).child(journey::rewards(app, session)))
            .child(element("div.particulars").child(figures("four", rest)).child(training::study(app, session)))
    };
    let again = button("AGAIN", Go::Restart);
    let onward = element("div.actions.onward").children(match journey::next_step(app) {
        Some((next, true)) => vec![primary(next), again],
        Some((next, false)) => vec![primary(again), next],
        None if is_unsolved => vec![primary(again), hint::retry_button()],
        None => vec![primary(again)],
    });
    let actions = replays::result_buttons(app, element("div.actions"))
        .maybe(app.site.shows("remix").then(|| button("REMIX", Go::Remix)))
        .child(button("MENU", Go::Menu));
    let class = if summary.cause.is_empty() { "finished" } else { "topped-out" };
    element("section.panel.results")
        .class(class)
        .flag("data-puzzle", rules.mode.is_puzzle)
        .child(header)
        .child(body)
        .maybe(super::settings::storage_warning(app))
        .child(onward)
        .child(actions)
}
