//! Finds or installs what the browser tests need.

use std::{env, fs};

use anyhow::{Context, Result, ensure};

use crate::{shell::Shell, toolchain};

const CHROMIUMS: [&str; 6] = [
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    r"C:\Program Files\Google\Chrome\Application\chrome",
];

pub fn prepare_node(shell: &Shell) -> Result<()> {
    ensure!(
        shell.find("npm").is_some(),
        "the tests need Node.js 20 or later, with npm: install it and run this again"
    );
    let changed = |file| fs::metadata(file).and_then(|file| file.modified()).ok();
    if changed("node_modules/.package-lock.json") < changed("package-lock.json") {
        eprintln!("Installing the test tools in node_modules/");
        shell.run("npm ci")?;
    }
    Ok(())
}

pub fn prepare_chromium(shell: &mut Shell) -> Result<()> {
    prepare_node(shell)?;
    if env::var_os("CHROMIUM").is_some() {
        return Ok(());
    }
    let find = |shell: &Shell| CHROMIUMS.iter().find_map(|name| shell.find(name));
    if find(shell).is_none() {
        // If this fails there is still Playwright's download to try.
        _ = from_debian(shell, "chromium fonts-noto-core fonts-noto-color-emoji");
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

pub fn prepare_other_engines(shell: &mut Shell) -> Result<()> {
    const PACKAGES: &str = "firefox-esr webkit2gtk-driver xvfb xauth iproute2";
    let firefox = |shell: &Shell| shell.find("firefox-esr").or_else(|| shell.find("firefox"));
    if firefox(shell).is_none()
        || ["WebKitWebDriver", "xvfb-run", "xauth", "ip"]
            .iter()
            .any(|name| shell.find(name).is_none())
    {
        from_debian(shell, PACKAGES).with_context(|| {
            format!("--all-browsers needs Linux, with these packages: {PACKAGES}")
        })?;
    }
    shell.set("FIREFOX", firefox(shell).context("Firefox is not on the PATH")?);
    if shell.find("geckodriver").is_none()
        && !toolchain::from_conda(shell, "geckodriver", "geckodriver", "geckodriver")?
    {
        toolchain::from_cargo(shell, "geckodriver", "geckodriver", "geckodriver --debug")?;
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

fn from_debian(shell: &mut Shell, packages: &str) -> Result<()> {
    let can_install =
        shell.find("apt-get").is_some() && shell.read("id -u").as_deref() == Some("0");
    ensure!(can_install, "only root on Debian can have them installed automatically");
    eprintln!("Installing Debian's packages, for the whole system: {packages}");
    shell.set("DEBIAN_FRONTEND", "noninteractive");
    shell.run("apt-get update --quiet")?;
    shell.run(&format!("apt-get install --yes --quiet --no-install-recommends {packages}"))
}
