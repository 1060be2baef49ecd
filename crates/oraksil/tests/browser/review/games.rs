//! Finished games for the review's tests and its benchmark.

use oraksil_rules::baseball::{Baseball, Move, Number};
use oraksil_rules::blocks::Blocks;
use oraksil_rules::word::{Key, Spelling, Word, packed_dictionaries, score};
use oraksil_rules::{Game, Replay, Rng, Run, Seed, Setup, Variant};

use super::player;

/// From a query such as `mode=sprint&rows=20`.
pub fn start<G: Game>(query: &str, seed: &str) -> Run<G> {
    let variant = Variant::parse(G::RULEBOOK.game, query).unwrap();
    let dictionary = G::dictionary(&variant).map_or(Vec::new(), |name| {
        packed_dictionaries().into_iter().find(|(own, _)| *own == name).unwrap().1
    });
    Run::new(Setup::new(variant, Seed::new(seed).unwrap()).unwrap(), &dictionary).unwrap()
}

pub fn review_path(replay: &Replay) -> String {
    format!("review/#{}", replay.to_fragment())
}

fn pick<T: Copy>(rng: &mut Rng, among: &[T]) -> T {
    among[rng.below(among.len() as u32) as usize]
}

/// After the `opening`, each guess is a random one that fits the clues.
pub fn baseball(query: &str, seed: &str, opening: &[&str]) -> Run<Baseball> {
    let (mut run, mut rng) = (start::<Baseball>(query, seed), Rng::new(seed, "guesses"));
    let length = run.game().length();
    let mut opening = opening.iter().map(|text| Number::parse(text, length).unwrap());
    let mut left = Number::all(length);
    while !run.game().phase().is_over() {
        let guess = opening.next().unwrap_or_else(|| pick(&mut rng, &left));
        run.input(run.now() + 1000, Move::Guess(guess)).unwrap();
        let clue = run.game().tries().last().unwrap().clue;
        left.retain(|answer| answer.score(guess) == clue);
    }
    run
}

/// Played like [`baseball`].
pub fn word(query: &str, seed: &str, opening: &[&str]) -> Run<Word> {
    let (mut run, mut rng) = (start::<Word>(query, seed), Rng::new(seed, "guesses"));
    let mut opening = opening.iter().map(|text| Spelling::parse(text).unwrap());
    let (mut left, secret) = (run.game().words().unwrap().answers().to_vec(), run.game().answer());
    while !run.game().phase().is_over() {
        let guess = opening.next().unwrap_or_else(|| pick(&mut rng, &left));
        for key in guess.iter().map(|&letter| Key::Letter(letter)).chain([Key::Submit]) {
            run.input(run.now() + 200, key).unwrap();
        }
        left.retain(|&answer| score(guess, answer) == score(guess, secret));
    }
    run
}

/// A greedy player's game. If it has not ended after so many pieces, the rest fall by themselves.
pub fn blocks(query: &str, seed: &str, pieces: u32) -> Run<Blocks> {
    let mut run = start(query, seed);
    player::play(&mut run, 120, |run| run.game().stats().pieces >= pieces);
    run.advance(oraksil_rules::MAX_MILLIS);
    run
}
