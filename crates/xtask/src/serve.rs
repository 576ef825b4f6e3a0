//! Serves the game, with a broker beside it.

use std::{
    net::{Ipv4Addr, SocketAddrV4, TcpListener},
    thread,
};

use anyhow::Result;

use crate::{browsers, children, lan, relays, shell::Shell, toolchain};

/// What a shell reports after Ctrl-C.
const INTERRUPTED: i32 = 130;

pub fn serve(is_lan: bool, port: u16) -> Result<()> {
    let (bound, reached) = if is_lan {
        (Ipv4Addr::UNSPECIFIED, lan::address()?)
    } else {
        (Ipv4Addr::LOCALHOST, Ipv4Addr::LOCALHOST)
    };
    // The same port each time if possible, for firewalls and for pages that are still open.
    let broker_port = free_port(bound, port.wrapping_add(1))?;
    let site = is_lan.then_some(SocketAddrV4::new(reached, port));
    let list = relays::local(SocketAddrV4::new(reached, broker_port), site);

    ctrlc::set_handler(|| children::end_all_and_exit(INTERRUPTED))?;
    let mut shell = toolchain::prepare()?;
    eprintln!("Rooms use {list}");
    shell.set(relays::VARIABLE, list);
    // Trunk's own settings could otherwise remove the script by which its hook knows a server.
    shell.set("TRUNK_SERVE_NO_AUTORELOAD", "false");

    // In a thread, so that the page does not wait for the broker to install.
    thread::spawn(move || {
        if let Err(problem) = run_broker(bound, broker_port) {
            eprintln!("Rooms have no broker, but one-phone play still works: {problem:#}");
        }
    });
    // Its own folder, so that dist/ only ever holds a release. Trunk prints the addresses.
    let served = shell
        .run(&format!("trunk serve --release --dist target/serve --address {bound} --port {port}"));
    if let Err(problem) = &served {
        eprintln!("Error: {problem:#}");
    }
    children::end_all_and_exit(served.is_err().into())
}

/// Returns only if it cannot start or has stopped.
fn run_broker(address: Ipv4Addr, port: u16) -> Result<()> {
    let shell = Shell::new();
    browsers::prepare_node(&shell)?;
    shell.run(&format!("node crates/xtask/aedes.js {address} {port}"))
}

/// `wanted` if nothing has it, or else any port.
fn free_port(address: Ipv4Addr, wanted: u16) -> Result<u16> {
    let listener =
        TcpListener::bind((address, wanted)).or_else(|_| TcpListener::bind((address, 0)))?;
    Ok(listener.local_addr()?.port())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_port_that_is_taken_gives_way_to_another() {
        let other_program = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap();
        let taken = other_program.local_addr().unwrap().port();
        assert!(![0, taken].contains(&free_port(Ipv4Addr::LOCALHOST, taken).unwrap()));
    }
}
