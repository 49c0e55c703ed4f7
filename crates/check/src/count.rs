//! The count of moves, which online judges ask for above the moves or in their place.

/// Above this many disks the count alone is an answer, as Baekjoon 1914 asks.
const MOST_LISTED: u8 = 20;

pub(crate) fn is_answer(text: &str, disks: u8, count: u128) -> bool {
    disks > MOST_LISTED && text.parse() == Ok(count)
}

/// What is amiss with a number that is all of `text`, or with a float that starts it.
pub(crate) fn remark(text: &str, disks: u8, count: u128) -> Option<String> {
    let line = text.lines().next()?.trim();
    let fault = match line.parse::<u128>() {
        // With one disk, `13` may be the move.
        Ok(_) if line != text || disks <= 1 || is_answer(text, disks, count) => return None,
        Ok(_) if disks <= MOST_LISTED => format!("only {line}, and no moves"),
        Ok(_) => format!("only {line}, but the count of moves is {count}"),
        Err(_) => {
            let ratio = line.parse::<f64>().ok()? / count.to_string().parse::<f64>().ok()?;
            // C++ prints six digits of a float.
            let is_count = (ratio - 1.0).abs() < 1e-5;
            is_count
                .then(|| format!("the count as a float, {line}: print {count}, as an integer"))?
        }
    };
    Some(format!("It printed {fault}."))
}
