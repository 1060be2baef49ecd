//! A real nginx on loopback.

use std::fs;
use std::net::TcpStream;
use std::path::Path;
use std::process::Command;

use super::{Process, free_address, until};

pub struct Nginx {
    pub url: String,
    master: Process,
}

impl Nginx {
    /// With those lines in its one `server` block. It keeps its files in the folder.
    pub fn start(folder: &Path, server: &str) -> Self {
        let (address, root) = (free_address(), folder.display());
        let id = |flag| String::from_utf8(Command::new("id").arg(flag).output().unwrap().stdout);
        let [user, group] = ["-un", "-gn"].map(|flag| id(flag).unwrap());
        let temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
            .map(|kind| format!("{kind}_temp_path {root}/{kind};"))
            .concat();
        let config = format!(
            "user {user} {group}; daemon off; worker_processes auto; pid {root}/pid; events {{}}
             http {{ access_log off; {temporary} server {{ listen {address} reuseport; {server} }} }}"
        );
        fs::write(folder.join("nginx.conf"), config).unwrap();
        let mut nginx = Command::new("nginx");
        nginx.args(["-e", "stderr", "-c"]).arg(folder.join("nginx.conf"));
        let master = Process(nginx.spawn().expect("`./x test` installs nginx"));
        until("nginx to start", || TcpStream::connect(address).ok());
        Self { url: format!("http://{address}/"), master }
    }
}

impl Drop for Nginx {
    /// Killed outright, it would leave its workers behind.
    fn drop(&mut self) {
        self.master.signal("TERM");
        let _ = self.master.0.wait();
    }
}
