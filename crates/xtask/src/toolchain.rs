//! Finds or installs Rust's wasm target, Trunk and wasm-bindgen.
//!
//! What is already installed comes first; then micromamba, if it is on the `PATH`; then rustup and
//! `cargo install`. Tools go in the user's cache folder, where every clone finds them.

use std::{
    env, fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};

use crate::shell::Shell;

const TARGET: &str = "wasm32-unknown-unknown";
/// conda-forge's Rust has to be the same version as its wasm target.
const CONDA_RUST: &str = "1.96.0";

pub fn prepare() -> Result<Shell> {
    let mut shell = Shell::new();
    if !has_wasm_target(&shell) {
        let packages = format!("rust={CONDA_RUST} rust-std-{TARGET}={CONDA_RUST}");
        if !from_conda(&mut shell, &format!("rust-{CONDA_RUST}"), "rustc", &packages)? {
            eprintln!("Adding the {TARGET} target to your Rust toolchain");
            shell.run(&format!("rustup target add {TARGET}"))?;
        }
    }
    if shell.find("trunk").is_none() && !from_conda(&mut shell, "trunk", "trunk", "trunk=0.21")? {
        from_cargo(&mut shell, "trunk", "trunk", "trunk --version ^0.21 --locked")?;
    }
    // Failing this, Trunk downloads a wasm-opt of its own.
    if shell.find("wasm-opt").is_none() {
        from_conda(&mut shell, "binaryen", "wasm-opt", "binaryen")?;
    }
    let version = locked_version("wasm-bindgen")?;
    if shell.read("wasm-bindgen --version") != Some(format!("wasm-bindgen {version}")) {
        // Unoptimised, it builds several times sooner and still runs in seconds.
        let package = format!("wasm-bindgen-cli --version {version} --bin wasm-bindgen --debug");
        from_cargo(&mut shell, &format!("wasm-bindgen-{version}"), "wasm-bindgen", &package)?;
    }
    Ok(shell)
}

/// Whether `program` could be had from conda-forge, now or earlier.
pub fn from_conda(shell: &mut Shell, folder: &str, program: &str, packages: &str) -> Result<bool> {
    let has_micromamba = !cfg!(windows) && shell.find("micromamba").is_some();
    let install =
        format!("micromamba create --yes --quiet --channel conda-forge {packages} --prefix");
    cached(shell, folder, program, has_micromamba.then_some(&install))
}

pub fn from_cargo(shell: &mut Shell, folder: &str, program: &str, package: &str) -> Result<()> {
    cached(shell, folder, program, Some(&format!("cargo install {package} --root"))).map(drop)
}

/// Puts a cache folder's programs on the path, running `install` with that folder if need be.
fn cached(shell: &mut Shell, folder: &str, program: &str, install: Option<&str>) -> Result<bool> {
    let folder = cache()?.join(folder);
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

fn cache() -> Result<PathBuf> {
    let named = ["XDG_CACHE_HOME", "LOCALAPPDATA"]
        .into_iter()
        .filter_map(env::var_os)
        .find(|folder| !folder.is_empty());
    let base = named.map(PathBuf::from).or_else(|| Some(env::home_dir()?.join(".cache")));
    Ok(base
        .context("there is no home folder to keep tools in: set XDG_CACHE_HOME")?
        .join("last-one-standing"))
}

fn has_wasm_target(shell: &Shell) -> bool {
    shell
        .read(&format!("rustc --print target-libdir --target {TARGET}"))
        .is_some_and(|folder| Path::new(&folder).is_dir())
}

fn locked_version(package: &str) -> Result<String> {
    let lock = fs::read_to_string("Cargo.lock")?;
    let name = format!("name = \"{package}\"");
    let version = lock
        .lines()
        .skip_while(|&line| line != name)
        .nth(1)
        .and_then(|line| line.split('"').nth(1));
    Ok(version.with_context(|| format!("Cargo.lock has no {package}"))?.to_owned())
}
