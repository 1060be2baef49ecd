//! The review of a game of word, and hints.

use oraksil_rules::word::{Key, Letter, Mark, Row, Spelling, Word};
use oraksil_rules::{Game, Millis, Playback, PlaybackError, Replay};
use serde::{Deserialize, Serialize};

use super::{Letters, Lists, is_offensive};
use crate::guessing::{Analysis, Effort, Hint, Position, Rating, Turn, analyse, times};

pub(super) const MASK: &str = "*";

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Review {
    /// Oldest first.
    pub guesses: Vec<Guess>,
    /// `None` where no guess has an analysis.
    pub rating: Option<Rating>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Guess {
    /// When it was submitted.
    pub millis: Millis,
    /// With jamo composed into syllables, like every word in the analysis.
    pub text: String,
    pub tiles: Vec<(char, Tile)>,
    /// `None` in a made puzzle of a length that has no dictionary.
    pub analysis: Option<Analysis>,
    /// For each earlier row by which it could not be the answer, one reason. A good guess may have
    /// some.
    pub ignored: Vec<Ignored>,
}

impl Guess {
    /// Whether it missed although it fits every clue, being none of the few answers that were left.
    /// A player cannot see the list of answers, so the game's rating leaves such a guess out.
    pub fn is_unlisted(&self) -> bool {
        self.ignored.is_empty()
            && self.tiles.iter().any(|&(_, tile)| tile != Tile::Correct)
            && self.analysis.as_ref().is_some_and(|own| own.before.left.lacks(&self.text))
    }
}

/// A [`Mark`], in a form that can be sent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Tile {
    Absent,
    Present,
    Correct,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ignored {
    /// Of the earlier row, from 0.
    pub index: u8,
    pub letter: char,
    pub known: Known,
}

/// What a row had shown of a letter. Places count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Known {
    At(u8),
    NotAt(u8),
    /// The answer has so many copies, or more.
    AtLeast(u8),
    /// The answer has no more copies than these: with 0, it lacks the letter.
    AtMost(u8),
}

/// What each guess left, and what the best one of the whole dictionary would have. For advice that
/// a person could follow, see [`explain`](super::explain).
///
/// ```
/// use oraksil_rules::Replay;
/// use oraksil_rules::word::packed_dictionaries;
///
/// let link = "word/#r=AQMBAAAABmdvbGRlbgATjzIBhhmFGY8ZC4QZghmEMoMZhDKPGQCIGY8ZC48ZEoIZyBpUJssu";
/// let replay = Replay::from_link(link)?;
/// let name = replay.setup.variant.dictionary();
/// let (_, words) = packed_dictionaries().into_iter().find(|own| Some(own.0) == name).expect("one");
///
/// let review = oraksil_coach::word::review(&replay, &words)?;
/// let first = review.guesses[0].analysis.as_ref().expect("the answer is a listed word");
/// assert!(first.after.count < first.before.left.count);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn review(replay: &Replay, dictionary: &[u8]) -> Result<Review, PlaybackError> {
    let game: Word = Playback::outcome(replay, dictionary)?;
    let (rows, lists) = (game.rows(), lists(&game));
    let turn = |(at, row): (usize, &Row)| {
        let position = position(&game, lists.as_ref()?, &rows[..at])?;
        Some(Turn { position, guess: row.guess, clue: row.marks })
    };
    let turns: Vec<_> = rows.iter().enumerate().filter_map(turn).collect();
    let analyses = analyse(&turns, Effort::PAGE, &|word| shown(&game, word));
    Ok(review_of(replay, &game, analyses.into_iter().map(|own| own.0).collect()))
}

pub(super) fn review_of(replay: &Replay, game: &Word, analyses: Vec<Analysis>) -> Review {
    let (rows, mut analyses) = (game.rows(), analyses.into_iter());
    let guess = |(at, (row, millis)): (usize, (&Row, Millis))| Guess {
        millis,
        text: game.text(row.guess),
        tiles: row.tiles().map(|(letter, mark)| (letter.to_char(), mark.into())).collect(),
        analysis: analyses.next(),
        ignored: (0..)
            .zip(&rows[..at])
            .filter_map(|(at, own)| ignored(at, own, row.guess))
            .collect(),
    };
    let times = times(replay, |key: Key| key == Key::Submit);
    let guesses: Vec<_> = rows.iter().zip(times).enumerate().map(guess).collect();
    let judged = guesses.iter().filter(|guess| !guess.is_unlisted());
    let rating = Rating::of(judged.filter_map(|guess| guess.analysis.as_ref()));
    Review { guesses, rating }
}

/// `None` once the game is over, and in a made puzzle of a length that has no dictionary or with
/// only an offensive word left to guess.
pub fn hint(game: &Word) -> Option<Hint> {
    let lists = lists(game).filter(|_| !game.phase().is_over())?;
    let hint = position(game, &lists, game.rows())?.hint(&|word| shown(game, word));
    (!hint.best.contains(MASK)).then_some(hint)
}

/// The answer of a made puzzle is the one offensive word that can come up.
pub(super) fn shown(game: &Word, word: Spelling) -> String {
    let text = game.text(word);
    if is_offensive(word) { MASK.repeat(text.chars().count()) } else { text }
}

fn lists(game: &Word) -> Option<Lists> {
    let words = game.words()?;
    Some(if game.is_made() { Lists::of_puzzle(words, game.answer()) } else { Lists::of(words) })
}

pub(super) fn position(game: &Word, lists: &Lists, rows: &[Row]) -> Option<Position<Letters>> {
    let position = lists.position(game.is_hard(), rows).ok()?;
    Some(if game.takes_any_letters() { position.with_other_guesses() } else { position })
}

/// Of the things that a row shows and a guess goes against, the plainest.
fn ignored(index: u8, row: &Row, guess: Spelling) -> Option<Ignored> {
    let tiles = || row.tiles().zip(0u8..);
    let stays = |letter: Letter, at: u8| guess[usize::from(at)] == letter;
    let moved = tiles().find_map(|((letter, mark), at)| {
        (mark == Mark::Correct && !stays(letter, at)).then_some((letter, Known::At(at)))
    });
    let miscounted = tiles().find_map(|((letter, mark), _)| {
        let (found, used) = (row.found(letter), guess.count(letter));
        let too_few = (used < found).then_some(Known::AtLeast(found as u8));
        let too_many = (mark == Mark::Absent && used > found).then_some(Known::AtMost(found as u8));
        Some((letter, too_few.or(too_many)?))
    });
    let unmoved = tiles().find_map(|((letter, mark), at)| {
        (mark != Mark::Correct && stays(letter, at)).then_some((letter, Known::NotAt(at)))
    });
    let (letter, known) = moved.or(miscounted).or(unmoved)?;
    Some(Ignored { index, letter: letter.to_char(), known })
}

impl From<Mark> for Tile {
    fn from(mark: Mark) -> Self {
        match mark {
            Mark::Absent => Self::Absent,
            Mark::Present => Self::Present,
            Mark::Correct => Self::Correct,
        }
    }
}
