//! A slow network between browsers and a server, which can be cut or led to another server.

use std::io::{Read, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::sync::{Arc, Mutex, mpsc};
use std::thread;
use std::time::{Duration, Instant};

use crate::support::Arcade;

/// Each way.
const DELAY: Duration = Duration::from_millis(75);

pub struct Wire {
    pub url: String,
    far_end: Arc<Mutex<Option<String>>>,
}

impl Wire {
    pub fn to(arcade: &Arcade) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let url = format!("http://{}/", listener.local_addr().unwrap());
        let wire = Self { url, far_end: Arc::default() };
        wire.lead_to(Some(arcade));
        let far_end = wire.far_end.clone();
        thread::spawn(move || {
            for near in listener.incoming().flatten() {
                let address = far_end.lock().unwrap().clone();
                if let Some(far) = address.and_then(|address| TcpStream::connect(address).ok()) {
                    carry(near.try_clone().unwrap(), far.try_clone().unwrap(), far_end.clone());
                    carry(far, near, far_end.clone());
                }
            }
        });
        wire
    }

    /// With none it is cut: a connection that is used then loses all that follows, in silence.
    pub fn lead_to(&self, arcade: Option<&Arcade>) {
        *self.far_end.lock().unwrap() = arcade.map(|own| own.url.split('/').nth(2).unwrap().into());
    }
}

fn carry(mut from: TcpStream, mut to: TcpStream, far_end: Arc<Mutex<Option<String>>>) {
    let (sender, under_way) = mpsc::channel();
    thread::spawn(move || {
        let (mut buffer, mut is_cut) = ([0; 1 << 16], false);
        while let Ok(count @ 1..) = from.read(&mut buffer) {
            is_cut |= far_end.lock().unwrap().is_none();
            if !is_cut {
                let _ = sender.send((Instant::now() + DELAY, buffer[..count].to_vec()));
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
