//! One language's messages, compiled from Fluent.
//!
//! Messages and their arguments are known by number: their places in the English file, which every
//! translation is checked against. The `compile` feature does that, at build time.

#[cfg(feature = "compile")]
pub mod compile;

use serde::{Deserialize, Serialize};

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Phrasebook(Vec<Pattern>);

type Pattern = Vec<Element>;

#[derive(Debug, PartialEq, Serialize, Deserialize)]
enum Element {
    Text(String),
    Argument(usize),
    Choice { argument: usize, variants: Vec<(String, Pattern)>, default: Pattern },
}

/// A run of a message, once its variants have been chosen.
#[derive(Debug, PartialEq)]
pub enum Piece<'a> {
    Text(&'a str),
    Argument(usize),
}

impl Phrasebook {
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        postcard::from_bytes(bytes).ok()
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        postcard::to_allocvec(self).expect("a phrasebook has no part that can fail to encode")
    }

    /// `matches` says whether an argument selects the variant with a key. The first match wins.
    pub fn pieces(&self, message: usize, matches: &dyn Fn(usize, &str) -> bool) -> Vec<Piece<'_>> {
        let mut pieces = Vec::new();
        collect(self.0.get(message).map_or(&[], Vec::as_slice), matches, &mut pieces);
        pieces
    }
}

fn collect<'a>(
    pattern: &'a [Element],
    matches: &dyn Fn(usize, &str) -> bool,
    pieces: &mut Vec<Piece<'a>>,
) {
    for element in pattern {
        match element {
            Element::Text(text) => pieces.push(Piece::Text(text)),
            Element::Argument(argument) => pieces.push(Piece::Argument(*argument)),
            Element::Choice { argument, variants, default } => {
                let chosen = variants.iter().find(|(key, _)| matches(*argument, key));
                collect(chosen.map_or(default, |(_, pattern)| pattern), matches, pieces);
            }
        }
    }
}
