//! Runs two jobs at once.

use std::{panic, thread};

use anyhow::{Result, bail};

/// Both run to their end, so that a failure leaves no program running and hides no other failure.
pub fn side_by_side<A, B: Send>(
    first: impl FnOnce() -> Result<A>,
    second: impl FnOnce() -> Result<B> + Send,
) -> Result<(A, B)> {
    thread::scope(|scope| {
        let second = scope.spawn(second);
        match (first(), second.join().unwrap_or_else(|cause| panic::resume_unwind(cause))) {
            (Err(first), Err(second)) => bail!("{first:#}, and {second:#}"),
            (first, second) => Ok((first?, second?)),
        }
    })
}

#[cfg(test)]
mod tests {
    use anyhow::ensure;

    use super::*;

    #[test]
    fn a_failure_of_either_job_is_reported() {
        let job = |name: &'static str, passes: bool| {
            move || {
                ensure!(passes, "{name} failed");
                Ok(name)
            }
        };
        let run = |lint, build| {
            side_by_side(job("lint", lint), job("build", build)).map_err(|error| error.to_string())
        };
        assert_eq!(run(true, true), Ok(("lint", "build")));
        assert_eq!(run(false, true).unwrap_err(), "lint failed");
        assert_eq!(run(true, false).unwrap_err(), "build failed");
        assert_eq!(run(false, false).unwrap_err(), "lint failed, and build failed");
    }
}
