//! What is matched exactly, before any guessing: a given template, and what `solve` writes with
//! labels so odd that they would be taken for words or punctuation.

use hanoi_notation::{Error, Labels, Part, Template};
use regex::{Match, Regex, escape};
use serde_json::json;

use super::scan::{is_unspaced, scan};
use super::token::Kind::{self, Arrow, Close, Disk, Fields, Foreign, Name, Number, Open};
use super::token::Token;
use super::vocabulary::starts_with;
use crate::text::clean;

type Span = std::ops::Range<usize>;

/// A peg's name in a template's line, if it is none of the given labels.
const ANY_NAME: &str = r"(?-i:[0-9A-Za-z_[^\x00-\x7f]]+?)";
/// What may come before a template's line: a prompt, or a bullet.
const PROMPT: &str = r"(?-i:.*(?:[:?]| [-–—] ) *|[-*•] +)";
const SPACE: &str = r"[ \t]+";

/// What the user has said about the notation.
#[derive(Clone, Debug)]
pub(crate) struct Given {
    pub(crate) pegs: usize,
    pub(crate) labels: Option<Labels>,
    pub(crate) has_template: bool,
    /// All the text of the labels and the template.
    pub(crate) own_text: String,
    /// The labels as clean text.
    pub(super) names: Vec<String>,
    /// The labels as JSON spells them.
    json_names: Vec<String>,
    line_patterns: Vec<LinePattern>,
    /// A move in JSON.
    element_pattern: Option<Regex>,
}

#[derive(Clone, Debug)]
struct LinePattern {
    /// Its first group captures a prompt, and the others capture the `fields`.
    regex: Regex,
    fields: Vec<Part>,
}

/// A line that fits a pattern.
pub(super) struct Fitted {
    pub(super) prompt: Span,
    pub(super) fields: Vec<Token>,
}

/// A move whose fields are known from a template or a table.
pub(super) struct KnownMove {
    pub(super) step: Option<Token>,
    pub(super) disk: Option<Token>,
    pub(super) source: Token,
    pub(super) target: Token,
}

impl KnownMove {
    /// Its tokens, which read `disk 1 A -> C` whatever the text at `span` is.
    pub(super) fn tokens(self, span: Span) -> Vec<Token> {
        let word = |kind: Kind| Token::with_id(kind, 0, span.clone());
        let step = self.step.map_or(0, |step| step.id);
        let mut tokens = vec![Token::with_id(Fields, step, span.clone())];
        if let Some(disk) = self.disk {
            tokens.extend([word(Disk), disk]);
        }
        tokens.extend([self.source, word(Arrow), self.target]);
        tokens
    }
}

impl Given {
    pub(crate) fn new(
        pegs: usize,
        labels: Option<Labels>,
        template: Option<&Template>,
    ) -> Result<Self, Error> {
        let each_label = || labels.iter().flat_map(Labels::iter);
        let names: Vec<String> = each_label().map(|label| squeeze(label.as_str())).collect();
        let json_names = each_label().map(|label| clean(&json!(label).to_string())).collect();
        let any_label = names.iter().map(|name| spaced(name)).collect::<Vec<_>>().join("|");
        let mut given = Self {
            pegs,
            labels,
            has_template: template.is_some(),
            own_text: names.join(" "),
            names,
            json_names,
            line_patterns: Vec::new(),
            element_pattern: None,
        };
        if let Some(template) = template {
            let numbers: Vec<String> = (1..=pegs).map(|peg| peg.to_string()).collect();
            check(template, if given.labels.is_some() { &given.names } else { &numbers })?;
            if given.labels.is_some() {
                given.add_pattern(template, &any_label, PROMPT)?;
            }
            given.add_pattern(template, ANY_NAME, PROMPT)?;
        }
        if !are_plain(&given.names) {
            given.add_pattern(&Template::default(), &any_label, "")?;
            given.add_pattern(&"{from} {to}".parse()?, &any_label, "")?;
            let names: Vec<String> = given.json_names.iter().map(|name| escape(name)).collect();
            let name = names.join("|");
            let element = format!(r"^\[(?:([0-9]+),)?({name}),({name})\]");
            given.element_pattern = Regex::new(&element).ok();
        }
        Ok(given)
    }

    /// Adds a pattern for lines of `template`, given those for a peg's `name` and for a `prompt`.
    fn add_pattern(&mut self, template: &Template, name: &str, prompt: &str) -> Result<(), Error> {
        let mut pattern = String::new();
        let mut fields = Vec::new();
        for part in template.parts() {
            if let Part::Text(text) = part {
                self.own_text += text;
                pattern += &spaced(&clean(text));
            } else {
                let is_peg = [Part::From, Part::To].contains(part);
                pattern.extend(["(", if is_peg { name } else { "[0-9]+" }, ")"]);
                fields.push(part.clone());
            }
        }
        let pattern = pattern.trim_start_matches(SPACE).trim_end_matches(SPACE);
        let regex = Regex::new(&format!(r"(?i)^[ \t]*({prompt})??{pattern}[ \t]*$"))
            .map_err(|_| Error::UnreadableTemplate("it is too long: shorten it"))?;
        self.line_patterns.push(LinePattern { regex, fields });
        Ok(())
    }

