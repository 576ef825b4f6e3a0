//! Finds this machine's address on its local network, without sending anything.

use std::net::{IpAddr, Ipv4Addr};

use anyhow::{Context, Result};

/// How the names begin of interfaces for containers, virtual machines and VPNs.
const VIRTUAL: [&str; 12] = [
    "br-",
    "bridge",
    "docker",
    "lxc",
    "lxd",
    "podman",
    "tailscale",
    "veth",
    "vbox",
    "virbr",
    "vm",
    "zt",
];

pub fn address() -> Result<Ipv4Addr> {
    let interfaces = if_addrs::get_if_addrs().context("cannot list the network interfaces")?;
    let usable = interfaces.iter().filter(|found| found.is_oper_up() && !found.is_p2p());
    likeliest(usable.filter_map(|found| match found.ip() {
        IpAddr::V4(address) => Some((found.name.as_str(), address)),
        IpAddr::V6(_) => None,
    }))
    .context("--lan needs a network, and this machine has no IPv4 address on one")
}

fn likeliest<'a>(interfaces: impl Iterator<Item = (&'a str, Ipv4Addr)>) -> Option<Ipv4Addr> {
    interfaces
        .filter(|(_, address)| !address.is_loopback())
        .min_by_key(|(name, address)| {
            let is_virtual = VIRTUAL.iter().any(|start| name.to_lowercase().starts_with(start));
            let is_usual_at_home = address.octets().starts_with(&[192, 168]);
            (address.is_link_local(), is_virtual, !address.is_private(), !is_usual_at_home)
        })
        .map(|(_, address)| address)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_home_network_is_preferred_to_every_other_interface() {
        let worst_first = [
            ("eth1", "169.254.3.4"),
            ("vEthernet (WSL)", "172.20.0.1"),
            ("virbr0", "192.168.122.1"),
            ("eth2", "203.0.113.9"),
            ("eth0", "10.0.0.7"),
            ("wlan0", "192.168.1.5"),
        ];
        let mut interfaces = vec![("lo", Ipv4Addr::LOCALHOST)];
        assert_eq!(likeliest(interfaces.iter().copied()), None);
        for (name, address) in worst_first {
            interfaces.push((name, address.parse().unwrap()));
            assert_eq!(likeliest(interfaces.iter().copied()).unwrap().to_string(), address);
        }
    }
}
