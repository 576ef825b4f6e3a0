//! Finds or installs a Mosquitto that serves WebSockets. conda-forge's build does not.

use std::{
    fs,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Context, Result};
use tempfile::TempDir;

use crate::{debian, shell::Shell};

/// Packages put it in folders that are not on most users' `PATH`.
const PLACES: [&str; 5] = [
    "mosquitto",
    "/usr/sbin/mosquitto",
    "/usr/local/sbin/mosquitto",
    "/opt/homebrew/sbin/mosquitto",
    r"C:\Program Files\mosquitto\mosquitto.exe",
];
const WAY_OUT: &str = "this command needs Mosquitto with WebSockets: run `sudo apt-get install \
    mosquitto` or `brew install mosquitto`, or see https://mosquitto.org/download/";

pub fn find(shell: &Shell) -> Option<PathBuf> {
    PLACES.iter().filter_map(|place| shell.find(place)).find(|found| has_websockets(found))
}

pub fn prepare(shell: &mut Shell) -> Result<PathBuf> {
    if let Some(found) = find(shell) {
        return Ok(found);
    }
    debian::install(shell, "mosquitto").context(WAY_OUT)?;
    find(shell).context(WAY_OUT)
}

/// Mosquitto cannot be asked. It names the first line of its settings that it refuses, so it gets
/// as far as the last one here only if it has WebSockets, and never starts listening.
fn has_websockets(program: &Path) -> bool {
    let refusal = || -> Result<String> {
        let folder = TempDir::new()?;
        let settings = folder.path().join("mosquitto.conf");
        fs::write(&settings, "listener 1 127.0.0.1\nprotocol websockets\nno_such_setting 1\n")?;
        let output = Command::new(program).arg("-c").arg(settings).output()?;
        Ok(String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned())
    };
    refusal().is_ok_and(|refusal| refusal.contains("no_such_setting"))
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;
    use crate::testing::Machine;

    #[test]
    fn a_build_without_websockets_is_passed_over() {
        for (refusal, is_taken) in [
            ("Error: Websockets support not available.", false),
            ("Error: Unknown configuration variable no_such_setting.", true),
        ] {
            let shell_script = format!("echo {refusal} >&2; exit 3");
            let machine = Machine::with(&[("mosquitto", &shell_script)]);
            let shell = machine.shell();
            assert_eq!(find(&shell) == shell.find("mosquitto"), is_taken, "{refusal}");
        }
    }
}
