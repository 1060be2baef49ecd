use oraksil_rules::Rng;
use oraksil_rules::word::{Key, Puzzle, Word};

use crate::laws;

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
