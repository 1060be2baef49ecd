//! Pairs: a race, each at the same cards in an order of their own, or turns at one table.

use std::ops::RangeInclusive;

use oraksil_protocol::MissedWord;
use oraksil_protocol::rooms::{MatchKind, Sketch, Told};
use oraksil_rules::pairs::{
    Answer, BOARD, Card, CardState, Change, DECK, Deck, PREVIEW, Pairs, Place, QUIZ, Refusal,
    RivalView, STAGES, SeatView,
};
use oraksil_rules::{GameId, Millis, Phase, Rng, Variant, Views};
use serde_json::Value;

use super::{Gain, Intent, KeptGame, Miss, RoomGame, pick, tally};
use crate::referee::InRoom;

/// Of a hundred cards that it sees turned, how many a computer remembers.
const MEMORY: [u32; 5] = [15, 40, 65, 85, 100];
/// Of a hundred answers in a match or a quiz, how many it knows. It guesses the others.
const KNOWLEDGE: [u32; 5] = [30, 50, 70, 88, 100];
/// Stages have no end, so a class is asked for so many each.
const CLASS_GOAL: usize = 3;
/// How many pairs are asked again after a lesson.
const REVISED: RangeInclusive<usize> = 4..=20;

/// The face at each place, where it is remembered.
#[derive(Clone, Default)]
pub struct Faces {
    round: usize,
    known: Vec<Option<u8>>,
}

impl RoomGame for Pairs {
    type Referee = InRoom;
    type Mind = Faces;
    const IS_SHUFFLED_FOR_EACH: bool = true;
    const PACE: [Millis; 5] = [1800, 1500, 1200, 900, 650];

    fn fit(variant: Variant, kind: MatchKind) -> Option<Variant> {
        match (kind, variant.mode()) {
            (MatchKind::Race, mode) if mode.measure.is_some() => Some(variant),
            (MatchKind::Turns, mode) if *mode == DECK => Some(variant),
            // A preview would hand the whole table to whoever begins.
            (MatchKind::Turns, mode)
                if *mode != STAGES && !mode.is_gentle() && mode.content.is_none() =>
            {
                Variant::usual(GameId::Pairs)
                    .with(&BOARD, variant.get(&BOARD))
                    .ok()?
                    .with(&PREVIEW, 0)
                    .ok()
            }
            _ => None,
        }
    }

    fn progress(view: &RivalView) -> i64 {
        (view.round * 100 + view.found) as i64
    }

    fn sketch(view: &RivalView) -> Sketch {
        let round = (view.rounds != Some(1)).then_some(view.round as u32);
        Sketch { count: round, ..tally(view.found, view.pairs) }
    }

    /// In pairs, of all rounds.
    fn headway(&self) -> (u32, u32) {
        let RivalView { round, rounds, pairs, found, .. } = self.rival_view();
        let all = self.deck().map_or(pairs * rounds.unwrap_or(CLASS_GOAL), |own| own.pairs().len());
        let done = match self.is_study() {
            true => self.answers().iter().filter(|answer| answer.is_right).count(),
            false => all * (round - 1) / rounds.unwrap_or(CLASS_GOAL) + found,
        };
        (done.min(all) as u32, all as u32)
    }

    fn misses(&self) -> Vec<Miss> {
        let Some(pairs) = self.deck().map(Deck::pairs) else { return Vec::new() };
        let miss = |answer: Answer| {
            let [[front, back], [taken_for, _]] =
                [answer.asked, answer.given].map(|card| pairs[usize::from(card.face())].clone());
            Miss { front, back, taken_for }
        };
        Pairs::misses(self).into_iter().map(miss).collect()
    }

    /// A quiz of the words that were missed most, beside those that they were taken for. Others of
    /// their decks fill it up to four choices.
    fn revision(played: &[Variant], words: &[MissedWord]) -> Option<Variant> {
        let of_a_deck = played.iter().filter(|own| own.mode().content == DECK.content);
        let decks: Vec<_> = of_a_deck.filter_map(|own| Deck::from_bytes(own.content())).collect();
        let known = || decks.iter().flat_map(Deck::pairs).cloned();
        let missed = words.iter().map(|word| [word.front.clone(), word.back.clone()]);
        let confused = words
            .iter()
            .filter_map(|word| known().find(|pair| word.taken_for.first() == Some(&pair[0])));
        let mut pairs = Vec::new();
        let mut fill = |most: usize, from: &mut dyn Iterator<Item = [String; 2]>| {
            for pair in from {
                if pairs.len() < most && !pairs.contains(&pair) {
                    pairs.push(pair);
                }
            }
        };
        fill(*REVISED.end(), &mut missed.chain(confused));
        fill(*REVISED.start(), &mut known());
        let deck = Deck::new(pairs).ok().filter(|_| !words.is_empty())?;
        Variant::new(GameId::Pairs, QUIZ.name).ok()?.with_content(deck.to_bytes()).ok()
    }

