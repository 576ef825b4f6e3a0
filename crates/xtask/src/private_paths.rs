//! Keeps the builder's folders, and so their user name, out of the site.

use std::{
    env,
    path::{self, MAIN_SEPARATOR, Path, PathBuf},
};

use anyhow::{Context, Result, ensure};

use crate::{shell::Shell, site::Site};

/// Cargo adds this to the flags in `.cargo/config.toml`, which `RUSTFLAGS` would replace.
const FLAGS: &str = "CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS";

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

    /// A shell in which the module's panic messages name these folders by what they are.
    pub fn hidden_in(&self, shell: &Shell) -> Shell {
        let mut flags = Vec::from_iter(env::var(FLAGS));
        flags.extend(self.flags());
        let mut shell = shell.clone();
        shell.set(FLAGS, flags.join(" "));
        shell
    }

    fn flags(&self) -> Vec<String> {
        let mut names = [(&self.cargo, "cargo"), (&self.sysroot, "rust"), (&self.checkout, ".")];
        // One folder may be inside another, and the last flag that matches wins.
        names.sort_by_key(|(folder, _)| folder.components().count());
        names
            .into_iter()
            .filter(|(folder, _)| !has_space(folder))
            .map(|(folder, name)| format!("--remap-path-prefix={}={name}", folder.display()))
            .collect()
    }

    /// Fails if the site names a folder, but only warns when one of them could not be hidden.
    pub fn check(&self, site: &Site) -> Result<()> {
        let folders = [&self.cargo, &self.checkout, &self.home];
        let Some((file, folder)) = site.0.iter().find_map(|(file, bytes)| {
            let text = String::from_utf8_lossy(bytes);
            Some((file, folders.into_iter().find(|folder| mentions(&text, folder))?))
        }) else {
            return Ok(());
        };
        let problem = format!("the site's {file} contains the path {}", folder.display());
        ensure!(
            [&self.cargo, &self.sysroot, &self.checkout].into_iter().any(|it| has_space(it)),
            "{problem}. If RUSTFLAGS is set, unset it: it replaces the flags that hide such paths"
        );
        eprintln!(
            "Warning: {problem}. A path with a space cannot be hidden, so build what you publish \
             with CARGO_HOME, Rust and the checkout in folders that have none."
        );
        Ok(())
    }
}

/// Cargo splits the variable at spaces, and knows no quotes.
fn has_space(folder: &Path) -> bool {
    folder.to_string_lossy().contains(char::is_whitespace)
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
    use crate::testing::Machine;

    fn paths(cargo: &str, checkout: &str) -> PrivatePaths {
        let [home, cargo, sysroot, checkout] =
            ["/home/ada", cargo, "/usr", checkout].map(PathBuf::from);
        PrivatePaths { home, cargo, sysroot, checkout }
    }

    fn site_with(text: &str) -> Site {
        Site([("game.wasm".to_owned(), [b"\0asm\xff", text.as_bytes()].concat())].into())
    }

    #[test]
    fn trunk_is_given_a_flag_for_each_folder_with_the_innermost_last() {
        let machine = Machine::with(&[("trunk", &format!("echo \"${FLAGS}\""))]);
        let shell = paths("/usr/local/cargo", "/srv/game").hidden_in(&machine.shell());
        let expected = "--remap-path-prefix=/usr=rust --remap-path-prefix=/srv/game=. \
            --remap-path-prefix=/usr/local/cargo=cargo";
        assert!(shell.read("trunk build").unwrap().ends_with(expected));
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

    #[test]
    fn a_folder_with_a_space_does_not_stop_the_build() {
        let paths = paths("/opt/my cargo", "/srv/game");
        assert_eq!(paths.flags().len(), 2);
        assert!(paths.check(&site_with("/opt/my cargo/registry/lib.rs")).is_ok());
    }
}
