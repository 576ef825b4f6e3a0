//! Finishes a build: the languages and the security policy in the page, and the offline worker beside it.

use std::{fs, path::Path};

use anyhow::Result;
use sha2::{Digest, Sha256};

use crate::{
    languages::{self, in_english, with_languages},
    link_card::with_card,
    offline,
    policy::{after_charset, integrity, with_policy},
    relays,
    site::{PAGE, Site, is_from_trunk_serve, is_glue},
};

/// The name never changes, or browsers would never hear of a newer worker.
const WORKER: &str = "service-worker.js";

/// Puts the words of `locales/` into the site, and its address into the page if that is known.
pub fn add_words(folder: &Path, site_url: Option<&str>) -> Result<()> {
    let languages = languages::read_all(languages::FOLDER.as_ref())?;
    fs::create_dir_all(folder.join(languages::FOLDER))?;
    for (path, bytes) in languages.iter().map(languages::Language::file) {
        fs::write(folder.join(path), bytes)?;
    }
    let [page, manifest] = [PAGE, offline::MANIFEST].map(|file| folder.join(file));
    fs::write(&manifest, in_english(&fs::read_to_string(&manifest)?, &languages)?)?;
    let text = with_languages(&in_english(&fs::read_to_string(&page)?, &languages)?, &languages)?;
    Ok(fs::write(page, site_url.map_or(Ok(text.clone()), |site| with_card(&text, site))?)?)
}

/// `local_relays` is the list for a development server, which never gets the release's.
pub fn seal(folder: &Path, local_relays: Option<&str>) -> Result<()> {
    // No policy, which would block Trunk's reload script.
    if is_from_trunk_serve(Site::read(folder)?.page()?) {
        fs::write(folder.join(relays::FILE), local_relays.unwrap_or(relays::NONE))?;
        fs::write(folder.join(WORKER), include_str!("../../../assets/worker/retire.js"))?;
        return Ok(());
    }

    minify(folder)?;
    let site = Site::read(folder)?;
    let worker = fs::read_to_string("assets/worker/service-worker.js")?;
    let files: Vec<_> = offline::needed_files(&site)?
        .into_iter()
        .map(|(path, bytes)| format!("{path:?}: {:?}", integrity(bytes)))
        .collect();
    let files = files.join(", ");
    let page = with_policy(site.page()?)?;
    // By content: the hash in the module's name is taken before wasm-opt runs.
    let version: String = Sha256::digest([&page, &files, &worker].map(String::as_str).concat())
        [..8]
        .iter()
        .map(|byte| format!("{byte:02x}"))
        .collect();

    fs::write(
        folder.join(PAGE),
        after_charset(&page, &format!(r#"<meta name="build" content="{version}">"#))?,
    )?;
    fs::write(
        folder.join(WORKER),
        format!("const BUILD = {{ version: \"{version}\", files: {{ {files} }} }};\n{worker}"),
    )?;
    Ok(())
}

/// The two scripts that Trunk's own minifier cannot parse.
fn minify(folder: &Path) -> Result<()> {
    let (site, minified) = (Site::read(folder)?, |it: &str| minifier::js::minify(it).to_string());
    for (path, glue) in site.0.iter().filter(|(path, _)| is_glue(path)) {
        fs::write(folder.join(path), minified(str::from_utf8(glue)?))?;
    }
    let boot = fs::read_to_string("assets/page/boot.js")?;
    Ok(fs::write(folder.join(PAGE), site.page()?.replace(boot.trim(), &minified(&boot)))?)
}

#[cfg(test)]
mod tests {
    use tempfile::TempDir;

    use super::*;

    #[test]
    fn a_development_server_gets_the_local_list_or_an_empty_one() {
        for (given, served) in [(Some("local"), "local"), (None, r#"{"relays":[]}"#)] {
            let folder = TempDir::new().unwrap();
            let list = folder.path().join(relays::FILE);
            fs::write(folder.path().join(PAGE), "{{__TRUNK_ADDRESS__}}").unwrap();
            fs::write(&list, "public").unwrap();
            seal(folder.path(), given).unwrap();
            assert_eq!(fs::read_to_string(list).unwrap(), served);
        }
    }
}
