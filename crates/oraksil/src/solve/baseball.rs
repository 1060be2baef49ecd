//! Baseball's options, and how its guesses and clues are written.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};
use clap::{Args, value_parser};
use oraksil_coach::baseball::{Digits, book, position, position_among};
use oraksil_coach::guessing::{Contradiction, Position};
use oraksil_rules::baseball::{Clue, Number, Try};

use super::list::List;
use super::{Common, Solver, halves, solve};

#[derive(Args)]
pub struct Options {
    /// A guess with its strikes and balls, such as 0123:1S2B. An out is 0S0B
    #[arg(value_name = "CLUE")]
    clues: Vec<String>,
    /// How many digits the secret has: 3, 4 or 5 [default: as many as the guesses, or 4]
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(3..=5))]
    digits: Option<u8>,
    #[command(flatten)]
    common: Common,
    /// Write the strategy to a file, as the books of the duel are stored
    #[arg(long, value_name = "FILE", requires = "tree", conflicts_with_all = ["clues", "answers", "guesses"])]
    book: Option<PathBuf>,
}

struct Baseball {
    digits: usize,
    answers: Option<Vec<Number>>,
    guesses: Option<Vec<Number>>,
}

pub fn run(options: &Options) -> Result<()> {
    let Options { clues, common, .. } = options;
    let answers = common.answers.as_deref().map(List::open).transpose()?;
    let guesses = common.guesses.as_deref().map(List::open).transpose()?;
    let typed = clues.first().map(|clue| halves(clue).0).or(common.first.as_deref());
    let digits = (options.digits.map(usize::from))
        .or_else(|| answers.as_ref().or(guesses.as_ref())?.usual(length))
        .or_else(|| length(typed?))
        .unwrap_or(4);
    let read = |list: List| list.parse(|line| Ok(Number::parse(line, digits)?));
    let (answers, guesses) = (answers.map(read).transpose()?, guesses.map(read).transpose()?);

    let found = solve(&Baseball { digits, answers, guesses }, clues, common)?;
    if let (Some(path), Some(found)) = (&options.book, found) {
        fs::write(path, book(&found.strategy)).with_context(|| path.display().to_string())?;
    }
    Ok(())
}

fn length(text: &str) -> Option<usize> {
    (3..=5).find(|&length| Number::parse(text, length).is_ok())
}

impl Solver for Baseball {
    type Riddle = Digits;

    fn clue_form(&self) -> String {
        let guess = &"01234"[..self.digits];
        format!(
            "a guess with its strikes and balls, such as {guess}:1S2B, or {guess}:0S0B for an out"
        )
    }

    fn read_guess(&self, text: &str) -> Result<Number> {
        Ok(Number::parse(text, self.digits)?)
    }

    /// In either case and order. A count that is left out is 0.
    fn read_clue(&self, text: &str) -> Result<Clue> {
        ensure!(!text.is_empty(), "the strikes and balls are missing");
        let text = text.to_ascii_uppercase().replace(' ', "");
        let (strikes, balls) = match *text.as_bytes() {
            [b'O', b'U', b'T'] => (b'0', b'0'),
            [strikes, b'S'] => (strikes, b'0'),
            [balls, b'B'] => (b'0', balls),
            [strikes, b'S', balls, b'B'] | [balls, b'B', strikes, b'S'] => (strikes, balls),
            _ => (b'?', b'?'),
        };
        if !(strikes.is_ascii_digit() && balls.is_ascii_digit()) {
            bail!("the strikes and balls cannot be read");
        }
        let clue = Clue { strikes: strikes - b'0', balls: balls - b'0' };
        ensure!(clue.is_possible(self.digits), "no guess of {} digits can get {text}", self.digits);
        Ok(clue)
    }

    fn text(&self, guess: Number) -> String {
        guess.to_string()
    }

    fn position(&self, clues: &[(Number, Clue)]) -> Result<Position<Digits>, Contradiction> {
        let tries: Vec<_> = clues.iter().map(|&(guess, clue)| Try { guess, clue }).collect();
        if self.answers.is_none() && self.guesses.is_none() {
            return position(self.digits, &tries);
        }
        let all = Number::all(self.digits);
        let [answers, guesses] =
            [&self.answers, &self.guesses].map(|own| own.as_ref().unwrap_or(&all));
        position_among(answers, guesses, &tries)
    }
}