    fn gain(&self) -> Gain {
        match self.last_change().1 {
            Change::Matched(..) => Gain::Point,
            Change::Mismatched(..) => Gain::Miss,
            _ => Gain::Nothing,
        }
    }

    /// A card that misses, if one is left.
    fn forfeit(&self) -> Option<Place> {
        let Change::Turned(first) = self.last_change().1 else { return None };
        let down = (0..).zip(self.cards()).filter(|(_, card)| card.state == CardState::Down);
        down.map(|(at, _)| Place(at)).min_by_key(|&second| self.would_match(first, second))
    }

    fn observe(mind: &mut Faces, view: &SeatView, level: usize, rng: &mut Rng) {
        if view.wrong.is_some() {
            return;
        } else if mind.round != view.round {
            *mind = Faces { round: view.round, known: vec![None; view.cards.len()] };
        }
        let (place, chance) = match view.last_change.1 {
            // A dozen cards in a moment are harder to keep.
            Change::Previewed(place) => (place, MEMORY[level].pow(2) / 100),
            Change::Turned(place) | Change::Mismatched(_, place) => (place, MEMORY[level]),
            _ => return,
        };
        if rng.below(100) < chance {
            mind.known[place.index()] = view.cards[place.index()].as_ref().map(|card| card.face);
        }
    }

    fn decide(&self, mind: &Faces, level: usize, rng: &mut Rng) -> Vec<Place> {
        if self.is_study() {
            return answer(self, rng.below(100) < KNOWLEDGE[level], rng).into_iter().collect();
        }
        let view = self.seat_view();
        let down: Vec<_> = (0..)
            .zip(&view.cards)
            .filter(|(_, card)| card.is_none())
            .map(|(at, _)| Place(at))
            .collect();
        let known = |place: &Place| mind.known.get(place.index()).copied().flatten();
        let with_face = |face| down.iter().copied().filter(move |place| known(place) == Some(face));
        let sure = match view.cards.iter().flatten().find(|card| !card.is_matched) {
            Some(first) => with_face(first.face).next(),
            None => down.iter().filter_map(known).find_map(|face| with_face(face).nth(1)),
        };
        let unseen: Vec<_> = down.iter().copied().filter(|place| known(place).is_none()).collect();
        sure.or_else(|| pick(&unseen, rng)).or_else(|| pick(&down, rng)).into_iter().collect()
    }
}

/// A computer's next card in a match or a quiz.
fn answer(game: &Pairs, knows_it: bool, rng: &mut Rng) -> Option<Place> {
    if let Some((right, choices)) = game.right_choice() {
        return Some(if knows_it { right } else { Place(rng.below(choices as u32) as u8) });
    }
    let cards = || (0..).map(Place).zip(game.cards());
    let chosen = cards().find(|(_, card)| card.state == CardState::Up);
    let fits = |&(place, card): &(Place, &Card)| match chosen {
        _ if card.state != CardState::Down => false,
        Some((first, _)) if knows_it => game.would_match(first, place),
        Some((_, first)) => first.is_back() != card.is_back(),
        None => true,
    };
    pick(&cards().filter(fits).map(|(place, _)| place).collect::<Vec<_>>(), rng)
}

impl KeptGame for Pairs {
    fn inputs(&self, made: &Value) -> Result<Vec<Place>, String> {
        let number = made.as_u64().or_else(|| made.as_str()?.parse().ok());
        let place = number.and_then(|number| number.try_into().ok());
        Ok(vec![Place(place.ok_or("a move is a card's number, from 0")?)])
    }

    fn told(view: &SeatView) -> Told {
        let face = match view.last_change.1 {
            _ if view.wrong.is_some() => None,
            Change::Turned(place) | Change::Matched(_, place) | Change::Mismatched(_, place) => {
                view.cards[place.index()].as_ref().map(|card| card.face)
            }
            _ => None,
        };
        Told { face, ..Told::default() }
    }

    fn phase_of(view: &SeatView) -> Phase {
        view.phase
    }

    fn intend(view: &mut SeatView, place: Place) -> Result<Intent, Refusal> {
        let choices = view.question.as_ref().map_or(0, |question| question.choices.len());
        match view.cards.get(place.index()) {
            None if place.index() >= choices => Err(Refusal::NoSuchCard),
            Some(Some(card)) if card.is_matched || view.wrong.is_none() => Err(Refusal::AlreadyUp),
            _ => Ok(Intent::Move(place.0.into())),
        }
    }
}
