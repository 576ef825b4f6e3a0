//! A site's gzipped size, against its budget.

use std::{fmt, io::Write};

use anyhow::{Result, ensure};
use flate2::{Compression, write::GzEncoder};

use crate::site::{PAGE, ROOM_GLUE, ROOM_MODULE, Site, is_glue, is_module};

/// Both are gzipped bytes of everything needed to play.
const GOAL: usize = 260_000;
const LIMIT: usize = 290_000;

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
        let size = self.needed_to_play();
        ensure!(size <= LIMIT, "{size} bytes are needed to play, and the limit is {LIMIT}");
        Ok(())
    }

    fn needed_to_play(&self) -> usize {
        let is_needed = |path: &str| path == PAGE || is_glue(path) || is_module(path);
        self.0.iter().filter(|(path, _)| is_needed(path)).map(|(_, size)| size).sum()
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
        let [needed, goal, limit] = [self.needed_to_play(), GOAL, LIMIT].map(kilobytes);
        let for_rooms =
            self.0.iter().filter(|(path, _)| [ROOM_GLUE, ROOM_MODULE].contains(&path.as_str()));
        writeln!(
            out,
            "{:>8.1}  needed to play in a room",
            needed + kilobytes(for_rooms.map(|(_, size)| size).sum())
        )?;
        writeln!(out, "{needed:>8.1}  needed to play (goal: {goal}, limit: {limit})")
    }
}

fn kilobytes(bytes: usize) -> f64 {
    bytes as f64 / 1000.0
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_page_glue_and_module_may_add_up_to_290_kb() {
        let with_module = |size| {
            let files = [
                ("index.html", 20_000),
                ("last-one-standing-1.js", 10_000),
                ("last-one-standing-1_bg.wasm", size),
                ("icons/icon-512.png", 50_000),
            ];
            Sizes(files.map(|(path, size)| (path.to_owned(), size)).into())
        };
        assert!(with_module(260_000).check().is_ok());
        assert!(with_module(260_001).check().is_err());
    }
}
