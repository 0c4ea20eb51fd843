//! The handling tab.

use super::form::settings_form;
use super::import::{import_button, import_report};
use super::strip::strip;
use crate::app::App;
use crate::app::controls::{
    Counting, HandlingForm, HandlingNumber, STARTING_POINTS, StartingPoint, TIMING, TimeForm, TimeUnit,
};
use crate::app::settings::PREFERENCES;
use crate::encoding::decimal;
use crate::tuning::schema::Kind;
use crate::tuning::{Rules, json_number, parse_number};
use crate::ui::widgets::{button, choice, row, slider, switch, text_box};
use crate::ui::{Event, Message, Node, On, action_buttons, element, text};

/// What it means, and where its slider ends. A typed number may go further.
fn describe(number: HandlingNumber) -> (&'static str, f64) {
    match number {
        HandlingNumber::Das => ("From a held key's first shift to its second", 450.0),
        HandlingNumber::Arr => ("Between later shifts; 0 goes to the wall", 200.0),
        HandlingNumber::SoftDrop => ("Times as fast as gravity; the far end is instant", 101.0),
        HandlingNumber::DasCut => ("Auto-repeat waits this long after a spawn", 200.0),
        HandlingNumber::DropGuard => ("Shields a new piece from a late drop", 200.0),
    }
}

/// The id of the canvas on which the player tries their handling.
pub const HANDLING_WELL: &str = "handling-well";

