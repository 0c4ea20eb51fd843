//! Ticks, counts that never overflow, and numbers as text.

/// The first piece spawns on tick 0; the countdown runs on the ticks before it.
pub type Tick = i64;

/// The largest whole number that JavaScript holds exactly.
pub const LARGEST_COUNT: u64 = (1 << 53) - 1;

pub fn add_counts(count: u64, more: u64) -> u64 {
    count.saturating_add(more).min(LARGEST_COUNT)
}

/// Rounds to at most `places` decimals and drops trailing zeros. The standard library's float printing would add
/// about 10 kB to the download.
pub fn decimal(value: f64, places: u32) -> String {
    let scale = 10u64.pow(places.min(9));
    // The whole part is not scaled, which would cost a large number its last digits.
    let scaled = (value.abs().fract() * scale as f64).round() as u64;
    let whole = (value.abs() as u64).saturating_add(scaled / scale);
    let sign = if value < 0.0 && (whole > 0 || scaled > 0) { "-" } else { "" };
    let fraction = (scale + scaled % scale).to_string();
    let fraction = fraction[1..].trim_end_matches('0');
    format!("{sign}{whole}{}{fraction}", if fraction.is_empty() { "" } else { "." })
}

/// With commas between thousands.
pub fn grouped(count: u64) -> String {
    match count {
        ..1000 => count.to_string(),
        _ => format!("{},{}", grouped(count / 1000), &(1000 + count % 1000).to_string()[1..]),
    }
}

/// `m:ss` with up to three `places`, cut and never rounded up. From an hour on it is `h:mm:ss`.
pub fn clock_text(milliseconds: u64, places: usize) -> String {
    let padded = |count: u64, unit: u64| (unit + count % unit).to_string().split_off(1);
    let (minutes, seconds) = (milliseconds / 60_000, padded(milliseconds / 1000 % 60, 100));
    match (minutes, places) {
        (60.., _) => format!("{}:{}:{seconds}", minutes / 60, padded(minutes % 60, 100)),
        (_, 0) => format!("{minutes}:{seconds}"),
        _ => format!("{minutes}:{seconds}.{}", &padded(milliseconds, 1000)[..places.min(3)]),
    }
}
