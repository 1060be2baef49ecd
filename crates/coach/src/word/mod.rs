//! Word: advice, whole strategies and the review of a game.
//!
//! ```
//! use oraksil_coach::guessing::Effort;
//! use oraksil_coach::word::Lists;
//! use oraksil_rules::word::Spelling;
//!
//! let word = |text| Spelling::parse(text).expect("a word");
//! let answers = ["batch", "latch", "match", "patch", "watch"].map(word);
//! let position = Lists::new(&answers, &[word("blimp")])?.position(false, &[])?;
//!
//! // It cannot win, but it tells all five apart.
//! assert_eq!(position.advise(Effort::PAGE).best, word("blimp"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod common;
mod hard;
mod lists;
mod notes;
mod offensive;
mod openings;
mod review;
mod steps;

use oraksil_rules::word::{Letter, Marks, Row, Spelling, score};

use crate::guessing::{LANES, Riddle, Shape};
pub use common::Optimum;
use hard::Demand;
pub use lists::{BadLists, Lists};
pub use notes::{Note, Notes, Standing, explain};
pub use offensive::is_offensive;
pub use review::{Guess, Ignored, Known, Review, Tile, hint, review};
pub use steps::{Fact, Nudge, Steps, hint_in_steps};

/// Word with so many letters, as the search sees it.
#[derive(Clone, Copy, Debug)]
pub struct Letters {
    length: usize,
    hard: bool,
}

impl Riddle for Letters {
    type Guess = Spelling;
    type Clue = Marks;
    type Context = Demand;

    #[inline]
    fn clue(guess: Spelling, answer: Spelling) -> Marks {
        score(guess, answer)
    }

    #[inline]
    fn code(marks: Marks) -> usize {
        marks.number().into()
    }

    fn symbols(guess: Spelling) -> impl Iterator<Item = u8> {
        guess.bytes().to_le_bytes().into_iter().take(guess.len())
    }

    fn codes(places: &[[u8; LANES]], answer: &[u8]) -> [u16; LANES] {
        // Correct letters leave both words, as two values that equal nothing.
        let mut guessed = [[0; LANES]; Spelling::MAX];
        let mut hidden = guessed;
        for (at, (own, &letter)) in places.iter().zip(answer).enumerate() {
            for lane in 0..LANES {
                let is_correct = own[lane] == letter;
                guessed[at][lane] = if is_correct { u8::MAX } else { own[lane] };
                hidden[at][lane] = if is_correct { u8::MAX - 1 } else { letter };
            }
        }
        let copies = |rows: &[[u8; LANES]], of: &[u8; LANES]| {
            let mut copies = [0u8; LANES];
            for row in rows {
                for lane in 0..LANES {
                    copies[lane] = copies[lane].wrapping_add(u8::from(row[lane] == of[lane]));
                }
            }
            copies
        };
        let mut codes = [0u16; LANES];
        for (at, own) in guessed[..answer.len()].iter().enumerate() {
            let (held, marked) =
                (copies(&hidden[..answer.len()], own), copies(&guessed[..at], own));
            for lane in 0..LANES {
                let mark = 2 * u8::from(own[lane] == u8::MAX) + u8::from(held[lane] > marked[lane]);
                codes[lane] = codes[lane].wrapping_mul(3).wrapping_add(mark.into());
            }
        }
        codes
    }

    fn shape(&self) -> Shape {
        let codes = 3usize.pow(self.length as u32);
        let steepness = if self.length > 5 { 25 } else { 40 };
        Shape { codes, clues: codes, steepness }
    }

    fn after(
        &self,
        _: Demand,
        guess: Spelling,
        mut left: impl ExactSizeIterator<Item = Spelling>,
    ) -> Demand {
        let answer = left.next().filter(|_| self.hard);
        answer.map_or_else(Demand::default, |answer| Demand::of(Row::new(guess, answer)))
    }

    fn admits(&self, demand: Demand) -> impl Fn(Spelling) -> bool {
        move |guess| demand.is_met_by(guess)
    }

    fn is_offensive(guess: Spelling) -> bool {
        is_offensive(guess)
    }

    /// A letter tells most where half of the answers have it, in the word and in its place.
    fn promising(answers: &[Spelling], guesses: &[Spelling], count: usize) -> Vec<Spelling> {
        let mut placed = [[0; Letter::COUNT]; Spelling::MAX];
        let mut held = [0; Letter::COUNT];
        for answer in answers {
            for (at, letter) in answer.iter().enumerate() {
                placed[at][letter.index()] += 1;
                held[letter.index()] += u64::from(!answer[..at].contains(letter));
            }
        }
        let telling = |count: u64| count * (answers.len() as u64 - count);
        let promise = |guess: &Spelling| {
            let (mut seen, mut promise) = (0u64, 0);
            for (at, letter) in guess.iter().map(|letter| letter.index()).enumerate() {
                promise += telling(placed[at][letter]);
                promise += if seen >> letter & 1 == 0 { telling(held[letter]) } else { 0 };
                seen |= 1 << letter;
            }
            std::cmp::Reverse(promise)
        };
        let mut ranked: Vec<_> = guesses.iter().map(promise).zip(0..).collect();
        if count < ranked.len() {
            ranked.select_nth_unstable(count);
        }
        ranked.truncate(count);
        ranked.sort_unstable();
        ranked.into_iter().map(|(_, at): (_, usize)| guesses[at]).collect()
    }
}
