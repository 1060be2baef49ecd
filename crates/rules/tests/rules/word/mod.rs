mod dictionaries;
mod editions;
mod hangul;
mod marks;
mod play;
mod puzzles;
mod views;

use std::sync::LazyLock;

use oraksil_rules::word::{Dictionary, Key, Letter, Puzzle, Refusal, Spelling, Word, split_text};
use oraksil_rules::{GameId, Refused, Rng, Run, Setup};

use crate::laws;
use crate::support::{dictionary, packed, setup};

const NAMES: [&str; 6] = ["en5-1", "ko6-1", "ko5-1", "en5-2", "ko6-2", "ko5-2"];

fn words(name: &str) -> &'static Dictionary {
    static ALL: LazyLock<[Dictionary; 6]> =
        LazyLock::new(|| NAMES.map(|name| Dictionary::unpack(packed(name)).unwrap()));
    &ALL[NAMES.iter().position(|own| *own == name).unwrap()]
}

fn spell(text: &str) -> Spelling {
    Spelling::parse(text).unwrap()
}

fn letter(symbol: char) -> Letter {
    Letter::from_char(symbol).unwrap()
}

fn custom(options: &str, content: Vec<u8>) -> Setup {
    let setup = setup(GameId::Word, &format!("mode=custom&{options}"), "");
    Setup { variant: setup.variant.clone().with_content(content).unwrap(), ..setup }
}

/// A game whose answer is `word`.
fn made(options: &str, word: &str) -> Run<Word> {
    let setup = custom(options, Puzzle::new(word, "").unwrap().to_bytes());
    let dictionary = dictionary(&setup.variant);
    Run::new(setup, dictionary).unwrap()
}

fn press(run: &mut Run<Word>, key: Key) -> Result<(), Refused<Refusal>> {
    run.input(run.now() + 200, key)
}

/// Replaces the row in progress.
fn write(run: &mut Run<Word>, text: &str) {
    while press(run, Key::Erase).is_ok() {}
    for letter in split_text(text).unwrap() {
        press(run, Key::Letter(letter)).unwrap();
    }
}

fn guess(run: &mut Run<Word>, text: &str) -> Result<(), Refused<Refusal>> {
    write(run, text);
    press(run, Key::Submit)
}

fn any<T: Copy>(items: &[T], rng: &mut Rng) -> T {
    items[rng.below(items.len() as u32) as usize]
}

/// Types toward the answer or another word, with slips.
fn player(game: &Word, rng: &mut Rng) -> Key {
    let typed = game.typed();
    let letters: Vec<_> = game.alphabet().letters().collect();
    let guesses = game.words().map_or(&[][..], |words| words.guesses());
    let listed = guesses.get(guesses.partition_point(|guess| **guess < *typed));
    let aim = listed.copied().filter(|_| rng.below(4) > 0).unwrap_or(game.answer());
    match (rng.below(12), aim.get(typed.len())) {
        (0, _) => any(&[Key::Erase, Key::Erase, Key::Submit], rng),
        (1, _) => Key::Letter(any(&letters, rng)),
        (_, Some(&letter)) => Key::Letter(letter),
        (2..7, None) => Key::Submit,
        (_, None) => Key::Erase,
    }
}

fn maker(rng: &mut Rng) -> Vec<u8> {
    let word = any(&["quiz", "zzyzx", "backpack", "나무", "토끼", "한글", "떡국"], rng);
    Puzzle::new(word, any(&["", "a hint"], rng)).unwrap().to_bytes()
}

#[test]
fn the_laws_hold() {
    laws::hold::<Word>(player, Some(maker));
}
