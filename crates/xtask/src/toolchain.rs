//! Finds or installs Rust's wasm target, Trunk, wasm-opt and wasm-bindgen.
//!
//! What is already installed comes first, if it is new enough; then micromamba, if it is on the
//! `PATH`; then rustup and `cargo install`.

use std::path::Path;

use anyhow::{Context, Result};

use crate::{cache::Cache, shell::Shell, version::Minimum};

const TARGET: &str = "wasm32-unknown-unknown";
/// conda-forge's Rust has to be the same version as its wasm target.
const CONDA_RUST: &str = "1.96.0";

/// Also the version that is installed, since Trunk 0.22 needs a newer Rust than the game does.
const TRUNK: Minimum = Minimum { program: "trunk", version: "0.21.14" };
const TRUNK_WAY_OUT: &str = "cannot build Trunk. If the error is in libdeflate-sys, which GCC 16 \
    refuses, run this again with CFLAGS=-D__EVEX512__ set. Or put a ready-made Trunk on the PATH, \
    from https://github.com/trunk-rs/trunk/releases";

/// The oldest that is known to read the module. Debian 12's 108 cannot.
const WASM_OPT: Minimum = Minimum { program: "wasm-opt", version: "121" };
const WASM_OPT_DOWNLOAD: &str = "version_123";

pub fn prepare() -> Result<Shell> {
    let (mut shell, cache) = (Shell::new(), Cache::for_user()?);
    prepare_wasm_target(&mut shell, &cache)?;
    prepare_trunk(&mut shell, &cache)?;
    prepare_wasm_opt(&mut shell, &cache)?;
    prepare_wasm_bindgen(&mut shell, &cache)?;
    Ok(shell)
}

fn prepare_wasm_target(shell: &mut Shell, cache: &Cache) -> Result<()> {
    let packages = format!("rust={CONDA_RUST} rust-std-{TARGET}={CONDA_RUST}");
    if has_wasm_target(shell)
        || cache.conda_install(shell, &format!("rust-{CONDA_RUST}"), "rustc", &packages)?
    {
        return Ok(());
    }
    eprintln!("Adding the {TARGET} target to your Rust toolchain");
    shell.run(&format!("rustup target add {TARGET}"))
}

fn prepare_trunk(shell: &mut Shell, cache: &Cache) -> Result<()> {
    let version = TRUNK.version;
    let folder = format!("trunk-{version}");
    if TRUNK.check(shell).is_ok()
        || cache.conda_install(shell, &folder, "trunk", &format!("trunk={version}"))?
    {
        return Ok(());
    }
    let package = format!("trunk --version {version} --locked");
    cache.cargo_install(shell, &folder, "trunk", &package).context(TRUNK_WAY_OUT)
}

fn prepare_wasm_opt(shell: &mut Shell, cache: &Cache) -> Result<()> {
    if WASM_OPT.check(shell).is_err() {
        let package = format!("binaryen>={}", WASM_OPT.version);
        cache.conda_install(shell, "binaryen", "wasm-opt", &package)?;
    }
    if let Err(problem) = WASM_OPT.check(shell) {
        eprintln!(
            "{problem}, so Trunk will download its own. If it cannot, put a newer wasm-opt first \
             on the PATH, from https://github.com/WebAssembly/binaryen/releases"
        );
        // Unless a version is named, Trunk takes any wasm-opt on the path.
        shell.set("TRUNK_TOOLS_WASM_OPT", WASM_OPT_DOWNLOAD);
    }
    Ok(())
}

fn prepare_wasm_bindgen(shell: &mut Shell, cache: &Cache) -> Result<()> {
    let locked = shell.read("cargo pkgid wasm-bindgen").unwrap_or_default();
    let (_, version) = locked.rsplit_once('@').context("`cargo pkgid wasm-bindgen` failed")?;
    if shell.read("wasm-bindgen --version") == Some(format!("wasm-bindgen {version}")) {
        return Ok(());
    }
    // Unoptimised, it builds several times sooner and still runs in seconds.
    let package = format!("wasm-bindgen-cli --version {version} --bin wasm-bindgen --debug");
    cache.cargo_install(shell, &format!("wasm-bindgen-{version}"), "wasm-bindgen", &package)
}

fn has_wasm_target(shell: &Shell) -> bool {
    shell
        .read(&format!("rustc --print target-libdir --target {TARGET}"))
        .is_some_and(|folder| Path::new(&folder).is_dir())
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;
    use crate::testing::Machine;

    const OLD_TRUNK: (&str, &str) = ("trunk", "echo trunk 0.17.5");
    const OLD_WASM_OPT: (&str, &str) = ("wasm-opt", "echo wasm-opt version 108");
    const REPORTING_TRUNK: (&str, &str) = ("trunk", "echo \"$TRUNK_TOOLS_WASM_OPT\"");

    fn prepared(machine: &Machine, step: fn(&mut Shell, &Cache) -> Result<()>) -> Result<Shell> {
        let mut shell = machine.shell();
        step(&mut shell, &machine.cache()).map(|()| shell)
    }

    #[test]
    fn tools_that_are_new_enough_are_used_as_they_are() {
        let machine = Machine::with(&[
            ("trunk", "echo trunk 0.21.14"),
            ("wasm-opt", "echo wasm-opt version 121"),
            ("micromamba", "exit 1"),
        ]);
        for step in [prepare_trunk, prepare_wasm_opt] {
            assert!(prepared(&machine, step).is_ok());
        }
    }

    #[test]
    fn old_tools_give_way_to_those_in_the_cache() {
        let machine = Machine::with(&[OLD_TRUNK, OLD_WASM_OPT]);
        machine.add_to_cache("trunk-0.21.14", ("trunk", "echo trunk 0.21.14"));
        machine.add_to_cache("binaryen", ("wasm-opt", "echo wasm-opt version 131"));
        let read = |step, line| prepared(&machine, step).unwrap().read(line).unwrap();
        assert_eq!(read(prepare_trunk, "trunk --version"), "trunk 0.21.14");
        assert_eq!(read(prepare_wasm_opt, "wasm-opt --version"), "wasm-opt version 131");
    }

    #[test]
    fn trunk_is_told_to_download_wasm_opt_when_there_is_only_an_old_one() {
        let machine = Machine::with(&[OLD_WASM_OPT, REPORTING_TRUNK]);
        let shell = prepared(&machine, prepare_wasm_opt).unwrap();
        assert_eq!(shell.read("trunk build").unwrap(), "version_123");
    }

    #[test]
    fn a_trunk_that_does_not_compile_names_the_way_out() {
        let machine = Machine::with(&[OLD_TRUNK, ("cargo", "exit 101")]);
        let error = prepared(&machine, prepare_trunk).map(drop).unwrap_err().to_string();
        assert!(error.contains("GCC 16") && error.contains("CFLAGS="), "{error}");
    }
}
