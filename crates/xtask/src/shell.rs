//! Runs programs, with the project's own tools first on the `PATH`.

use std::{
    env,
    ffi::OsString,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Context, Result, ensure};

use crate::children;

#[derive(Clone)]
pub struct Shell {
    path: Vec<PathBuf>,
    variables: Vec<(&'static str, OsString)>,
}

impl Shell {
    pub fn new() -> Self {
        Self::with_path(env::split_paths(&env::var_os("PATH").unwrap_or_default()).collect())
    }

    pub fn with_path(path: Vec<PathBuf>) -> Self {
        Self { path, variables: Vec::new() }
    }

    pub fn prefer(&mut self, folder: PathBuf) {
        self.path.insert(0, folder);
    }

    pub fn set(&mut self, name: &'static str, value: impl Into<OsString>) {
        self.variables.push((name, value.into()));
    }

    /// `program` may also be a whole path.
    pub fn find(&self, program: &str) -> Option<PathBuf> {
        which::which_in(program, env::join_paths(&self.path).ok(), ".").ok()
    }

    /// Runs a line of words. It is split at spaces, and no shell sees it.
    pub fn run(&self, line: &str) -> Result<()> {
        self.run_with(line, &[])
    }

    /// With more arguments, which may hold spaces.
    pub fn run_with(&self, line: &str, more: &[&Path]) -> Result<()> {
        let shown =
            more.iter().fold(line.to_owned(), |shown, next| format!("{shown} {}", next.display()));
        eprintln!("$ {shown}");
        let status = children::run(self.command(line)?.args(more))
            .with_context(|| format!("cannot start `{shown}`"))?;
        ensure!(status.success(), "`{shown}` failed ({status})");
        Ok(())
    }

    /// What a line prints, if it succeeds.
    pub fn read(&self, line: &str) -> Option<String> {
        let output = self.command(line).ok()?.output().ok()?;
        output.status.success().then(|| String::from_utf8_lossy(&output.stdout).trim().to_owned())
    }

    fn command(&self, line: &str) -> Result<Command> {
        let mut words = line.split(' ');
        let program = words.next().unwrap_or_default();
        let mut command = Command::new(
            self.find(program).with_context(|| format!("`{program}` is not installed"))?,
        );
        command
            .args(words)
            .env("PATH", env::join_paths(&self.path)?)
            .envs(self.variables.iter().cloned());
        // The cargo that started xtask named itself here, and may not be the one on this path.
        command.env_remove("CARGO");
        Ok(command)
    }
}
