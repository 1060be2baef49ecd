//! Stored strategies: optimal for three and four digits, and the opening of the best found for five.
//! `oraksil solve baseball --tree --book FILE` makes them, with `--breadth 4` for five digits.
//!
//! A line has a clue, the guess to make after it, and the guesses that all secrets still possible
//! take from there. It is indented by one space more than the line that it follows from. The first
//! line has a dash for its clue.

use super::{Number, Renaming, Try};

/// What a book says of a position.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Recommendation {
    /// The guesses from here on, the book's included, summed over the secrets that fit.
    pub total: u32,
    /// In the book's own names.
    guess: Number,
    /// Those that turn the book's guesses so far into the game's.
    renamings: Vec<Renaming>,
}

/// Its name in version 0.1.
pub type Entry = Recommendation;

impl Recommendation {
    /// The guess to make. Digits that no try has had are taken from `order`.
    pub fn guess(&self, order: [u8; 10]) -> Number {
        let digits = |own: &Renaming| own.completed(order).digits(self.guess).collect::<Vec<_>>();
        self.renamings.first().and_then(|own| Number::new(&digits(own)).ok()).unwrap_or(self.guess)
    }

    /// Whether a guess is the book's, under names that the tries allow.
    pub fn is(&self, guess: Number) -> bool {
        self.renamings.iter().any(|renaming| renaming.turning(self.guess, guess).is_some())
    }
}

pub fn text(length: usize) -> &'static str {
    match length {
        3 => include_str!("../../books/baseball-3.txt"),
        4 => include_str!("../../books/baseball-4.txt"),
        5 => include_str!("../../books/baseball-5.txt"),
        _ => "",
    }
}

/// Whether the book's guesses are proved to be the best.
pub fn is_optimal(length: usize) -> bool {
    length < 5
}

/// The recommendation after these tries, if they are the book's under other names for digits and places.
pub fn look_up(length: usize, tries: &[Try]) -> Option<Recommendation> {
    let mut lines = text(length).as_bytes().split(|&byte| byte == b'\n');
    let (mut guess, mut total) = read(lines.next()?, length)?;
    let mut renamings: Vec<_> = Renaming::of_places(length).collect();
    for (depth, tried) in tries.iter().enumerate() {
        renamings = renamings.iter().filter_map(|own| own.turning(guess, tried.guess)).collect();
        let clue = [b'0' + tried.clue.strikes % 10, b'S', b'0' + tried.clue.balls % 10, b'B'];
        let mut below = lines.by_ref().take_while(|line| line.get(depth) == Some(&b' '));
        let line = below.find_map(|line| line[depth + 1..].strip_prefix(&clue))?;
        (guess, total) = read(line, length)?;
    }
    (!renamings.is_empty()).then_some(Recommendation { total, guess, renamings })
}

/// The guess and the total, from what follows a line's clue.
fn read(line: &[u8], length: usize) -> Option<(Number, u32)> {
    let digits: Vec<_> =
        line.iter().filter(|byte| byte.is_ascii_digit()).map(|byte| byte - b'0').collect();
    let (guess, total) = digits.split_at_checked(length)?;
    let total = total.iter().fold(0, |total, &digit| total * 10 + u32::from(digit));
    Some((Number::new(guess).ok()?, total))
}
