//! What a game adds to the player's progress, and what it leads on to.

use super::DESCENT;
use super::daily::REPLAY_KEY;
use super::medals::Medal;
use super::progress::{Progress, Total};
use crate::app::gallery::LoadState;
use crate::app::ranking::is_plain;
use crate::app::replay::KeptGame;
use crate::app::{App, Session};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// What a game has already added to the totals. One that is left and continued adds only the rest.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Counted(BTreeMap<Total, u64>);

#[derive(Debug, PartialEq, Eq)]
pub enum Suggestion {
    /// With its key and name.
    NextPuzzle(String, String),
    Mode(String, String),
    /// The game was today's, and its result is ready to send.
    DailyResult,
    Daily,
    Descent,
    MoreGames,
}

impl Session {
    fn add_to_totals(&mut self, progress: &mut Progress) {
        let (game, tally) = (self.round.game(), self.round.game().tally());
        let has_won = self.has_won_round();
        for (total, count) in [
            (Total::Games, 1),
            (Total::Milliseconds, game.milliseconds()),
            (Total::Pieces, tally.pieces),
            (Total::Lines, tally.lines),
            (Total::Cascades, tally.cascades),
            (Total::Twists, tally.twists),
            (Total::AllClears, tally.all_clears),
            (Total::RowsDug, tally.garbage_dug),
            (Total::MatchesWon, has_won.into()),
        ] {
            progress.add(total, count.saturating_sub(self.counted_totals.0.insert(total, count).unwrap_or(0)));
        }
        progress.raise(Total::BestCombo, tally.best_combo);
        progress.raise(Total::BestChain, tally.best_chain);
        progress.raise(Total::BestLines, tally.lines);
    }

    fn has_won_round(&self) -> bool {
        self.round.has_won(self.round.focus)
    }

    /// Help does not matter, but a well of the player's own making does.
    pub fn has_solved_puzzle(&self) -> bool {
        let has_won = if self.round.is_versus() { self.has_won_round() } else { self.game().goal_reached() };
        self.start().rules.mode.is_puzzle && has_won && is_plain(self.start())
    }
}

impl App {
    /// The medal that the game in hand wins as it stands.
    pub fn medal_won(&self) -> Option<Medal> {
        self.medal_won_in(self.session()?)
    }

    fn medal_won_in(&self, session: &Session) -> Option<Medal> {
        self.marks_for(&session.start().rules, session.best_key()?).won_with(session.earned_best())
    }

    pub(in crate::app) fn add_to_progress(&mut self, session: &mut Session) {
        if session.game().tally().pieces == 0 || !session.round.seat().is_player() {
            return;
        }
        let (medal, by) = (self.medal_won_in(session), session.start().rules.mode.best_by());
        let date = session.best_key().and_then(|best_key| self.day_of(session.start().setup.seed, best_key));
        let marks = super::medals::Marks::of(&session.start().rules);
        let measure = session.earned_best().map(|earned| earned.measure(by));
        let feats_before: Vec<&str> = self.profile.progress.feats().map(|feat| feat.name).collect();
        let mut is_best_of_day = false;
        self.profile.change_progress(|progress| {
            // In practice a line can be cleared and taken back for ever.
            if session.practice.is_none() && is_plain(session.start()) {
                session.add_to_totals(progress);
            }
            if let Some(medal) = medal {
                progress.win_medal(&session.best_key, medal.grade());
            }
            if session.has_solved_puzzle() {
                progress.solved.insert(session.best_key.clone());
            }
            if let Some(day) = date.and_then(|date| progress.days.get_mut(&date.0)) {
                day.is_played = true;
                is_best_of_day = measure.is_some_and(|measure| day.is_beaten_by(measure));
                if is_best_of_day {
                    day.measure = measure;
                    day.made_par = measure.zip(marks.par()).is_some_and(|(measure, par)| marks.reaches(measure, par));
                }
            }
        });
        if is_best_of_day {
            KeptGame::of(session, (self.date)()).save(&self.profile.store, REPLAY_KEY);
        }
        if session.has_solved_puzzle() {
            self.load_built_in(DESCENT);
            self.count_descent();
        }
        session.new_feats.extend(self.profile.progress.feats().filter(|feat| !feats_before.contains(&feat.name)));
    }

    /// Only the Descent's own file says which solved puzzles are its stages.
    pub(in crate::app) fn count_descent(&mut self) {
        if let LoadState::Ready(descent) = self.built_in(DESCENT) {
            let solved = descent.modes.iter().filter(|stage| self.is_solved(stage));
            let stages = solved.map(|stage| stage.best_key.clone()).collect();
            self.profile.change_progress(|progress| progress.descent = stages);
        }
    }

    /// What to play after the game in hand.
    pub fn suggestion(&self) -> Option<Suggestion> {
        let session = self.session().filter(|session| !session.round.is_versus() || session.has_solved_puzzle())?;
        let (rules, progress) = (&session.start().rules, &self.profile.progress);
        let modes = rules.document.modes();
        let mut later = modes.iter().skip_while(|(key, _)| *key != rules.mode_key).skip(1);
        let next =
            later.next().map(|(key, mode)| (key.clone(), if mode.name.is_empty() { key } else { &mode.name }.clone()));
        let stages_done = progress.descent.len();
        let day = self.day_of(session.start().setup.seed, &session.best_key).filter(|day| *day == self.daily_date());
        let has_daily_result = day.and_then(|day| progress.days.get(&day.0)?.measure).is_some();
        Some(match next {
            Some((key, name)) if session.has_solved_puzzle() => Suggestion::NextPuzzle(key, name),
            _ if (rules.mode.is_puzzle || session.practice.is_some()) && !session.has_solved_puzzle() => return None,
            _ if has_daily_result => Suggestion::DailyResult,
            _ if stages_done < 5 && self.site.shows("descent") => Suggestion::Descent,
            _ if !progress.has_played(self.today().0) && self.site.shows("daily") => Suggestion::Daily,
            Some((key, name)) => Suggestion::Mode(key, name),
            None => return self.site.shows("gallery").then_some(Suggestion::MoreGames),
        })
    }
}
