//! Where other devices on the local network can reach this one.

use std::net::{IpAddr, SocketAddr};

use if_addrs::Interface;

/// The names that systems give to adapters of virtual machines, containers and tunnels.
const VIRTUAL: [&str; 11] = [
    "br-",
    "bridge",
    "docker",
    "tailscale",
    "tun",
    "utun",
    "vbox",
    "veth",
    "virbr",
    "virtualbox",
    "vm",
];

/// As `http://192.168.0.12:8080/`, the likeliest first. Empty on a machine with no network.
pub fn addresses(bound: SocketAddr, base_path: &str) -> Vec<String> {
    let mut ips = if bound.ip().is_unspecified() { own_ips() } else { vec![bound.ip()] };
    ips.retain(|ip| !ip.is_loopback());
    let address = |ip| format!("http://{}{base_path}/", SocketAddr::new(ip, bound.port()));
    ips.into_iter().map(address).collect()
}

fn own_ips() -> Vec<IpAddr> {
    let mut adapters = if_addrs::get_if_addrs().unwrap_or_default();
    adapters.retain(|adapter| adapter.ip().is_ipv4() && !adapter.is_link_local());
    adapters.sort_by_key(|adapter| {
        let name = adapter.name.to_lowercase();
        (!adapter.is_oper_up(), VIRTUAL.iter().any(|start| name.starts_with(start)))
    });
    adapters.iter().map(Interface::ip).collect()
}
