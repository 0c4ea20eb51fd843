//! The words that praise a clear, the news, and the countdown.

use super::view::View;
use crate::view::stage::art::lettering::{two_lines, width_of, write};
use crate::view::stage::drawing::*;

const ENTRANCE_SECONDS: f32 = 0.22;

/// How much a call-out is worth, which sets the size of its letters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Worth {
    Small,
    Good,
    Great,
}

/// Each sort has its place, so a new call-out replaces only the last of its sort.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sort {
    Praise,
    News,
    /// Large, in the well.
    Banner,
}

#[derive(Clone, Hash)]
pub struct CallOut {
    /// In cut letters.
    pub words: String,
    /// In the typeface, under them.
    pub details: Vec<String>,
    pub tints: [Tint; 2],
    pub worth: Worth,
    /// For a step of a chain, whose number leads the words: how far that has grown, in hundredths.
    pub growth: Option<u32>,
}

impl CallOut {
    pub fn new(words: &str, tints: [Tint; 2], worth: Worth) -> CallOut {
        CallOut { words: words.to_owned(), details: Vec::new(), tints, worth, growth: None }
    }
}

#[derive(Default)]
pub struct CallOuts([Option<(CallOut, f64)>; 3]);

impl CallOuts {
    pub fn say(&mut self, sort: Sort, call_out: CallOut, time: f64) {
        let place = &mut self.0[sort as usize];
        // What a trigger says of a clear is not lost to the new level that the same clear brings.
        let is_outranked = |(last, born): &(CallOut, f64)| *born == time && last.worth > call_out.worth;
        if sort != Sort::News || !place.as_ref().is_some_and(is_outranked) {
            *place = Some((call_out, time));
        }
    }

    pub fn has_any_beside_well(&self) -> bool {
        self.0[..Sort::Banner as usize].iter().any(Option::is_some)
    }

    pub fn expire(&mut self, view: &View) {
        let table = &view.rules.tables.logic.fade_out_message;
        for place in &mut self.0 {
            place.take_if(|(_, born)| view.time >= *born + table.show.seconds + table.fade.seconds);
        }
    }

    pub fn show(&self, panes: &mut Panes, view: &View, pose: Pose) {
        let (layout, table) = (view.layout, &view.rules.tables.logic.fade_out_message);
        let is_shared = self.0[..2].iter().all(Option::is_some);
        let areas = match is_shared {
            true => [[0.0, 0.74], [0.76, 1.0]].map(|rows| layout.call_outs.part([0.0, 1.0], rows)),
            false => [layout.call_outs; 2],
        };
        let width = (layout.well.width * 0.94).max(layout.call_outs.width.min(layout.meter * 10.0));
        let banner = Rect::around(layout.well.at(0.5, 0.52), width, (layout.meter * 8.0).min(width * 0.6));
        for (sort, (place, area)) in self.0.iter().zip([areas[0], areas[1], banner]).enumerate() {
            let Some((call_out, born)) = place else { continue };
            let is_great_praise = sort == Sort::Praise as usize && call_out.worth == Worth::Great;
            let area = if is_great_praise && !is_shared { widened(view, area) } else { area };
            let age = view.age(*born);
            let alpha = 1.0 - progress(age - table.show.seconds as f32, table.fade.seconds as f32);
            let pose = pose.zoomed(area.middle(), landing(view, age)).faded(alpha);
            let boost = if sort == Sort::Banner as usize { 1.4 } else { 1.0 };
            view.keep(panes, (Layer::CallOuts, sort), pose, (call_out, is_shared), |picture| {
                paint(picture, view, call_out, &area, boost);
            });
        }
    }
}

/// Beside the well, the greatest words spread out over the scenery: over the panels alone they would be no larger than the rest.
fn widened(view: &View, area: Rect) -> Rect {
    let (free, meter) = (view.layout.viewport.free, view.layout.meter);
    let spare = if view.layout.is_upright { 0.0 } else { within(area.left - free.left - meter, 0.0, 5.0 * meter) };
    Rect { left: area.left - spare, width: area.width + spare, ..area }
}

