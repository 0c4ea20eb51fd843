//! The CSS variables through which the page's menus follow the tables and the stage.

use super::Stage;
use super::palette::Palette;
use super::scene::Scene;

/// The prompt never blinks faster than this, whatever the tables say.
const QUICKEST_BLINK_SECONDS: f64 = 0.5;

pub fn style_variables(scene: &Scene, stage: &Stage) -> Vec<(&'static str, String)> {
    let (Some(palette), Some(layout)) = (stage.palette(), stage.layout()) else { return Vec::new() };
    let blink = &scene.rules.tables.logic.blink;
    let mut variables = Vec::new();
    for (name, tint) in [
        ("--cave", Palette::behind_text(palette.cave)),
        ("--cave-deep", Palette::behind_text(palette.cave_deep)),
        ("--glow", palette.glow),
        ("--glass", palette.glass),
        ("--panel", palette.panel),
        ("--ink", palette.ink),
        ("--ink-soft", palette.ink_soft),
        ("--accent", palette.accent),
        ("--accent-warm", palette.accent_warm),
        ("--danger", palette.danger),
    ] {
        variables.push((name, tint.to_css()));
    }
    let in_css = 1.0 / layout.viewport.ratio;
    let (well, rival) = (layout.well.scaled(in_css), layout.rival.unwrap_or_default().scaled(in_css));
    for (name, value, unit) in [
        ("--panel-alpha", if palette.is_stark { 1.0 } else { scene.panel_alpha as f32 }, ""),
        ("--blink-period", blink.period.seconds.max(QUICKEST_BLINK_SECONDS) as f32, "s"),
        ("--blink-dim", 1.0 - (1.0 - blink.dim_alpha as f32) * scene.settings.flash, ""),
        ("--well-left", well.left, "px"),
        ("--well-top", well.top, "px"),
        ("--well-width", well.width, "px"),
        ("--well-height", well.height, "px"),
        ("--rival-left", rival.left, "px"),
        ("--rival-top", rival.top, "px"),
        ("--rival-width", rival.width, "px"),
        ("--rival-height", rival.height, "px"),
    ] {
        variables.push((name, format!("{value}{unit}")));
    }
    variables
}
