//! A built site, in memory.

use std::{collections::BTreeMap, fs, path::Path};

use anyhow::{Context, Result};

pub const PAGE: &str = "index.html";
/// How the names of the module and its glue begin.
const STEM: &str = "last-one-standing";

/// Each file by its path within the site, with forward slashes.
pub struct Site(pub BTreeMap<String, Vec<u8>>);

impl Site {
    pub fn read(folder: &Path) -> Result<Self> {
        let mut files = BTreeMap::new();
        for entry in
            fs::read_dir(folder).with_context(|| format!("cannot read {}", folder.display()))?
        {
            let entry = entry?;
            let name = entry.file_name().to_string_lossy().into_owned();
            if entry.file_type()?.is_dir() {
                files.extend(
                    Self::read(&entry.path())?
                        .0
                        .into_iter()
                        .map(|(path, bytes)| (format!("{name}/{path}"), bytes)),
                );
            } else {
                files.insert(name, fs::read(entry.path())?);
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
