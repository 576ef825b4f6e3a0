//! The steps of each command.

use std::{env, path::PathBuf};

use anyhow::{Context, Result};

use crate::{
    browsers, mosquitto, package, private_paths::PrivatePaths, relays, seal, shell::Shell,
    side_by_side::side_by_side, site::Site, size::Sizes, toolchain,
};

const RUST_TESTS: &str = "cargo test --workspace";

/// `lint`, `build --check-size` and `test --all-browsers`, with one release build. Installing and the
/// release build each leave a core idle for minutes, so other work runs beside them.
pub fn ci() -> Result<()> {
    browsers::prepare_node(&Shell::new())?;
    let (mut shell, mosquitto) = side_by_side(toolchain::prepare, || {
        let mut shell = Shell::new();
        browsers::prepare_chromium(&mut shell)?;
        browsers::install_other_engines(&mut shell)?;
        mosquitto::prepare(&mut shell)
    })?;
    side_by_side(
        || {
            let site = release(&shell)?;
            report_size(&site, true)?;
            package::write(&site)
        },
        || run_linters(&shell).and_then(|()| shell.run(RUST_TESTS)),
    )?;
    shell.set("MOSQUITTO", mosquitto);
    // This now only finds what was installed above.
    browsers::prepare_chromium(&mut shell)?;
    test_in_browsers(shell, true)
}

pub fn test(all_browsers: bool) -> Result<()> {
    let shell = ready_for_browser()?;
    shell.run(RUST_TESTS)?;
    test_in_browsers(shell, all_browsers)
}

fn test_in_browsers(mut shell: Shell, all_browsers: bool) -> Result<()> {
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
    run_linters(&toolchain::prepare()?)
}

fn run_linters(shell: &Shell) -> Result<()> {
    [
        "cargo fmt --all --check",
        "cargo clippy --locked --workspace --all-targets -- -D warnings",
        "cargo clippy --locked --target wasm32-unknown-unknown -- -D warnings",
        "node node_modules/@biomejs/biome/bin/biome ci --error-on-warnings",
        "node node_modules/typescript/bin/tsc --project .",
        "node node_modules/typescript/bin/tsc --project assets/worker",
        "node --test tests/compatibility/check.test.js",
        "node tests/compatibility/check.js",
    ]
    .into_iter()
    .try_for_each(|command| shell.run(command))
}

pub fn build(check_size: bool) -> Result<()> {
    report_size(&release(&toolchain::prepare()?)?, check_size)
}

fn report_size(site: &Site, check_size: bool) -> Result<()> {
    let sizes = Sizes::of(site)?;
    print!("{sizes}");
    if check_size { sizes.check() } else { Ok(()) }
}

pub fn package() -> Result<()> {
    package::write(&release(&toolchain::prepare()?)?)
}

pub fn bench(names: &[String]) -> Result<()> {
    let mosquitto = mosquitto::prepare(&mut Shell::new())?;
    let mut shell = ready_for_browser()?;
    shell.set("MOSQUITTO", mosquitto);
    shell.run("cargo build --release --workspace --examples")?;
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
    let folder = folder_from_trunk("TRUNK_STAGING_DIR")?;
    let site_url = env::var("SITE_URL").ok().filter(|address| !address.is_empty());
    seal::add_words(&folder, site_url.as_deref())?;
    seal::seal(&folder, env::var(relays::VARIABLE).ok().as_deref())
}

fn folder_from_trunk(variable: &str) -> Result<PathBuf> {
    env::var_os(variable).map(PathBuf::from).context("only Trunk runs this")
}

fn release(shell: &Shell) -> Result<Site> {
    let private_paths = PrivatePaths::find(shell)?;
    private_paths.hide()?;
    shell.run("trunk build --release")?;
    let site = Site::read("dist".as_ref())?;
    private_paths.check(&site)?;
    Ok(site)
}

fn ready_for_browser() -> Result<Shell> {
    // First, so that an old Node.js is reported before minutes of installing.
    browsers::prepare_node(&Shell::new())?;
    let mut shell = toolchain::prepare()?;
    browsers::prepare_chromium(&mut shell)?;
    package::write(&release(&shell)?)?;
    Ok(shell)
}
