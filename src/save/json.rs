//! Reads JSON with serde, and says in a player's terms which field is wrong. Serde's own errors are
//! in English, speak of Rust's types and quote the whole of a wrong value.

use std::{fmt, marker::PhantomData};

use serde::{
    Deserialize, Deserializer, Serialize,
    de::{DeserializeOwned, MapAccess, Visitor, value::MapAccessDeserializer},
};
use serde_json::error::Category;

use crate::state::{FieldFault, ReadError};

/// The most characters of one part of a field's name that a refusal repeats.
const QUOTED: usize = 40;

pub fn whole<T: DeserializeOwned>(text: &str) -> Result<T, ReadError> {
    let read = serde_path_to_error::deserialize(&mut serde_json::Deserializer::from_str(text));
    read.map(|Object(read)| read).map_err(|error| explain(&error.path().to_string(), error.inner()))
}

/// `path` is as serde gives it, such as `roster[0].name` or `roster.0.name`. People count from 1.
pub fn field(path: &str, fault: FieldFault) -> ReadError {
    let name = |part: &str| match part.parse::<usize>() {
        Ok(index) => index.saturating_add(1).to_string(),
        Err(_) => part.chars().take(QUOTED).collect(),
    };
    let parts = path.split(['.', '[', ']']).filter(|part| !matches!(*part, "" | "?"));
    ReadError::Field { path: parts.take(8).map(name).collect::<Vec<_>>().join(" › "), fault }
}

/// What went wrong with the value at `path`. The tests pin each of serde's wordings that this goes by.
pub fn explain(path: &str, cause: &serde_json::Error) -> ReadError {
    let said = cause.to_string();
    let named = |start| Some(format!("{path}.{}", said.strip_prefix(start)?.split('`').next()?));
    let expected = said.rsplit_once(", expected ").map_or("", |(_, expected)| expected);
    let fault = match expected.split(" at line").next().unwrap_or_default() {
        _ if cause.classify() == Category::Eof => return ReadError::CutOff,
        _ if cause.classify() == Category::Syntax && path.is_empty() => {
            return ReadError::NotJson { line: cause.line(), column: cause.column() };
        }
        _ if said.starts_with("unknown field `") => FieldFault::Unknown,
        _ if let Some(path) = named("missing field `") => return field(&path, FieldFault::Missing),
        _ if let Some(path) = named("duplicate field `") => {
            return field(&path, FieldFault::Repeated);
        }
        "u8" => FieldFault::NotANumber { most: u8::MAX.into() },
        "u32" => FieldFault::NotANumber { most: u32::MAX },
        "a string" => FieldFault::NotText,
        "a boolean" => FieldFault::NotAFlag,
        "a sequence" => FieldFault::NotAList,
        "an object" => FieldFault::NotAnObject,
        _ => FieldFault::NotAChoice,
    };
    field(path, fault)
}

/// A struct that is read from a JSON object alone. Serde would also take a list of its fields'
/// values, which no save holds and whose code would add to the download.
#[derive(Default, Serialize)]
pub struct Object<T>(pub T);

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Object<T> {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        struct Fields<T>(PhantomData<T>);
        impl<'de, T: Deserialize<'de>> Visitor<'de> for Fields<T> {
            type Value = T;

            fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
                out.write_str("an object")
            }

            fn visit_map<A: MapAccess<'de>>(self, fields: A) -> Result<T, A::Error> {
                T::deserialize(MapAccessDeserializer::new(fields))
            }
        }
        from.deserialize_map(Fields(PhantomData)).map(Self)
    }
}
