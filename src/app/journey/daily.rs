//! The daily game: one mode of one variant with the same pieces for everyone, until midnight, UTC.

use super::medals::{Marks, Medal};
use super::progress::Day;
use crate::app::gallery::LoadState;
use crate::app::replay::stored_replay;
use crate::app::{App, Best, ModeEntry, Screen};
use crate::encoding::counted;
use crate::engine::Setup;
use crate::replay::Replay;
use crate::share::link;

const DAY_MILLISECONDS: u64 = 86_400_000;
/// 1 January 2026, which has number 1.
const FIRST_DAY: u64 = 20_454;
/// Only the latest day's best is kept, for its link.
pub(super) const REPLAY_KEY: &str = "replay:daily";

/// Built-in variants and their modes, each over in a few minutes. Changing this changes which game a date has.
pub const ROTATION: &[(&str, &str)] = &[
    ("nowait", "sprint40"),
    ("chains", "ultra"),
    ("dig", "dig18"),
    ("pillars", "ultra"),
    ("nowait", "sprint20"),
    ("blast", "ultra"),
    ("cure", "race"),
    ("sticky", "ultra"),
    ("dig", "dig10"),
    ("pairs", "ultra"),
];

/// Days since 1970.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Date(pub u64);

impl Date {
    pub fn at(milliseconds: u64) -> Date {
        Date(milliseconds / DAY_MILLISECONDS)
    }

    /// Year, month and day, by Howard Hinnant's `civil_from_days`.
    pub fn civil(self) -> (u64, u64, u64) {
        // Counted from 1 March of the year 0, a leap day comes last in its year, and 400 years have 146,097 days.
        let days = self.0 + 719_468;
        let day_of_era = days % 146_097;
        let year_of_era = (day_of_era - day_of_era / 1460 + day_of_era / 36_524 - day_of_era / 146_096) / 365;
        let day_of_year = day_of_era - (365 * year_of_era + year_of_era / 4 - year_of_era / 100);
        let months_since_march = (5 * day_of_year + 2) / 153;
        let year = days / 146_097 * 400 + year_of_era + u64::from(months_since_march >= 10);
        (year, (months_since_march + 2) % 12 + 1, day_of_year - (153 * months_since_march + 2) / 5 + 1)
    }

    /// The number YYYYMMDD.
    pub fn seed(self) -> u64 {
        let (year, month, day) = self.civil();
        year * 10_000 + month * 100 + day
    }

    pub fn text(self) -> String {
        let (year, month, day) = self.civil();
        format!("{year}-{month:02}-{day:02}")
    }

    /// From 0 for Monday. 1970 began on a Thursday.
    pub fn weekday(self) -> u64 {
        (self.0 + 3) % 7
    }

    pub fn number(self) -> u64 {
        self.0.saturating_sub(FIRST_DAY) + 1
    }

    pub fn game(self) -> (&'static str, &'static str) {
        ROTATION[(self.0 % ROTATION.len() as u64) as usize]
    }
}

/// Today's result, as it is copied or pictured.
#[derive(Clone, Debug)]
pub struct DailyCard {
    /// The site's title.
    pub site: String,
    pub number: u64,
    pub game: String,
    pub result: String,
    pub medal: Option<Medal>,
    pub remarks: String,
    /// The last seven days, oldest first: whether each was played, and if so whether it made par.
    pub week: Vec<Option<bool>>,
}

impl App {
    pub fn today(&self) -> Date {
        Date::at((self.date)())
    }

    pub fn open_daily(&mut self) {
        self.forms.daily = Some(self.today());
        self.load_built_in(self.today().game().0);
        self.open(Screen::Daily);
    }

    /// The day that the daily screen was opened on, so that midnight does not change it under the player.
    pub fn daily_date(&self) -> Date {
        self.forms.daily.unwrap_or_else(|| self.today())
    }

    pub fn daily_mode(&self) -> Option<&ModeEntry> {
        let (id, mode) = self.daily_date().game();
        let LoadState::Ready(variant) = self.built_in(id) else { return None };
        variant.modes.iter().find(|entry| entry.rules.mode_key == mode).or(variant.modes.first())
    }

    /// From the lowest level, so that results compare.
    pub fn play_daily(&mut self) {
        let (date, Some(entry)) = (self.daily_date(), self.daily_mode()) else { return };
        let (rules, best_key) = (entry.rules.clone(), entry.best_key.clone());
        let day = Day { best_key, is_lower_better: rules.mode.best_by().is_lower_better(), ..Day::default() };
        self.profile.change_progress(|progress| _ = progress.days.entry(date.0).or_insert(day));
        let setup = Setup { seed: date.seed(), ..Setup::default() };
        self.begin(self.own_start(rules, setup), true);
    }

    /// The day whose daily game this is. One that was begun before midnight still counts after it.
    pub fn day_of(&self, seed: u64, best_key: &str) -> Option<Date> {
        let today = self.today().0;
        let is_its = |date: &Date| self.profile.progress.days.get(&date.0).is_some_and(|day| day.best_key == best_key);
        [today, today.saturating_sub(1)].map(Date).into_iter().find(|date| date.seed() == seed && is_its(date))
    }

    pub fn daily_card(&self) -> Option<DailyCard> {
        let (date, progress, rules) = (self.daily_date(), &self.profile.progress, &self.daily_mode()?.rules);
        let (day, marks) = (progress.days.get(&date.0)?, Marks::of(rules));
        let (measure, streak) = (day.measure?, progress.streak(date.0));
        let par =
            marks.par().map(|par| format!("Par {} {}", marks.text(par), if day.made_par { "made" } else { "missed" }));
        let streak = counted(streak, "day in a row", "days in a row");
        let week = (0..7).rev().map(|ago| progress.days.get(&date.0.checked_sub(ago)?).filter(|day| day.is_played));
        Some(DailyCard {
            site: self.site.title().to_string(),
            number: date.number(),
            game: format!("{} · {}", rules.tables.about.name, rules.mode_title()),
            result: Best::measure_text(measure, marks.by),
            medal: marks.won_by(measure),
            remarks: par.into_iter().chain([streak]).collect::<Vec<_>>().join(" · "),
            week: week.map(|day| day.map(|day| day.made_par)).collect(),
        })
    }

    pub fn daily_replay(&self) -> Option<Replay> {
        let replay = stored_replay(&self.profile.store, REPLAY_KEY).ok();
        replay.filter(|replay| replay.start.setup.seed == self.daily_date().seed())
    }

    /// A few lines for a chat, with the link that lets a friend race the game.
    pub fn daily_text(&self) -> Option<String> {
        let card = self.daily_card()?;
        let sign = |day: &Option<bool>| day.map_or('·', |made_par| if made_par { '◆' } else { '◇' });
        let medal = card.medal.map(|medal| format!(" ({})", medal.name())).unwrap_or_default();
        let week: String = card.week.iter().map(sign).collect();
        let DailyCard { site, number, game, result, remarks, .. } = &card;
        let mut text = format!("{site} daily #{number}\n{game}: {result}{medal}\n{week} {remarks}");
        if let Some(code) = self.daily_replay().map(|replay| replay.code()) {
            text += &format!("\nRace it: {}", link(self.home().unwrap_or(""), &code));
        }
        Some(text)
    }
}
