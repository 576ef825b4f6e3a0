//! Writes the offline worker, with the list of files that it keeps.

use std::{fs, path::Path};

use anyhow::Result;

use crate::{
    page::{after_charset, integrity},
    site::{PAGE, Site, short_hash},
};

/// The name never changes, or browsers would never hear of a newer worker.
pub const WORKER: &str = "service-worker.js";

/// The page has its own place in the worker, and a site's owner can change `relays.json`.
const KEPT: [&str; 6] = [".js", ".wasm", ".bin", ".png", ".svg", ".webmanifest"];

/// The page must be finished, since this build's version follows from it.
pub fn add_worker(folder: &Path) -> Result<()> {
    let site = Site::read(folder)?;
    let (page, worker) = (site.page()?, include_str!("../../../assets/worker/service-worker.js"));
    let kept = site.0.iter().filter(|(path, _)| is_kept(path));
    let files: Vec<_> =
        kept.map(|(path, bytes)| format!("{path:?}: {:?}", integrity(bytes))).collect();
    let files = files.join(", ");
    // By content: the hash in the module's name is taken before wasm-opt runs.
    let version = short_hash([page, &files, worker].concat().as_bytes(), 8);

    let stamp = format!(r#"<meta name="build" content="{version}">"#);
    fs::write(folder.join(PAGE), after_charset(page, &stamp)?)?;
    let build = format!("const BUILD = {{ version: \"{version}\", files: {{ {files} }} }};");
    Ok(fs::write(folder.join(WORKER), format!("{build}\n{worker}"))?)
}

/// The worker installs only if the host serves every file on its list, and hosts hold back those
/// that are hidden or their own.
fn is_kept(path: &str) -> bool {
    let is_hidden = path.split('/').any(|name| name.starts_with(['.', '_']));
    !is_hidden && KEPT.iter().any(|ending| path.ends_with(ending))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_game_is_kept_and_files_that_a_host_may_hold_back_are_not() {
        let needed = "game.js game_bg.wasm icons/icon.png icons/icon.svg locales/en-1.bin manifest.webmanifest";
        let strays = ".nojekyll _headers _redirects LICENSE index.html relays.json icons/.DS_Store icons/._icon.png icons/Thumbs.db";
        assert!(needed.split(' ').all(is_kept));
        assert!(!strays.split(' ').any(is_kept));
    }
}
