//! The typed values that a checked document is read into.

use super::{Color, entries_of, parse_number};
use crate::encoding::number_of;
use crate::model::{Point, Tick};
use serde_json::Value;

/// Reading cannot fail, because only checked documents are read.
pub trait Read {
    fn read(value: &Value, pace: &Pace) -> Self;
}

/// How long a frame and a tick are.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pace {
    pub frames_per_second: f64,
    pub ticks_per_second: f64,
}

impl Pace {
    /// The pace of a document, which may not have been checked yet.
    pub fn of(document: &Value) -> Pace {
        let clock = &document["clock"];
        let stated = number_of(&clock["framesPerSecond"]);
        let frames_per_second = stated.filter(|rate| (1.0..=1000.0).contains(rate)).unwrap_or(60.0);
        let ticks_per_second = if clock["frameLocked"] == true { frames_per_second } else { 1000.0 };
        Pace { frames_per_second, ticks_per_second }
    }

    pub fn duration(&self, seconds: f64) -> Duration {
        // The nudge makes exact halves round up even when the division by the frame rate left them a hair short.
        Duration { seconds, ticks: (seconds * self.ticks_per_second + 1e-9).round() as Tick }
    }

    /// Whole milliseconds, cut and never rounded up.
    pub fn milliseconds(&self, ticks: Tick) -> u64 {
        (ticks.max(0) as f64 * (1000.0 / self.ticks_per_second) + 1e-6) as u64
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Duration {
    pub seconds: f64,
    /// Rounded once, at load.
    pub ticks: Tick,
}

/// Seconds from a number, or from text such as `150 ms`, `40 frames` or `2:30`.
pub fn parse_duration(value: &Value, pace: &Pace) -> Option<f64> {
    let Some(text) = value.as_str() else { return value.as_f64() };
    let text = text.trim();
    if text.contains(':') {
        let parts: Vec<&str> = text.split(':').collect();
        let has_two_digits = |part: &&str| {
            matches!(part.as_bytes(), [b'0'..=b'5', b'0'..=b'9'] | [b'0'..=b'5', b'0'..=b'9', b'.' | b',', ..])
        };
        let is_clock = parts.len() <= 3 && parts[0].parse::<u32>().is_ok() && parts[1..].iter().all(has_two_digits);
        return parts
            .iter()
            .try_fold(0.0, |total, part| Some(total * 60.0 + parse_number(part)?))
            .filter(|seconds: &f64| is_clock && seconds.is_finite());
    }
    let amount = text.trim_end_matches(|letter: char| letter.is_ascii_alphabetic());
    let per_second = match text[amount.len()..].to_ascii_lowercase().as_str() {
        "" | "s" | "sec" | "secs" | "second" | "seconds" => 1.0,
        "ms" | "millisecond" | "milliseconds" => 1000.0,
        "f" | "frame" | "frames" => pace.frames_per_second,
        "min" | "mins" | "minute" | "minutes" => {
            return parse_number(amount).map(|minutes| minutes * 60.0).filter(|seconds| seconds.is_finite());
        }
        _ => return None,
    };
    Some(parse_number(amount)? / per_second)
}

/// A value that changes in steps, by level or by row. The steps are in order.
#[derive(Clone)]
pub struct Steps<T>(pub Vec<(u32, T)>);

impl<T> Steps<T> {
    /// The last step at or below `position`.
    pub fn find(&self, position: u32) -> Option<&T> {
        self.0[..self.0.partition_point(|step| step.0 <= position)].last().map(|step| &step.1)
    }
}

impl<T: Copy + Default> Steps<T> {
    /// The first step also holds below its own key.
    pub fn at(&self, position: u32) -> T {
        match &self.0[..] {
            [] => T::default(),
            [(_, only)] => *only,
            [(_, first), ..] => *self.find(position).unwrap_or(first),
        }
    }
}

impl<T: Read> Read for Steps<T> {
    fn read(value: &Value, pace: &Pace) -> Self {
        let Some(steps) = value.as_object() else {
            return Steps(if value.is_null() { Vec::new() } else { vec![(0, T::read(value, pace))] });
        };
        let mut sorted: Vec<(u32, T)> =
            steps.iter().map(|(key, step)| (key.parse().unwrap_or(0), T::read(step, pace))).collect();
        sorted.sort_by_key(|step| step.0);
        Steps(sorted)
    }
}

/// A map's entries, sorted by key. It is a list, since the engine knows an entry by its place.
#[derive(Clone)]
pub struct Keyed<T>(pub Vec<(String, T)>);

impl<T> Keyed<T> {
    pub fn position(&self, key: &str) -> Option<usize> {
        self.0.binary_search_by(|entry| entry.0.as_str().cmp(key)).ok()
    }

    pub fn get(&self, key: &str) -> Option<&T> {
        self.position(key).map(|index| &self.0[index].1)
    }
}

impl<T: Read> Read for Keyed<T> {
    fn read(value: &Value, pace: &Pace) -> Self {
        Keyed(entries_of(value).map(|(key, entry)| (key.clone(), T::read(entry, pace))).collect())
    }
}

impl<T: Read> Read for Vec<T> {
    fn read(value: &Value, pace: &Pace) -> Self {
        value.as_array().map_or(&[][..], Vec::as_slice).iter().map(|item| T::read(item, pace)).collect()
    }
}

impl<T: Read> Read for Option<T> {
    fn read(value: &Value, pace: &Pace) -> Self {
        (!value.is_null()).then(|| T::read(value, pace))
    }
}

macro_rules! readers {
    ($($type:ty = |$value:ident, $pace:pat_param| $body:expr;)*) => {$(
        impl Read for $type {
            fn read($value: &Value, $pace: &Pace) -> Self {
                $body
            }
        }
    )*};
}

readers! {
    // For a key that is checked but used as JSON, not read.
    () = |_value, _| ();
    bool = |value, _| *value == true;
    f64 = |value, _| value.as_f64().unwrap_or(0.0);
    f32 = |value, pace| f64::read(value, pace) as f32;
    i32 = |value, pace| f64::read(value, pace) as i32;
    i64 = |value, pace| f64::read(value, pace) as i64;
    u32 = |value, pace| f64::read(value, pace) as u32;
    usize = |value, pace| f64::read(value, pace) as usize;
    u64 = |value, pace| f64::read(value, pace) as u64;
    String = |value, _| value.as_str().unwrap_or("").to_owned();
    Color = |value, _| value.as_str().and_then(Color::parse).unwrap_or_default();
    Point = |value, pace| Point::new(i32::read(&value[0], pace), i32::read(&value[1], pace));
    Duration = |value, pace| pace.duration(parse_duration(value, pace).unwrap_or(0.0));
}
