//! One entry of `--seats`.

use std::{fmt, str::FromStr};

use game_logic::{Entrant, Name, Personality, Punch, UnicodeTables, showdown::Move};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Contestant {
    pub personality: Personality,
    /// Thrown in place of every punch that the personality picks.
    pub only_punch: Option<Punch>,
}

impl From<Personality> for Contestant {
    fn from(personality: Personality) -> Self {
        Self { personality, only_punch: None }
    }
}

impl FromStr for Contestant {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (personality, punch) = split(text)?;
        Ok(Self {
            personality,
            only_punch: punch
                .map(|punch| find(punch, "punches", Punch::ALL, Punch::name))
                .transpose()?,
        })
    }
}

impl fmt::Display for Contestant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.only_punch {
            Some(punch) => f.pad(&format!("{}:{}", self.personality, punch.name())),
            None => self.personality.fmt(f),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ShowdownContestant {
    pub personality: Personality,
    /// If there are any, these are thrown in turn in place of the personality's moves.
    pub cycle: Vec<Move>,
}

impl FromStr for ShowdownContestant {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (personality, cycle) = split(text)?;
        let words = cycle.into_iter().flat_map(|cycle| cycle.split('-'));
        let cycle = words.map(|word| find(word, "moves", &Move::ALL, Move::word));
        Ok(Self { personality, cycle: cycle.collect::<Result<_, _>>()? })
    }
}

impl fmt::Display for ShowdownContestant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let words: Vec<_> = self.cycle.iter().map(|thrown| thrown.word()).collect();
        let colon = if words.is_empty() { "" } else { ":" };
        f.pad(&format!("{}{colon}{}", self.personality, words.join("-")))
    }
}

pub fn entrant(personality: Personality) -> Entrant {
    let name = Name::new(personality.name(), &UnicodeTables).expect("a plain word is a name");
    Entrant::new(name).with_computer(Some(personality))
}

/// The personality, and what follows its colon.
fn split(text: &str) -> Result<(Personality, Option<&str>), String> {
    let (name, rest) = text.split_once(':').map_or((text, None), |(a, b)| (a, Some(b)));
    Ok((find(name, "personalities", Personality::ALL, Personality::name)?, rest))
}

/// The item with that name, in any case. A refusal lists them all.
pub fn find<T: Copy>(
    text: &str,
    plural: &str,
    all: &[T],
    name: fn(T) -> &'static str,
) -> Result<T, String> {
    all.iter().copied().find(|&item| name(item).eq_ignore_ascii_case(text.trim())).ok_or_else(
        || {
            let names: Vec<_> = all.iter().map(|&item| name(item).to_lowercase()).collect();
            format!("the {plural} are {}", names.join(", "))
        },
    )
}
