//! Lists, sizes and figures as people write them.

pub(crate) use hanoi_notation::counted;
use itertools::Itertools;

const YEAR_NS: f64 = 365.25 * 86_400e9;

/// From the largest down, each with its length in nanoseconds.
const UNITS: [(f64, &str); 10] = [
    (1e12 * YEAR_NS, "trillion years"),
    (1e9 * YEAR_NS, "billion years"),
    (1e6 * YEAR_NS, "million years"),
    (YEAR_NS, "years"),
    (86_400e9, "days"),
    (3_600e9, "hours"),
    (60e9, "min"),
    (1e9, "s"),
    (1e6, "ms"),
    (1e3, "µs"),
];

/// Such as "a", "a and b", or "a, b and c".
pub(crate) fn list(items: impl IntoIterator<Item = impl ToString>) -> String {
    let items = items.into_iter().map(|item| item.to_string()).collect_vec();
    match &items[..] {
        [others @ .., last] if !others.is_empty() => format!("{} and {last}", others.join(", ")),
        _ => items.concat(),
    }
}

/// Rising `sizes`, such as "1 disk", "4 and 5 disks", or "4 to 9 and 12 disks".
pub(crate) fn disks(sizes: &[u8]) -> String {
    let mut parts = Vec::new();
    for stretch in sizes.chunk_by(|size, next| next.checked_sub(*size) == Some(1)) {
        match stretch {
            [first, _, .., last] => parts.push(format!("{first} to {last}")),
            _ => parts.extend(stretch.iter().map(u8::to_string)),
        }
    }
    format!("{} {}", list(parts), if sizes == [1] { "disk" } else { "disks" })
}

/// Three significant digits, which is more than the noise leaves: "0.0382", "8.60" or "12,300".
pub(crate) fn short(value: f64) -> String {
    let value = rounded(value, 3);
    if value >= 100.0 || value == 0.0 {
        return with_commas(value);
    }
    let decimals = [100.0, 10.0, 1.0, 0.1, 0.01].into_iter().filter(|&bound| value < bound).count();
    format!("{value:.decimals$}")
}

/// A factor of 1 or more for a sentence, such as "1.8" or "120".
pub(crate) fn factor(value: f64) -> String {
    if value < 10.0 { format!("{value:.1}") } else { with_commas(rounded(value, 3).round()) }
}

/// A round value on an axis, such as "0.2" or "5,000".
pub(crate) fn round_number(value: f64) -> String {
    with_commas(rounded(value, 2))
}

/// Such as "1,312 bytes".
pub(crate) fn bytes(bytes: f64) -> String {
    format!("{} bytes", with_commas(bytes))
}

/// A time to two significant digits, in a unit that suits it.
pub(crate) fn duration(ns: f64) -> String {
    let fits = |&(length, _): &(f64, &str)| rounded(ns / length, 2) >= 1.0;
    let (length, unit) = UNITS.into_iter().find(fits).unwrap_or((1.0, "ns"));
    format!("{} {unit}", with_commas(rounded(ns / length, 2)))
}

fn rounded(value: f64, digits: usize) -> f64 {
    format!("{value:.*e}", digits - 1).parse().unwrap_or(value)
}

/// Such as "32,000". A number with a fraction is small here, and is left as it is.
pub(crate) fn with_commas(value: f64) -> String {
    let mut digits = value.to_string();
    if value >= 1000.0 {
        for place in (1..digits.len() - 2).rev().step_by(3) {
            digits.insert(place, ',');
        }
    }
    digits
}
