//! Finishes a build: the security policy in the page, and the offline worker beside it.

use std::{fs, path::Path};

use anyhow::Result;
use sha2::{Digest, Sha256};

use crate::{
    offline,
    policy::{after_charset, integrity, with_policy},
    site::{PAGE, Site},
};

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
    let files: Vec<_> = offline::needed_files(&site)?
        .into_iter()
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
