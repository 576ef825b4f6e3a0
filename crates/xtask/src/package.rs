//! The game as one HTML file, and as a zip for any static host.

use std::{fs, io::Write, path::Path};

use anyhow::{Context, Result};
use base64ct::{Base64, Encoding};
use zip::{ZipWriter, write::SimpleFileOptions};

use crate::{
    languages,
    page::{with_data, with_policy},
    relays,
    site::{Site, is_glue, is_module},
};

const FOLDER: &str = "target/package-site";

/// A phrasebook that the layout tests serve in place of a real one.
const LONG_LANGUAGE: &str = "target/long-language.bin";

pub fn write(site: &Site) -> Result<()> {
    let [html, zip] =
        ["html", "zip"].map(|ending| Path::new(FOLDER).join(format!("last-one-standing.{ending}")));
    fs::create_dir_all(FOLDER)?;
    fs::write(&html, one_file(site)?)?;

    let mut archive = ZipWriter::new(fs::File::create(&zip)?);
    for (path, bytes) in &site.0 {
        archive.start_file(path, SimpleFileOptions::default())?;
        archive.write_all(bytes)?;
    }
    archive.finish()?;
    let english = languages::read_all(languages::FOLDER.as_ref())?.swap_remove(0);
    fs::write(LONG_LANGUAGE, english.lengthened())?;
    println!("Wrote {} and {}", html.display(), zip.display());
    Ok(())
}

fn one_file(site: &Site) -> Result<String> {
    let glue = str::from_utf8(site.file("JavaScript glue", is_glue)?)?;
    let start_game = starter(glue, site.file("WebAssembly module", is_module)?)?;
    let icon = Base64::encode_string(site.file("icon", |path| path.ends_with("icon.svg"))?);

    // From disk nothing can be imported or fetched, so the module's glue and bytes share a script.
    let embedded = format!(
        "<link rel=\"icon\" href=\"data:image/svg+xml;base64,{icon}\">\
         <script type=\"module\">{glue};\nwindow.loadEmbeddedGame = {start_game};</script>"
    );
    let page = without_tags(site.page()?, &["<link ", "<meta name=\"build\"", "<meta http-equiv"]);
    let first_script = page.find("<script").context("the page has no boot script")?;
    let page = with_policy(&[&page[..first_script], &embedded, &page[first_script..]].concat())?;
    let list = site.file(relays::FILE, |path| path == relays::FILE)?;
    // As data, which the policy does not hash, so the list can be edited in the finished file.
    let page = with_data(&page, "relay-list", str::from_utf8(list)?)?;
    let mut phrasebooks = site.0.iter().filter(|(path, _)| path.starts_with(languages::FOLDER));
    phrasebooks
        .try_fold(page, |page, (path, bytes)| with_data(&page, path, &Base64::encode_string(bytes)))
}

/// A JavaScript function that starts the module from its bytes, within its glue.
fn starter(glue: &str, module: &[u8]) -> Result<String> {
    let (before_default, _) =
        glue.rsplit_once(" as default").context("the glue has no default export")?;
    let init = before_default.rsplit([' ', '{', ',']).next().unwrap_or_default();
    let module = Base64::encode_string(module);
    Ok(format!(
        "() => {init}({{ module_or_path: Uint8Array.from(atob(\"{module}\"), (c) => c.charCodeAt(0)) }})"
    ))
}

fn without_tags(page: &str, openings: &[&str]) -> String {
    let remove = |page: String, opening: &&str| {
        let mut pieces = page.split(opening);
        let first = pieces.next().unwrap_or_default();
        [first]
            .into_iter()
            .chain(pieces.map(|rest| rest.split_once('>').map_or("", |(_, after)| after)))
            .collect()
    };
    openings.iter().fold(page.to_owned(), remove)
}
