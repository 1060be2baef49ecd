//! A hint of word in steps: a nudge, a fact, and then a common word.

use oraksil_rules::Game;
use oraksil_rules::word::{Mark, Spelling, Word};
use serde::{Deserialize, Serialize};

use super::common::{OPENING, Optimum, Vocabulary};
use super::review::{MASK, shown};
use crate::guessing::{Effort, Hint, LISTED};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Steps {
    pub nudge: Nudge,
    /// How many words of the dictionary fit the clues, answers or not.
    pub fitting: u32,
    pub fact: Fact,
    /// `None` where too many answers are left, and in a made puzzle, whose word it could give away.
    pub optimum: Option<Optimum>,
}

/// What to think about.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Nudge {
    /// There is no clue yet.
    Open,
    /// Few answers are left, and the advised word only tells them apart.
    Probe,
    /// These letters are in the word, and no row has shown their places.
    Place(Vec<char>),
    /// No row has shown a letter of the word.
    Fresh,
    /// Every letter found has a place, and these places, from 0, have no letter.
    Fill(Vec<u8>),
    /// The rows have shown every place between them.
    Gather,
}

/// So many of the answers left have a letter, which no tile has shown yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fact {
    pub letter: char,
    /// From 0. `None` for anywhere in the word.
    pub place: Option<u8>,
    pub answers: u32,
}

/// Like [`hint`](super::hint), among the words that [`explain`](super::explain) keeps to.
pub fn hint_in_steps(game: &Word) -> Option<(Hint, Steps)> {
    let vocabulary = Vocabulary::of(game).filter(|_| !game.phase().is_over())?;
    let (rows, mut spare) = (game.rows(), Effort::PAGE);
    let position = vocabulary.position(rows)?;
    let advice = position.advise(if rows.is_empty() { OPENING } else { Effort::PAGE });
    let hint = position.hint_of(advice, &|word| shown(game, word));
    let steps = Steps {
        nudge: nudge(game, &hint),
        fitting: vocabulary.fitting().pop()?,
        fact: fact(game, position.answers())?,
        optimum: match game.is_made() {
            true => None,
            false => vocabulary.optimum(rows, &position, advice, &mut spare),
        },
    };
    (!hint.best.contains(MASK)).then_some((hint, steps))
}

fn nudge(game: &Word, hint: &Hint) -> Nudge {
    let letters = game.alphabet().letters();
    let adrift = letters.filter(|&letter| game.key_mark(letter) == Some(Mark::Present));
    let adrift: Vec<_> = adrift.map(|letter| letter.to_char()).collect();
    let mut empty: Vec<_> = (0..game.length() as u8).collect();
    for ((_, mark), at) in game.rows().iter().flat_map(|row| row.tiles().zip(0..)) {
        empty.retain(|&place| place != at || mark != Mark::Correct);
    }
    match empty.len() {
        _ if game.rows().is_empty() => Nudge::Open,
        _ if !hint.can_win && hint.left.count as usize <= LISTED => Nudge::Probe,
        _ if !adrift.is_empty() => Nudge::Place(adrift),
        0 => Nudge::Gather,
        places if places == game.length() => Nudge::Fresh,
        _ => Nudge::Fill(empty),
    }
}

/// What most answers share. Of two such facts, one that names a place says more.
fn fact(game: &Word, answers: &[Spelling]) -> Option<Fact> {
    let count =
        |has: &dyn Fn(&Spelling) -> bool| answers.iter().filter(|own| has(own)).count() as u32;
    let mut facts = Vec::new();
    for letter in game.alphabet().letters() {
        let fact = |place, answers| Fact { letter: letter.to_char(), place, answers };
        if game.key_mark(letter).is_none() {
            facts.push(fact(None, count(&|word| word.contains(&letter))));
        }
        for at in 0..game.length() {
            let shown = Some((letter, Mark::Correct));
            if game.rows().iter().all(|row| row.tiles().nth(at) != shown) {
                facts.push(fact(Some(at as u8), count(&|word| word[at] == letter)));
            }
        }
    }
    // With every place shown, but in different rows, there is nothing new to tell.
    let known = Fact { letter: answers[0][0].to_char(), place: Some(0), answers: 1 };
    let best = facts.into_iter().max_by_key(|fact| (fact.answers, fact.place.is_some()))?;
    Some(if best.answers > 0 { best } else { known })
}
