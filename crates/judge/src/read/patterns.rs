//! What is matched exactly, before any guessing: a given template, and what `solve` writes with
//! labels so odd that they would be taken for words or punctuation.

use hanoi_notation::{Error, Labels, Part, Template};
use regex::{Match, Regex, escape};
use serde_json::json;

use super::scan::{is_unspaced, scan};
use super::text::clean;
use super::token::Kind::{self, Arrow, Close, Disk, Fields, Foreign, Name, Number, Open};
use super::token::Token;
use crate::Options;

type Span = std::ops::Range<usize>;

/// A peg's name in a template's line, if it is none of the given labels.
const ANY_NAME: &str = r"(?-i:[0-9A-Za-z_[^\x00-\x7f]]+?)";
/// What may come before a template's line: a prompt, or a bullet.
const PROMPT: &str = r"(?-i:.*(?:[:?]| [-–—] ) *|[-*•] +)";
const SPACE: &str = r"[ \t]+";

#[derive(Clone, Debug, Default)]
pub(crate) struct Patterns {
    /// Each pattern for a line, and what its groups capture after the first, which is a prompt.
    lines: Vec<(Regex, Vec<Part>)>,
    /// A move in JSON.
    element: Option<Regex>,
    /// The given labels, as clean text and as JSON.
    pub(super) labels: Vec<String>,
    json: Vec<String>,
    /// All the text of the labels and the template.
    pub(super) own_text: String,
}

impl Patterns {
    pub(crate) fn new(pegs: usize, options: &Options) -> Result<Self, Error> {
        let given = || options.labels.iter().flat_map(Labels::iter);
        let labels: Vec<String> = given().map(|label| squeeze(label.as_str())).collect();
        let json: Vec<String> = given().map(|label| clean(&json!(label).to_string())).collect();
        let any_label = labels.iter().map(|label| spaced(label)).collect::<Vec<_>>().join("|");
        let mut patterns = Self { own_text: labels.join(" "), labels, json, ..Self::default() };
        if let Some(template) = &options.template {
            let numbers: Vec<String> = (1..=pegs).map(|peg| peg.to_string()).collect();
            check(template, if any_label.is_empty() { &numbers } else { &patterns.labels })?;
            for name in [&any_label, ANY_NAME].into_iter().filter(|name| !name.is_empty()) {
                patterns.add(template, name, PROMPT)?;
            }
        }
        if !are_plain(&patterns.labels) {
            patterns.add(&Template::default(), &any_label, "")?;
            patterns.add(&"{from} {to}".parse()?, &any_label, "")?;
            let name = patterns.json.iter().map(|it| escape(it)).collect::<Vec<_>>().join("|");
            patterns.element = Regex::new(&format!(r"^\[(?:([0-9]+),)?({name}),({name})\]")).ok();
        }
        Ok(patterns)
    }

    /// Adds a pattern for lines of `template`, given those for a peg's `name` and for a `prompt`.
    fn add(&mut self, template: &Template, name: &str, prompt: &str) -> Result<(), Error> {
        let (mut source, mut fields) = (String::new(), Vec::new());
        for part in template.parts() {
            if let Part::Text(text) = part {
                self.own_text += text;
                source += &spaced(&clean(text));
            } else {
                let is_peg = [Part::From, Part::To].contains(part);
                source.extend(["(", if is_peg { name } else { "[0-9]+" }, ")"]);
                fields.push(part.clone());
            }
        }
        let source = source.trim_start_matches(SPACE).trim_end_matches(SPACE);
        let regex = Regex::new(&format!(r"(?i)^[ \t]*({prompt})??{source}[ \t]*$"));
        let regex = regex.map_err(|_| Error::UnreadableTemplate("it is too long: shorten it"))?;
        self.lines.push((regex, fields));
        Ok(())
    }

    /// The prompt and the move on a line that fits a pattern.
    pub(super) fn line(&self, text: &str, line: Span) -> Option<(Span, Vec<Token>)> {
        let (regex, parts) = self.lines.iter().find(|it| it.0.is_match(&text[line.clone()]))?;
        let found = regex.captures(&text[line.clone()])?;
        let span = |group: Match<'_>| line.start + group.start()..line.start + group.end();
        // A field that the template repeats must have one value.
        let field = |wanted: Part, kind: Kind| {
            let groups = parts.iter().zip(found.iter().skip(2));
            let mut values = groups.filter(|(part, _)| **part == wanted).filter_map(|it| it.1);
            let first = values.next()?;
            let agree = values.all(|other| other.as_str() == first.as_str());
            agree.then(|| Token::new(kind, text, span(first)))
        };
        let disk =
            if parts.contains(&Part::Disk) { Some(field(Part::Disk, Number)?) } else { None };
        let pegs = [field(Part::From, Name)?, field(Part::To, Name)?];
        let prompt = found.get(1).map_or(line.start..line.start, span);
        Some((prompt.clone(), fields(prompt.end..line.end, disk, pegs)))
    }

