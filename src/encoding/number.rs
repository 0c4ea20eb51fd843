//! Numbers as people type and read them.

/// A number as a person types it, with a decimal point or comma. `1,000` could mean either and is not read.
pub fn parse_number(text: &str) -> Option<f64> {
    let text = text.trim();
    let (sign, digits) = match text.strip_prefix(['-', '\u{2212}']) {
        Some(digits) => (-1.0, digits),
        None => (1.0, text.strip_prefix('+').unwrap_or(text)),
    };
    let (whole, fraction) = digits.split_once([',', '.']).unwrap_or((digits, ""));
    let significant = whole.trim_start_matches('0');
    let could_be_thousands = digits.contains(',') && fraction.len() == 3 && (1..=3).contains(&significant.len());
    if could_be_thousands || !whole.chars().chain(fraction.chars()).next()?.is_ascii_digit() {
        return None;
    }
    format!("{whole}.{fraction}")
        .trim_end_matches('.')
        .parse()
        .ok()
        .filter(|number: &f64| number.is_finite())
        .map(|number| sign * number)
}

/// Rounds to at most `places` decimals and drops trailing zeros.
pub fn decimal(value: f64, places: u32) -> String {
    let rounded = format!("{value:.*}", places as usize);
    let short = if places == 0 { &rounded } else { rounded.trim_end_matches('0').trim_end_matches('.') };
    if short == "-0" { "0" } else { short }.to_owned()
}

/// With commas between thousands.
pub fn grouped(count: u64) -> String {
    match count {
        ..1000 => count.to_string(),
        _ => format!("{},{:03}", grouped(count / 1000), count % 1000),
    }
}

/// A count with its noun, in the singular or the plural.
pub fn counted(count: u64, one: &str, many: &str) -> String {
    format!("{} {}", grouped(count), if count == 1 { one } else { many })
}

/// `m:ss` with up to three `places`, cut and never rounded up. From an hour on it is `h:mm:ss`.
pub fn clock_text(milliseconds: u64, places: usize) -> String {
    let (minutes, seconds) = (milliseconds / 60_000, milliseconds / 1000 % 60);
    match (minutes, places) {
        (60.., _) => format!("{}:{:02}:{seconds:02}", minutes / 60, minutes % 60),
        (_, 0) => format!("{minutes}:{seconds:02}"),
        _ => format!("{minutes}:{seconds:02}.{:.places$}", format!("{:03}", milliseconds % 1000)),
    }
}
