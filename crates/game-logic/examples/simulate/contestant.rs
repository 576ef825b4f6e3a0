//! One entry of `--seats`.

use std::{fmt, str::FromStr};

use game_logic::{Personality, Punch};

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
        let (personality, punch) = text.split_once(':').map_or((text, None), |(a, b)| (a, Some(b)));
        Ok(Self {
            personality: find(personality, "personalities", Personality::ALL, Personality::name)?,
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

fn find<T: Copy>(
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
