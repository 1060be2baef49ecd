//! Messages in and out, a line each.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::sync::mpsc::{Receiver, sync_channel};

use anyhow::{Context, Result, anyhow};
use serde::Serialize;
use serde::de::DeserializeOwned;

/// A `start` with its whole board takes about 2,500.
const LONGEST_LINE: u64 = 65_536;
/// Past so many unread messages, the sender waits.
const UNREAD: usize = 64;

/// Reads on a thread of its own, so that the receiver can think or time out meanwhile.
pub fn listen<T>(input: impl Read + Send + 'static) -> Receiver<Result<T>>
where
    T: DeserializeOwned + Send + 'static,
{
    let (sender, receiver) = sync_channel(UNREAD);
    let mut input = BufReader::new(input);
    std::thread::spawn(move || {
        let mut line = Vec::new();
        while input.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line)? > 0 {
            let message = if line.len() as u64 == LONGEST_LINE && !line.ends_with(b"\n") {
                input.skip_until(b'\n')?;
                Some(Err(anyhow!("a line is longer than {LONGEST_LINE} bytes")))
            } else {
                let read = || serde_json::from_slice(&line).context("a line is not a message");
                (!line.trim_ascii().is_empty()).then(read)
            };
            if message.is_some_and(|message| sender.send(message).is_err()) {
                break;
            }
            line.clear();
        }
        io::Result::Ok(())
    });
    receiver
}

pub fn send(output: &mut impl Write, message: &impl Serialize) -> io::Result<()> {
    let mut line = serde_json::to_vec(message)?;
    line.push(b'\n');
    output.write_all(&line)?;
    output.flush()
}
