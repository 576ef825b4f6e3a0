//! Chooses the files that the offline worker keeps.
//!
//! The worker installs only if the host serves every one, and hosts hold back files such as
//! `.DS_Store` and `_headers`. So the list is what the game refers to, not what the folder holds.

use std::collections::BTreeMap;

use anyhow::{Context, Result};
use serde_json::Value;

use crate::{
    languages, relays,
    site::{PAGE, Site},
};

pub const MANIFEST: &str = "manifest.webmanifest";

/// The site's files that the page links to or loads, and the manifest's icons, by path. The list of
/// relays is left out, because a site's owner can change it after the build.
pub fn needed_files(site: &Site) -> Result<BTreeMap<&str, &[u8]>> {
    let manifest: Value = serde_json::from_slice(site.file(MANIFEST, |path| path == MANIFEST)?)
        .with_context(|| format!("cannot read {MANIFEST}"))?;
    let icons = manifest["icons"].as_array().into_iter().flatten();
    Ok(addresses(site.page()?)
        .chain(icons.filter_map(|icon| icon["src"].as_str()))
        .chain(
            site.0
                .keys()
                .map(String::as_str)
                .filter(|path| path.starts_with(languages::FOLDER) && path.ends_with(".bin")),
        )
        .filter_map(|address| site.0.get_key_value(address.trim_start_matches("./")))
        .filter(|(path, _)| *path != PAGE && *path != relays::FILE)
        .map(|(path, bytes)| (path.as_str(), bytes.as_slice()))
        .collect())
}

/// The value of each `href` and `src`, less any fragment. A minified page has no quotes round them.
fn addresses(page: &str) -> impl Iterator<Item = &str> {
    let after_names = ["href=", "src="].into_iter().flat_map(|name| page.split(name).skip(1));
    after_names.filter_map(|rest| {
        rest.trim_start_matches(['"', '\'']).split(['"', '\'', ' ', '>', '#']).next()
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_files_that_the_game_refers_to_are_kept() {
        let page = r#"<link href=./game.js rel=modulepreload><link rel=preload href="./game.wasm">
            <link rel=manifest href=manifest.webmanifest><img src='title.png'>
            <link rel=prefetch href=relays.json>
            <use href="sprite.svg#cat"/><a href=index.html>LICENSE</a><a href="">Try again</a>"#;
        let manifest = r#"{"icons": [{"src": "icons/icon.png"}]}"#;
        let needed =
            ["game.js", "game.wasm", "icons/icon.png", MANIFEST, "sprite.svg", "title.png"];
        let strays = [
            ".nojekyll",
            "_headers",
            "_redirects",
            "LICENSE",
            "relays.json",
            "icons/.DS_Store",
            "icons/Thumbs.db",
        ];
        let others = needed.into_iter().chain(strays).map(|path| (path, ""));
        let files = others.chain([(PAGE, page), (MANIFEST, manifest)]);
        let site = Site(files.map(|(path, text)| (path.into(), text.into())).collect());

        assert_eq!(needed_files(&site).unwrap().into_keys().collect::<Vec<_>>(), needed);
    }
}
