//! Joins the files of `styles/` into one, which Trunk minifies and puts in the page.

#[cfg(test)]
mod tests;

use std::{
    fs,
    path::{Path, PathBuf},
};

use anyhow::Result;
use walkdir::WalkDir;

const FOLDER: &str = "styles";
/// It comes first, because the first mention of a layer sets its rank.
const LAYERS: &str = "layers.css";
/// `index.html` links to this.
const JOINED: &str = "target/styles.css";

pub fn join() -> Result<()> {
    let joined: String = read_all(FOLDER.as_ref())?.into_iter().map(|(_, css)| css).collect();
    fs::create_dir_all("target")?;
    Ok(fs::write(JOINED, joined)?)
}

/// Each file's path within the folder and its text, in the same order on every machine.
fn read_all(folder: &Path) -> Result<Vec<(PathBuf, String)>> {
    let mut files = Vec::new();
    for entry in WalkDir::new(folder).sort_by_file_name() {
        let path = entry?.into_path();
        if path.extension().is_some_and(|extension| extension == "css") {
            files.push((path.strip_prefix(folder)?.to_owned(), fs::read_to_string(&path)?));
        }
    }
    files.sort_by_key(|(path, _)| path != Path::new(LAYERS));
    Ok(files)
}
