//! The one thing to learn from a game.

use serde::{Deserialize, Serialize};

use super::{Analysis, GOOD, Position, Riddle, Turn};

/// A miss is the lesson of its game only with less skill than this. The first guess is made without
/// a clue, and is allowed more.
pub const POOR: u8 = 70;
pub const POOR_OPENING: u8 = 50;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Takeaway {
    /// Of the guess that it is about, from 0.
    pub index: u8,
    pub point: Point,
}

/// Where there are two figures, they are of the player's guess and of the coach's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Point {
    /// It had been tried already.
    Repeated,
    /// It went against an earlier clue.
    AgainstAClue,
    /// It tried for the answer, where a guess that cannot win leaves fewer at worst.
    Probe { own: u32, coach: u32 },
    /// The coach's guess leaves fewer answers at worst.
    Narrower { own: u32, coach: u32 },
    /// The coach's guess can get more different clues.
    MoreClues { own: u32, coach: u32 },
    /// The coach's guess is better for no reason as plain as those.
    Better,
    /// It fitted every clue, and is none of the answers.
    Unlisted,
    /// It hit one of several answers, as one of the first two guesses or as a poor choice.
    Lucky,
    /// Every miss was a good choice, and this one left the smallest share of the answers.
    Sound,
    /// It left the smallest share of the answers, and no fault is worth a lesson.
    Sharpest,
    /// The answers cannot be counted, and no guess went against a clue.
    Consistent,
}

/// What the takeaway needs to know of a guess.
pub(crate) struct Played<'a> {
    pub analysis: Option<&'a Analysis>,
    pub is_hit: bool,
    pub is_repeat: bool,
    pub is_against_a_clue: bool,
    /// It is given no skill.
    pub is_unlisted: bool,
}

impl Takeaway {
    /// Where the guesses have analyses, each has a turn and the guess that was advised in it.
    pub(crate) fn of<P: Riddle>(
        played: &[Played],
        turns: &[Turn<P>],
        advised: &[P::Guess],
    ) -> Option<Self> {
        let about = |index: usize, point| Self { index: index as u8, point };
        let last = played.len().checked_sub(1)?;
        let Some(ending) = played[last].analysis else {
            let slip = played.iter().position(|own| own.is_against_a_clue);
            return Some(
                slip.map_or(about(last, Point::Consistent), |at| about(at, played[at].slip())),
            );
        };
        // The guess that hit is not held up as a fault.
        let misses = played.iter().enumerate().filter(|(_, own)| !own.is_hit && !own.is_unlisted);
        let misses = misses.filter_map(|(at, own)| Some((at, own.analysis?)));
        let is_won = played[last].is_hit;
        // Nobody who won in two wants to hear of a better first guess.
        let is_quick = is_won && last < 2;
        let is_poor = |&(at, own): &(usize, &Analysis)| {
            !is_quick && own.skill < if at == 0 { POOR_OPENING } else { POOR }
        };
        if let Some((at, analysis)) =
            misses.clone().filter(is_poor).min_by_key(|(_, own)| own.skill)
        {
            // A probe goes against a clue too, so that is the fault only if the coach would not probe.
            let is_slip = played[at].is_against_a_clue && analysis.before.can_win;
            let point = match is_slip || played[at].is_repeat {
                true => played[at].slip(),
                false => turns[at].shortfall(advised[at]),
            };
            return Some(about(at, point));
        }
        if let Some(at) = played.iter().position(|own| own.is_unlisted) {
            return Some(about(at, Point::Unlisted));
        }
        let share =
            |own: &Analysis| (u64::from(own.after.count) << 32) / u64::from(own.before.left.count);
        let is_lucky = is_won && ending.before.left.count > 1 && (is_quick || ending.skill < GOOD);
        let are_sound = misses.clone().all(|(_, own)| own.skill >= GOOD);
        Some(match misses.min_by_key(|(_, own)| share(own)).filter(|_| !is_lucky) {
            Some((at, _)) => about(at, if are_sound { Point::Sound } else { Point::Sharpest }),
            None => about(last, Point::Lucky),
        })
    }
}

impl Played<'_> {
    fn slip(&self) -> Point {
        if self.is_repeat { Point::Repeated } else { Point::AgainstAClue }
    }
}

impl<P: Riddle> Turn<P> {
    fn shortfall(&self, advised: P::Guess) -> Point {
        let position = &self.position;
        let can_win = |guess| position.answers.binary_search(&guess).is_ok();
        let ((own, own_clues), (coach, clues)) =
            (position.spread(self.guess), position.spread(advised));
        match coach < own {
            true if can_win(self.guess) && !can_win(advised) => Point::Probe { own, coach },
            true => Point::Narrower { own, coach },
            false if clues > own_clues => Point::MoreClues { own: own_clues, coach: clues },
            false => Point::Better,
        }
    }
}

impl<P: Riddle> Position<P> {
    /// The most answers that a guess can leave, and how many different clues it can get.
    fn spread(&self, guess: P::Guess) -> (u32, u32) {
        let sizes = self.sizes(guess).into_iter().filter(|&size| size > 0);
        sizes.fold((0, 0), |(most, clues), size| (most.max(size as u32), clues + 1))
    }
}
