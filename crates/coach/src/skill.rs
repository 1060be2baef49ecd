//! One figure for how well a game was played, with as little luck in it as the game allows, and
//! what most held it back. Figures compare only within one variant.
//!
//! ```
//! use oraksil_rules::Replay;
//!
//! // Four stages of sequence were cleared.
//! let link = "sequence/#r=AQIBAAAABmdvbGRlbgALoucBpMsCqh-lrwOmH6gfqpMEph-nH6Ufxa8FgJYByBnSqw";
//! let skill = oraksil_coach::skill::of(&Replay::from_link(link)?, &[]).expect("a finished game");
//! assert_eq!(skill.map(|skill| skill.tenths), Some(40));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use oraksil_rules::blocks::Blocks;
use oraksil_rules::{Game, GameId, Playback, Replay};
use serde::{Deserialize, Serialize};

use crate::any::{self, Declined, Explained, Notes, Review};
use crate::guessing::{Point, Rating, Takeaway};
use crate::pairs::{self, Verdict};
use crate::sequence::{self, Slip};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Skill {
    /// Tenths of the game's figure, in which more is better: the review's skill in baseball and
    /// word, the percentage of seen partners that were found in pairs, the span in sequence, and
    /// the rows a minute in blocks.
    pub tenths: u32,
    pub flaw: Option<Flaw>,
}

/// Pages store these by their numbers, so a new one goes at the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Flaw {
    /// The poorest guess went against an earlier clue.
    AgainstAClue,
    /// The poorest guess was clearly weaker than the coach's.
    WeakGuess,
    /// A partner was missed that an earlier turn had shown.
    ForgotCards,
    /// A partner was missed that only the preview had shown.
    ForgotPreview,
    /// A known card was turned in place of a new one.
    RepeatedCards,
    /// The pad that had just been pressed, or one beside the right one.
    NearMiss,
    /// A pad of the sequence, at the wrong time.
    LostOrder,
    /// A pad that had not flashed.
    StrayPad,
    Holes,
    /// Hesitations, slow starts or late holds.
    SlowChoices,
    WastedKeys,
    SlowDrops,
    Leftovers,
    /// The poorest guess was the first.
    WeakOpening,
    /// The poorest guess tried for the answer, where several could have been told apart at once.
    OneByOne,
}

/// `None` for a game that shows no skill, such as one that was won by its first guess. Whether the
/// player had help is for the caller to ask.
pub fn of(replay: &Replay, dictionary: &[u8]) -> Result<Option<Skill>, Declined> {
    if replay.setup.variant.game() == GameId::Blocks {
        if !Playback::<Blocks>::outcome(replay, dictionary)?.phase().is_over() {
            return Err(Declined::Unfinished);
        }
        return Ok(crate::blocks::skill(replay)?);
    }
    let Explained { report, notes } = any::explain(replay, dictionary)?;
    Ok(match (report.review, notes) {
        (Review::Baseball { review, .. }, Some(Notes::Baseball(notes))) => {
            of_guesses(review.guesses.len(), review.rating, notes.takeaway)
        }
        (Review::Word { review, .. }, Some(Notes::Word(notes))) => {
            of_guesses(review.guesses.len(), review.rating, notes.takeaway)
        }
        (Review::Pairs(review), _) => of_pairs(&review),
        (Review::Sequence(review), _) => Some(of_sequence(&review)),
        _ => None,
    })
}

fn of_guesses(guesses: usize, rating: Option<Rating>, takeaway: Option<Takeaway>) -> Option<Skill> {
    let flaw = takeaway.and_then(|takeaway| match takeaway.point {
        Point::Repeated | Point::AgainstAClue => Some(Flaw::AgainstAClue),
        Point::Unlisted | Point::Lucky | Point::Sound | Point::Sharpest | Point::Consistent => None,
        _ if takeaway.index == 0 => Some(Flaw::WeakOpening),
        Point::Probe { .. } => Some(Flaw::OneByOne),
        Point::Narrower { .. } | Point::MoreClues { .. } | Point::Better => Some(Flaw::WeakGuess),
    });
    Some(Skill { tenths: u32::from(rating.filter(|_| guesses > 1)?.skill) * 10, flaw })
}

fn of_pairs(review: &pairs::Review) -> Option<Skill> {
    let count = |verdict| review.turns.iter().filter(|turn| turn.verdict == verdict).count() as u32;
    let found = count(Verdict::Remembered) + count(Verdict::RememberedPreview);
    let seen = found + count(Verdict::Forgot) + count(Verdict::ForgotPreview);
    let slips = [
        (count(Verdict::Repeated), Flaw::RepeatedCards),
        (count(Verdict::ForgotPreview), Flaw::ForgotPreview),
        (count(Verdict::Forgot), Flaw::ForgotCards),
    ];
    let commonest = slips.into_iter().filter(|slip| slip.0 > 0).max_by_key(|slip| slip.0);
    Some(Skill { tenths: (found * 1000).checked_div(seen)?, flaw: commonest.map(|slip| slip.1) })
}

fn of_sequence(review: &sequence::Review) -> Skill {
    let flaw = review.stages.last().and_then(|stage| stage.slip).map(|slip| match slip {
        Slip::Doubled | Slip::Neighbour => Flaw::NearMiss,
        Slip::WrongWay | Slip::Skipped | Slip::Swapped | Slip::OutOfOrder => Flaw::LostOrder,
        Slip::Stray => Flaw::StrayPad,
    });
    Skill { tenths: review.span as u32 * 10, flaw }
}
