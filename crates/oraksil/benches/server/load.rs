//! A client light enough to leave the cores to the server.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::Command;
use std::time::{Duration, Instant};

use crate::store::Store;
use crate::support::Arcade;

/// A node that has no rate to meet.
pub fn node(store: &Store) -> Arcade {
    Arcade::run(&mut command(store))
}

pub fn command(store: &Store) -> Command {
    let mut command = store.command();
    command.env("ORAKSIL_RATE_FACTOR", "10000");
    command
}

pub struct Connection(BufReader<TcpStream>);

impl Connection {
    pub fn to(arcade: &Arcade) -> Self {
        let stream = TcpStream::connect(arcade.url.split('/').nth(2).unwrap()).unwrap();
        stream.set_nodelay(true).unwrap();
        Self(BufReader::new(stream))
    }

    pub fn send(&mut self, method: &str, path: &str, token: &str, body: &str) {
        let request = format!(
            "{method} /api/v1/{path} HTTP/1.1\r\nHost: bench\r\nAuthorization: Bearer {token}\r\n\
             Content-Length: {}\r\n\r\n{body}",
            body.len()
        );
        self.0.get_mut().write_all(request.as_bytes()).unwrap();
    }

    /// Reads on to a line that holds this, and gives it.
    pub fn until(&mut self, wanted: &str) -> String {
        let mut lines = self.0.by_ref().lines().map(Result::unwrap);
        lines.find(|line| line.contains(wanted)).expect("the connection closed")
    }

    /// The body of an answer with that status, and how long it took.
    pub fn call(
        &mut self,
        status: &str,
        [method, path, token, body]: [&str; 4],
    ) -> (Vec<u8>, Duration) {
        let start = Instant::now();
        self.send(method, path, token, body);
        let lines = self.0.by_ref().lines().map(Result::unwrap);
        let head: Vec<_> = lines.take_while(|line| !line.is_empty()).collect();
        let length = head.iter().find_map(|line| line.strip_prefix("content-length: "));
        let mut answer = vec![0; length.unwrap().parse().unwrap()];
        self.0.read_exact(&mut answer).unwrap();
        assert!(head[0].contains(status), "{}", String::from_utf8_lossy(&answer));
        (answer, start.elapsed())
    }
}

/// In milliseconds.
pub fn percentile(times: &mut [Duration], rank: usize) -> f64 {
    times.sort_unstable();
    times[(times.len() - 1) * rank / 100].as_secs_f64() * 1000.0
}

/// Has each item worked on by a thread of its own.
pub fn together<T: Send, U: Send>(items: Vec<T>, work: impl Fn(T) -> U + Sync) -> Vec<U> {
    std::thread::scope(|scope| {
        let threads: Vec<_> = items.into_iter().map(|item| scope.spawn(|| work(item))).collect();
        threads.into_iter().map(|thread| thread.join().unwrap()).collect()
    })
}
