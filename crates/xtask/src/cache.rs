//! Installs tools in the user's cache folder, where every clone finds them.

use std::{fs, path::PathBuf};

use anyhow::{Context, Result};

use crate::shell::Shell;

pub struct Cache(pub PathBuf);

impl Cache {
    pub fn for_user() -> Result<Self> {
        let base = dirs::cache_dir().context("there is no home folder to keep tools in")?;
        Ok(Self(base.join("last-one-standing")))
    }

    /// Whether `program` could be had from conda-forge, now or earlier.
    pub fn conda_install(
        &self,
        shell: &mut Shell,
        folder: &str,
        program: &str,
        packages: &str,
    ) -> Result<bool> {
        let has_micromamba = !cfg!(windows) && shell.find("micromamba").is_some();
        let install =
            format!("micromamba create --yes --quiet --channel conda-forge {packages} --prefix");
        self.provide(shell, folder, program, has_micromamba.then_some(&install))
    }

    pub fn cargo_install(
        &self,
        shell: &mut Shell,
        folder: &str,
        program: &str,
        package: &str,
    ) -> Result<()> {
        let install = format!("cargo install {package} --root");
        self.provide(shell, folder, program, Some(&install)).map(drop)
    }

    /// Puts a folder's programs on the path, running `install` with that folder if need be.
    fn provide(
        &self,
        shell: &mut Shell,
        folder: &str,
        program: &str,
        install: Option<&str>,
    ) -> Result<bool> {
        let folder = self.0.join(folder);
        // Written last, so that an interrupted install is done again.
        let finished = folder.join("installed");
        if !finished.exists() {
            let Some(install) = install else {
                return Ok(false);
            };
            eprintln!("Installing {program} in {}", folder.display());
            if folder.exists() {
                fs::remove_dir_all(&folder)?;
            }
            shell.run_with(install, &[&folder])?;
            fs::write(finished, "")?;
        }
        shell.prefer(folder.join("bin"));
        Ok(true)
    }
}
