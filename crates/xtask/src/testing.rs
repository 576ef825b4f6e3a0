//! A stand-in for a user's machine, whose programs are shell scripts.

use std::{fs, path::Path, process::Command};

use tempfile::TempDir;

use crate::{cache::Cache, shell::Shell};

pub struct Machine(TempDir);

impl Machine {
    /// The path holds only these programs, each a name and a line of script.
    pub fn with(programs: &[(&str, &str)]) -> Self {
        let folder = TempDir::new().unwrap();
        for &program in programs {
            write_program(folder.path(), program);
        }
        Self(folder)
    }

    pub fn add_to_cache(&self, folder: &str, program: (&str, &str)) {
        let folder = self.cache().0.join(folder);
        write_program(&folder.join("bin"), program);
        fs::write(folder.join("installed"), "").unwrap();
    }

    pub fn shell(&self) -> Shell {
        Shell::with_path(vec![self.0.path().into()])
    }

    pub fn cache(&self) -> Cache {
        Cache(self.0.path().join("cache"))
    }
}

fn write_program(folder: &Path, (name, script): (&str, &str)) {
    fs::create_dir_all(folder).unwrap();
    // In another process: a file written here stays open in whatever another test is starting, and
    // running it then fails with "Text file busy".
    let write = r#"printf '#!/bin/sh\n%s\n' "$1" > "$0" && chmod +x "$0""#;
    let status = Command::new("sh").args(["-c", write]).arg(folder.join(name)).arg(script).status();
    assert!(status.unwrap().success());
}
