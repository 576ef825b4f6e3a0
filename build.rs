//! Compiles `locales/en.ftl` into a type for each message, so that the compiler checks every `say!`,
//! and into the phrasebook that native tests use.

use std::{env, error::Error, fs, path::PathBuf};

use phrasebook::compile::{SHELL_PREFIX, Signature, compile, signatures};

const ENGLISH: &str = "locales/en.ftl";

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={ENGLISH}");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let source = fs::read_to_string(ENGLISH)?;
    let in_file = |mistake| format!("{ENGLISH}: {mistake}");
    let messages = signatures(&source).map_err(in_file)?;
    fs::write(out.join("en.bin"), compile(&source, &messages).map_err(in_file)?.to_bytes())?;
    let types: String = messages
        .iter()
        .enumerate()
        .filter(|(_, message)| !message.id.starts_with(SHELL_PREFIX))
        .map(message_type)
        .collect();
    Ok(fs::write(out.join("messages.rs"), types)?)
}

/// A struct with a field for each argument. One that is never built is reported as dead code.
fn message_type((number, signature): (usize, &Signature)) -> String {
    let id = &signature.id;
    let fields: String =
        signature.arguments().map(|name| format!("pub {name}: Argument,")).collect();
    let values: String = signature.arguments().map(|name| format!("self.{name},")).collect();
    format!(
        "pub struct {id} {{ {fields} }}
        impl {id} {{ pub fn message(self) -> Message {{ Message::new({number}, [{values}]) }} }}\n"
    )
}
