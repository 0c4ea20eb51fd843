//! The one place where the stage reads the app.

use super::scene::{Outline, Plate, Scene, StatRow, Verdict, WellScene};
use crate::app::{App, Cue, Screen};
use crate::arena::{Contest, Match, Seat};
use crate::engine::EventKind;
use crate::model::Piece;
use crate::tuning::Rules;

impl<'a> Scene<'a> {
    /// The page's own stage.
    pub fn of(app: &'a App) -> Scene<'a> {
        let (rules, screen) = (app.rules_in_force(), app.screen());
        let mut scene = Scene::new(rules, app.display_settings());
        let logic = &rules.tables.logic;
        scene.panel_alpha = match screen {
            Screen::Paused => logic.show_while_paused.shown_alpha,
            Screen::Results => logic.show_with_results.shown_alpha,
            Screen::Help => logic.show_with_help.shown_alpha,
            _ => 1.0,
        };
        if app.shown_match().is_none() {
            scene.feats = app.profile.progress.feats().count();
        }
        if let Some(demo) = app.demo() {
            scene.seat(demo);
        } else if screen == Screen::Title {
            // A site with a picture for its logo shows that instead.
            scene.title = Some(if app.site.logo.is_empty() { app.site.title().to_string() } else { String::new() });
        }
        let Some(round) = app.match_in_hand() else { return scene };
        scene.is_paused = round.clock().is_paused() && round.game().ending().is_none();
        if screen.is_playing() || matches!(screen, Screen::Paused | Screen::Results | Screen::Replay | Screen::Practice)
        {
            scene.seat(round);
            scene.hides_wells =
                scene.is_paused && app.session().is_some_and(|it| it.is_timed() && it.practice.is_none());
            scene.countdown = (screen == Screen::Countdown).then(|| round.clock().countdown_left(app.now) / 1000.0);
            let own = &mut scene.wells[round.focus];
            if screen != Screen::Practice {
                own.extra_rows.extend(app.live_figures().into_iter().map(|(label, value)| StatRow::new(label, value)));
            }
            own.medal = round.game().ending().and_then(|_| app.medal_won());
            let drilled = app.outlines().into_iter();
            own.outlines.extend(drilled.map(|(it, strength)| Outline {
                kind: Some(it.kind),
                cells: it.cells,
                strength,
            }));
            let hint =
                app.hint().map(|advice| advice.piece).or(app.practice().and_then(|it| it.coach.as_ref()?.target()));
            own.outlines.extend(hint.into_iter().flat_map(|piece| hint_outlines(rules, &piece)));
        }
        scene
    }

    fn seat(&mut self, round: &'a Match) {
        let (terms, outcome) = (round.terms(), round.outcome());
        let target = round.target_of(round.focus).filter(|_| round.seats().len() > 2 && outcome.is_none());
        (self.rules, self.focus) = (round.game().rules(), round.focus);
        let well = |(index, seat): (usize, &'a Seat)| {
            let entrant = terms.entrants.get(index).filter(|_| round.is_versus());
            let has_won = entrant.is_some() && round.has_won(index);
            let is_out = entrant.is_some() && round.is_out(index);
            WellScene {
                is_played_here: seat.is_player() || index == round.focus,
                is_in_battle: terms.contest == Contest::Battle,
                plate: entrant.map(|entrant| Plate {
                    name: &entrant.name,
                    team: entrant.team,
                    wins: entrant.wins + u32::from(has_won),
                    first_to: terms.first_to,
                    note: seat.note(),
                    is_target: target == Some(index),
                }),
                verdict: is_out.then_some(Verdict::Out).or(has_won.then_some(Verdict::Winner)),
                ..WellScene::new(seat.game())
            }
        };
        self.wells = round.seats().iter().enumerate().map(well).collect();
    }
}

/// Where crystals have colours of their own, which goes where is half of the advice.
fn hint_outlines(rules: &Rules, piece: &Piece) -> Vec<Outline> {
    if rules.tables.colors.0.is_empty() {
        return vec![Outline { kind: None, cells: rules.cells(piece).collect(), strength: 1.0 }];
    }
    rules
        .crystals(piece)
        .map(|(cell, letter)| Outline { kind: Some(letter), cells: vec![cell], strength: 1.0 })
        .collect()
}

/// The games' events among a frame's cues, each with its seat, without those of a game that has since been left.
pub fn seat_events(cues: &[Cue]) -> Vec<(usize, &EventKind)> {
    let mut events = Vec::new();
    for cue in cues {
        match cue {
            Cue::Started => events.clear(),
            Cue::Game { seat, event } => events.push((*seat, &event.what)),
            _ => {}
        }
    }
    events
}
