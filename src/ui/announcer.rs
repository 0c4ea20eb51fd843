//! What a screen reader hears that the focus alone would not tell it.

use crate::app::versus::headline;
use crate::app::{AgainstBest, App, Cue, Screen, Summary};
use crate::engine::{Event, EventKind};

pub fn announcement(app: &App, cue: &Cue) -> Option<String> {
    let message = match (cue, app.session()) {
        (Cue::Screen(Screen::Results), Some(session)) if session.round.is_versus() => headline(&session.round),
        (Cue::Screen(Screen::Results), Some(session)) => {
            let summary = Summary::of(session);
            let mut message = format!(
                "{} {} {}",
                summary.title,
                summary.cause,
                if app.against_best() == Some(AgainstBest::NewBest) { "New best." } else { "" }
            );
            for (label, value) in &summary.figures {
                message += &format!(" {label} {value}.");
            }
            message
        }
        (Cue::Screen(screen), _) if !screen.is_playing() => screen.name().to_owned(),
        (Cue::Countdown(0), _) => "Go".to_owned(),
        (Cue::Countdown(count), _) => count.to_string(),
        _ if let Some(Event { what: EventKind::LevelUp(level), .. }) = app.own_event(cue) => format!("Level {level}"),
        _ => return None,
    };
    Some(message)
}
