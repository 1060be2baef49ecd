//! The coach for a replay of any game. This is all that a page asks, and all of it can be sent.

use std::ops::Deref;

use oraksil_rules::baseball::Baseball;
use oraksil_rules::blocks::Blocks;
use oraksil_rules::pairs::{CardState, Pairs};
use oraksil_rules::sequence::Sequence;
use oraksil_rules::word::Word;
use oraksil_rules::{Game, GameId, Phase, Playback, PlaybackError, Replay, SetupError};
use serde::{Deserialize, Serialize};

use crate::{baseball, blocks, guessing, pairs, sequence, word};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Report {
    pub is_won: bool,
    pub score: Option<u32>,
    pub review: Review,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Review {
    Baseball { review: baseball::Review, answer: String },
    Pairs(pairs::Review),
    Sequence(sequence::Review),
    Word { review: word::Review, answer: String },
    Blocks(blocks::Review),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Hint {
    Guess(guessing::Hint),
    /// The places of the cards that are still to be turned for a match: one or two.
    Cards {
        places: Vec<u8>,
        columns: usize,
    },
    Pad(u8),
    Placement(blocks::Choice),
}

/// A report, with what the coach says of it to a person.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Explained {
    pub report: Report,
    /// `None` where the review says it all.
    pub notes: Option<Notes>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Notes {
    Baseball(baseball::Notes),
    Word(word::Notes),
    Blocks(blocks::Timing),
}

impl Deref for Explained {
    type Target = Report;

    fn deref(&self) -> &Report {
        &self.report
    }
}

/// A hint, with the steps that lead a person to it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stepped {
    pub hint: Hint,
    /// `None` where the move is told at once.
    pub steps: Option<Steps>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Steps {
    /// The nudge points at the guesses that the deduction rests on. There is none before the first.
    Baseball(Option<baseball::Deduction>),
    Word(word::Steps),
}

impl Deref for Stepped {
    type Target = Hint;

    fn deref(&self) -> &Hint {
        &self.hint
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Declined {
    /// A review would be a hint that leaves no mark.
    Unfinished,
    NothingToAdvise,
    Damaged,
    Newer,
    AgainstTheRules,
    BadDictionary,
}

impl From<PlaybackError> for Declined {
    fn from(error: PlaybackError) -> Self {
        match error {
            PlaybackError::Setup(SetupError::BadDictionary) => Self::BadDictionary,
            PlaybackError::Setup(_) | PlaybackError::OtherGame => Self::Damaged,
            PlaybackError::UnknownInput(_) => Self::Newer,
            PlaybackError::Refused(_) | PlaybackError::PastTheEnd(_) => Self::AgainstTheRules,
        }
    }
}

/// Of a finished game, or of one that its match has ended.
pub fn report(replay: &Replay, dictionary: &[u8]) -> Result<Report, Declined> {
    match replay.setup.variant.game() {
        GameId::Baseball => report_on(replay, dictionary, |game: &Baseball| {
            let answer = game.secret().to_string();
            Ok(Review::Baseball { review: baseball::review(replay, dictionary)?, answer })
        }),
        GameId::Pairs => {
            report_on(replay, dictionary, |_: &Pairs| pairs::review(replay).map(Review::Pairs))
        }
        GameId::Sequence => report_on(replay, dictionary, |_: &Sequence| {
            sequence::review(replay).map(Review::Sequence)
        }),
        GameId::Word => report_on(replay, dictionary, |game: &Word| {
            let answer = game.answer_text();
            Ok(Review::Word { review: word::review(replay, dictionary)?, answer })
        }),
        GameId::Blocks => {
            report_on(replay, dictionary, |_: &Blocks| blocks::review(replay).map(Review::Blocks))
        }
    }
}

/// Like [`report`], with notes for baseball, word and blocks. Word is measured against common words.
pub fn explain(replay: &Replay, dictionary: &[u8]) -> Result<Explained, Declined> {
    let mut notes = None;
    let report = match replay.setup.variant.game() {
        GameId::Baseball => report_on(replay, dictionary, |game: &Baseball| {
            let (review, own) = baseball::explain(replay)?;
            notes = Some(Notes::Baseball(own));
            Ok(Review::Baseball { review, answer: game.secret().to_string() })
        }),
        GameId::Word => report_on(replay, dictionary, |game: &Word| {
            let (review, own) = word::explain(replay, dictionary)?;
            notes = Some(Notes::Word(own));
            Ok(Review::Word { review, answer: game.answer_text() })
        }),
        GameId::Blocks => report_on(replay, dictionary, |_: &Blocks| {
            let (review, timing) = blocks::explain(replay)?;
            notes = timing.map(Notes::Blocks);
            Ok(Review::Blocks(review))
        }),
        _ => report(replay, dictionary),
    }?;
    Ok(Explained { report, notes })
}

fn report_on<G: Game>(
    replay: &Replay,
    dictionary: &[u8],
    review: impl FnOnce(&G) -> Result<Review, PlaybackError>,
) -> Result<Report, Declined> {
    let game: G = Playback::outcome(replay, dictionary)?;
    if !(game.phase().is_over() || replay.setup.seed.is_of_a_match()) {
        return Err(Declined::Unfinished);
    }
    Ok(Report { is_won: game.phase() == Phase::Won, score: game.score(), review: review(&game)? })
}

/// For the moment at which the replay stops.
pub fn hint(replay: &Replay, dictionary: &[u8]) -> Result<Hint, Declined> {
    let hint = match replay.setup.variant.game() {
        GameId::Baseball => {
            baseball::hint(&Playback::outcome(replay, dictionary)?).map(Hint::Guess)
        }
        GameId::Pairs => cards(&Playback::outcome(replay, dictionary)?),
        GameId::Sequence => sequence::hint(&Playback::outcome(replay, dictionary)?)
            .map(|pad| Hint::Pad(pad.index() as u8)),
        GameId::Word => word::hint(&Playback::outcome(replay, dictionary)?).map(Hint::Guess),
        GameId::Blocks => {
            blocks::hint(&Playback::outcome(replay, dictionary)?).map(Hint::Placement)
        }
    };
    hint.ok_or(Declined::NothingToAdvise)
}

/// Like [`hint`], with steps for baseball and word. Word advises a common word.
pub fn hint_in_steps(replay: &Replay, dictionary: &[u8]) -> Result<Stepped, Declined> {
    let found = match replay.setup.variant.game() {
        GameId::Baseball => baseball::hint_in_steps(&Playback::outcome(replay, dictionary)?)
            .map(|(hint, deduction)| (hint, Steps::Baseball(deduction))),
        GameId::Word => word::hint_in_steps(&Playback::outcome(replay, dictionary)?)
            .map(|(hint, steps)| (hint, Steps::Word(steps))),
        _ => return Ok(Stepped { hint: hint(replay, dictionary)?, steps: None }),
    };
    let (hint, steps) = found.ok_or(Declined::NothingToAdvise)?;
    Ok(Stepped { hint: Hint::Guess(hint), steps: Some(steps) })
}

fn cards(game: &Pairs) -> Option<Hint> {
    let pair = pairs::hint(game)?.into_iter();
    let down = pair.filter(|place| game.cards()[place.index()].state == CardState::Down);
    Some(Hint::Cards { places: down.map(|place| place.0).collect(), columns: game.columns() })
}
