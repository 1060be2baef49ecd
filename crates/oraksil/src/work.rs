//! What the long-running commands share: threads, a progress bar, and words for large figures.

use std::num::NonZeroUsize;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use clap::Args;
use indicatif::{HumanCount, HumanDuration, ProgressBar, ProgressStyle};

use crate::output;

/// Longer than this is not started unasked.
const REASON: Duration = Duration::from_secs(60 * 60);
const NOTICE_FROM: Duration = Duration::from_secs(60);
/// Work that is expected to be quicker gets no bar.
const BAR_FROM: Duration = Duration::from_millis(500);
/// More threads than cores gain nothing, and thousands bring a machine to a halt.
const MOST_THREADS_A_CORE: usize = 4;

#[derive(Args)]
#[group(skip)]
pub struct Options {
    /// How many threads to use, up to four for each core [default: one for each core]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,
    /// Start even if it cannot finish in reason
    #[arg(long)]
    pub force: bool,
}

impl Options {
    pub fn start_threads(&self) -> Result<()> {
        let asked = self.threads.map_or(0, NonZeroUsize::get);
        let most = cores() * MOST_THREADS_A_CORE;
        if asked > most {
            output::note(format!("--threads {asked} is too many for this machine: using {most}."));
        }
        let pool = rayon::ThreadPoolBuilder::new().num_threads(asked.min(most));
        pool.build_global().context("the threads cannot be started")
    }

    /// A bar on standard error, if that is a terminal, for work of so many seconds on one core.
    /// Work that cannot finish in reason is an error, which ends in `instead`.
    pub fn begin(&self, seconds: f64, instead: &str) -> Result<ProgressBar> {
        let time = on_all_threads(seconds);
        ensure!(
            time <= REASON || self.force,
            "this would take {}. {instead}, or add --force to start it anyway",
            roughly(time)
        );
        if time >= NOTICE_FROM {
            output::note(format!("This will take {}.", roughly(time)));
        }
        if time < BAR_FROM {
            return Ok(ProgressBar::hidden());
        }
        let style = ProgressStyle::with_template("{wide_bar} {percent:>3}% in {elapsed}")?;
        let bar = ProgressBar::new(1).with_style(style);
        bar.enable_steady_tick(Duration::from_millis(250));
        Ok(bar)
    }
}

fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, NonZeroUsize::get)
}

pub fn on_all_threads(seconds: f64) -> Duration {
    let seconds = seconds / rayon::current_num_threads().min(cores()) as f64;
    Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX)
}

pub fn roughly(time: Duration) -> String {
    const CENTURY: Duration = Duration::from_secs(100 * 365 * 24 * 60 * 60);
    if time > CENTURY { "centuries".into() } else { format!("roughly {}", HumanDuration(time)) }
}

/// `5,040`.
pub fn count(count: usize) -> String {
    HumanCount(count as u64).to_string()
}
