//! Counts the ways to place a queue of pieces: the check and the benchmark of a move generator.

use std::time::Instant;

use anyhow::{Context, Result, ensure};
use clap::Args;
use indicatif::HumanCount;
use oraksil_coach::blocks::{perft_estimate, perft_parallel};
use oraksil_rules::blocks::Kind;

use crate::{output, work};

/// On one desktop core.
const LEAVES_PER_SECOND: f64 = 3e8;
const FORM: &str = "Write the pieces as letters of IJLOSTZ, such as IOLJSZT";

#[derive(Args)]
pub struct Options {
    /// The pieces in order, such as IOLJSZT
    queue: String,
    /// Print one line of JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    work: work::Options,
}

pub fn run(options: &Options) -> Result<()> {
    let queue = read(&options.queue)?;
    options.work.start_threads()?;
    let seconds = perft_estimate(&queue) as f64 / LEAVES_PER_SECOND;
    let bar = options.work.begin(seconds, "Give fewer pieces")?;
    let start = Instant::now();
    let leaves = perft_parallel(&queue, |_, parts| {
        bar.set_length(parts as u64);
        bar.inc(1);
    });
    let seconds = start.elapsed().as_secs_f64();
    bar.finish_and_clear();

    output::print(if options.json {
        format!("{}\n", serde_json::json!({ "leaves": leaves }))
    } else {
        let letters: String = queue.iter().map(|kind| kind.letter()).collect();
        format!("Queue   {letters}\nLeaves  {}\nTime    {seconds:.3} s\n", HumanCount(leaves))
    })
}

/// In either case. Spaces and commas between the pieces do not count.
fn read(text: &str) -> Result<Vec<Kind>> {
    let kind = |letter: char| {
        Kind::from_letter(letter).with_context(|| format!("{letter:?} is no piece. {FORM}"))
    };
    let letters = text.chars().filter(|&letter| !letter.is_whitespace() && letter != ',');
    let queue = letters.map(kind).collect::<Result<Vec<_>>>()?;
    ensure!(!queue.is_empty(), "the queue is empty. {FORM}");
    Ok(queue)
}
