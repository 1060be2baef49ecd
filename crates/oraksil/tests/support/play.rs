//! Finished games of a given seed, as links. They take as little game time as the rules allow.

use std::sync::LazyLock;

use oraksil_rules::baseball::{Baseball, Move, Number};
use oraksil_rules::blocks::{Action, Blocks};
use oraksil_rules::pairs::{Pairs, Place};
use oraksil_rules::word::{Key, Word, packed_dictionaries};
use oraksil_rules::{Game, Phase, Run, Seed, Setup, Variant};

pub fn setup<G: Game>(query: &str, seed: &str) -> Setup {
    let variant = Variant::parse(G::RULEBOOK.game, query).unwrap();
    Setup::new(variant, Seed::new(seed).unwrap()).unwrap()
}

pub fn start<G: Game>(query: &str, seed: &str) -> Run<G> {
    static PACKED: LazyLock<Vec<(&str, Vec<u8>)>> = LazyLock::new(packed_dictionaries);
    let setup = setup::<G>(query, seed);
    let packed = |name| &PACKED.iter().find(|(own, _)| *own == name).unwrap().1[..];
    let dictionary = setup.variant.dictionary().map_or(&[][..], packed);
    Run::new(setup, dictionary).unwrap()
}

pub fn link<G: Game>(run: &Run<G>) -> String {
    format!("{}/#{}", G::RULEBOOK.game.name(), run.replay().to_fragment())
}

/// Won at that try; lost if it is beyond the tenth.
pub fn baseball(query: &str, seed: &str, tries: usize) -> String {
    finish_baseball(start(query, seed), tries)
}

pub fn finish_baseball(mut run: Run<Baseball>, tries: usize) -> String {
    let length = run.game().length() as u8;
    let counting = |from: u8| Vec::from_iter((from..from + length).map(|digit| digit % 10));
    let rising = (0..10).map(counting);
    let falling = rising.clone().map(|digits| digits.into_iter().rev().collect());
    let guesses = rising.chain(falling).map(|digits| Number::new(&digits).unwrap());

    // A game that is over tells its secret.
    let mut rehearsal = run.clone();
    guesses.clone().for_each(|guess| _ = rehearsal.input(0, Move::Guess(guess)));
    let secret = rehearsal.game().answer().unwrap();
    for guess in guesses.filter(|&guess| guess != secret).take(tries - 1).chain([secret]) {
        let _ = run.input(0, Move::Guess(guess));
    }
    link(&run)
}

/// Won at the first try.
pub fn word(query: &str, seed: &str) -> String {
    finish_word(start(query, seed))
}

pub fn finish_word(mut run: Run<Word>) -> String {
    let answer = run.game().answer();
    for key in answer.iter().map(|&letter| Key::Letter(letter)).chain([Key::Submit]) {
        run.input(0, key).unwrap();
    }
    link(&run)
}

/// Drops every piece where it enters, until the well is full. Soft drops add points.
pub fn finish_blocks(mut run: Run<Blocks>, soft_drops: usize) -> String {
    (0..soft_drops).for_each(|_| run.input(0, Action::StepDown).unwrap());
    while !run.game().phase().is_over() {
        if run.input(0, Action::HardDrop).is_err() {
            run.advance(run.deadline().unwrap());
        }
    }
    link(&run)
}

pub fn pairs(setup: Setup) -> String {
    finish_pairs(Run::new(setup, &[]).unwrap())
}

pub fn finish_pairs(mut run: Run<Pairs>) -> String {
    while !run.game().phase().is_over() {
        while run.game().phase() == Phase::Watch {
            run.advance(run.deadline().unwrap());
        }
        let cards = run.game().cards();
        let mut places: Vec<_> = (0..cards.len() as u8).map(Place).collect();
        places.sort_by_key(|place| cards[place.index()].face());
        places.into_iter().for_each(|place| run.input(0, place).unwrap());
    }
    link(&run)
}
