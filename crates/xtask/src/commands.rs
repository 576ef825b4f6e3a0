//! The steps of each command.

use std::{env, path::PathBuf};

use anyhow::{Context, Result};

use crate::{
    browsers, mosquitto, package, relays, seal, shell::Shell, site::Site, size::Sizes, toolchain,
};

pub fn test(all_browsers: bool) -> Result<()> {
    let mut shell = ready_for_rooms()?;
    shell.run("cargo test --workspace")?;
    shell.run("node node_modules/@playwright/test/cli.js test --project chromium")?;
    if all_browsers {
        browsers::prepare_other_engines(&mut shell)?;
        browsers::run_isolated(
            &shell,
            "node node_modules/@playwright/test/cli.js test --project engines",
        )?;
    }
    Ok(())
}

pub fn lint() -> Result<()> {
    browsers::prepare_node(&Shell::new())?;
    let shell = toolchain::prepare()?;
    [
        "cargo fmt --all --check",
        "cargo clippy --locked --workspace --all-targets -- -D warnings",
        "cargo clippy --locked --target wasm32-unknown-unknown -- -D warnings",
        "node node_modules/@biomejs/biome/bin/biome ci --error-on-warnings",
        "node node_modules/typescript/bin/tsc --project .",
        "node node_modules/typescript/bin/tsc --project assets/worker",
    ]
    .into_iter()
    .try_for_each(|command| shell.run(command))
}

pub fn build(check_size: bool) -> Result<()> {
    let sizes = Sizes::of(&release(&toolchain::prepare()?)?)?;
    print!("{sizes}");
    if check_size { sizes.check() } else { Ok(()) }
}

pub fn package() -> Result<()> {
    package::write(&release(&toolchain::prepare()?)?)
}

pub fn bench(names: &[String]) -> Result<()> {
    let shell = ready_for_rooms()?;
    shell.run("cargo build --release --package game-logic --example simulate")?;
    shell.run("cargo build --release --package ladder --example measure")?;
    let names: Vec<_> = names.iter().map(AsRef::as_ref).collect();
    shell.run_with("node tests/bench/run.js", &names)
}

pub fn pictures() -> Result<()> {
    ready_for_browser()?.run("node tests/pictures/draw.js")
}

pub fn drop_release_relays() -> Result<()> {
    relays::drop_from_release(&folder_from_trunk("TRUNK_DIST_DIR")?)
}

pub fn seal() -> Result<()> {
    let list = env::var(relays::VARIABLE).ok();
    let folder = folder_from_trunk("TRUNK_STAGING_DIR")?;
    let site_url = env::var(crate::link_card::SITE_URL).ok().filter(|address| !address.is_empty());
    seal::add_words(&folder, site_url.as_deref())?;
    seal::seal(&folder, list.as_deref())
}

fn folder_from_trunk(variable: &str) -> Result<PathBuf> {
    env::var_os(variable).map(PathBuf::from).context("only Trunk runs this")
}

fn release(shell: &Shell) -> Result<Site> {
    shell.run("trunk build --release")?;
    Site::read("dist".as_ref())
}

fn ready_for_rooms() -> Result<Shell> {
    let mosquitto = mosquitto::prepare(&mut Shell::new())?;
    let mut shell = ready_for_browser()?;
    shell.set("MOSQUITTO", mosquitto);
    Ok(shell)
}

fn ready_for_browser() -> Result<Shell> {
    // First, so that an old Node.js is reported before minutes of installing.
    browsers::prepare_node(&Shell::new())?;
    let mut shell = toolchain::prepare()?;
    browsers::prepare_chromium(&mut shell)?;
    package::write(&release(&shell)?)?;
    Ok(shell)
}
