//! The command that tunes weights.

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::{Args, value_parser};
use oraksil_coach::blocks::versus::{Judge, Tuner};

/// The weights are saved and reported on so many times.
const STRETCHES: u32 = 10;

#[derive(Args)]
pub struct Options {
    /// The file to write
    weights: PathBuf,
    /// Begin with these weights, and not with random ones
    #[arg(long)]
    from: Option<PathBuf>,
    /// How often the weights move
    #[arg(long, default_value_t = 10_000, value_parser = value_parser!(u32).range(10..=10_000_000))]
    steps: u32,
    /// The work of each search
    #[arg(long, default_value_t = 30, value_parser = value_parser!(u32).range(1..=50_000))]
    wells: u32,
    /// The rate of learning at first. It falls evenly, to a tenth of this
    #[arg(long, default_value_t = 0.002)]
    rate: f32,
    /// The same seed and options give the same weights
    #[arg(long, default_value = "tuning")]
    seed: String,
}

impl Options {
    pub fn run(&self, output: &mut impl Write) -> Result<()> {
        let from = self.from.as_deref().map(crate::read_weights).transpose()?;
        let mut tuner =
            Tuner::new(from.unwrap_or_else(|| Judge::untrained(&self.seed)), &self.seed);
        for stretch in 0..STRETCHES {
            let rate = self.rate * (STRETCHES - stretch) as f32 / STRETCHES as f32;
            let progress = tuner.tune(self.steps / STRETCHES, self.wells, rate);
            std::fs::write(&self.weights, tuner.judge().to_bytes())
                .with_context(|| format!("cannot write {}", self.weights.display()))?;
            let attack = f64::from(progress.attack) / f64::from(progress.pieces.max(1));
            let (life, error) = (progress.pieces / progress.top_outs.max(1), progress.error);
            writeln!(
                output,
                "{attack:.3} attack a piece, {life} pieces a top-out, error {error:.2}"
            )?;
        }
        Ok(())
    }
}