    /// Whether `text` holds bytes that are not UTF-8. Their sign may also be part of a given label.
    pub(crate) fn is_garbled(&self, text: &str) -> bool {
        let has_sign = |text: &str| text.contains(char::REPLACEMENT_CHARACTER);
        has_sign(text) && !has_sign(&self.own_text)
    }

    /// Whether `line` fits a pattern.
    pub(crate) fn fits(&self, line: &str) -> bool {
        self.line(line, 0..line.len()).is_some()
    }

    /// The prompt and the move on a line that fits a pattern.
    pub(super) fn line(&self, text: &str, line: Span) -> Option<Fitted> {
        let spelled = &text[line.clone()];
        let pattern = self.line_patterns.iter().find(|pattern| pattern.regex.is_match(spelled))?;
        let groups = pattern.regex.captures(spelled)?;
        let span = |group: Match<'_>| line.start + group.start()..line.start + group.end();
        // A field that the template repeats must have one value.
        let field = |wanted: Part, kind: Kind| {
            let fields = pattern.fields.iter().zip(groups.iter().skip(2));
            let mut values = fields.filter_map(|(part, value)| value.filter(|_| *part == wanted));
            let first = values.next()?;
            let agree = values.all(|other| other.as_str() == first.as_str());
            agree.then(|| Token::new(kind, text, span(first)))
        };
        let has_disk = pattern.fields.contains(&Part::Disk);
        let known = KnownMove {
            step: field(Part::Step, Number),
            disk: if has_disk { Some(field(Part::Disk, Number)?) } else { None },
            source: field(Part::From, Name)?,
            target: field(Part::To, Name)?,
        };
        let prompt = groups.get(1).map_or(line.start..line.start, span);
        Some(Fitted { fields: known.tokens(prompt.end..line.end), prompt })
    }

    /// The move in JSON that starts at `at`.
    pub(super) fn element(&self, text: &str, at: usize) -> Option<Vec<Token>> {
        let rest = Some(&text[at..]).filter(|rest| rest.starts_with('['))?;
        let groups = self.element_pattern.as_ref()?.captures(rest)?;
        let span =
            |index: usize| groups.get(index).map(|group| at + group.start()..at + group.end());
        let peg = |index: usize| {
            let (peg, _) = (0..).zip(&self.json_names).find(|(_, name)| **name == groups[index])?;
            Some(Token::with_id(Name, peg, span(index)?))
        };
        let whole = span(0)?;
        let disk = span(1).map(|span| Token::new(Number, text, span));
        let known = KnownMove { step: None, disk, source: peg(2)?, target: peg(3)? };
        let mut tokens = vec![Token::new(Open, text, at..at + 1)];
        tokens.extend(known.tokens(whole.clone()));
        tokens.push(Token::new(Close, text, whole.end - 1..whole.end));
        Some(tokens)
    }

    /// The length of the longest given label that `rest` starts with, if it is a word or a symbol.
    pub(super) fn label(&self, rest: &str) -> Option<usize> {
        let joins = |c: char| c.is_alphanumeric() && !is_unspaced(c);
        let is_next = |name: &&String| {
            starts_with(rest, name)
                && !(name.ends_with(joins) && rest[name.len()..].starts_with(joins))
                && name.contains(|c: char| c.is_alphabetic() || !c.is_ascii())
        };
        self.names.iter().filter(is_next).map(String::len).max()
    }
}

/// Whether the labels are all numbers, or all words that could only be names.
fn are_plain(labels: &[String]) -> bool {
    let is_word = |label: &String| {
        let (kind, len) = scan(label);
        len == label.len() && label.is_ascii() && matches!(kind, Some(Name | Foreign))
    };
    let is_number =
        |label: &String| label.parse::<u8>().is_ok_and(|number| number.to_string() == *label);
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
    let starts_another =
        |name: &String| names.iter().any(|other| other != name && other.starts_with(name));
    let are_digits = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit());
    // Two fields of unknown length need something between them that shows where the first ends.
    let has_unknown_length = |part: &&Part| match part {
        Part::Text(_) => false,
        Part::From | Part::To => names.iter().any(starts_another),
        _ => true,
    };
    let separates = |part: &Part| match part {
        Part::Text(text) => !are_digits(text),
        Part::From | Part::To => !names.iter().any(|name| starts_another(name) || are_digits(name)),
        _ => false,
    };
    if parts.split(separates).any(|run| run.iter().filter(has_unknown_length).count() > 1) {
        return Err(Error::UnreadableTemplate(
            "two of its fields run together: put a space between them",
        ));
    }
    Ok(())
}
