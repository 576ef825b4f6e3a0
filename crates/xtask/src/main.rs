//! The project's commands. Each installs whatever it needs first.

mod browsers;
mod package;
mod seal;
mod shell;
mod site;
mod toolchain;

use std::{env, path::Path};

use anyhow::{Context, Result, bail};

use shell::Shell;
use site::Site;

const USAGE: &str = "Usage: cargo xtask <command>

  serve [--lan] [--port N]  Build the game and serve it; --lan lets phones on this network in
  test [--all-browsers]     Run every test, in Chromium or also in Firefox and WebKit
  lint                      Run the formatters, linters and type checker
  build                     Build the release site in dist/ and check its size
  package                   Write the one-file game and a zip to target/package-site/
  bench [NAME...]           Measure speed, memory and the cold load
  pictures                  Redraw the README's pictures and the app icons";

fn main() -> Result<()> {
    let arguments: Vec<_> = env::args().skip(1).collect();
    let arguments: Vec<_> = arguments.iter().map(String::as_str).collect();
    let here = env::var_os("CARGO_MANIFEST_DIR").context("run this as `cargo xtask`")?;
    env::set_current_dir(Path::new(&here).join("../.."))?;

    match arguments[..] {
        ["serve", ref options @ ..] => serve(options),
        ["test"] => test(false),
        ["test", "--all-browsers"] => test(true),
        ["lint"] => lint(),
        ["build"] => build(&toolchain::prepare()?).map(drop),
        ["package"] => package::write(&build(&toolchain::prepare()?)?),
        ["bench", ref names @ ..] => bench(names),
        ["pictures"] => ready_for_browser()?.run("node tests/pictures/draw.js"),
        // Trunk's hook.
        ["seal"] => {
            seal::seal(env::var_os("TRUNK_STAGING_DIR").context("only Trunk runs this")?.as_ref())
        }
        [] | ["help" | "--help" | "-h"] => {
            println!("{USAGE}");
            Ok(())
        }
        _ => bail!("there is no `cargo xtask {}`\n\n{USAGE}", arguments.join(" ")),
    }
}

fn serve(mut options: &[&str]) -> Result<()> {
    let (mut address, mut port) = ("127.0.0.1", 8080_u16);
    loop {
        options = match options {
            [] => break,
            ["--lan", rest @ ..] => {
                address = "0.0.0.0";
                rest
            }
            ["--port", number, rest @ ..] => {
                port = number.parse().with_context(|| format!("`{number}` is not a port"))?;
                rest
            }
            [other, ..] => bail!("`serve` does not take `{other}`\n\n{USAGE}"),
        };
    }
    // Its own folder, so that dist/ only ever holds a release. Trunk prints the addresses.
    let serve =
        format!("trunk serve --release --dist target/serve --address {address} --port {port}");
    toolchain::prepare()?.run(&serve)
}

fn build(shell: &Shell) -> Result<Site> {
    shell.run("trunk build --release")?;
    let site = Site::read("dist".as_ref())?;
    site.check_size()?;
    Ok(site)
}

fn ready_for_browser() -> Result<Shell> {
    let mut shell = toolchain::prepare()?;
    browsers::prepare_chromium(&mut shell)?;
    package::write(&build(&shell)?)?;
    Ok(shell)
}

fn test(all_browsers: bool) -> Result<()> {
    let mut shell = ready_for_browser()?;
    shell.run("cargo test --workspace")?;
    shell.run("cargo test --release --package game-logic --example simulate")?;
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

fn lint() -> Result<()> {
    let shell = toolchain::prepare()?;
    browsers::prepare_node(&shell)?;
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

fn bench(names: &[&str]) -> Result<()> {
    let shell = ready_for_browser()?;
    shell.run("cargo build --release --package game-logic --example simulate")?;
    shell.run(&[&["node tests/bench/run.js"], names].concat().join(" "))
}
