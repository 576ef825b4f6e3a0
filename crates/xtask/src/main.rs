//! The command line of `cargo xtask`.

mod browsers;
mod cache;
mod children;
mod commands;
mod debian;
mod lan;
mod languages;
mod mosquitto;
mod offline;
mod package;
mod page;
mod private_paths;
mod relays;
mod seal;
mod serve;
mod shell;
mod side_by_side;
mod site;
mod size;
mod styles;
#[cfg(all(test, unix))]
mod testing;
mod toolchain;
mod version;

use std::{env, path::Path};

use anyhow::{Context, Result};
use clap::Parser;

/// The project's commands. Each installs whatever it needs first.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Command {
    /// Build the game and serve it, with a broker for rooms
    Serve {
        /// Let phones on this network in
        #[arg(long)]
        lan: bool,
        /// The port to listen on
        #[arg(long, value_name = "N", default_value_t = 8080)]
        port: u16,
    },
    /// Run every test
    Test {
        /// Test in Firefox and WebKit as well as in Chromium
        #[arg(long)]
        all_browsers: bool,
    },
    /// Run the formatters, linters and type checker
    Lint,
    /// Build the release site in dist/ and print its size
    Build {
        /// Fail if the site is over its size limit
        #[arg(long)]
        check_size: bool,
    },
    /// Lint, check the size and run every test in all browsers, with one release build
    Ci,
    /// Write the one-file game and a zip to target/package-site/
    Package,
    /// Measure speed, memory and the cold load
    Bench {
        /// The benchmarks to run, or all of them if none is named
        #[arg(value_name = "NAME")]
        names: Vec<String>,
    },
    /// Redraw the README's pictures and the app icons
    Pictures,
    /// Start a build, as Trunk's hook
    #[command(hide = true)]
    DropReleaseRelays,
    /// Join the styles into one file, as Trunk's hook
    #[command(hide = true)]
    JoinStyles,
    /// Finish a build, as Trunk's hook
    #[command(hide = true)]
    Seal,
}

fn main() -> Result<()> {
    let command = Command::parse();
    let here = env::var_os("CARGO_MANIFEST_DIR").context("run this as `cargo xtask`")?;
    env::set_current_dir(Path::new(&here).join("../.."))?;

    match command {
        Command::Serve { lan, port } => serve::serve(lan, port),
        Command::Test { all_browsers } => commands::test(all_browsers),
        Command::Lint => commands::lint(),
        Command::Build { check_size } => commands::build(check_size),
        Command::Ci => commands::ci(),
        Command::Package => commands::package(),
        Command::Bench { names } => commands::bench(&names),
        Command::Pictures => commands::pictures(),
        Command::DropReleaseRelays => commands::drop_release_relays(),
        Command::JoinStyles => styles::join(),
        Command::Seal => commands::seal(),
    }
}