#[derive(Debug)]
enum HandlingMessage {
    Switch(&'static str, bool),
    StartFrom(&'static StartingPoint),
    PickPreset,
    /// With the number at the slider's far end.
    Slide(HandlingNumber, f64),
    Type(HandlingNumber),
    LeaveField,
    /// The unit or the way of counting, by its key.
    PickForm(&'static str),
    Reset,
}

impl Message for HandlingMessage {
    fn apply(&self, app: &mut App, event: &Event) {
        match *self {
            HandlingMessage::Switch(key, is_on) => app.set_handling(key, is_on.into()),
            HandlingMessage::StartFrom(point) => app.start_handling_from(point),
            HandlingMessage::PickPreset => app.choose_preset(&event.value),
            HandlingMessage::Slide(number, end) => {
                let Some(amount) = parse_number(&event.value) else { return };
                let value = match number {
                    HandlingNumber::SoftDrop if amount == end => "instant".into(),
                    HandlingNumber::SoftDrop => json_number(amount),
                    _ => json_number(amount / 1000.0),
                };
                app.set_handling(number.name(), value);
            }
            HandlingMessage::Type(number) => app.type_handling(number, &event.value),
            HandlingMessage::LeaveField => _ = app.controls.typed_number.take_if(|typed| typed.fault.is_none()),
            HandlingMessage::PickForm(key) => {
                app.controls.typed_number = None;
                app.set_setting(TIMING.key, key, event.value.as_str().into());
            }
            HandlingMessage::Reset => app.reset_handling(),
        }
    }
}

pub fn handling(app: &App) -> Node {
    let form = HandlingForm::of(app);
    let mut rows = element("div.scroll").maybe(import_report(app)).maybe(notice(app)).child(starting_points(&form));
    for &number in HandlingNumber::ALL {
        rows.add(number_row(app, &form, number));
    }
    let handling = &form.handling;
    for (key, name, meaning, is_on) in [
        (
            "dropsFirst",
            "Drop first",
            "With ARR 0 and instant soft drop, a piece falls into the first gap",
            handling.drops_first,
        ),
        (
            "rechargeOnTurn",
            "Recharge on turn",
            "The older of two held keys waits out DAS again",
            handling.recharge_on_turn,
        ),
        ("earlyTurn", "Early turn", "A turn held through a wait applies at the spawn", handling.early_turn),
        ("earlyHold", "Early hold", "So does a hold", handling.early_hold),
        ("earlyShift", "Early shift", "So does a direction, by one column", handling.early_shift),
        ("earlyRescue", "Early rescue", "An early turn or hold can save a blocked spawn", handling.early_rescue),
    ] {
        rows.add(switch_row(key, name, meaning, switch(is_on), is_on));
    }
    let reset = button("RESET HANDLING", HandlingMessage::Reset).class("small");
    let rows = rows
        .child(settings_form(app, &PREFERENCES))
        .child(element("div.actions").child(import_button()).child(reset))
        .child(text("h2", "OTHER GAMES"))
        .child(presets(&form))
        .child(conventions(&form, HandlingNumber::Das))
        .child(conventions(&form, HandlingNumber::Arr))
        .child(strip(&form));
    element("div.handling").child(live_well(app, &form.rules)).child(rows)
}

fn starting_points(form: &HandlingForm) -> Node {
    let choice = |point: &'static StartingPoint| {
        button(point.name, HandlingMessage::StartFrom(point)).class("small").pressed(form.is_at(point))
    };
    element("div.starting-points")
        .attribute("role", "group")
        .label("Starting points")
        .children(STARTING_POINTS.iter().map(choice))
}

fn live_well(app: &App, rules: &Rules) -> Node {
    let well = element("canvas")
        .attribute("id", HANDLING_WELL)
        .attribute("tabindex", "0")
        .attribute("role", "application")
        .flag("data-live-well", true)
        .label("Live well: your keys play here, and Escape leaves");
    let caption = element("p.soft")
        .child(text("span.idle", "Pick the well to try your keys."))
        .child(text("span.active", "Your keys play here. Esc leaves."))
        .child(text("span.by-pad", "A on the well plays. Start leaves."));
    element("div.trial").child(well).child(caption).child(action_buttons(app, rules))
}

fn notice(app: &App) -> Option<Node> {
    let notice = "This variant locks its own handling. Yours is kept for the others.";
    app.rules_in_force().tables.lock_handling.then(|| text("p.warning", notice))
}

fn caption(name: &str, meaning: &str) -> Node {
    text("span", name).child(text("small", meaning))
}

fn switch_row(key: &'static str, name: &str, meaning: &str, switch: Node, is_on: bool) -> Node {
    let row = element("label.row").child(caption(name, meaning)).child(switch);
    row.on(On::Input, HandlingMessage::Switch(key, !is_on))
}

fn presets(form: &HandlingForm) -> Node {
    let mut options = vec![("", "None")];
    options.extend(form.presets().into_iter().map(|(id, preset)| (id, preset.name.as_str())));
    let id = form.preset().and(form.own.preset.as_deref()).unwrap_or("");
    let list = row("Preset", choice(&options, id)).on(On::Input, HandlingMessage::PickPreset);
    let lag = form.preset().map(|preset| {
        let frames = TimeForm { unit: TimeUnit::Frames, ..form.form(HandlingNumber::Arr) };
        let lag = frames.write_with_unit(f64::from(preset.lag) / preset.frames_per_second);
        let meaning = format!("Delays every action by {lag} at {} Hz", decimal(preset.frames_per_second, 4));
        switch_row("inputLag", "Input lag", &meaning, switch(form.own.input_lag), form.own.input_lag)
    });
    let no_lag = || switch_row("inputLag", "Input lag", "Needs a preset", switch(false).flag("disabled", true), false);
    element("div").child(list).child(lag.unwrap_or_else(no_lag))
}

fn number_row(app: &App, form: &HandlingForm, number: HandlingNumber) -> Node {
    let (name, (meaning, end)) = (number.label(), describe(number));
    let (lowest, scale) = if number == HandlingNumber::SoftDrop { (1.0, 1.0) } else { (0.0, 1000.0) };
    let slide =
        slider(lowest, end, 1.0, (form.value(number) * scale).round().min(end)).label(&format!("{name} slider"));
    let slide = slide.attribute("aria-valuetext", form.text(number)).on(On::Input, HandlingMessage::Slide(number, end));

    let typed = app.controls.typed_number.as_ref().filter(|typed| typed.number == number);
    let fault = typed.and_then(|typed| typed.fault.as_ref());
    let field = text_box("input", &typed.map_or_else(|| form.text(number), |typed| typed.text.clone()))
        .attribute("type", "text")
        .attribute("inputmode", "decimal")
        .label(name)
        .flag("data-in-row", true)
        .state("aria-invalid", fault.is_some())
        .on(On::Input, HandlingMessage::Type(number))
        .on(On::FocusOut, HandlingMessage::LeaveField);

    let unit = if number == HandlingNumber::SoftDrop { "×" } else { form.form(number).unit.name() };
    element("div.figure")
        .child(caption(name, meaning))
        .child(element("div.entry").child(slide).child(field).child(text("span.unit", unit)))
        .maybe(fault.map(|fault| text("p.fault", fault).attribute("role", "alert")))
}

/// The unit in which DAS or ARR is typed, and what the player's value comes to in the others.
fn conventions(form: &HandlingForm, number: HandlingNumber) -> Node {
    let written = form.form(number);
    let choices = match number {
        HandlingNumber::Das => {
            vec![form_choice("dasUnit", written.unit.name()), form_choice("dasCounting", written.counting.name())]
        }
        _ => vec![form_choice("arrUnit", written.unit.name())],
    };
    let entry = element("div.entry").child(text("span", &format!("Write {} in", number.label()))).children(choices);
    element("div.figure").child(entry).child(other_forms(form, number))
}

fn form_choice(key: &'static str, value: &str) -> Node {
    let field = Kind::Table(TIMING.fields).field(key);
    let names = if let Some(Kind::Choice(names)) = field.map(|field| field.kind) { names } else { &[] };
    let options: Vec<_> = names.iter().map(|name| (*name, *name)).collect();
    choice(&options, value)
        .flag("data-in-row", true)
        .label(field.map_or("", |field| field.help))
        .on(On::Input, HandlingMessage::PickForm(key))
}

/// The same number as other games would state it.
fn other_forms(form: &HandlingForm, number: HandlingNumber) -> Node {
    let (value, own) = (form.value(number), form.form(number));
    let write = |unit, counting| TimeForm { unit, counting, ..own }.write_with_unit(value);
    let mut forms = element("ul.forms");
    match number {
        HandlingNumber::Das => {
            for &counting in Counting::ALL {
                let [frames, milliseconds] =
                    [TimeUnit::Frames, TimeUnit::Milliseconds].map(|unit| write(unit, counting));
                forms.add(text("li", &format!("{frames}, {milliseconds}")).child(text("small", counting.name())));
            }
        }
        HandlingNumber::Arr => TimeUnit::ALL.iter().for_each(|unit| forms.add(text("li", &write(*unit, own.counting)))),
        _ => {}
    }
    forms
}
