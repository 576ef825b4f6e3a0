//! Keeps track of running programs, so that none outlives xtask.

use std::{
    io,
    process::{self, Command, ExitStatus},
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use shared_child::SharedChild;

static STARTED: Mutex<Vec<Arc<SharedChild>>> = Mutex::new(Vec::new());

pub fn run(command: &mut Command) -> io::Result<ExitStatus> {
    let child = {
        let mut started = lock();
        let child = Arc::new(SharedChild::spawn(command)?);
        started.push(Arc::clone(&child));
        child
    };
    let status = child.wait();
    // Never returns during `end_all_and_exit`, so that a killed program is not reported as failed.
    lock().retain(|other| !Arc::ptr_eq(other, &child));
    status
}

pub fn end_all_and_exit(code: i32) -> ! {
    // Held to the end, so that no other thread starts another.
    let started = lock();
    for child in started.iter() {
        _ = child.kill().and_then(|()| child.wait());
    }
    process::exit(code)
}

fn lock() -> MutexGuard<'static, Vec<Arc<SharedChild>>> {
    STARTED.lock().unwrap_or_else(PoisonError::into_inner)
}
