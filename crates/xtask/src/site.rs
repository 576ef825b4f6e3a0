//! A built site, in memory.

use std::{collections::BTreeMap, fs, io::Write, path::Path};

use anyhow::{Context, Result, ensure};
use flate2::{Compression, write::GzEncoder};

pub const PAGE: &str = "index.html";

/// Gzipped bytes of everything needed to play: a little above today's size, and under the 200 KB
/// that the game may ever take.
const BUDGET: usize = 196_000;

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

    pub fn check_size(&self) -> Result<()> {
        let (mut to_play, mut in_all) = (0, 0);
        println!("Gzipped sizes, in KB of 1,000 bytes:");
        for (path, bytes) in &self.0 {
            let mut gzip = GzEncoder::new(Vec::new(), Compression::best());
            gzip.write_all(bytes)?;
            let size = gzip.finish()?.len();
            println!("{:>8.1}  {path}", kilobytes(size));
            in_all += size;
            if path == PAGE || is_glue(path) || is_module(path) {
                to_play += size;
            }
        }
        println!("{:>8.1}  in all, with what installs the app", kilobytes(in_all));
        println!(
            "{:>8.1}  needed to play, of a budget of {:.0}",
            kilobytes(to_play),
            kilobytes(BUDGET)
        );
        ensure!(to_play <= BUDGET, "the site is over its size budget");
        Ok(())
    }
}

pub fn is_glue(path: &str) -> bool {
    path.starts_with("last-one-standing") && path.ends_with(".js")
}

pub fn is_module(path: &str) -> bool {
    path.ends_with(".wasm")
}

fn kilobytes(bytes: usize) -> f64 {
    bytes as f64 / 1000.0
}
