//! The count of moves, which online judges ask for above the moves or in their place.

/// Above this many disks the count alone is an answer, as Baekjoon 1914 asks.
const MOST_LISTED: u8 = 20;

/// Whether `text` is one number and nothing else. With one disk, `13` may be the move instead.
pub(crate) fn is_number_alone(text: &str, disks: u8) -> bool {
    disks > 1 && text.parse::<f64>().is_ok()
}

/// Whether `text` is the right `count`, on a tower that is too tall to list its moves.
pub(crate) fn is_answer(text: &str, disks: u8, count: u128) -> bool {
    disks > MOST_LISTED && text.parse() == Ok(count)
}

/// Why the lone `number` is no answer.
pub(crate) fn fault(number: &str, disks: u8, count: u128) -> String {
    if disks <= MOST_LISTED {
        return format!("It printed only {number}, and no moves.");
    }
    let fault = float_remark(number, count)
        .unwrap_or_else(|| format!("It printed only {number}, but the count of moves is {count}."));
    let too_small = match count {
        ..=0x7fff_ffff => return fault,
        0x8000_0000..=0x7fff_ffff_ffff_ffff => "a signed integer of 32 bits",
        _ => "a signed integer of 64 bits or a float",
    };
    format!("{fault}\nThat count does not fit in {too_small}: use big integers.")
}

/// A remark for a `text` whose first line is the `count` written as a float.
pub(crate) fn float_remark(text: &str, count: u128) -> Option<String> {
    let line = text.lines().next()?.trim();
    #[expect(clippy::cast_precision_loss, reason = "only six digits are compared")]
    let ratio = line.parse::<f64>().ok()? / count as f64;
    // C++ prints six digits of a float.
    let is_the_count = (ratio - 1.0).abs() < 1e-5;
    let is_float = line.contains(['.', 'e', 'E']);
    (is_the_count && is_float)
        .then(|| format!("It printed the count as a float, {line}: print {count}, as an integer."))
}
