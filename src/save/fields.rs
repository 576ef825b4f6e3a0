//! Takes values out of JSON, and says in a player's terms which one is wrong. Serde's own errors
//! speak of Rust types and quote the whole of a wrong value, and its reader is a larger download.

use std::borrow::Cow;

use hifijson::{SliceLexer, token::Lex, value::parse_bounded};

use super::ReadError;

type Value<'a> = hifijson::value::Value<&'a str, Cow<'a, str>>;

/// Deeper than any of the game's documents, and shallow enough for the stack.
const DEEPEST: usize = 32;

/// The most characters of an unknown field's name that a refusal repeats.
const QUOTED: usize = 40;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FieldFault {
    Missing,
    Unknown,
    Repeated,
    NotANumber { most: u32 },
    NotText,
    NotAFlag,
    NotAList,
    NotAnObject,
    NotAChoice,
}

/// A value, and where in the document it is.
pub struct Field<'a> {
    path: String,
    value: Value<'a>,
}

/// The fields of an object that have not been taken yet.
pub struct Object<'a> {
    path: String,
    rest: Vec<(Cow<'a, str>, Value<'a>)>,
}

fn refuse<T>(path: String, fault: FieldFault) -> Result<T, ReadError> {
    Err(ReadError::Field { path, fault })
}

fn within(path: &str, part: &str) -> String {
    if path.is_empty() { part.to_owned() } else { format!("{path} › {part}") }
}

impl<'a> Field<'a> {
    /// A whole JSON document.
    pub fn parse(text: &'a str) -> Result<Self, ReadError> {
        let mut lexer = SliceLexer::new(text.as_bytes());
        let parsed =
            lexer.exactly_one(Lex::ws_peek, |next, lexer| parse_bounded(DEEPEST, next, lexer));
        // The lexer stops within a word that it does not know, so go back to the word's start.
        let lexed = &text.as_bytes()[..text.len() - lexer.as_slice().len()];
        let word = lexed.iter().rev().take_while(|byte| byte.is_ascii_lowercase()).count();
        let (read, rest) = text.as_bytes().split_at(lexed.len() - word);
        match parsed {
            Ok(value) => Ok(Self { path: String::new(), value }),
            Err(_) if text.trim().is_empty() => Err(ReadError::Empty),
            // What a decoder leaves for bytes that are not text.
            Err(_) if text.contains([char::REPLACEMENT_CHARACTER, '\0']) => Err(ReadError::NotText),
            // The rest may be the start of a `true`, `false` or `null`.
            Err(_) if !read.is_empty() && rest.iter().all(u8::is_ascii_lowercase) => {
                Err(ReadError::CutOff)
            }
            Err(_) => {
                let lines = || read.split(|&byte| byte == b'\n');
                Err(ReadError::NotJson {
                    line: lines().count(),
                    column: 1 + lines().next_back().map_or(0, <[u8]>::len),
                })
            }
        }
    }

    /// `None` for `null`.
    pub fn optional(self) -> Option<Self> {
        (!matches!(self.value, Value::Null)).then_some(self)
    }

    pub fn number(self) -> Result<u32, ReadError> {
        self.number_up_to(u32::MAX)
    }

    pub fn byte(self) -> Result<u8, ReadError> {
        Ok(self.number_up_to(u8::MAX.into())? as u8)
    }

    fn number_up_to(self, most: u32) -> Result<u32, ReadError> {
        match self.value {
            Value::Number((digits, _))
                if let Ok(number) = digits.parse()
                    && number <= most =>
            {
                Ok(number)
            }
            _ => refuse(self.path, FieldFault::NotANumber { most }),
        }
    }

    pub fn flag(self) -> Result<bool, ReadError> {
        match self.value {
            Value::Bool(flag) => Ok(flag),
            _ => refuse(self.path, FieldFault::NotAFlag),
        }
    }

    pub fn text(self) -> Result<String, ReadError> {
        match self.value {
            Value::String(text) => Ok(text.into_owned()),
            _ => refuse(self.path, FieldFault::NotText),
        }
    }

    /// One of the values that `parse` knows by name.
    pub fn choice<T>(self, parse: impl Fn(&str) -> Option<T>) -> Result<T, ReadError> {
        match &self.value {
            Value::String(name) if let Some(chosen) = parse(name) => Ok(chosen),
            _ => refuse(self.path, FieldFault::NotAChoice),
        }
    }

    /// Its items, which paths count from 1.
    pub fn list(self) -> Result<impl Iterator<Item = Self>, ReadError> {
        let Value::Array(items) = self.value else {
            return refuse(self.path, FieldFault::NotAList);
        };
        let field = move |(value, number): (Value<'a>, u32)| Self {
            path: within(&self.path, &number.to_string()),
            value,
        };
        Ok(items.into_iter().zip(1..).map(field))
    }

    pub fn object(self) -> Result<Object<'a>, ReadError> {
        match self.value {
            Value::Object(rest) => Ok(Object { path: self.path, rest }),
            _ => refuse(self.path, FieldFault::NotAnObject),
        }
    }
}

impl<'a> Object<'a> {
    pub fn take(&mut self, name: &str) -> Result<Field<'a>, ReadError> {
        let path = within(&self.path, name);
        let Some(index) = self.rest.iter().position(|(key, _)| key == name) else {
            return refuse(path, FieldFault::Missing);
        };
        let (_, value) = self.rest.remove(index);
        if self.rest.iter().any(|(key, _)| key == name) {
            return refuse(path, FieldFault::Repeated);
        }
        Ok(Field { path, value })
    }

    /// A field that may be missing, `null` or of another kind, in a file where that does no harm.
    pub fn text(&mut self, name: &str) -> Option<String> {
        self.take(name).and_then(Field::text).ok()
    }

    /// Refuses a field that was not taken, since opening the document would lose it.
    pub fn finish(self) -> Result<(), ReadError> {
        let Some((name, _)) = self.rest.first() else {
            return Ok(());
        };
        let start: String = name.chars().take(QUOTED).collect();
        refuse(within(&self.path, &start), FieldFault::Unknown)
    }
}
