//! Faults in labels and templates.

use hanoi_core::MAX_PEGS;

use crate::labels::MAX_LABEL_CHARS;

/// Labels or a template that cannot be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// There are this many labels, which is too few or too many.
    #[error("a puzzle has 3 to {MAX_PEGS} pegs, not {0}: give each a label, as in A,B,C")]
    LabelCount(usize),
    /// The number of labels is not the number of pegs.
    #[error("there are {pegs} pegs, but {labels} labels: give one label for each peg")]
    LabelsForOtherPegs {
        /// How many labels there are.
        labels: usize,
        /// How many pegs there are.
        pegs: usize,
    },
    /// A label has nothing in it to see.
    #[error("a label is empty: give each peg a name, as in A,B,C")]
    EmptyLabel,
    /// Two labels are the same, or differ only in width or spacing.
    #[error("the label {0:?} is repeated: give each peg a different name")]
    RepeatedLabel(String),
    /// A label is too long, or holds a comma or a control character.
    #[error(
        "{0:?} cannot be a label: use at most {MAX_LABEL_CHARS} characters, with no comma or control character"
    )]
    BadLabel(String),
    /// Two different pairs of labels would be written as this same text.
    #[error("{0:?} could mean two different moves: take the spaces out of the labels")]
    AmbiguousLabels(String),
    /// No peg has the label that was asked for.
    #[error("there is no peg {name:?}: use one of {labels}")]
    UnknownPeg {
        /// The label asked for.
        name: String,
        /// The labels that there are.
        labels: String,
    },
    /// A template names a field that does not exist.
    #[error("a template has no field {0:?}: use {{step}}, {{disk}}, {{from}} or {{to}}")]
    UnknownField(String),
    /// A template has a brace with no partner.
    #[error("the template has an unmatched `{0}`: write `{0}{0}` for the brace itself")]
    UnmatchedBrace(char),
    /// A template holds a line break.
    #[error("the template holds a line break: keep it to one line")]
    TemplateLineBreak,
    /// A template was given for the named format, which has no line to replace.
    #[error("the {0} format takes no template: drop it, or use text, stacks or boards")]
    TemplateUnused(&'static str),
    /// Lines of the template cannot be read back, for this reason.
    #[error("moves cannot be read by this template, as {0}")]
    UnreadableTemplate(&'static str),
}
