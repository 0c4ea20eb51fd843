//! Lifetime totals and feats.

use crate::app::App;
use crate::app::journey::feats::{FEATS, Feat};
use crate::app::journey::progress::{Progress, Total};
use crate::encoding::{clock_text, grouped};
use crate::ui::widgets::{figures, page, text_scroller};
use crate::ui::{Node, element, text};

pub fn record(app: &App) -> Node {
    let progress = &app.profile.progress;
    let count = |total| grouped(progress.total(total));
    let totals = [
        ("GAMES", count(Total::Games)),
        ("TIME", clock_text(progress.total(Total::Milliseconds), 0)),
        ("PIECES", count(Total::Pieces)),
        ("LINES", count(Total::Lines)),
        ("CASCADES", count(Total::Cascades)),
        ("TWISTS", count(Total::Twists)),
        ("ALL CLEARS", count(Total::AllClears)),
        ("MEDALS", progress.medals.len().to_string()),
    ];
    let content = text_scroller("Totals and feats")
        .child(figures("four", &totals))
        .child(text("h2", &format!("{} OF {} FEATS", progress.feats().count(), FEATS.len())))
        .child(text("p.soft", "Each one grows a crystal in the menu's cave."))
        .child(element("ul.feats").children(FEATS.iter().map(|feat| feat_row(feat, progress))));
    page("FEATS").class("record").child(content)
}

fn feat_row(feat: &Feat, progress: &Progress) -> Node {
    let (count, is_earned) = (feat.count(progress).min(feat.needed), feat.is_earned(progress));
    let state = if is_earned { "Done".to_owned() } else { format!("{} / {}", grouped(count), grouped(feat.needed)) };
    element("li")
        .flag("data-earned", is_earned)
        .attribute("--share", count as f64 / feat.needed as f64)
        .child(text("strong", feat.name))
        .child(text("span", &state))
        .child(text("small", feat.task))
}
