//! Trunk's last hook, which finishes a build in its staging folder.

use std::{fs, path::Path};

use anyhow::Result;

use crate::{
    languages::{self, Language, in_english, with_languages},
    offline,
    page::{with_card, with_data, with_policy},
    relays,
    site::{PAGE, Site, is_from_trunk_serve, is_glue, is_module},
};

/// Puts the words of `locales/` into the site, and its address into the page if that is known.
pub fn add_words(folder: &Path, site_url: Option<&str>) -> Result<()> {
    let languages = languages::read_all(languages::FOLDER.as_ref())?;
    fs::create_dir_all(folder.join(languages::FOLDER))?;
    for (path, bytes) in languages.iter().map(Language::file) {
        fs::write(folder.join(path), bytes)?;
    }
    let manifest = folder.join("manifest.webmanifest");
    fs::write(&manifest, in_english(&fs::read_to_string(&manifest)?, &languages)?)?;

    let page = in_english(&fs::read_to_string(folder.join(PAGE))?, &languages)?;
    let mut page = with_languages(&page, &languages)?;
    if let Some(address) = site_url {
        page = with_card(&page, address)?;
    }
    Ok(fs::write(folder.join(PAGE), page)?)
}

/// `local_relays` is the list for a development server, which never gets the release's.
pub fn seal(folder: &Path, local_relays: Option<&str>) -> Result<()> {
    let site = Site::read(folder)?;
    let page = site.page()?;
    // No policy, which would block Trunk's reload script.
    if is_from_trunk_serve(page) {
        fs::write(folder.join(relays::FILE), local_relays.unwrap_or(relays::NONE))?;
        fs::write(folder.join(offline::WORKER), include_str!("../../../assets/worker/retire.js"))?;
        return Ok(());
    }

    // Trunk 0.21 cannot minify these two, and leaves them as they are. If a later one does, the
    // boot script is not found, and needs nothing more.
    let minified = |script: &str| minifier::js::minify(script).to_string();
    for (path, glue) in site.0.iter().filter(|(path, _)| is_glue(path)) {
        fs::write(folder.join(path), minified(str::from_utf8(glue)?))?;
    }
    let boot = include_str!("../../../assets/page/boot.js").trim();
    let module_size = site.file("WebAssembly module", is_module)?.len().to_string();
    let page = with_data(&page.replace(boot, &minified(boot)), "module-size", &module_size)?;
    fs::write(folder.join(PAGE), with_policy(&page)?)?;
    offline::add_worker(folder)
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
