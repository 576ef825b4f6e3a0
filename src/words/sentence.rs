use std::fmt;

use game_logic::{Condition, Name, SeatView};

use super::is_you;

/// Words with names in them. The names are kept apart so that each can be shown in its own
/// direction and left untranslated, and so that nothing in a name is ever read as a template.
#[derive(Clone, Debug, PartialEq)]
pub struct Sentence(pub Vec<Part>);

#[derive(Clone, Debug, PartialEq)]
pub enum Part {
    Text(String),
    Name(Name),
    Condition(Condition),
}

impl Sentence {
    /// Puts one of `fills` at each `{}`. Any left over are not used.
    pub fn new(template: &str, fills: &[Part]) -> Self {
        let mut fills = fills.iter().cloned();
        let mut parts = Vec::new();
        for (index, text) in template.split("{}").enumerate() {
            if index > 0 {
                parts.extend(fills.next());
            }
            parts.push(Part::Text(text.to_owned()));
        }
        Self(parts)
    }

    /// A sentence whose subject is `seat`, with another wording for "You".
    pub fn about(seat: &SeatView, [template, for_you]: [&str; 2], fills: &[Part]) -> Self {
        if is_you(seat) {
            Self::new(for_you, fills)
        } else {
            Self::new(template, &[&[seat.into()], fills].concat())
        }
    }
}

impl From<&SeatView> for Part {
    fn from(seat: &SeatView) -> Self {
        Self::Name(seat.name().clone())
    }
}

impl fmt::Display for Sentence {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|part| match part {
            Part::Text(text) => f.write_str(text),
            Part::Condition(condition) => f.write_str(condition.word()),
            Part::Name(name) if name.as_str().is_ascii() => f.write_str(name.as_str()),
            // Plain text's `<bdi>`.
            Part::Name(name) => write!(f, "\u{2068}{name}\u{2069}"),
        })
    }
}
