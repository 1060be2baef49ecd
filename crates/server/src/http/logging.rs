//! The log, on standard error. A thread of its own writes it, and lines are dropped when it falls
//! far behind: a full pipe, or a click in a Windows console, must not stop the arcade.

use std::io::{self, Write};
use std::sync::Arc;
use std::sync::mpsc::{self, SyncSender};
use std::time::Duration;

use tracing::level_filters::LevelFilter;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

const MOST_LINES_BEHIND: usize = 8192;

#[derive(Clone, Copy)]
pub enum LogFormat {
    Text,
    Json,
}

enum Message {
    Line(Vec<u8>),
    /// Answered when all before it is written.
    Flush(SyncSender<()>),
}

/// Writes the last lines when it is dropped.
pub struct Log(SyncSender<Message>);

impl Log {
    pub fn start(format: LogFormat, level: LevelFilter) -> Self {
        let (sender, messages) = mpsc::sync_channel(MOST_LINES_BEHIND);
        std::thread::spawn(|| {
            for message in messages {
                match message {
                    Message::Line(line) => drop(io::stderr().write_all(&line)),
                    Message::Flush(done) => drop(done.send(())),
                }
            }
        });
        // Libraries get to warn and no more: what they say in detail may hold secrets.
        let filter = Targets::new()
            .with_default(level.min(LevelFilter::WARN))
            .with_target(env!("CARGO_CRATE_NAME"), level);
        let queue = Arc::new(Queue(sender.clone()));
        let lines = tracing_subscriber::fmt::layer().with_writer(queue).with_target(false);
        let lines = match format {
            LogFormat::Text => lines.boxed(),
            LogFormat::Json => lines.json().flatten_event(true).boxed(),
        };
        tracing_subscriber::registry().with(lines).with(filter).init();
        Self(sender)
    }
}

impl Drop for Log {
    fn drop(&mut self) {
        let (done, flushed) = mpsc::sync_channel(1);
        if self.0.try_send(Message::Flush(done)).is_ok() {
            let _ = flushed.recv_timeout(Duration::from_secs(1));
        }
    }
}

struct Queue(SyncSender<Message>);

impl Write for &Queue {
    fn write(&mut self, line: &[u8]) -> io::Result<usize> {
        let _ = self.0.try_send(Message::Line(line.to_owned()));
        Ok(line.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
