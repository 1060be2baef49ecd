//! A real `nats-server` on loopback.

use std::net::TcpStream;
use std::process::{Command, Stdio};

use super::{Process, free_address, until};

pub struct Nats {
    pub url: String,
    port: u16,
    process: Option<Process>,
}

impl Nats {
    pub fn start() -> Self {
        let address = free_address();
        let mut nats =
            Self { url: format!("nats://{address}"), port: address.port(), process: None };
        nats.restart();
        nats
    }

    pub fn id(&self) -> u32 {
        self.process.as_ref().unwrap().0.id()
    }

    /// Kills it if it runs, and starts it on the same port.
    pub fn restart(&mut self) {
        self.process = None;
        let mut command = Command::new("nats-server");
        command.args(["-a", "127.0.0.1", "-p", &self.port.to_string()]).stderr(Stdio::null());
        self.process = Some(Process(command.spawn().expect("`./x test` installs nats-server")));
        until("NATS to start", || TcpStream::connect(("127.0.0.1", self.port)).ok());
    }
}
