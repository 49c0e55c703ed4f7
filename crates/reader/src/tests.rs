//! What each stage makes of the reply in the crate's documentation.

use hanoi_core::Peg;

use super::*;
use crate::find::{Choice, Places};
use crate::lex::token::Kind::{
    self, Close, Disk, Foreign, From, Mark, Move, Name, Number, Open, To,
};
use crate::lex::token::{Token, lines};

const SAVED: &str = "\
<think>Perhaps A -> C?</think>\r
Here is the solution for 2 disks:\r
1. Move disk 1 from peg A to peg B\r
2. Move **disk 2** from peg Ａ to peg C (the big one)\r
Nearly there.\r
3. Move disk 1 from peg B to peg C\r
";

const SHAPE: [Kind; 9] = [Number, Mark, Move, Disk, Number, From, Name, To, Name];

/// The results of the first three stages, which the later ones borrow.
struct Lexed {
    reader: Reader,
    text: String,
    answer: Answer,
    tokens: Vec<Token>,
}

impl Lexed {
    fn new() -> Self {
        let reader = Reader::new(3, None, None).unwrap();
        let mut input = Text::new(SAVED.as_bytes()).unwrap();
        let head = input.peek(HEAD_BYTES).unwrap();
        let answer = Answer::find(head, reader.markers).unwrap();
        let tokens = Lexer::new(&reader.given).tokens(head.text, answer.span.clone());
        Self { reader, text: head.text.to_owned(), answer, tokens }
    }

    fn head(&self) -> Passage<'_> {
        Passage { text: &self.text, line: 1, is_last: true }
    }

    fn choice(&self) -> Choice<'_> {
        find::choose(self.head(), &self.tokens, &self.answer, &self.reader.given, None)
            .unwrap()
            .unwrap()
    }
}

#[derive(Default)]
struct Heard {
    moves: Vec<(u64, Attempt)>,
    coverage: Option<Coverage>,
}

impl Listener for Heard {
    fn step(&mut self, attempt: Attempt, line: u64, _text: &[u8]) {
        self.moves.push((line, attempt));
    }

    fn note(&mut self, note: Note) {
        if let Note::Covered(coverage) = note {
            self.coverage = Some(coverage);
        }
    }
}

fn kinds(tokens: &[Token]) -> Vec<Kind> {
    tokens.iter().map(|token| token.kind).collect()
}

#[test]
fn the_documentation_shows_this_reply() {
    let shown = SAVED.lines().flat_map(|line| ["//! ", line, "\n"]).collect::<String>();
    assert!(include_str!("lib.rs").contains(&shown));
}

#[test]
fn stage_1_gives_line_ends_and_characters_one_spelling() {
    let text = Lexed::new().text;
    let line = text.split_inclusive('\n').nth(3);
    assert_eq!(line, Some("2. Move **disk 2** from peg A to peg C (the big one)\n"));
}

#[test]
fn stage_2_keeps_what_follows_the_reasoning() {
    let Lexed { text, answer, .. } = Lexed::new();
    assert_eq!(&text[answer.span], text.split_once("</think>").unwrap().1);
}

#[test]
fn stage_3_drops_markup_and_words_that_say_nothing() {
    let tokens = Lexed::new().tokens;
    // Line 1 is not in the answer.
    let line = lines(&tokens).nth(2).unwrap();
    assert_eq!(kinds(line), [&SHAPE[..], &[Open, Foreign, Foreign, Close]].concat());
}

#[test]
fn stage_4_finds_the_shape_that_repeats_and_what_its_slots_mean() {
    let reply = Lexed::new();
    let census = reply.choice().list.census;
    let form = &census.forms[0];
    assert_eq!(census.moves, 3);
    assert_eq!(kinds(&form.shape), SHAPE);
    assert_eq!(form.roles.places, Places { step: Some(0), disk: Some(4), source: 6, target: 8 });
}

#[test]
fn stage_5_names_the_pegs_and_notes_what_the_text_states() {
    let reply = Lexed::new();
    let lexer = Lexer::new(&reply.reader.given);
    let markers = reply.reader.markers;
    let opened =
        open::open(reply.head(), &reply.tokens, &reply.choice(), &lexer, markers, Hints::default());
    let opening = opened.unwrap().opening;
    assert_eq!(opening.labels.to_string(), "A, B, C");
    assert_eq!(opening.facts.disks, Some(Stated { value: 2, line: 2 }));
}

#[test]
fn stage_6_yields_the_moves_and_says_what_it_skipped() {
    let reader = Reader::new(3, None, None).unwrap();
    let start = |_| Ok::<_, ReadError>(Heard::default());
    let heard = reader.read(SAVED.as_bytes(), Hints::default(), start).unwrap();

    let attempt = |disk, source, target| Attempt {
        disk: Some(disk),
        source: Some(source),
        target: Some(target),
    };
    let moves = [
        (3, attempt(1, Peg::FIRST, Peg::SECOND)),
        (4, attempt(2, Peg::FIRST, Peg::THIRD)),
        (6, attempt(1, Peg::SECOND, Peg::THIRD)),
    ];
    assert_eq!(heard.moves, moves);

    let coverage = heard.coverage.unwrap();
    assert_eq!([coverage.first_line, coverage.last_line, coverage.skipped_lines()], [3, 6, 1]);
    assert_eq!(coverage.remarks.quotes, [Stated { value: "Nearly there.".to_owned(), line: 5 }]);
}
