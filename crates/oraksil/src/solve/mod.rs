//! The best next guess, or a whole strategy, for baseball and word.

mod baseball;
mod list;
mod plan;
mod report;
mod word;

use std::num::NonZeroUsize;
use std::path::PathBuf;

use anyhow::{Context, Result, anyhow, ensure};
use clap::{Args, Subcommand};
use oraksil_coach::guessing::{Contradiction, Effort, Found, Position, Riddle, STEPS};

use crate::{output, work};

#[derive(Subcommand)]
pub enum Game {
    /// Number baseball
    Baseball(baseball::Options),
    /// The word game, in English or Korean
    Word(word::Options),
}

#[derive(Args)]
struct Common {
    /// Search for a whole strategy, with no stored book, and play every answer against it
    #[arg(long)]
    tree: bool,
    /// The strategy's first guess
    #[arg(long, value_name = "GUESS", requires = "tree")]
    first: Option<String>,
    /// Try every guess that no bound rules out [default: if that is quick]
    #[arg(long, requires = "tree", conflicts_with = "breadth")]
    prove: bool,
    /// Try only the N most promising guesses at each position
    #[arg(long, value_name = "N", requires = "tree")]
    breadth: Option<NonZeroUsize>,
    /// The possible answers, one a line [default: the game's]
    #[arg(long, value_name = "FILE")]
    answers: Option<PathBuf>,
    /// What may be guessed besides the answers, one a line [default: the game's]
    #[arg(long, value_name = "FILE")]
    guesses: Option<PathBuf>,
    /// Print one line of JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    work: work::Options,
}

/// A game whose options have been read.
trait Solver {
    type Riddle: Riddle;
    /// How a clue is written, to follow "write".
    fn clue_form(&self) -> String;
    fn read_guess(&self, text: &str) -> Result<Guess<Self>>;
    fn read_clue(&self, text: &str) -> Result<Clue<Self>>;
    fn text(&self, guess: Guess<Self>) -> String;
    fn position(
        &self,
        clues: &[(Guess<Self>, Clue<Self>)],
    ) -> Result<Position<Self::Riddle>, Contradiction>;
}

type Guess<S> = <<S as Solver>::Riddle as Riddle>::Guess;
type Clue<S> = <<S as Solver>::Riddle as Riddle>::Clue;

pub fn run(game: &Game) -> Result<()> {
    match game {
        Game::Baseball(options) => baseball::run(options),
        Game::Word(options) => word::run(options),
    }
}

/// The guess and the clue in `GUESS:CLUE`. The clue is empty if there is no colon.
fn halves(argument: &str) -> (&str, &str) {
    let (guess, clue) = argument.split_once([':', '：']).unwrap_or((argument, ""));
    (guess.trim(), clue.trim())
}

/// Prints the advice or the strategy, and gives the strategy if one was asked for.
fn solve<S: Solver>(
    solver: &S,
    arguments: &[String],
    options: &Common,
) -> Result<Option<Found<S::Riddle>>> {
    let read = |argument: &String| {
        let (guess, clue) = halves(argument);
        let read = || Ok((solver.read_guess(guess)?, solver.read_clue(clue)?));
        read().map_err(|why: anyhow::Error| {
            anyhow!("`{argument}` is no clue: {why}. Write {}", solver.clue_form())
        })
    };
    let clues = arguments.iter().map(read).collect::<Result<Vec<_>>>()?;
    let after = |count: usize| {
        solver.position(&clues[..count]).map_err(|Contradiction { index }| {
            anyhow!(
                "no answer is left after clue {}, `{}`. Check it{}",
                index + 1,
                arguments[index],
                if index > 0 { " and those before it" } else { "" }
            )
        })
    };
    let position = after(clues.len())?;

    let (text, found) = if options.tree {
        let found = search(solver, &position, options)?;
        let tree = report::Tree::of(&found, solver.text(found.strategy.guess));
        let text =
            if options.json { report::json(&tree)? } else { tree.table(options.first.is_some()) };
        (text, Some(found))
    } else {
        let advice = position.advise(Effort::PATIENT);
        let next = report::Next::of(&position, advice, &|guess| solver.text(guess));
        let left = |count| Ok((after(count)?.answers().len(), arguments[count - 1].as_str()));
        let steps = (1..=clues.len()).map(left).collect::<Result<Vec<_>>>()?;
        (if options.json { report::json(&next)? } else { next.table(&steps) }, None)
    };
    output::print(text)?;
    Ok(found)
}

fn search<S: Solver>(
    solver: &S,
    position: &Position<S::Riddle>,
    options: &Common,
) -> Result<Found<S::Riddle>> {
    let read = |text: &String| {
        let guess = solver.read_guess(text.trim())?;
        ensure!(position.guesses().contains(&guess), "it is not among the guesses allowed here");
        Ok(guess)
    };
    let first =
        options.first.as_ref().map(|text| read(text).with_context(|| format!("--first {text}")));
    let first = first.transpose()?;

    options.work.start_threads()?;
    let (breadth, bar) = plan::choose(options, &|breadth| position.estimate(first, breadth))?;
    bar.set_length(STEPS.into());
    let found = position.search(first, breadth, &|steps| bar.inc(steps.into()));
    bar.finish_and_clear();
    Ok(found)
}
