//! Takes out of a build what Trunk's minifier cannot, since it refuses wasm-bindgen's glue and
//! leaves inline scripts alone. That saves about 8 KB of the gzipped download.

use std::{collections::BTreeSet, fs, path::Path};

use anyhow::{Context, Result};

use crate::site::{PAGE, Site, is_glue};

const IMPORT_PREFIX: &str = "__wbg_";
const HASH_DIGITS: usize = 16;

pub fn minify(folder: &Path) -> Result<()> {
    let site = Site::read(folder)?;
    for (path, glue) in site.0.iter().filter(|(path, _)| is_glue(path)) {
        let module_path = path.replace(".js", "_bg.wasm");
        let mut module = site.file("WebAssembly module", |path| path == module_path)?.to_vec();
        let glue = without_hashes(str::from_utf8(glue)?, &mut module);
        fs::write(folder.join(path), without_comments(&glue))?;
        fs::write(folder.join(module_path), module)?;
    }
    let mut parts = site.page()?.split("<script");
    let mut page = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let (tag, rest) = part.split_once('>').context("the page is cut off")?;
        let (script, rest) = rest.split_once("</script>").context("the page is cut off")?;
        page += &format!("<script{tag}>{}</script>{rest}", without_comments(script));
    }
    Ok(fs::write(folder.join(PAGE), page)?)
}

/// Each import's name ends in a hash, which does not compress. It is renamed in both files to a
/// padded number of the same length, so nothing in the module has to move.
fn without_hashes(glue: &str, module: &mut [u8]) -> String {
    let has_hash = |word: &&str| {
        let hash = word.rsplit('_').next().unwrap_or_default();
        word.starts_with(IMPORT_PREFIX) && hash.len() == HASH_DIGITS
    };
    let words = glue.split(|letter: char| !letter.is_ascii_alphanumeric() && letter != '_');
    let imports: BTreeSet<_> = words.filter(has_hash).collect();
    let mut glue = glue.to_owned();
    for (number, name) in imports.into_iter().enumerate() {
        let renamed = format!("{number:_>width$}", width = name.len());
        if let Some(start) = module.windows(name.len()).position(|bytes| bytes == name.as_bytes()) {
            module[start..][..name.len()].copy_from_slice(renamed.as_bytes());
        }
        glue = glue.replace(name, &renamed);
    }
    glue
}

/// Drops indentation, and lines that are only a comment. No script here has a string that spans
/// lines, so none is changed by that.
fn without_comments(script: &str) -> String {
    let is_comment = |line: &str| {
        let is_whole_block =
            line.starts_with("/*") && line.find("*/").is_none_or(|end| end + 2 == line.len());
        is_whole_block
            || ["//", "* "].iter().any(|start| line.starts_with(start))
            || matches!(line, "" | "*" | "*/")
    };
    script.lines().map(str::trim).filter(|line| !is_comment(line)).collect::<Vec<_>>().join("\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_import_gets_one_new_name_of_its_old_length_in_both_files() {
        let mut module = b"\x1a__wbg_now_0123456789abcdef\0__wbg_init".to_vec();
        let glue = without_hashes("{ __wbg_now_0123456789abcdef: now }; __wbg_init()", &mut module);
        assert_eq!(glue, "{ _________________________0: now }; __wbg_init()");
        assert_eq!(module, b"\x1a_________________________0\0__wbg_init");
    }

    #[test]
    fn only_lines_that_are_wholly_a_comment_go() {
        let script =
            "// a\r\n/**\n * b\n */\n\n  /** c */\n  /** @type {D} */ (e).f();\n  g(\"//\");";
        assert_eq!(without_comments(script), "/** @type {D} */ (e).f();\ng(\"//\");");
    }
}
