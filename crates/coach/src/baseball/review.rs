//! The review of a game of baseball, and hints.

use oraksil_rules::baseball::{Baseball, Move, Number, Try};
use oraksil_rules::{Millis, Playback, PlaybackError, Replay};
use serde::{Deserialize, Serialize};

use super::{Digits, position, position_for};
use crate::guessing::{Analysis, Effort, Hint, Rating, Turn, analyse, times};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Review {
    /// The player's guesses, oldest first. In a duel the computer's are left out.
    pub guesses: Vec<Guess>,
    /// `None` before the first guess.
    pub rating: Option<Rating>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Guess {
    /// When it was made.
    pub millis: Millis,
    pub text: String,
    pub strikes: u8,
    pub balls: u8,
    pub analysis: Analysis,
    /// The earlier clues by which it could not be the secret. A good guess may have some.
    pub ignored: Vec<Ignored>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ignored {
    /// Of the earlier guess, from 0.
    pub index: u8,
    /// What that one would have got, had the later guess been the secret.
    pub strikes: u8,
    pub balls: u8,
}

/// Baseball needs no dictionary; it is taken so that every game's review is called alike.
///
/// ```
/// use oraksil_rules::Replay;
///
/// let link = "baseball/#r=AQABAAAABmdvbGRlbgAOzyXcAc8lDM8lpALPnwK71AnPnwKT-QT\
///     PnwLL8AXPnwK78AX0TlqLBaQ";
/// let review = oraksil_coach::baseball::review(&Replay::from_link(link)?, &[])?;
/// assert_eq!(review.guesses[0].analysis.before.left.count, 5040);
/// assert_eq!(review.guesses.last().map(|guess| guess.strikes), Some(4));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn review(replay: &Replay, dictionary: &[u8]) -> Result<Review, PlaybackError> {
    let game: Baseball = Playback::outcome(replay, dictionary)?;
    let analyses = analyse(&turns(&game), Effort::PAGE, &|number| number.to_string());
    Ok(review_of(replay, game.tries(), analyses.into_iter().map(|own| own.0).collect()))
}

pub(super) fn turns(game: &Baseball) -> Vec<Turn<Digits>> {
    let tries = game.tries();
    let turn = |(at, &Try { guess, clue })| {
        let position = position_for(game.length(), &tries[..at], Some(guess)).ok()?;
        Some(Turn { position, guess, clue })
    };
    tries.iter().enumerate().filter_map(turn).collect()
}

pub(super) fn review_of(replay: &Replay, tries: &[Try], analyses: Vec<Analysis>) -> Review {
    let rating = Rating::of(analyses.iter());
    let times = times(replay, |input| matches!(input, Move::Guess(_)));
    let guess = |(at, (analysis, millis)): (usize, _)| {
        let Try { guess, clue } = tries[at];
        let (text, ignored) = (guess.to_string(), ignored(&tries[..at], guess));
        Guess { millis, text, strikes: clue.strikes, balls: clue.balls, analysis, ignored }
    };
    Review { guesses: analyses.into_iter().zip(times).enumerate().map(guess).collect(), rating }
}

/// From the player's clues alone. `None` once the game is over.
pub fn hint(game: &Baseball) -> Option<Hint> {
    game.turn()?;
    Some(position(game.length(), game.tries()).ok()?.hint(&|number| number.to_string()))
}

fn ignored(earlier: &[Try], guess: Number) -> Vec<Ignored> {
    let misfit = |(tried, index): (&Try, u8)| {
        let clue = guess.score(tried.guess);
        (clue != tried.clue).then_some(Ignored { index, strikes: clue.strikes, balls: clue.balls })
    };
    earlier.iter().zip(0..).filter_map(misfit).collect()
}
