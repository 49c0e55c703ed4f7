//! The shape of a move's line.

use std::str::FromStr;

use crate::Error;

/// A line with fields in braces: `{step}`, `{disk}`, `{from}` and `{to}`. `{{` and `}}` are braces.
///
/// The default is `Move disk {disk} from peg {from} to peg {to}`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Template(pub(crate) Vec<Part>);

/// A field of a [`Template`], or the text between two.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Part {
    /// Text that stands as it is.
    Text(String),
    /// `{step}`.
    Step,
    /// `{disk}`.
    Disk,
    /// `{from}`.
    From,
    /// `{to}`.
    To,
}

impl From<&str> for Part {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

impl Template {
    /// Its fields and the text around them, from left to right.
    pub fn parts(&self) -> &[Part] {
        &self.0
    }
}

impl Default for Template {
    fn default() -> Self {
        use Part::{Disk, From, To};
        Self(vec!["Move disk ".into(), Disk, " from peg ".into(), From, " to peg ".into(), To])
    }
}

impl FromStr for Template {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let mut parts = Vec::new();
        let mut chars = text.chars();
        while let Some(c) = chars.next() {
            let rest = chars.as_str();
            match c {
                '\n' | '\r' => return Err(Error::TemplateLineBreak),
                '{' | '}' if rest.starts_with(c) => chars = rest[1..].chars(),
                '}' => return Err(Error::UnmatchedBrace(c)),
                '{' => {
                    let (name, rest) = rest.split_once('}').ok_or(Error::UnmatchedBrace(c))?;
                    parts.push(field(name)?);
                    chars = rest.chars();
                    continue;
                }
                _ => {}
            }
            match parts.last_mut() {
                Some(Part::Text(text)) => text.push(c),
                _ => parts.push(Part::Text(c.into())),
            }
        }
        Ok(Self(parts))
    }
}

fn field(name: &str) -> Result<Part, Error> {
    match name {
        "step" => Ok(Part::Step),
        "disk" => Ok(Part::Disk),
        "from" => Ok(Part::From),
        "to" => Ok(Part::To),
        _ => Err(Error::UnknownField(name.to_owned())),
    }
}
