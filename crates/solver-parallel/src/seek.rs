//! Seeking: a task whose half lies outside the window has no slots, and ends at once.

use hanoi_core::Window;

/// Writes the largest disk's move, and runs `half` on what lies before and after it, side by side.
pub(crate) fn fork<T: Send>(
    window: Window<'_>,
    half: impl Fn(Window<'_>) -> T + Sync,
) -> Option<(T, T)> {
    let (before, middle, after) = window.split()?;
    if let Some((slot, largest)) = middle {
        *slot = largest;
    }
    Some(rayon::join(|| half(before), || half(after)))
}
