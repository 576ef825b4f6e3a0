//! Runs an MQTT broker for `serve`.
//!
//! The quickest to get comes first: an installed Mosquitto; then Aedes, if there is Node.js; then
//! rumqttd, which needs only cargo but takes minutes to compile.

use std::{
    fs,
    net::{Ipv4Addr, SocketAddrV4, TcpListener},
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Result, bail};

use crate::{browsers, cache::Cache, children, mosquitto, shell::Shell};

const RUMQTTD: &str = "0.20.0";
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
    let mut shell = Shell::new();
    if let Some(program) = mosquitto::find(&shell) {
        return run_mosquitto(&program, address);
    }
    match browsers::prepare_node(&shell) {
        Ok(()) => {
            shell.run(&format!("node crates/xtask/aedes.js {} {}", address.ip(), address.port()))
        }
        Err(problem) => {
            eprintln!("The broker is rumqttd, since Aedes cannot run: {}", problem.root_cause());
            run_rumqttd(&mut shell, address)
        }
    }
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
    let file = write_settings(&format!("mosquitto-{}.conf", address.port()), &settings)?;
    eprintln!("$ {} -c {}", program.display(), file.display());
    bail!("Mosquitto stopped ({})", children::run(Command::new(program).arg("-c").arg(file))?)
}

fn run_rumqttd(shell: &mut Shell, address: SocketAddrV4) -> Result<()> {
    // Unoptimised, it builds several times sooner and is quick enough for a party.
    let package = format!(
        "rumqttd --version {RUMQTTD} --no-default-features --features websocket --debug --quiet"
    );
    Cache::for_user()?.cargo_install(shell, &format!("rumqttd-{RUMQTTD}"), "rumqttd", &package)?;
    let settings = format!(
        "id = 0\n\
         [router]\n\
         max_connections = 1000\n\
         max_outgoing_packet_count = 200\n\
         max_segment_size = 1048576\n\
         max_segment_count = 10\n\
         [ws.1]\n\
         name = \"rooms\"\n\
         listen = \"{address}\"\n\
         next_connection_delay_ms = 1\n\
         [ws.1.connections]\n\
         connection_timeout_ms = 60000\n\
         max_payload_size = {MAX_PACKET}\n\
         max_inflight_count = 100\n"
    );
    let file = write_settings(&format!("rumqttd-{}.toml", address.port()), &settings)?;
    shell.run_with("rumqttd --quiet --config", &[&file])
}

fn write_settings(name: &str, settings: &str) -> Result<PathBuf> {
    let folder = Path::new("target/broker");
    fs::create_dir_all(folder)?;
    fs::write(folder.join(name), settings)?;
    Ok(folder.join(name))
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
