//! The figures of the blocks coach. It fails if a count is wrong or the search loses.

#[path = "../tests/coach/blocks/plain.rs"]
mod plain;
#[path = "../../rules/tests/rules/blocks/player.rs"]
mod player;

use std::error::Error;
use std::time::{Duration, Instant};

use oraksil_coach::blocks::{hint, perft, review};
use oraksil_rules::blocks::{Blocks, ENDLESS, Kind};
use oraksil_rules::{GameId, Run, Seed, Setup, Variant};

type Outcome<T = ()> = Result<T, Box<dyn Error>>;

const SEEDS: u32 = 10;
const PIECES: u32 = 10_000;
/// Far narrower than a hint's search, so that the games are soon over. `BLOCKS_WIDTH` sets another.
const WIDTH: usize = 3;

fn main() -> Outcome {
    count("perft", perft)?;
    #[cfg(feature = "parallel")]
    count("perft on all cores", |queue| oraksil_coach::blocks::perft_parallel(queue, |_, _| {}))?;
    play_alone()?;
    review_games()
}

fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let start = Instant::now();
    (work(), start.elapsed())
}

fn print(what: &str, time: Duration, note: &str) {
    println!("blocks: {what:<36}{time:>10.2?}  {note}");
}

fn start(variant: Variant, seed: &str) -> Outcome<Run<Blocks>> {
    Ok(Run::new(Setup::new(variant, Seed::new(seed)?)?, &[])?)
}

fn count(name: &str, perft: impl Fn(&[Kind]) -> u64) -> Outcome {
    for row in include_str!("../../rules/tests/rules/blocks/perft.tsv").lines().skip(1) {
        let [letters, depth, expected] = row.split('\t').collect::<Vec<_>>()[..] else {
            return Err(format!("not a row of counts: {row}").into());
        };
        let queue: Vec<_> =
            letters.chars().take(depth.parse()?).filter_map(Kind::from_letter).collect();
        let (leaves, time) = timed(|| perft(&queue));
        assert_eq!(leaves.to_string(), expected, "{queue:?}");
        if queue.len() == 7 {
            let speed = leaves as f64 / time.as_secs_f64() / 1e6;
            print(
                &format!("{name}, {letters}"),
                time,
                &format!("{speed:.0} million leaves a second"),
            );
        }
    }
    Ok(())
}

/// Endless marathon is the hardest case: the search builds high for points, and after 180 rows
/// every piece goes straight to the floor.
fn play_alone() -> Outcome {
    let width = std::env::var("BLOCKS_WIDTH").map_or(Ok(WIDTH), |width| width.parse())?;
    let (begun, mut highest) = (Instant::now(), 0);
    for seed in 1..=SEEDS {
        let endless = Variant::new(GameId::Blocks, "marathon")?.with(&ENDLESS, 1)?;
        let mut run = start(endless, &seed.to_string())?;
        for piece in 0..PIECES {
            assert!(plain::follow_advice(&mut run, width), "seed {seed} lost at piece {piece}");
            highest = highest.max(run.game().well().height());
        }
    }
    let note = format!("none lost; width {width}; at most {highest} rows high");
    print(&format!("{SEEDS} games of {PIECES} pieces"), begun.elapsed(), &note);
    Ok(())
}

fn review_games() -> Outcome {
    for (what, mode) in [("review of a sprint", "sprint"), ("review of 30 minutes", "classic")] {
        let mut run = start(Variant::new(GameId::Blocks, mode)?, "bench")?;
        player::play(&mut run, 120, |run| run.now() >= 30 * 60 * 1000);
        let (own, time) = timed(|| review(run.replay()));
        let note = format!("{} of {} placements", own?.moves.len(), run.game().stats().pieces);
        print(what, time, &note);
    }
    let mut run = start(Variant::new(GameId::Blocks, "practice")?, "bench")?;
    player::play(&mut run, 0, |run| run.game().stats().pieces == 20);
    let (choice, time) = timed(|| hint(run.game()));
    assert!(choice.is_some());
    print("hint", time, "");
    Ok(())
}
