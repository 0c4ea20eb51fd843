//! What the stage is to show, as plain values.

use crate::app::display_settings::DisplaySettings;
use crate::app::journey::medals::Medal;
use crate::engine::Game;
use crate::model::{KindKey, Point};
use crate::tuning::Rules;
use crate::tuning::tables::{Counter, CounterStyle, MAX_SHOWN_COUNTERS};
use std::borrow::Cow;
use std::rc::Rc;

pub struct Scene<'a> {
    /// Those of the well in focus, if there is one.
    pub rules: &'a Rc<Rules>,
    pub settings: DisplaySettings,
    /// On the title: the words of the logo, which may be none.
    pub title: Option<String>,
    /// One for each seat. With none, the cave stands behind a menu.
    pub wells: Vec<WellScene<'a>>,
    /// The well whose game the backdrop follows.
    pub focus: usize,
    /// Stops the stage's clock.
    pub is_paused: bool,
    /// Hides the stacks, pieces and previews, so that a pause gives no time to plan.
    pub hides_wells: bool,
    /// Seconds left.
    pub countdown: Option<f64>,
    /// How solid the screen's own panel is.
    pub panel_alpha: f64,
    /// Beats since the tune began, while one is heard.
    pub beat: Option<f64>,
    /// Each is a crystal in the menu's cave.
    pub feats: usize,
}

pub struct WellScene<'a> {
    pub game: &'a Game,
    /// Someone here plays it, or it is the one being watched.
    pub is_played_here: bool,
    pub is_in_battle: bool,
    /// In a match that someone can win.
    pub plate: Option<Plate<'a>>,
    pub verdict: Option<Verdict>,
    /// What its finish has earned.
    pub medal: Option<Medal>,
    pub outlines: Vec<Outline>,
    /// Figures shown besides the mode's own.
    pub extra_rows: Vec<StatRow>,
}

#[derive(Hash)]
pub struct Plate<'a> {
    pub name: &'a str,
    pub team: u8,
    pub wins: u32,
    pub first_to: u32,
    /// A word about its connection.
    pub note: Option<&'a str>,
    /// The focus aims at it, and has others to choose from.
    pub is_target: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Out,
    Winner,
}

/// Cells where a piece should go.
pub struct Outline {
    /// Gives it its colour; a hint has none.
    pub kind: Option<KindKey>,
    pub cells: Vec<Point>,
    /// From 0 to 1.
    pub strength: f32,
}

pub struct StatRow {
    pub label: Cow<'static, str>,
    pub value: String,
    /// From 0 to 1, for a row that is shown as a meter.
    pub fill: Option<f32>,
}

impl StatRow {
    pub fn new(label: &'static str, value: String) -> StatRow {
        StatRow { label: label.into(), value, fill: None }
    }
}

impl<'a> WellScene<'a> {
    pub fn new(game: &'a Game) -> WellScene<'a> {
        let row = |(key, counter, value): (&str, &Counter, i64)| StatRow {
            label: counter.title(key).into(),
            value: counter.text(value),
            fill: (counter.show == CounterStyle::Meter).then(|| counter.fraction(value) as f32),
        };
        let (outlines, extra_rows) = (Vec::new(), game.shown_counters().take(MAX_SHOWN_COUNTERS).map(row).collect());
        WellScene {
            game,
            is_played_here: true,
            is_in_battle: false,
            plate: None,
            verdict: None,
            medal: None,
            outlines,
            extra_rows,
        }
    }
}

impl<'a> Scene<'a> {
    /// The cave alone.
    pub fn new(rules: &'a Rc<Rules>, settings: DisplaySettings) -> Scene<'a> {
        Scene {
            rules,
            settings,
            title: None,
            wells: Vec::new(),
            focus: 0,
            is_paused: false,
            hides_wells: false,
            countdown: None,
            panel_alpha: 1.0,
            beat: None,
            feats: 0,
        }
    }

    pub fn of_game(game: &'a Game, settings: DisplaySettings) -> Scene<'a> {
        Scene { wells: vec![WellScene::new(game)], ..Scene::new(game.rules(), settings) }
    }
}
