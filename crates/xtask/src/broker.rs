//! Runs an MQTT broker for `serve`: Mosquitto if it is installed, or else Aedes.

use std::{
    fs,
    net::{Ipv4Addr, SocketAddrV4, TcpListener},
    path::Path,
    process::Command,
};

use anyhow::{Result, bail};

use crate::{browsers, children, mosquitto, shell::Shell};

/// Twice the largest message that the game reads.
const MAX_PACKET: usize = 128 * 1024;

/// `wanted` if nothing has it, or else any port. Zero also means any.
pub fn free_port(address: Ipv4Addr, wanted: u16) -> Result<u16> {
    let listener =
        TcpListener::bind((address, wanted)).or_else(|_| TcpListener::bind((address, 0)))?;
    Ok(listener.local_addr()?.port())
}

/// Returns only if the broker cannot start or has stopped.
pub fn run(address: SocketAddrV4) -> Result<()> {
    let shell = Shell::new();
    if let Some(program) = mosquitto::find(&shell) {
        return run_mosquitto(&program, address);
    }
    browsers::prepare_node(&shell)?;
    shell.run(&format!("node crates/xtask/aedes.js {} {}", address.ip(), address.port()))
}

fn run_mosquitto(program: &Path, address: SocketAddrV4) -> Result<()> {
    // It refuses to start with no plain listener. Without `socket_domain`, the WebSocket listener
    // ignores its address and binds every interface.
    let settings = format!(
        "listener {plain} 127.0.0.1\n\
         listener {port} {ip}\n\
         protocol websockets\n\
         socket_domain ipv4\n\
         allow_anonymous true\n\
         set_tcp_nodelay true\n\
         max_packet_size {MAX_PACKET}\n\
         log_type error\n",
        plain = free_port(Ipv4Addr::LOCALHOST, 0)?,
        port = address.port(),
        ip = address.ip(),
    );
    let file = format!("target/mosquitto-{}.conf", address.port());
    fs::create_dir_all("target")?;
    fs::write(&file, settings)?;
    eprintln!("$ {} -c {file}", program.display());
    bail!("Mosquitto stopped ({})", children::run(Command::new(program).arg("-c").arg(file))?)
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
