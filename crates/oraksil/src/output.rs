//! Standard output and standard error. `println!` panics when it cannot write, so it is not used.

use std::fmt::Display;
use std::io::{self, ErrorKind, Write};

use anyhow::{Context, Result};

/// Writes what a command was asked for.
pub fn print(bytes: impl AsRef<[u8]>) -> Result<()> {
    checked(io::stdout().write_all(bytes.as_ref()))
}

/// Judges a write to standard output. A reader that has left, as `head` does, is no failure: the
/// command finishes its work, and its exit status tells of that work.
pub fn checked(written: io::Result<()>) -> Result<()> {
    match written.and_then(|()| io::stdout().flush()) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        written => written.context("cannot write to standard output"),
    }
}

/// Tells of work that is done. If that fails, the error must not pass for a failure of the work.
pub fn report(done: &str) -> Result<()> {
    print(format!("{done}\n")).inspect_err(|_| note(done))
}

/// A line on standard error. If that cannot be written, there is nobody left to tell.
pub fn note(line: impl Display) {
    let _ = writeln!(io::stderr(), "{line}");
}

/// An error with its causes, on standard error.
pub fn complain(error: &anyhow::Error) {
    note(format!("oraksil: {}", oraksil_server::explain(error)));
}
