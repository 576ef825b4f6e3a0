//! Reads JSON with serde, and says in a player's terms which field is wrong.

use serde::de::DeserializeOwned;
use serde_json::{Value, error::Category, json};
use serde_path_to_error::Segment;
use serde_value::DeserializerError as Fault;

use crate::{FieldFault, ReadError};

/// The most characters of one part of a field's name that a refusal repeats.
const QUOTED: usize = 40;

pub(super) fn read<T: DeserializeOwned>(text: &str) -> Result<T, ReadError> {
    serde_json::from_str(text).map_err(|error| {
        let (line, column) = (error.line(), error.column());
        match serde_json::from_str::<Value>(text) {
            // A `Value` keeps one of two equal keys, so that is the one fault that it hides.
            Ok(value) => explain::<T>(value).unwrap_or(ReadError::RepeatedField { line, column }),
            Err(_) if error.classify() == Category::Eof => ReadError::CutOff,
            Err(_) => ReadError::NotJson { line, column },
        }
    })
}

/// A fault in the field that these keys lead to. A number is a place in a list, counted from 0.
pub(super) fn field(path: &[&str], fault: FieldFault) -> ReadError {
    let name = |key: &&str| match key.parse::<usize>() {
        Ok(index) => index.saturating_add(1).to_string(),
        Err(_) => key.chars().take(QUOTED).collect(),
    };
    ReadError::Field { path: path.iter().map(name).collect::<Vec<_>>().join(" › "), fault }
}

fn explain<T: DeserializeOwned>(document: Value) -> Option<ReadError> {
    let (mut path, fault) = first_fault::<T>(&document)?;
    let fault = match fault {
        Fault::MissingField(name) => {
            path.push(name.to_owned());
            FieldFault::Missing
        }
        Fault::UnknownField(..) => FieldFault::Unknown,
        Fault::UnknownVariant(..) => FieldFault::NotAChoice,
        _ => expected::<T>(document, &path),
    };
    Some(field(&path.iter().map(String::as_str).collect::<Vec<_>>(), fault))
}

/// `serde_json` gives its errors only as English sentences, and `serde_value` as an enum.
fn first_fault<T: DeserializeOwned>(document: &Value) -> Option<(Vec<String>, Fault)> {
    let error =
        serde_path_to_error::deserialize::<_, T>(serde_value::to_value(document).ok()?).err()?;
    let key = |segment: &Segment| match segment {
        Segment::Seq { index } => Some(index.to_string()),
        Segment::Map { key } => Some(key.clone()),
        Segment::Enum { .. } | Segment::Unknown => None,
    };
    Some((error.path().iter().filter_map(key).collect(), error.into_inner()))
}

/// Finds what a field should hold by trying a value of each kind in its place.
fn expected<T: DeserializeOwned>(mut document: Value, path: &[String]) -> FieldFault {
    let samples = [
        (json!(u32::MAX), FieldFault::NotANumber { most: u32::MAX }),
        (json!(u8::MAX), FieldFault::NotANumber { most: u8::MAX.into() }),
        (json!(true), FieldFault::NotAFlag),
        (json!([]), FieldFault::NotAList),
        (json!(""), FieldFault::NotText),
        (json!({}), FieldFault::NotAnObject),
    ];
    let pointer: String = path.iter().map(|key| format!("/{key}")).collect();
    let fits = samples.into_iter().find(|(sample, _)| {
        document.pointer_mut(&pointer).into_iter().for_each(|value| value.clone_from(sample));
        first_fault::<T>(&document)
            .is_none_or(|(at, fault)| at != path || matches!(fault, Fault::MissingField(_)))
    });
    fits.map_or(FieldFault::NotAChoice, |(_, fault)| fault)
}
