//! A site's gzipped size, against its limit.

use std::{fmt, io::Write};

use anyhow::{Result, ensure};
use flate2::{Compression, write::GzEncoder};

use crate::{
    languages, relays,
    site::{PAGE, Site, is_glue, is_module},
};

/// In gzipped bytes of all that a guest in a room downloads. It is a tripwire for a mistake, such as
/// a heavy dependency, and no reason to bend the code.
const LIMIT: usize = 800_000;

/// Each file's path and gzipped bytes.
pub struct Sizes(Vec<(String, usize)>);

impl Sizes {
    pub fn of(site: &Site) -> Result<Self> {
        let mut sizes = Vec::new();
        for (path, bytes) in &site.0 {
            let mut gzip = GzEncoder::new(Vec::new(), Compression::best());
            gzip.write_all(bytes)?;
            sizes.push((path.clone(), gzip.finish()?.len()));
        }
        Ok(Self(sizes))
    }

    pub fn check(&self) -> Result<()> {
        let size = self.for_a_guest();
        ensure!(
            size <= LIMIT,
            "a guest in a room downloads {size} bytes, and the limit is {LIMIT}"
        );
        Ok(())
    }

    /// A guest needs one language, so the largest counts.
    fn for_a_guest(&self) -> usize {
        let for_everyone = self.matching(|path| {
            [PAGE, relays::FILE].contains(&path) || is_glue(path) || is_module(path)
        });
        let language = self.matching(|path| path.starts_with(languages::FOLDER)).max();
        for_everyone.chain(language).sum()
    }

    fn matching(&self, is_it: impl Fn(&str) -> bool) -> impl Iterator<Item = usize> {
        self.0.iter().filter(move |(path, _)| is_it(path)).map(|&(_, size)| size)
    }
}

impl fmt::Display for Sizes {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        writeln!(out, "Gzipped sizes, in KB of 1,000 bytes:")?;
        for (path, size) in &self.0 {
            writeln!(out, "{:>8.1}  {path}", kilobytes(*size))?;
        }
        let in_all = self.0.iter().map(|(_, size)| size).sum();
        writeln!(out, "{:>8.1}  in all, with what installs the app", kilobytes(in_all))?;
        let [guest, limit] = [self.for_a_guest(), LIMIT].map(kilobytes);
        writeln!(out, "{guest:>8.1}  for a guest in a room (limit: {limit})")
    }
}

fn kilobytes(bytes: usize) -> f64 {
    bytes as f64 / 1000.0
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_guest_may_download_800_kb_with_the_largest_language() {
        let with_module = |size| {
            let files = [
                ("index.html", 20_000),
                ("last-one-standing-1.js", 10_000),
                ("last-one-standing-1_bg.wasm", size),
                ("relays.json", 1_000),
                ("locales/ar-1.bin", 7_000),
                ("locales/de-1.bin", 9_000),
                ("locales/es-1.bin", 8_000),
                ("icons/icon-512.png", 50_000),
            ];
            Sizes(files.map(|(path, size)| (path.to_owned(), size)).into())
        };
        assert!(with_module(760_000).check().is_ok());
        assert!(with_module(760_001).check().is_err());
    }
}
