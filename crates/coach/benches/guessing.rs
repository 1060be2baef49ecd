//! The searches and reviews of baseball and word. Every total comes from playing each secret against
//! the strategy. `RAYON_NUM_THREADS` limits the threads.

use std::error::Error;
use std::path::Path;
use std::time::{Duration, Instant};

use oraksil_coach::guessing::{Analysis, Breadth, Position, Riddle, Strategy};
use oraksil_coach::{baseball, word};
use oraksil_rules::baseball::{Baseball, Move, Number, book};
use oraksil_rules::word::{Key, Spelling, Word, packed_dictionaries};
use oraksil_rules::{Game, Replay, Rng, Run, Seed, Setup, Variant};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const WORDS: &str = "ORAKSIL_BENCH_WORDS";
const GAMES: usize = 60;

fn main() -> Result<()> {
    println!("{:<28}{:>8}{:>8}{:>8}{:>12}", "whole strategy", "total", "worst", "proved", "time");
    match std::env::var_os(WORDS) {
        Some(folder) => salet(Path::new(&folder))?,
        None => println!(
            "word, salet: not run. Set {WORDS} to a folder with answers-2315.txt and guesses-12972.txt"
        ),
    }
    for digits in [3, 4] {
        let name = format!("baseball, {digits} digits");
        let strategy = search(&name, &baseball::position(digits, &[])?, None);
        assert_eq!(baseball::book(&strategy), book::text(digits), "the stored book differs");
    }

    println!("\n{:<28}{:>12}{:>12}{:>10}", "review", "median", "slowest", "optimal");
    for digits in 3..=5 {
        reviews(&format!("digits={digits}"), baseball_game, |replay, _| {
            let guesses = baseball::explain(replay)?.0.guesses;
            Ok(guesses.into_iter().map(|guess| guess.analysis).collect())
        })?;
    }
    for query in ["words=en", "words=en&hard=1", "words=ko&jamo=5", "words=ko&jamo=6"] {
        reviews(query, word_game, |replay, dictionary| {
            let guesses = word::explain(replay, dictionary)?.0.guesses;
            Ok(guesses.into_iter().filter_map(|guess| guess.analysis).collect())
        })?;
    }
    Ok(())
}

fn salet(folder: &Path) -> Result<()> {
    let read = |name: &str| -> Result<Vec<Spelling>> {
        let path = folder.join(name);
        let text = std::fs::read_to_string(&path).map_err(|why| format!("{path:?}: {why}"))?;
        Ok(text.lines().filter_map(Spelling::parse).collect())
    };
    let lists = word::Lists::new(&read("answers-2315.txt")?, &read("guesses-12972.txt")?)?;
    for (name, hard) in [("word, salet", false), ("word, salet, hard", true)] {
        search(name, &lists.position(hard, &[])?, Spelling::parse("salet"));
    }
    Ok(())
}

fn search<P: Riddle>(name: &str, position: &Position<P>, first: Option<P::Guess>) -> Strategy<P> {
    let start = Instant::now();
    let found = position.search(first, Breadth::All, &|_| {});
    let (total, worst, time) = (found.tally.total(), found.tally.worst(), start.elapsed());
    println!("{name:<28}{total:>8}{worst:>8}{:>8}{time:>12.2?}", found.proved);
    found.strategy
}

/// Every third player pays the clues no heed, which leaves a review the most to do.
fn reviews<G: Game>(
    query: &str,
    guess: fn(&mut Run<G>, bool, &mut Rng),
    review: fn(&Replay, &[u8]) -> Result<Vec<Analysis>>,
) -> Result<()> {
    let variant = Variant::parse(G::RULEBOOK.game, query)?;
    let packed = packed_dictionaries().into_iter().find(|own| Some(own.0) == variant.dictionary());
    let dictionary = packed.map(|(_, bytes)| bytes).unwrap_or_default();

    let (mut times, mut analyses) = (Vec::<Duration>::new(), Vec::new());
    let mut rng = Rng::new("bench", query);
    for game in 0..GAMES {
        let setup = Setup::new(variant.clone(), Seed::new(&game.to_string())?)?;
        let mut run = Run::<G>::new(setup, &dictionary)?;
        while !run.game().phase().is_over() {
            guess(&mut run, game % 3 != 0, &mut rng);
        }
        let start = Instant::now();
        analyses.extend(review(run.replay(), &dictionary)?);
        times.push(start.elapsed());
    }
    times.sort_unstable();
    let optimal = 100 * analyses.iter().filter(|own| own.before.optimal).count() / analyses.len();
    let name = format!("{} {query}", G::RULEBOOK.game.name());
    println!("{name:<28}{:>12.1?}{:>12.1?}{optimal:>9}%", times[GAMES / 2], times[GAMES - 1]);
    Ok(())
}

fn baseball_game(run: &mut Run<Baseball>, heeds: bool, rng: &mut Rng) {
    let mut numbers = Number::all(run.game().length());
    numbers.retain(|number| !heeds || number.fits(run.game().tries()));
    let guess = numbers[rng.below(numbers.len() as u32) as usize];
    assert!(run.input(0, Move::Guess(guess)).is_ok());
}

fn word_game(run: &mut Run<Word>, heeds: bool, rng: &mut Rng) {
    let game = run.game();
    let lists = word::Lists::of(game.words().expect("a classic game has a dictionary"));
    let position = lists.position(game.is_hard(), game.rows()).expect("the clues are true");
    let words = if heeds { position.answers() } else { position.guesses() };
    let guess = words[rng.below(words.len() as u32) as usize];
    for key in guess.iter().map(|&letter| Key::Letter(letter)).chain([Key::Submit]) {
        assert!(run.input(0, key).is_ok());
    }
}
