//! How long the rules take to play a game of blocks again.

#[path = "../tests/rules/blocks/player.rs"]
mod player;

use std::error::Error;
use std::hint::black_box;
use std::time::{Duration, Instant};

use oraksil_rules::{GameId, Millis, Replay, Run, Seed, Setup, Variant};

const HALF_AN_HOUR: Millis = 30 * 60 * 1000;

fn main() -> Result<(), Box<dyn Error>> {
    println!("{:<28}{:>8}{:>12}{:>12}", "blocks replay", "pieces", "link", "verify");
    for (name, mode) in [("40-row sprint", "sprint"), ("30 minutes of classic", "classic")] {
        let setup = Setup::new(Variant::new(GameId::Blocks, mode)?, Seed::new("bench")?)?;
        let mut run = Run::new(setup, &[])?;
        player::play(&mut run, 120, |run| run.now() >= HALF_AN_HOUR);
        assert_ne!(run.summary().outcome(), "lost");

        let link = run.replay().to_fragment();
        let mut times: Vec<Duration> = Vec::new();
        for _ in 0..101 {
            let start = Instant::now();
            black_box(Replay::from_link(black_box(&link))?.verify(&[])?);
            times.push(start.elapsed());
        }
        times.sort_unstable();
        let (pieces, median) = (run.game().stats().pieces, times[times.len() / 2]);
        println!("{name:<28}{pieces:>8}{:>12}{median:>12.2?}", link.len());
    }
    Ok(())
}
