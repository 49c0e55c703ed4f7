//! Commands that call `solution(n)` in a file that only defines it, as online judges ask for.
//!
//! The file is named inside the code, and never as an argument. A program may take its last argument
//! for the place to write its moves, and would then erase its own source.

use std::fs;
use std::path::Path;

use crate::Program;

/// The driver for the Python or JavaScript file that `program` runs, if that mentions `solution`.
pub(crate) fn driver(program: &Program) -> Option<Program> {
    program.arguments.iter().find_map(|argument| {
        let file = argument.to_str()?;
        let (flag, code) = match Path::new(file).extension()?.to_str()? {
            "py" => ("-c", python(file)),
            "js" => ("-p", javascript(file)),
            _ => return None,
        };
        let source = fs::read(file).ok()?;
        let has_function = String::from_utf8_lossy(&source).contains("solution");
        has_function.then(|| Program::new(&program.name, [flag, &code]))
    })
}

fn python(file: &str) -> String {
    let module = file.trim_start_matches("./").trim_end_matches(".py");
    let can_be_imported = module.starts_with(char::is_alphabetic)
        && module.chars().all(|letter| letter.is_alphanumeric() || letter == '_');
    if can_be_imported {
        format!("from {module} import *; print(solution({{n}}))")
    } else {
        format!(r#"exec(open({}, "rb").read()); print(solution({{n}}))"#, string_literal(file))
    }
}

fn javascript(file: &str) -> String {
    let file = string_literal(file);
    format!(r#"JSON.stringify(eval(fs.readFileSync({file}) + os.EOL + "solution({{n}})"))"#)
}

/// A JSON string is a string in both languages.
fn string_literal(text: &str) -> String {
    serde_json::Value::from(text).to_string()
}