    /// The move in JSON that starts at `at`.
    pub(super) fn element(&self, text: &str, at: usize) -> Option<Vec<Token>> {
        let rest = Some(&text[at..]).filter(|rest| rest.starts_with('['))?;
        let found = self.element.as_ref()?.captures(rest)?;
        let span = |group: usize| found.get(group).map(|it| at + it.start()..at + it.end());
        let peg = |group: usize| {
            let (index, _) = (0..).zip(&self.json).find(|(_, label)| **label == found[group])?;
            Some(Token::with_id(Name, index, span(group)?))
        };
        let (whole, disk) = (span(0)?, span(1).map(|span| Token::new(Number, text, span)));
        let open = Token::new(Open, text, at..at + 1);
        let close = Token::new(Close, text, whole.end - 1..whole.end);
        Some([vec![open], fields(whole, disk, [peg(2)?, peg(3)?]), vec![close]].concat())
    }

    /// The length of the longest given label that `rest` starts with, if it is a word or a symbol.
    pub(super) fn label(&self, rest: &str) -> Option<usize> {
        let joins = |c: char| c.is_alphanumeric() && !is_unspaced(c);
        let starts = |label: &&String| {
            rest.get(..label.len()).is_some_and(|start| start.eq_ignore_ascii_case(label))
                && !(label.ends_with(joins) && rest[label.len()..].starts_with(joins))
                && label.contains(|c: char| c.is_alphabetic() || !c.is_ascii())
        };
        self.labels.iter().filter(starts).map(String::len).max()
    }
}

/// The tokens of a move whose fields are known. They read `disk 1 A -> C`, whatever the text.
pub(super) fn fields(span: Span, disk: Option<Token>, [source, target]: [Token; 2]) -> Vec<Token> {
    let word = |kind: Kind| Token::with_id(kind, 0, span.clone());
    let disk = disk.into_iter().flat_map(|disk| [word(Disk), disk]);
    [word(Fields)].into_iter().chain(disk).chain([source, word(Arrow), target]).collect()
}

/// Whether the labels are all numbers, or all words that could only be names.
fn are_plain(labels: &[String]) -> bool {
    let is_word = |label: &String| {
        let (kind, len) = scan(label);
        len == label.len() && label.is_ascii() && matches!(kind, Some(Name | Foreign))
    };
    let is_number = |label: &String| label.parse::<u8>().is_ok_and(|it| it.to_string() == *label);
    labels.iter().all(is_word) || labels.iter().all(is_number)
}

fn squeeze(text: &str) -> String {
    clean(text).split_whitespace().collect::<Vec<_>>().join(" ")
}

/// A pattern for `text` with any amount of space between its words.
fn spaced(text: &str) -> String {
    let edge = |is_space: bool| if is_space { SPACE } else { "" };
    let words = text.split_whitespace().map(escape).collect::<Vec<_>>().join(SPACE);
    let ends_in_space = !words.is_empty() && text.ends_with(char::is_whitespace);
    [edge(text.starts_with(char::is_whitespace)), &words, edge(ends_in_space)].concat()
}

/// Refuses a template whose lines do not say which move they are.
fn check(template: &Template, names: &[String]) -> Result<(), Error> {
    let parts = template.parts();
    if !parts.contains(&Part::From) || !parts.contains(&Part::To) {
        return Err(Error::UnreadableTemplate("it does not name both pegs: use {from} and {to}"));
    }
    let is_prefix =
        |name: &String| names.iter().any(|other| other != name && other.starts_with(name));
    let are_digits = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit());
    let has_open_end = |part: &&Part| match part {
        Part::Text(_) => false,
        Part::From | Part::To => names.iter().any(is_prefix),
        _ => true,
    };
    let parts_fields = |part: &Part| match part {
        Part::Text(text) => !are_digits(text),
        Part::From | Part::To => !names.iter().any(|name| is_prefix(name) || are_digits(name)),
        _ => false,
    };
    if parts.split(parts_fields).any(|run| run.iter().filter(has_open_end).count() > 1) {
        return Err(Error::UnreadableTemplate(
            "two of its fields run together: put a space between them",
        ));
    }
    Ok(())
}
