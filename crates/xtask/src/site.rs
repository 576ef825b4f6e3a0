//! A built site, in memory.

use std::{collections::BTreeMap, fs, path::Path};

use anyhow::{Context, Result};
use sha2::{Digest, Sha256};
use walkdir::WalkDir;

pub const PAGE: &str = "index.html";
/// How the names of the module and its glue begin.
const STEM: &str = "last-one-standing";

/// Each file by its path within the site, with forward slashes.
pub struct Site(pub BTreeMap<String, Vec<u8>>);

impl Site {
    pub fn read(folder: &Path) -> Result<Self> {
        let mut files = BTreeMap::new();
        for entry in WalkDir::new(folder) {
            let entry = entry?;
            if entry.file_type().is_file() {
                let path = entry.path().strip_prefix(folder)?.to_string_lossy().replace('\\', "/");
                files.insert(path, fs::read(entry.path())?);
            }
        }
        Ok(Self(files))
    }

    /// The first file whose path passes the test.
    pub fn file(&self, what: &str, is_it: impl Fn(&str) -> bool) -> Result<&[u8]> {
        let (_, bytes) = self
            .0
            .iter()
            .find(|(path, _)| is_it(path))
            .with_context(|| format!("the site has no {what}"))?;
        Ok(bytes)
    }

    pub fn page(&self) -> Result<&str> {
        Ok(str::from_utf8(self.file(PAGE, |path| path == PAGE)?)?)
    }
}

/// Only `trunk serve` writes this, in its reload script.
pub fn is_from_trunk_serve(page: &str) -> bool {
    page.contains("__TRUNK_ADDRESS__")
}

pub fn is_glue(path: &str) -> bool {
    path.starts_with(STEM) && path.ends_with(".js")
}

pub fn is_module(path: &str) -> bool {
    path.starts_with(STEM) && path.ends_with(".wasm")
}

/// The first `length` bytes of the SHA-256, in hexadecimal.
pub fn short_hash(bytes: &[u8], length: usize) -> String {
    Sha256::digest(bytes)[..length].iter().map(|byte| format!("{byte:02x}")).collect()
}
