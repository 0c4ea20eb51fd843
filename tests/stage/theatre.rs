//! The app with its stage, played as the page plays it but with no browser.

use crystal_cascade::internals::app::{App, MemoryShelf, Site};
use crystal_cascade::internals::engine::{Game, Setup};
use crystal_cascade::internals::model::{Action, Point, Rotation};
use crystal_cascade::internals::scenario::Start;
use crystal_cascade::internals::tuning::Document;
use crystal_cascade::internals::view::stage::*;
use serde_json::Value;

pub const CASCADE: &[&str] = &["LLLLLLLLL.", "JJJJJJJJJ.", "SSSSSSSSS.", "XXXXXXXXX."];
pub const CASCADE_UNDER_A_STACK: &[&str] = &["OO........", "LLLLLLLLL.", "JJJJJJJJJ.", "SSSSSSSSS.", "XXXXXXXXX."];

pub fn room(width: f32, height: f32, ratio: f32) -> Room {
    let screen = rect(0.0, 0.0, width, height).scaled(ratio).snapped();
    Room { screen, free: screen, ratio, parts: Parts::Everything }
}

/// A long piece stands upright over the rightmost column.
pub fn long_piece_over(board: &[&str]) -> Setup {
    let board = Some(board.iter().map(|row| row.to_string()).collect());
    Setup { board, queue: "IT".into(), piece: Some((Rotation::Right, Point::new(7, 14))), ..Setup::default() }
}

pub struct Theatre {
    pub app: App,
    pub stage: Stage,
    pub room: Room,
    /// The last frame that was drawn.
    pub frame: Frame,
}

impl Theatre {
    pub fn new(variant: &Value) -> Theatre {
        let site = Site {
            home: String::new(),
            storage_id: String::new(),
            tables: Document::stock(),
            defaults: Document::stock(),
        };
        let mut app = App::new(site, Box::new(MemoryShelf::default()), || 7).unwrap();
        app.choose_variant(Document::stock().patched(variant).unwrap_or_else(|faults| panic!("{variant}: {faults}")));
        Theatre { app, stage: Stage::default(), room: room(1280.0, 720.0, 1.0), frame: Frame::default() }
    }

    pub fn set(&mut self, key: &str, value: impl Into<Value>) {
        self.app.set_setting("display", key, value.into());
    }

    pub fn count_down(&mut self, mode: &str, setup: Setup) {
        let rules = self.app.variant.rules(Some(mode)).unwrap();
        self.app.begin(Start { handling: self.app.handling_for(&rules), rules, setup }, false);
    }

    pub fn start(&mut self, mode: &str, setup: Setup) {
        self.count_down(mode, setup);
        self.pass(self.app.countdown_for(&self.app.rules));
    }

    pub fn game(&self) -> &Game {
        &self.app.session.as_ref().unwrap().game
    }

    pub fn layout(&self) -> &Layout {
        self.stage.layout().unwrap()
    }

    pub fn tap(&mut self, action: Action) {
        self.app.press(action, true, self.app.now);
        self.app.press(action, false, self.app.now);
    }

    /// Shows one frame after this many milliseconds, and says whether it had anything to draw.
    pub fn pass(&mut self, milliseconds: f64) -> bool {
        self.app.advance(self.app.now + milliseconds);
        let cues = std::mem::take(&mut self.app.cues);
        let frame = self.stage.frame(&Scene::of(&self.app), self.room, &happenings(&cues), self.app.now);
        frame.map(|frame| self.frame = frame.clone()).is_some()
    }

    pub fn style(&self) -> Vec<(&'static str, String)> {
        style_variables(&Scene::of(&self.app), self.layout())
    }

    pub fn images(&self, layer: Layer) -> Vec<Image> {
        images(&self.frame.picture, layer)
    }

    pub fn texts(&self) -> Vec<(&str, Vector, Lettering)> {
        let text = |draw| {
            if let &Draw::Text { ref words, at, lettering } = draw {
                Some((words.as_str(), at, lettering))
            } else {
                None
            }
        };
        self.frame.picture.0.iter().filter_map(text).collect()
    }

    pub fn says(&self, wanted: &str) -> bool {
        self.texts().iter().any(|text| text.0 == wanted)
    }

    pub fn shake(&self) -> Vector {
        let origin = |draw: &Draw| if let Draw::Origin(origin) = draw { Some(*origin) } else { None };
        self.frame.picture.0.iter().find_map(origin).unwrap()
    }

    /// Flashes are the only gradients that a frame draws while the stack is low.
    pub fn is_flashing(&self) -> bool {
        self.frame
            .picture
            .0
            .iter()
            .any(|draw| matches!(draw, Draw::Polygon { paint: Paint::Linear { .. } | Paint::Radial { .. }, .. }))
    }

    pub fn repainted(&self, layer: Layer) -> Option<&Picture> {
        self.frame.repaints.iter().rfind(|repaint| repaint.layer == layer).map(|repaint| &repaint.picture)
    }
}

pub fn images(picture: &Picture, layer: Layer) -> Vec<Image> {
    let image = |draw: &Draw| if let Draw::Image(image) = draw { Some(*image) } else { None };
    picture.0.iter().filter_map(image).filter(|image| image.layer == layer).collect()
}

pub fn holds(outer: &Rect, inner: &Rect) -> bool {
    outer.grown(0.6).joined(inner).size().length() <= outer.grown(0.6).size().length() + 0.01
}
