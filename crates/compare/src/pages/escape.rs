//! The user's text, kept as text in each format.

use hanoi_notation::printable;

pub(super) fn html(text: &str) -> String {
    printable(text).replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

pub(super) fn markdown(text: &str) -> String {
    let mut escaped = String::new();
    for character in printable(text).chars() {
        if "\\|<[*_~`&".contains(character) {
            escaped.push('\\');
        }
        escaped.push(character);
    }
    escaped
}
