//! Whose request it is.

use std::net::{IpAddr, Ipv6Addr, SocketAddr};
use std::str::FromStr;

use anyhow::Context;
use axum::http::HeaderMap;
use ipnet::IpNet;

/// An address or a network whose `X-Forwarded-For` is believed.
#[derive(Clone)]
pub struct Proxy(IpNet);

impl FromStr for Proxy {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> anyhow::Result<Self> {
        let net = text.trim().parse().or_else(|_| text.trim().parse::<IpAddr>().map(IpNet::from));
        net.ok().map(Self).context("a proxy looks like 127.0.0.1 or 10.0.0.0/8")
    }
}

/// An IPv4 address, or the /64 that one household of IPv6 has.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Client(pub IpAddr);

impl Client {
    /// Each proxy adds its own peer at the end. What stands before the first stranger, read from
    /// that end, is the stranger's own claim.
    pub fn of(peer: IpAddr, headers: &HeaderMap, proxies: &[Proxy]) -> Self {
        let lines = headers.get_all("x-forwarded-for").into_iter().rev();
        let mut hops = lines.flat_map(|line| line.as_bytes().rsplit(|&byte| byte == b','));
        let mut address = peer.to_canonical();
        while is_proxy(address, proxies)
            && let Some(earlier) = hops.next().and_then(read_hop)
        {
            address = earlier.to_canonical();
        }
        Self::at(address)
    }

    /// Whether it is the machine of the server that listens at `own`.
    pub fn is_local(self, own: IpAddr) -> bool {
        let locals = [own.to_canonical(), Ipv6Addr::LOCALHOST.into()];
        self.0.is_loopback() || locals.map(Self::at).contains(&self)
    }

    fn at(address: IpAddr) -> Self {
        Self(match address {
            IpAddr::V4(_) => address,
            IpAddr::V6(full) => Ipv6Addr::from_bits(full.to_bits() >> 64 << 64).into(),
        })
    }

    /// Whose connection it is, before any request. A proxy's are those of many.
    pub fn unless_proxy(peer: IpAddr, proxies: &[Proxy]) -> Option<Self> {
        (!is_proxy(peer.to_canonical(), proxies)).then(|| Self::of(peer, &HeaderMap::new(), &[]))
    }
}

fn is_proxy(address: IpAddr, proxies: &[Proxy]) -> bool {
    proxies.iter().any(|proxy| proxy.0.contains(&address))
}

fn read_hop(bytes: &[u8]) -> Option<IpAddr> {
    let text = str::from_utf8(bytes).ok()?.trim();
    text.parse().or_else(|_| text.parse().map(|with_port: SocketAddr| with_port.ip())).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_servers_own_machine_is_local() {
        let is_local = |peer: &str, own: &str| {
            Client::at(peer.parse().unwrap()).is_local(own.parse().unwrap())
        };
        assert!(is_local("127.0.0.1", "0.0.0.0") && is_local("::1", "::"));
        assert!(is_local("192.0.2.1", "192.0.2.1"));
        assert!(!is_local("192.0.2.2", "192.0.2.1") && !is_local("192.0.2.2", "0.0.0.0"));
        assert!(!is_local("2001:db8::1", "::"));
    }

    #[test]
    fn a_forwarded_address_is_believed_only_from_a_proxy() {
        let proxies = ["10.0.0.0/8".parse().unwrap(), "::1".parse().unwrap()];
        let cases: [(&str, &[&str], &str); 8] = [
            ("192.0.2.1", &["192.0.2.2"], "192.0.2.1"),
            ("10.0.0.1", &[], "10.0.0.1"),
            ("10.0.0.1", &["192.0.2.9, 192.0.2.2"], "192.0.2.2"),
            ("10.0.0.1", &["192.0.2.9", "192.0.2.2, 10.0.0.2"], "192.0.2.2"),
            ("10.0.0.1", &["192.0.2.9, unknown"], "10.0.0.1"),
            ("::ffff:10.0.0.1", &["192.0.2.2:5000"], "192.0.2.2"),
            ("::1", &["2001:db8:0:1:2:3:4:5"], "2001:db8:0:1::"),
            ("::1", &["이름, 192.0.2.2"], "192.0.2.2"),
        ];
        for (peer, lines, expected) in cases {
            let mut headers = HeaderMap::new();
            for line in lines {
                headers.append("x-forwarded-for", line.as_bytes().try_into().unwrap());
            }
            let client = Client::of(peer.parse().unwrap(), &headers, &proxies);
            assert_eq!(client.0.to_string(), expected, "{peer} {lines:?}");
        }
    }
}
