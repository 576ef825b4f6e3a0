//! Installs Debian's packages.

use anyhow::{Result, ensure};

use crate::shell::Shell;

pub fn install(shell: &mut Shell, packages: &str) -> Result<()> {
    let can_install =
        shell.find("apt-get").is_some() && shell.read("id -u").as_deref() == Some("0");
    ensure!(can_install, "only root on Debian can have them installed automatically");
    eprintln!("Installing Debian's packages, for the whole system: {packages}");
    shell.set("DEBIAN_FRONTEND", "noninteractive");
    shell.run("apt-get update --quiet")?;
    shell.run(&format!("apt-get install --yes --quiet --no-install-recommends {packages}"))
}
