//! Finds or installs what the browser tests need.

use std::{env, fs, path::PathBuf};

use anyhow::{Context, Result, ensure};

use crate::{cache::Cache, debian, shell::Shell, version::Minimum};

/// The test host lists files with `Dirent.parentPath`, which 20.12 added.
const NODE: Minimum = Minimum { program: "node", version: "20.12" };

const CHROMIUMS: [&str; 6] = [
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
];

pub fn prepare_node(shell: &Shell) -> Result<()> {
    NODE.check(shell).context("install a current Node.js from https://nodejs.org")?;
    ensure!(shell.find("npm").is_some(), "npm is not installed: it comes with Node.js");
    let changed = |file| fs::metadata(file).and_then(|file| file.modified()).ok();
    if changed("node_modules/.package-lock.json") < changed("package-lock.json") {
        eprintln!("Installing the test tools in node_modules/");
        shell.run("npm ci")?;
    }
    Ok(())
}

pub fn prepare_chromium(shell: &mut Shell) -> Result<()> {
    if env::var_os("CHROMIUM").is_some() {
        return Ok(());
    }
    let find = |shell: &Shell| CHROMIUMS.iter().find_map(|name| shell.find(name));
    if find(shell).is_none() {
        // If this fails there is still Playwright's download to try.
        _ = debian::install(shell, "chromium");
    }
    match find(shell) {
        Some(chromium) => shell.set("CHROMIUM", chromium),
        None => {
            eprintln!("Downloading Chromium to Playwright's cache");
            let download = shell.run("node node_modules/@playwright/test/cli.js install chromium");
            download.context(
                "no browser for the tests: install Chromium or Chrome, or set CHROMIUM to its path",
            )?;
        }
    }
    Ok(())
}

fn firefox(shell: &Shell) -> Option<PathBuf> {
    shell.find("firefox-esr").or_else(|| shell.find("firefox"))
}

pub fn install_other_engines(shell: &mut Shell) -> Result<()> {
    const PACKAGES: &str = "firefox-esr webkit2gtk-driver xvfb xauth iproute2";
    if firefox(shell).is_none()
        || ["WebKitWebDriver", "xvfb-run", "xauth", "ip"]
            .iter()
            .any(|name| shell.find(name).is_none())
    {
        debian::install(shell, PACKAGES).with_context(|| {
            format!("--all-browsers needs Linux, with these packages: {PACKAGES}")
        })?;
    }
    Ok(())
}

pub fn prepare_other_engines(shell: &mut Shell) -> Result<()> {
    install_other_engines(shell)?;
    shell.set("FIREFOX", firefox(shell).context("Firefox is not on the PATH")?);
    let cache = Cache::for_user()?;
    if shell.find("geckodriver").is_none()
        && !cache.conda_install(shell, "geckodriver", "geckodriver", "geckodriver")?
    {
        cache.cargo_install(shell, "geckodriver", "geckodriver", "geckodriver --debug")?;
    }
    Ok(())
}

/// Runs a line with a display, and where that is allowed, with no network but its own loopback:
/// these browsers have no switch that stops their background requests.
pub fn run_isolated(shell: &Shell, line: &str) -> Result<()> {
    let line = format!("xvfb-run --auto-servernum {line}");
    if shell.read("unshare --net ip link set lo up").is_none() {
        return shell.run(&line);
    }
    shell.run_with("unshare --net sh -c", &[format!("ip link set lo up && {line}").as_ref()])
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;
    use crate::testing::Machine;

    #[test]
    fn node_before_20_12_is_refused_with_the_way_out() {
        let refusal = |version: &str| {
            let machine = Machine::with(&[("node", &format!("echo {version}"))]);
            format!("{:#}", prepare_node(&machine.shell()).unwrap_err())
        };
        assert_eq!(
            refusal("v20.11.1"),
            "install a current Node.js from https://nodejs.org: \
             node is version 20.11.1, and 20.12 or later is needed"
        );
        assert!(refusal("v20.12.0").starts_with("npm is not installed"));
    }
}
