//! Paints the daily game's result as a picture of the size that chats and feeds show whole.

use super::browser::document;
use super::files;
use crate::app::journey::daily::DailyCard;
use crate::app::journey::medals::Medal;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

const WIDTH: f64 = 1200.0;
const HEIGHT: f64 = 630.0;
const MARGIN: f64 = 80.0;
const TEXT_WIDTH: f64 = 740.0;

pub fn save(name: &str, card: &DailyCard) -> Result<(), JsValue> {
    let canvas: HtmlCanvasElement = document().create_element("canvas")?.unchecked_into();
    canvas.set_width(WIDTH as u32);
    canvas.set_height(HEIGHT as u32);
    paint(&canvas.get_context("2d")?.ok_or(JsValue::NULL)?.unchecked_into(), card)?;
    files::download_from(name, &canvas.to_data_url()?);
    Ok(())
}

fn paint(brush: &CanvasRenderingContext2d, card: &DailyCard) -> Result<(), JsValue> {
    let cave = brush.create_radial_gradient(980.0, 280.0, 30.0, 900.0, 300.0, 950.0)?;
    for (stop, color) in [(0.0, "#4a2fa8"), (0.4, "#1a1348"), (1.0, "#07061a")] {
        cave.add_color_stop(stop, color)?;
    }
    brush.set_fill_style_canvas_gradient(&cave);
    brush.fill_rect(0.0, 0.0, WIDTH, HEIGHT);
    brush.set_global_alpha(0.3);
    for step in 0..26 {
        let height = f64::from(30 + step * 37 % 5 * 12 + (step - 9_i32).max(0) * 4);
        gem(brush, f64::from(step) * 48.0, HEIGHT + 10.0, height * 0.38, height, "#7a4dff");
    }
    brush.set_global_alpha(1.0);

    let lines = [
        (card.title.to_uppercase(), 115.0, 40, "#6fe3ff"),
        (card.game.clone(), 180.0, 38, "#f2f0ff"),
        (card.result.clone(), 340.0, 140, "#ffd36e"),
        (card.remarks.clone(), 415.0, 34, "#aeaadb"),
    ];
    for (words, baseline, size, color) in lines {
        brush.set_font(&format!("600 {size}px \"Cascade Display\", system-ui, sans-serif"));
        brush.set_fill_style_str(color);
        brush.fill_text_with_max_width(&words, MARGIN, baseline, TEXT_WIDTH)?;
    }
    for (index, day) in card.week.iter().enumerate() {
        let color = day.map_or("#2b2660", |made_par| if made_par { "#ffd36e" } else { "#6fe3ff" });
        brush.set_global_alpha(if day.is_some() { 1.0 } else { 0.35 });
        gem(brush, MARGIN + 22.0 + 58.0 * index as f64, 490.0, 22.0, 30.0, color);
    }

    brush.set_global_alpha(1.0);
    let color = match card.medal {
        Some(Medal::Bronze) => "#e0955c",
        Some(Medal::Silver) => "#d5deef",
        Some(Medal::Gold) => "#ffd36e",
        Some(Medal::Prism) => "#ff9df0",
        None => "#7a4dff",
    };
    gem(brush, 990.0, 265.0, 125.0, 175.0, color);
    brush.set_text_align("center");
    brush.set_fill_style_str(color);
    brush.fill_text(&card.medal.map_or("", Medal::name).to_uppercase(), 990.0, 495.0)
}

/// Four facets around a middle, lit from the upper left.
fn gem(brush: &CanvasRenderingContext2d, x: f64, y: f64, half_width: f64, half_height: f64, color: &str) {
    for (across, down, light) in
        [(-1.0, -1.0, "#fff9"), (1.0, -1.0, "#fff3"), (1.0, 1.0, "#0005"), (-1.0, 1.0, "#0002")]
    {
        brush.begin_path();
        brush.move_to(x, y);
        brush.line_to(x + across * half_width, y);
        brush.line_to(x, y + down * half_height);
        for fill in [color, light] {
            brush.set_fill_style_str(fill);
            brush.fill();
        }
    }
}