fn paint(picture: &mut Picture, view: &View, call_out: &CallOut, area: &Rect, boost: f32) {
    let (meter, CallOut { words, details, tints, worth, growth }) = (view.layout.meter, call_out);
    let wanted = meter * boost * [1.05, 1.55, 2.2][*worth as usize];
    // In a low, wide space the details share a line.
    let details =
        if area.width > area.height * 2.5 && !details.is_empty() { vec![details.join("   ")] } else { details.clone() };
    let detail = meter.max(view.layout.label_size() * 1.2).min(area.height * 0.2);
    let room = area.height - details.len() as f32 * detail * 1.25;
    let height_on = |lines: &[&str]| {
        let widest = lines.iter().map(|line| width_of(line)).fold(0.1, f32::max);
        wanted.min(area.width / widest).min(room / lines.len() as f32 / 1.45)
    };
    let (one, two) = (vec![&words[..]], two_lines(words));
    let lines = if growth.is_none() && height_on(&two) > height_on(&one) { two } else { one };
    let height = match growth {
        Some(growth) => (room / 1.45).min(area.width * 0.42) * between(0.42, 1.0, *growth as f32 / 100.0),
        None => height_on(&lines),
    };
    let block = Rect::around(area.middle(), area.width, lines.len() as f32 * height * 1.45 + area.height - room);
    // A pool of dark keeps the words clear of whatever scenery lies behind them.
    for _ in 0..2 {
        picture.soft(
            Art::Glow,
            view.palette.backing,
            Rect::around(block.middle(), block.width * 1.45, block.height * 2.0),
            0.85,
        );
    }
    if *worth > Worth::Small && !view.palette.is_stark {
        picture.soft(Art::Glow, tints[0], Rect::around(block.middle(), block.width * 1.3, block.height * 1.4), 0.25);
    }
    let mut top = block.top;
    for line in lines {
        let middle = vector(block.middle().x, top + height * 0.725);
        match line.split_once(' ').filter(|_| growth.is_some()) {
            Some((number, word)) => write_counted(picture, [number, word], middle, height, area.width, *tints),
            None => write(picture, line, middle, height, area.width, *tints),
        }
        top += height * 1.45;
    }
    for words in &details {
        let lettering = Lettering { spacing: 0.04, ..Lettering::new(detail, view.palette.ink, area.width) };
        picture.text(words, vector(block.middle().x, top + detail * 0.7), lettering);
        top += detail * 1.25;
    }
}

/// A number of this height, and on its baseline a word that takes what room is left.
fn write_counted(
    picture: &mut Picture,
    [number, word]: [&str; 2],
    middle: Vector,
    height: f32,
    widest: f32,
    tints: [Tint; 2],
) {
    let height = height.min(widest * 0.55 / width_of(number));
    let number_width = (width_of(number) + 0.12) * height;
    let word_height = ((widest - number_width) / width_of(word)).min(height * 0.72);
    let (word_width, drop) = (width_of(word) * word_height, (height - word_height) / 2.0);
    let left = middle.x - (number_width + word_width) / 2.0;
    write(picture, number, vector(left + width_of(number) * height / 2.0, middle.y), height, widest, [tints[0]; 2]);
    write(picture, word, vector(left + number_width + word_width / 2.0, middle.y + drop), word_height, widest, tints);
}

/// Words arrive a little too large, unless the player wants nothing to shake.
pub fn landing(view: &View, age: f32) -> f32 {
    1.0 + 0.35 * (1.0 - ease_out(progress(age, ENTRANCE_SECONDS))) * view.settings.shake
}

pub fn show_countdown(panes: &mut Panes, view: &View, seconds_left: f32) {
    let (count, well) = (seconds_left.ceil().max(1.0), view.layout.well);
    let (age, middle, height) = (count - seconds_left, well.at(0.5, 0.4), view.layout.meter * 5.5);
    let pose = Pose::STILL.zoomed(middle, landing(view, age)).faded(1.0 - 0.7 * progress(age - 0.6, 0.4));
    view.keep(panes, (Layer::Verdict, 0), pose, count as u32, |picture| {
        picture.soft(Art::Glow, view.palette.accent, Rect::square(middle, height * 2.6), 0.3);
        write(picture, &count.to_string(), middle, height, height * 2.0, [view.palette.accent; 2]);
    });
}
