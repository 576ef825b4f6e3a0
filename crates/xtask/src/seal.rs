//! Finishes a build: the security policy in the page, and the offline worker beside it.

use std::{fs, path::Path};

use anyhow::{Context, Result};
use base64::{Engine, engine::general_purpose::STANDARD as BASE64};
use sha2::{Digest, Sha256};

use crate::site::{PAGE, Site};

/// The name never changes, or browsers would never hear of a newer worker.
const WORKER: &str = "service-worker.js";

pub fn seal(folder: &Path) -> Result<()> {
    let site = Site::read(folder)?;
    let page = site.page()?;
    // Only `trunk serve` has this, in a reload script that the policy would block.
    if page.contains("__TRUNK_ADDRESS__") {
        fs::copy("assets/worker/retire.js", folder.join(WORKER))?;
        return Ok(());
    }

    let worker = fs::read_to_string("assets/worker/service-worker.js")?;
    let files: Vec<_> = site
        .0
        .iter()
        .filter(|(path, _)| *path != PAGE)
        .map(|(path, bytes)| format!("{path:?}: {:?}", integrity(bytes)))
        .collect();
    let files = files.join(", ");
    let page = with_policy(page)?;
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

/// Lets the page run its own inline scripts, and load nothing from another origin.
pub fn with_policy(page: &str) -> Result<String> {
    let scripts = page
        .split("<script")
        .skip(1)
        .filter_map(|rest| rest.split_once('>')?.1.split_once("</script>"));
    // A browser hashes a script after it has made its line endings plain.
    let hashes: String = scripts
        .map(|(script, _)| format!(" '{}'", integrity(script.replace("\r\n", "\n").as_bytes())))
        .collect();
    let policy = format!(
        "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'{hashes}; style-src 'unsafe-inline'; \
         img-src 'self' data:; base-uri 'none'; form-action 'none'; object-src 'none'"
    );
    after_charset(
        page,
        &format!(r#"<meta http-equiv="Content-Security-Policy" content="{policy}">"#),
    )
}

/// The charset has to stay within the first kilobyte, and a policy covers only what follows it.
fn after_charset(page: &str, tag: &str) -> Result<String> {
    let start = page.find("<meta charset").context("the page has no <meta charset>")?;
    let end = start + page[start..].find('>').context("the page is cut off")? + 1;
    Ok([&page[..end], tag, &page[end..]].concat())
}

fn integrity(bytes: &[u8]) -> String {
    format!("sha256-{}", BASE64.encode(Sha256::digest(bytes)))
}
