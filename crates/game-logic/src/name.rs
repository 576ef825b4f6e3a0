use std::{fmt, sync::Arc};

use serde::{Deserialize, Serialize};

use crate::{NameKey, Unicode};

/// A player's name, shown as it was typed. `==` compares the exact text; [`NameKey`] compares as
/// people do.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Name(Arc<str>);

/// Why typed text is not a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
pub enum NameError {
    /// It is empty, or all spaces and invisible characters.
    #[error("Type a name: this one is blank.")]
    Blank,
    /// It has more than [`Name::MAX_GRAPHEMES`] characters.
    #[error("That name is too long: {} characters at most.", Name::MAX_GRAPHEMES)]
    TooLong,
    /// It takes more than [`Name::MAX_BYTES`] bytes.
    #[error("That name is too long to store: 1 KB at most.")]
    TooLarge,
    /// It holds a tab, a line break, an escape or the like.
    #[error("A name cannot hold tabs, line breaks or other control characters.")]
    ControlCharacter,
    /// It reads the same as the earlier name at this index.
    #[error("Player {} already has the same name. Choose another.", .0 + 1)]
    Duplicate(usize),
}

impl Name {
    /// The most characters in a name, as a person would count them.
    pub const MAX_GRAPHEMES: usize = 24;
    /// The most bytes in a name: one character can carry any number of accents.
    pub const MAX_BYTES: usize = 1024;

    /// Checks a typed name. Spaces at its ends are dropped, and so are direction overrides, which
    /// could reorder the sentence around it.
    ///
    /// # Errors
    ///
    /// Any [`NameError`] but `Duplicate`.
    pub fn new(typed: &str, unicode: &dyn Unicode) -> Result<Self, NameError> {
        let is_override = |c| matches!(c, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
        let text: String = typed.chars().filter(|&c| !is_override(c)).collect();
        let name = Self::from_stored(text.trim())?;
        if NameKey::new(name.as_str(), unicode).is_blank() {
            Err(NameError::Blank)
        } else if unicode.count_graphemes(name.as_str()) > Self::MAX_GRAPHEMES {
            Err(NameError::TooLong)
        } else {
            Ok(name)
        }
    }

    /// Checks the names typed for one table, each by itself and against those before it.
    pub fn check_all(typed: &[&str], unicode: &dyn Unicode) -> Vec<Result<Self, NameError>> {
        let keys: Vec<_> = typed.iter().map(|text| NameKey::new(text, unicode)).collect();
        let check = |(index, text): (usize, &&str)| {
            let name = Self::new(text, unicode)?;
            match keys[..index].iter().position(|key| *key == keys[index]) {
                Some(earlier) => Err(NameError::Duplicate(earlier)),
                None => Ok(name),
            }
        };
        typed.iter().enumerate().map(check).collect()
    }

    /// Takes back a name that [`new`](Self::new) once accepted. It makes only the checks that no
    /// Unicode version can change, so that a stored game always opens.
    ///
    /// # Errors
    ///
    /// If the text is empty, too large, or holds a control character.
    pub fn from_stored(text: &str) -> Result<Self, NameError> {
        if text.is_empty() {
            Err(NameError::Blank)
        } else if text.len() > Self::MAX_BYTES {
            Err(NameError::TooLarge)
        } else if text.contains(char::is_control) {
            Err(NameError::ControlCharacter)
        } else {
            Ok(Self(text.into()))
        }
    }

    /// The name as it is shown.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl From<Name> for String {
    fn from(name: Name) -> Self {
        name.as_str().to_owned()
    }
}

/// As [`Name::from_stored`].
impl TryFrom<String> for Name {
    type Error = NameError;

    fn try_from(text: String) -> Result<Self, NameError> {
        Self::from_stored(&text)
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}
