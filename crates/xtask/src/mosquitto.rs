//! Finds or installs Mosquitto, the second broker of `ci` and `bench`.

use std::path::PathBuf;

use anyhow::{Context, Result};

use crate::{debian, shell::Shell};

/// Packages put it in folders that are not on most users' `PATH`. That comes last, since it may
/// hold conda-forge's build, which has no WebSockets.
const PLACES: [&str; 5] = [
    "/usr/sbin/mosquitto",
    "/usr/local/sbin/mosquitto",
    "/opt/homebrew/sbin/mosquitto",
    r"C:\Program Files\mosquitto\mosquitto.exe",
    "mosquitto",
];
const WAY_OUT: &str = "this command needs Mosquitto with WebSockets: run `sudo apt-get install \
    mosquitto` or `brew install mosquitto`, or see https://mosquitto.org/download/";

pub fn prepare(shell: &mut Shell) -> Result<PathBuf> {
    let find = |shell: &Shell| PLACES.iter().find_map(|place| shell.find(place));
    if find(shell).is_none() {
        debian::install(shell, "mosquitto").context(WAY_OUT)?;
    }
    find(shell).context(WAY_OUT)
}
