//! Checks that an installed program is new enough.

use anyhow::{Context, Result, ensure};

use crate::shell::Shell;

/// The oldest version of a program that will do.
pub struct Minimum {
    pub program: &'static str,
    pub version: &'static str,
}

impl Minimum {
    pub fn check(&self, shell: &Shell) -> Result<()> {
        let Self { program, version } = self;
        let printed = shell.read(&format!("{program} --version")).with_context(|| {
            format!("{program} is missing or does not run, and {version} or later is needed")
        })?;
        self.check_printed(&printed)
    }

    fn check_printed(&self, printed: &str) -> Result<()> {
        let Self { program, version } = self;
        let found = printed
            .split(|letter: char| !letter.is_ascii_digit() && letter != '.')
            .find(|piece| piece.starts_with(|letter: char| letter.is_ascii_digit()))
            .with_context(|| format!("{program} does not say which version it is"))?;
        ensure!(
            numbers(found) >= numbers(version),
            "{program} is version {found}, and {version} or later is needed"
        );
        Ok(())
    }
}

fn numbers(version: &str) -> Vec<u32> {
    version.split('.').map_while(|number| number.parse().ok()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn versions_are_compared_as_numbers_in_each_programs_own_wording() {
        for (version, printed, is_enough) in [
            ("121", "wasm-opt version 99", false),
            ("121", "wasm-opt version 120 (version_120_b)", false),
            ("121", "wasm-opt version 121", true),
            ("121", "wasm-opt version 123 (version_123-45-g0a1b2c3)", true),
            ("0.21.14", "trunk 0.21.9", false),
            ("0.21.14", "trunk 0.21.14", true),
            ("0.21.14", "trunk 0.22.0-beta.1", true),
            ("20.12", "v18.20.4", false),
            ("20.12", "v20.9.0", false),
            ("20.12", "v20.12.0", true),
            ("20.12", "v22.0.0", true),
            ("20.12", "No version is set.", false),
            ("20.12", "", false),
        ] {
            let checked = Minimum { program: "tool", version }.check_printed(printed);
            assert_eq!(checked.is_ok(), is_enough, "{printed:?} against {version}");
        }
    }
}
