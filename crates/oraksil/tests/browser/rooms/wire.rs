//! A slow network between browsers and a server, which can stall, be cut or be led to another server.

use std::io::{Read, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::sync::{Arc, Mutex, mpsc};
use std::thread;
use std::time::{Duration, Instant};

use oraksil_rules::Rng;

use crate::support::Arcade;

struct Conditions {
    far_end: Option<String>,
    /// Each way, in milliseconds, and up to how many more.
    delay: u32,
    jitter: u32,
    stalled_until: Instant,
}

pub struct Wire {
    pub url: String,
    conditions: Arc<Mutex<Conditions>>,
}

impl Wire {
    pub fn to(arcade: &Arcade) -> Self {
        Self::with_delay(arcade, 75, 0)
    }

    pub fn with_delay(arcade: &Arcade, delay: u32, jitter: u32) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let url = format!("http://{}/", listener.local_addr().unwrap());
        let conditions = Conditions { far_end: None, delay, jitter, stalled_until: Instant::now() };
        let wire = Self { url, conditions: Arc::new(Mutex::new(conditions)) };
        wire.lead_to(Some(arcade));
        let conditions = wire.conditions.clone();
        thread::spawn(move || {
            for near in listener.incoming().flatten() {
                let address = conditions.lock().unwrap().far_end.clone();
                if let Some(far) = address.and_then(|address| TcpStream::connect(address).ok()) {
                    carry(near.try_clone().unwrap(), far.try_clone().unwrap(), conditions.clone());
                    carry(far, near, conditions.clone());
                }
            }
        });
        wire
    }

    /// With none it is cut: a connection that is used then loses all that follows, in silence.
    pub fn lead_to(&self, arcade: Option<&Arcade>) {
        let address = arcade.map(|own| own.url.split('/').nth(2).unwrap().into());
        self.conditions.lock().unwrap().far_end = address;
    }

    /// Nothing is lost, and nothing arrives for so long.
    pub fn stall(&self, length: Duration) {
        self.conditions.lock().unwrap().stalled_until = Instant::now() + length;
    }

    pub fn is_stalled(&self) -> bool {
        Instant::now() < self.conditions.lock().unwrap().stalled_until
    }
}

fn carry(mut from: TcpStream, mut to: TcpStream, conditions: Arc<Mutex<Conditions>>) {
    let (sender, under_way) = mpsc::channel();
    thread::spawn(move || {
        let (mut buffer, mut is_cut) = ([0; 1 << 16], false);
        let mut rng = Rng::new("wire", "jitter");
        while let Ok(count @ 1..) = from.read(&mut buffer) {
            let Conditions { far_end, delay, jitter, stalled_until } = &*conditions.lock().unwrap();
            is_cut |= far_end.is_none();
            if !is_cut {
                let delay = Duration::from_millis((delay + rng.below(jitter + 1)).into());
                let due = Instant::now().max(*stalled_until) + delay;
                let _ = sender.send((due, buffer[..count].to_vec()));
            }
        }
    });
    thread::spawn(move || {
        let _ = to.set_nodelay(true);
        for (due, bytes) in under_way {
            thread::sleep(due.saturating_duration_since(Instant::now()));
            let _ = to.write_all(&bytes);
        }
        let _ = to.shutdown(Shutdown::Both);
    });
}
