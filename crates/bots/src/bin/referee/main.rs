//! Measures programs that speak the Tetris Bot Protocol, and tunes the arcade's own.
// They panic at a closed pipe.
#![deny(clippy::print_stdout, clippy::print_stderr)]

mod contests;
mod tune;

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::Parser;
use oraksil_bots::bot;
use oraksil_coach::blocks::versus::Judge;

/// Measures programs that speak the Tetris Bot Protocol, and tunes the arcade's own.
#[derive(Parser)]
enum Command {
    /// Play two bots against each other
    Duel(contests::Duel),
    /// Measure each bot's attack when it plays alone
    Attack(contests::Attack),
    /// Count the pieces that each bot needs to dig through messy garbage
    Dig(contests::Dig),
    /// Tune weights for the arcade's search by self-play
    Tune(tune::Options),
    /// Be the arcade's bot, as `oraksil bot` is
    Bot {
        /// Weights from `tune`, in place of the built-in ones
        weights: Option<PathBuf>,
    },
}

fn main() -> Result<()> {
    let output = &mut io::stdout();
    match Command::parse() {
        Command::Duel(duel) => duel.run(output),
        Command::Attack(attack) => attack.run(output),
        Command::Dig(dig) => dig.run(output),
        Command::Tune(options) => options.run(output),
        Command::Bot { weights } => {
            let judge = weights.as_deref().map(read_weights).transpose()?.unwrap_or_default();
            let complain = |cause| drop(writeln!(io::stderr(), "{cause:#}"));
            Ok(bot::run(judge, io::stdin(), output, complain)?)
        }
    }
}

fn read_weights(file: &Path) -> Result<Judge> {
    let read = || anyhow::Ok(Judge::from_bytes(&std::fs::read(file)?)?);
    read().with_context(|| format!("cannot read {}", file.display()))
}
