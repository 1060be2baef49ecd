//! The review and the hint of baseball for a person, with each sentence as a fact.

use oraksil_rules::baseball::Baseball;
use oraksil_rules::{Playback, PlaybackError, Replay};
use serde::{Deserialize, Serialize};

use super::deduction::{Claim, Deduction};
use super::detective::deductions;
use super::review::{Review, hint, review_of, turns};
use crate::guessing::{Effort, Hint, Played, Remarks, Takeaway, analyse};

/// For all guesses together.
const EFFORT: Effort = Effort(16_000_000);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Notes {
    /// `None` before the first guess.
    pub takeaway: Option<Takeaway>,
    /// One for each guess.
    pub guesses: Vec<Note>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Note {
    pub remarks: Remarks,
    /// What the deductions of earlier guesses had told, as far as the guess goes against it.
    pub overlooked: Option<Claim>,
    /// For each clue that the guess [ignored](super::Guess::ignored), what that had shown, where
    /// one sentence can tell it.
    pub objections: Vec<Option<Deduction>>,
    /// What could be worked out once its own clue was known.
    pub deductions: Vec<Deduction>,
}

/// Like [`review`](super::review), with the reasoning, and with a shorter search to leave time for it.
pub fn explain(replay: &Replay) -> Result<(Review, Notes), PlaybackError> {
    let game: Baseball = Playback::outcome(replay, &[])?;
    let (tries, turns) = (game.tries(), turns(&game));
    let analyses = analyse(&turns, EFFORT, &|number| number.to_string());
    let advised: Vec<_> = analyses.iter().map(|(_, advice)| advice.best).collect();
    let review = review_of(replay, tries, analyses.into_iter().map(|own| own.0).collect());

    let (mut played, mut guesses) = (Vec::new(), Vec::<Note>::new());
    let deductions = deductions(game.length(), tries);
    for (at, (guess, deductions)) in review.guesses.iter().zip(deductions).enumerate() {
        let is_hit = tries[at].is_home_run();
        played.push(Played {
            analysis: Some(&guess.analysis),
            is_hit,
            is_repeat: tries[..at].contains(&tries[at]),
            is_against_a_clue: !guess.ignored.is_empty(),
            is_unlisted: false,
        });
        let earlier = guess.ignored.iter().map(|clue| tries[usize::from(clue.index)]);
        let told = guesses.iter().flat_map(|note| &note.deductions).map(|own| &own.claim);
        let overlooked = Claim::overlooked(told, tries[at].guess);
        guesses.push(Note {
            overlooked,
            remarks: Remarks::of(&guess.analysis, &guess.text, is_hit),
            objections: earlier.map(|tried| Deduction::against(tries[at].guess, tried)).collect(),
            deductions,
        });
    }
    let takeaway = Takeaway::of(&played, &turns, &advised);
    Ok((review, Notes { takeaway, guesses }))
}

/// The [`hint`], and the plainest of the latest deductions, of which there is none before a guess.
pub fn hint_in_steps(game: &Baseball) -> Option<(Hint, Option<Deduction>)> {
    let hint = hint(game)?;
    let mut told = deductions(game.length(), game.tries()).into_iter().rev();
    Some((hint, told.find_map(|own| own.into_iter().next())))
}
