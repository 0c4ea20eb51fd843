//! Painting the well on the stage: by dragging over it, or with a cursor that keys and pads move.

use crate::app::App;
use crate::model::Point;
use crate::ui::widgets::plain_button;
use crate::ui::{Event, Message, Node, On, element};

const STEPS: [(On, Point); 4] = [
    (On::StepLeft, Point::new(-1, 0)),
    (On::StepRight, Point::new(1, 0)),
    (On::StepUp, Point::new(0, 1)),
    (On::StepDown, Point::new(0, -1)),
];

#[derive(Debug)]
enum PaintMessage {
    BeginStroke,
    ContinueStroke,
    /// Fills or empties the cursor's cell, unless a pointer has just painted.
    Click(Point),
    MoveCursor(Point),
}

impl Message for PaintMessage {
    fn apply(&self, app: &mut App, event: &Event) {
        match *self {
            PaintMessage::BeginStroke => begin_stroke(app, event),
            PaintMessage::ContinueStroke => continue_stroke(app, event),
            PaintMessage::Click(cursor) => {
                if app.forms.stroke_fills.take().is_none() && !event.is_by_pointer {
                    app.paint(cursor, !is_filled(app, cursor));
                }
            }
            PaintMessage::MoveCursor(next) => (app.forms.cursor, app.forms.stroke_fills) = (next, None),
        }
    }
}

pub fn paint_surface(app: &App) -> Node {
    let layout = &app.rules_in_force().tables.well_layout;
    let (columns, rows) = (layout.columns, layout.visible_rows);
    let cursor = Point::new(app.forms.cursor.column.min(columns - 1), app.forms.cursor.row.min(rows - 1));
    let state = if is_filled(app, cursor) { "filled" } else { "empty" };
    let mut paint_surface = plain_button("")
        .class("paint-surface")
        .label(&format!("Paint the well: column {}, row {}, {state}", cursor.column + 1, cursor.row + 1))
        .child(element("span"))
        .on(On::PointerDown, PaintMessage::BeginStroke)
        .on(On::PointerMove, PaintMessage::ContinueStroke)
        .on(On::Click, PaintMessage::Click(cursor));
    for (name, value) in [("--column", cursor.column), ("--row", cursor.row), ("--columns", columns), ("--rows", rows)]
    {
        paint_surface = paint_surface.attribute(name, value);
    }
    // At an edge the step is left to move the focus on.
    for (kind, step) in STEPS {
        let next = cursor + step;
        if (0..columns).contains(&next.column) && (0..rows).contains(&next.row) {
            paint_surface = paint_surface.on(kind, PaintMessage::MoveCursor(next));
        }
    }
    paint_surface
}

fn is_filled(app: &App, point: Point) -> bool {
    app.session().is_some_and(|session| session.game().well().get(point).is_some())
}

fn begin_stroke(app: &mut App, event: &Event) {
    let Some(point) = event.cell else { return };
    let fills = !is_filled(app, point);
    (app.forms.cursor, app.forms.stroke_fills) = (point, Some(fills));
    app.paint(point, fills);
}

fn continue_stroke(app: &mut App, event: &Event) {
    if !event.is_pressed {
        app.forms.stroke_fills = None;
    }
    let (Some(fills), Some(to)) = (app.forms.stroke_fills, event.cell) else { return };
    // A quick hand passes several cells between two events.
    while app.forms.cursor != to {
        let from = app.forms.cursor;
        app.forms.cursor = from + Point::new((to.column - from.column).signum(), (to.row - from.row).signum());
        app.paint_on(app.forms.cursor, fills);
    }
}
