//! Keeps the builder's folders, and so their user name, out of the site.

use std::{
    env, fs,
    path::{self, MAIN_SEPARATOR, Path, PathBuf},
};

use anyhow::{Context, Result, bail};

use crate::{shell::Shell, site::Site};

/// `.cargo/config.toml` includes it. Cargo's variables for flags cannot hold a path with a space.
const CONFIG: &str = "target/private-paths.toml";

pub struct PrivatePaths {
    home: PathBuf,
    cargo: PathBuf,
    sysroot: PathBuf,
    checkout: PathBuf,
}

impl PrivatePaths {
    pub fn find(shell: &Shell) -> Result<Self> {
        let home = dirs::home_dir().context("there is no home folder")?;
        let cargo = env::var_os("CARGO_HOME").filter(|folder| !folder.is_empty());
        let cargo = path::absolute(cargo.map_or_else(|| home.join(".cargo"), PathBuf::from))?;
        let sysroot = shell.read("rustc --print sysroot").context("rustc has no sysroot")?.into();
        Ok(Self { home, cargo, sysroot, checkout: env::current_dir()? })
    }

    /// Has the module's panic messages name these folders by what they are.
    pub fn hide(&self) -> Result<()> {
        fs::create_dir_all("target")?;
        Ok(fs::write(CONFIG, self.config()?)?)
    }

    fn config(&self) -> Result<String> {
        let flags = serde_json::to_string(&self.flags())?;
        Ok(format!("target.wasm32-unknown-unknown.rustflags = {flags}\n"))
    }

    fn flags(&self) -> Vec<String> {
        let mut names = [(&self.cargo, "cargo"), (&self.sysroot, "rust"), (&self.checkout, ".")];
        // One folder may be inside another, and the last flag that matches wins.
        names.sort_by_key(|(folder, _)| folder.components().count());
        names
            .into_iter()
            .map(|(folder, name)| format!("--remap-path-prefix={}={name}", folder.display()))
            .collect()
    }

    /// Fails if the site names a folder.
    pub fn check(&self, site: &Site) -> Result<()> {
        let folders = [&self.cargo, &self.checkout, &self.home];
        let Some((file, folder)) = site.0.iter().find_map(|(file, bytes)| {
            let text = String::from_utf8_lossy(bytes);
            Some((file, folders.into_iter().find(|folder| mentions(&text, folder))?))
        }) else {
            return Ok(());
        };
        bail!(
            "the site's {file} contains the path {}. If RUSTFLAGS is set, unset it: it replaces \
             the flags that hide such paths",
            folder.display()
        )
    }
}

fn mentions(text: &str, folder: &Path) -> bool {
    let Some(parent) = folder.parent() else {
        return false;
    };
    let start = format!("{}{MAIN_SEPARATOR}", folder.components().as_path().display());
    // A module's strings run together, so anything may come before a path. But a folder as short as
    // `/app` is also a part of `crates/app/src`, and counts only where no name leads up to it.
    let is_short = parent.parent().is_none();
    text.match_indices(&start)
        .any(|(at, _)| !is_short || !text[..at].ends_with(char::is_alphanumeric))
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    fn paths(cargo: &str, checkout: &str) -> PrivatePaths {
        let [home, cargo, sysroot, checkout] =
            ["/home/ada", cargo, "/usr", checkout].map(PathBuf::from);
        PrivatePaths { home, cargo, sysroot, checkout }
    }

    fn site_with(text: &str) -> Site {
        Site([("game.wasm".to_owned(), [b"\0asm\xff", text.as_bytes()].concat())].into())
    }

    #[test]
    fn cargo_is_given_a_flag_for_each_folder_with_the_innermost_last() {
        let expected = concat!(
            r#"target.wasm32-unknown-unknown.rustflags = ["--remap-path-prefix=/usr=rust","#,
            r#""--remap-path-prefix=/srv/my game=.","--remap-path-prefix=/usr/local/cargo=cargo"]"#
        );
        assert_eq!(paths("/usr/local/cargo", "/srv/my game").config().unwrap().trim(), expected);
    }

    #[test]
    fn a_site_that_names_a_folder_is_refused() {
        let paths = paths("/opt/cargo/", "/app");
        for text in ["/home/ada/notes", "overflow/opt/cargo/registry/lib.rs", "/app/src/main.rs"] {
            let error = paths.check(&site_with(text)).unwrap_err().to_string();
            assert!(error.contains("game.wasm"), "{error}");
        }
    }

    #[test]
    fn paths_that_only_look_alike_pass() {
        let site = site_with("cargo/registry/lib.rs crates/app/src/lib.rs /home/adam/");
        assert!(paths("/cargo", "/app").check(&site).is_ok());
        assert!(!mentions("/any/path", "/".as_ref()));
    }
}
