//! Takes values out of JSON, and says in a player's terms which one is wrong. Serde's own errors
//! speak of Rust types, and quote the whole of a wrong value.

use serde_json::{Map, Value};

use super::ReadError;

/// The most characters of an unknown field's name that a refusal repeats.
const QUOTED: usize = 40;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FieldFault {
    Missing,
    Unknown,
    NotANumber { most: u32 },
    NotText,
    NotAFlag,
    NotAList,
    NotAnObject,
    NotAChoice,
}

/// A value, and where in the document it is.
pub struct Field {
    path: String,
    value: Value,
}

/// The fields of an object that have not been taken yet.
pub struct Object {
    path: String,
    rest: Map<String, Value>,
}

fn refuse<T>(path: String, fault: FieldFault) -> Result<T, ReadError> {
    Err(ReadError::Field { path, fault })
}

fn within(path: &str, part: &str) -> String {
    if path.is_empty() { part.to_owned() } else { format!("{path} › {part}") }
}

impl Field {
    /// `None` for `null`.
    pub fn optional(self) -> Option<Self> {
        (!self.value.is_null()).then_some(self)
    }

    pub fn number(self) -> Result<u32, ReadError> {
        self.number_up_to(u32::MAX)
    }

    pub fn byte(self) -> Result<u8, ReadError> {
        Ok(self.number_up_to(u8::MAX.into())? as u8)
    }

    fn number_up_to(self, most: u32) -> Result<u32, ReadError> {
        match self.value.as_u64() {
            Some(number) if number <= most.into() => Ok(number as u32),
            _ => refuse(self.path, FieldFault::NotANumber { most }),
        }
    }

    pub fn flag(self) -> Result<bool, ReadError> {
        self.value.as_bool().map_or_else(|| refuse(self.path, FieldFault::NotAFlag), Ok)
    }

    pub fn text(self) -> Result<String, ReadError> {
        match self.value {
            Value::String(text) => Ok(text),
            _ => refuse(self.path, FieldFault::NotText),
        }
    }

    /// One of the values that `parse` knows by name.
    pub fn choice<T>(self, parse: impl Fn(&str) -> Option<T>) -> Result<T, ReadError> {
        let chosen = self.value.as_str().and_then(parse);
        chosen.map_or_else(|| refuse(self.path, FieldFault::NotAChoice), Ok)
    }

    /// Its items, which paths count from 1.
    pub fn list(self) -> Result<impl Iterator<Item = Self>, ReadError> {
        let Value::Array(items) = self.value else {
            return refuse(self.path, FieldFault::NotAList);
        };
        let field = move |(value, number): (Value, u32)| Self {
            path: within(&self.path, &number.to_string()),
            value,
        };
        Ok(items.into_iter().zip(1..).map(field))
    }

    pub fn object(self) -> Result<Object, ReadError> {
        match self.value {
            Value::Object(rest) => Ok(Object { path: self.path, rest }),
            _ => refuse(self.path, FieldFault::NotAnObject),
        }
    }
}

impl Object {
    pub fn document(fields: Map<String, Value>) -> Self {
        Self { path: String::new(), rest: fields }
    }

    pub fn take(&mut self, name: &str) -> Result<Field, ReadError> {
        let path = within(&self.path, name);
        match self.rest.remove(name) {
            Some(value) => Ok(Field { path, value }),
            None => refuse(path, FieldFault::Missing),
        }
    }

    /// Refuses a field that was not taken, since opening the document would lose it.
    pub fn finish(self) -> Result<(), ReadError> {
        let Some(name) = self.rest.keys().next() else {
            return Ok(());
        };
        let start: String = name.chars().take(QUOTED).collect();
        refuse(within(&self.path, &start), FieldFault::Unknown)
    }
}
