//! Turns what outlives the page into text, and back. Storage and the export file share one JSON
//! document. `docs/saves.md` describes each format, and every later release must read them all.

mod daily;
mod document;
mod json;
mod migrate;
mod read;
pub mod room;
#[cfg(test)]
pub mod tests;
mod write;

pub use read::{read, read_file};
pub use write::write;

/// The most that is read or written, which is about what a browser stores for one site.
pub const MAX_BYTES: usize = 5 * 1024 * 1024;
