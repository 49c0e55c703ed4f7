//! Text in a CSV file.

use crate::text::squeeze;

/// `text` as one cell of a CSV file, which a spreadsheet will show and not run as a formula.
///
/// An apostrophe goes in front of anything that could start a formula. Some spreadsheets start a
/// new cell after each semicolon or tab, even inside quotes, so those places are guarded too.
///
/// ```
/// use hanoi_notation::csv_cell;
///
/// assert_eq!(csv_cell("binary"), "binary");
/// assert_eq!(csv_cell("=1+1"), "'=1+1");
/// assert_eq!(csv_cell("a,b;=c"), "\"a,b;'=c\"");
/// ```
pub fn csv_cell(text: &str) -> String {
    let mut cell = String::new();
    for part in text.split_inclusive([';', '\t', '\n', '\r']) {
        let visible = squeeze(part);
        let starts_formula = visible.starts_with(['=', '+', '-', '@', '\'']);
        let hides_formula = !cell.is_empty() && visible.starts_with('"');
        if starts_formula || hides_formula {
            cell.push('\'');
        }
        cell.push_str(part);
    }
    if cell.contains(['"', ';', ',', '\t', '\n', '\r']) {
        return format!("\"{}\"", cell.replace('"', "\"\""));
    }
    cell
}
