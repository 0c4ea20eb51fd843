//! Paints the still pictures that screens ask for.

use crate::app::App;
use crate::app::gallery::game_under_way;
use crate::model::Point;
use crate::ui::Picture;
use crate::view::stage::{medal_picture, power_picture};
use crate::web::canvas::{MiniStage, draw_place, draw_shape, draw_still};
use web_sys::Element;

pub fn paint(app: &App, canvas: &Element, picture: &Picture) {
    match picture {
        Picture::Well(game) => MiniStage::new(canvas, false).draw(app, game, &[], app.now),
        Picture::Sample(rules) => MiniStage::new(canvas, false).draw(app, &game_under_way(rules.clone()), &[], app.now),
        Picture::Power(rules, index) => {
            draw_still(canvas, &|area| power_picture(rules, app.display_settings(), *index, area));
        }
        Picture::Place(rules) => draw_place(app, canvas, rules),
        Picture::Medal(medal) => draw_still(canvas, &|area| medal_picture(*medal, area)),
        Picture::Crystal(rules, letter) => draw_shape(app, canvas, rules, *letter, &[Point::default()]),
        Picture::Shape(rules, key) => {
            if let Some(kind) = rules.find_kind(*key) {
                draw_shape(app, canvas, rules, *key, &kind.table.cells);
            }
        }
    }
}
