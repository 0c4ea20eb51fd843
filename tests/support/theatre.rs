//! The app with its stage, played as the page plays it but with no browser.
// Each test binary uses its own part of this.
#![allow(dead_code)]

use crate::apps::{self, App, Value};
use crate::scenarios::document;
use crystal_cascade::internals::engine::{Game, Setup};
use crystal_cascade::internals::model::{Action, Point, Rotation};
use crystal_cascade::internals::replay::scenario::Start;
use crystal_cascade::internals::view::stage::*;

pub const CASCADE: &[&str] = &["LLLLLLLLL.", "JJJJJJJJJ.", "SSSSSSSSS.", "XXXXXXXXX."];
pub const CASCADE_UNDER_A_STACK: &[&str] = &["OO........", "LLLLLLLLL.", "JJJJJJJJJ.", "SSSSSSSSS.", "XXXXXXXXX."];

pub fn viewport(width: f32, height: f32, ratio: f32) -> Viewport {
    let screen = rect(0.0, 0.0, width, height).scaled(ratio).snapped();
    Viewport { screen, free: screen, ratio, parts: Parts::Everything }
}

pub fn over(board: &[&str], queue: &str) -> Setup {
    Setup { board: Some(board.iter().map(|row| row.to_string()).collect()), queue: queue.into(), ..Setup::default() }
}

/// A long piece stands upright over the rightmost column.
pub fn long_piece_over(board: &[&str]) -> Setup {
    Setup { piece: Some((Rotation::Right, Point::new(7, 14))), ..over(board, "IT") }
}

/// One clockwise turn puts the piece into a twist that clears two lines.
pub fn before_a_twist() -> Setup {
    Setup {
        piece: Some((Rotation::Right, Point::new(1, -1))),
        ..over(&["XX........", "X...XXXXXX", "XX.XXXXXXX"], "T")
    }
}

#[derive(Debug)]
pub struct Writing {
    pub words: String,
    /// The room that the canvas will keep it in.
    pub area: Rect,
}

pub struct Theatre {
    pub app: App,
    pub stage: Stage,
    pub viewport: Viewport,
}

impl Theatre {
    pub fn new(variant: &Value) -> Theatre {
        let mut app = apps::new_app();
        app.choose_variant(document(variant));
        Theatre { app, stage: Stage::default(), viewport: viewport(1280.0, 720.0, 1.0) }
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
        self.app.session().unwrap().game()
    }

    pub fn layout(&self) -> &Layout {
        self.stage.layout().unwrap()
    }

    pub fn tap(&mut self, action: Action) {
        apps::tap(&mut self.app, action);
    }

    /// Shows one frame after this many milliseconds, and says whether it changed anything.
    pub fn pass(&mut self, milliseconds: f64) -> bool {
        apps::wait(&mut self.app, milliseconds);
        let cues = std::mem::take(&mut self.app.cues);
        !self.stage.frame(&Scene::of(&self.app), self.viewport, &seat_events(&cues), self.app.now).changes().is_empty()
    }

    pub fn style(&self) -> Vec<(&'static str, String)> {
        style_variables(&Scene::of(&self.app), &self.stage)
    }

    /// Those of a layer that can be seen.
    pub fn panes(&self, layer: Layer) -> Vec<&Pane> {
        self.stage.panes().shown().filter(|(id, _)| id.layer == layer).map(|(_, pane)| pane).collect()
    }

    pub fn shows(&self, layer: Layer) -> bool {
        !self.panes(layer).is_empty()
    }

    /// The images of a layer, where and as faint as their panes' poses put them.
    pub fn images(&self, layer: Layer) -> Vec<Image> {
        let posed = |pane: &Pane, draw: &Draw| {
            let Draw::Image(image) = draw else { return None };
            let to = Rect::around(pane.pose.place(image.to.middle()), image.to.width, image.to.height);
            Some(Image { to, alpha: image.alpha * pane.pose.opacity, ..*image })
        };
        self.panes(layer)
            .into_iter()
            .flat_map(|pane| pane.picture.0.iter().filter_map(move |draw| posed(pane, draw)))
            .collect()
    }

    pub fn crystals(&self, layer: Layer) -> Vec<Image> {
        self.images(layer).into_iter().filter(|image| matches!(image.sprite.art, Art::Crystal(_))).collect()
    }

    /// What a layer has in the typeface.
    pub fn texts(&self, layer: Layer) -> Vec<Writing> {
        let writing = |draw: &Draw| {
            let Draw::Text { words, at, lettering } = draw else { return None };
            Some(Writing { words: words.clone(), area: Rect::around(*at, lettering.widest, lettering.size) })
        };
        self.panes(layer).into_iter().flat_map(|pane| &pane.picture.0).filter_map(writing).collect()
    }

    /// Whether any pane has these words, in the typeface or in cut letters.
    pub fn says(&self, wanted: &str) -> bool {
        self.stage.panes().shown().any(|(_, pane)| {
            let letter = |draw: &Draw| match draw {
                Draw::Image(Image { sprite: Sprite { art: Art::Letter(letter), .. }, .. }) => Some(*letter),
                _ => None,
            };
            let is_text = |draw: &Draw| matches!(draw, Draw::Text { words, .. } if words == wanted);
            pane.picture.0.iter().filter_map(letter).eq(wanted.replace(' ', "").chars())
                || pane.picture.0.iter().any(is_text)
        })
    }

    /// How far the well is from its place in the layout.
    pub fn displacement(&self) -> Vector {
        let middle = self.layout().well.middle();
        self.panes(Layer::Glass)[0].pose.place(middle) - middle
    }

    pub fn is_flashing(&self) -> bool {
        let is_light = |image: &Image| {
            image.sprite.art == Art::Beam || image.sprite.art == Art::Star && image.to.width > image.to.height
        };
        [Layer::Ring, Layer::Rays, Layer::Darkness].into_iter().any(|layer| self.shows(layer))
            || [Layer::Behind, Layer::Over].into_iter().any(|layer| self.images(layer).iter().any(is_light))
    }

    /// The layer and the number of draws of all that the last frame painted.
    pub fn painted(&self) -> Vec<(Layer, usize)> {
        let painted = |change: &Change| match change {
            Change::Paint(id, draws) => Some((id.layer, draws.len())),
            Change::TouchUp(id, picture) => Some((id.layer, picture.0.len())),
            _ => None,
        };
        self.stage.panes().changes().iter().filter_map(painted).collect()
    }
}

pub fn playing(variant: &Value, mode: &str, setup: Setup) -> Theatre {
    let mut theatre = Theatre::new(variant);
    theatre.start(mode, setup);
    theatre
}

pub fn holds(outer: &Rect, inner: &Rect) -> bool {
    outer.grown(0.6).covers(inner)
}

pub fn overlap(first: &Rect, second: &Rect) -> bool {
    first.within(second).area() > 0.0
}
