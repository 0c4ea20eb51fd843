//! The first four shifts of a held key, under the player's handling and under a preset.

use super::form::Set;
use crate::app::controls::{HandlingForm, HandlingNumber, Shifts, TIMING};
use crate::encoding::decimal;
use crate::ui::widgets::{choice, row};
use crate::ui::{Node, On, element, text};

pub fn strip(form: &HandlingForm) -> Node {
    let (own, presets) = (Shifts::of_handling(&form.handling, &form.rules.pace), form.presets());
    let compared = presets.iter().find(|preset| preset.0 == form.forms.compared).or(presets.first());
    let other = compared.map(|(_, preset)| (preset, Shifts::of_preset(preset)));
    let seconds = other.map_or(0.0, |(_, shifts)| shifts.last()).max(own.last()).max(0.1);
    let rate = form.form(HandlingNumber::Das).frames_per_second;

    let options: Vec<_> = presets.iter().map(|(id, preset)| (*id, preset.name.as_str())).collect();
    let list = row("First four shifts, against", choice(&options, compared.map_or("", |preset| preset.0)));
    element("div.strip")
        .attribute("--frames", decimal(seconds * rate, 3))
        .child(list.on(On::Input, Set::Choice(TIMING.key, "compared")))
        .child(track("Yours", own, rate, seconds))
        .maybe(other.map(|(preset, shifts)| track(&preset.name, shifts, preset.frames_per_second, seconds)))
}

/// The track's length stands for `seconds`.
fn track(name: &str, shifts: Shifts, frames_per_second: f64, seconds: f64) -> Node {
    let mut line = element("div.line");
    for shift in shifts.0 {
        line.add(element("i").attribute("--at", decimal(shift / seconds, 4)));
    }
    let frames = shifts.frames(frames_per_second).map(|frame| decimal(frame, 1)).join(", ");
    element("div.track").child(text("span", name)).child(text("small", &format!("frames {frames}"))).child(line)
}
