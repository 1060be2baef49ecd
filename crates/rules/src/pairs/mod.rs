//! Pairs: turn two cards at a time, and find each card's partner.
//!
//! A [`Deck`] takes the place of the pictures. [`sheet`] reads one from what people paste. A
//! deck is also played face up, as a [`MATCH`] or a [`QUIZ`].
//!
//! ```
//! use oraksil_rules::pairs::{Deck, Pairs, Place};
//! use oraksil_rules::{GameId, Run, Seed, Setup, Variant};
//!
//! let pairs = [["cat", "고양이"], ["dog", "개"]].map(|pair| pair.map(String::from));
//! let deck = Deck::new(pairs.into())?;
//! let variant = Variant::new(GameId::Pairs, "deck")?.with_content(deck.to_bytes())?;
//! let mut run = Run::<Pairs>::new(Setup::new(variant, Seed::new("a")?)?, &[])?;
//!
//! let partner = (1..4).map(Place).find(|&place| run.game().would_match(Place(0), place));
//! for place in [Place(0), partner.expect("every card has one")] {
//!     run.input(run.now() + 400, place).expect("the card is down");
//! }
//! assert_eq!(run.game().found(), 1);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod answers;
mod clock;
mod deck;
mod modes;
mod quiz;
pub mod sheet;
mod study;
mod table;
mod view;

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

pub use clock::Clock;
pub use deck::{Deck, DeckError};
use modes::Plan;
pub use modes::{ASK, BOARD, CARDS, DECK, GENTLE, MATCH, PREVIEW, QUIZ, STAGES, VERSUS};
pub use quiz::Question;
use quiz::Quiz;
pub use study::{Answer, Focus, PENALTY};
pub use table::{ANIMALS, Card, CardState, FACES, Place};
pub use view::{OpenCard, RivalView, SeatView};

use crate::game::SPARE_EVENTS;
use crate::{Game, GameId, Millis, Phase, Rng, Rulebook, Setup, SetupError};

/// From the deal to the preview's first card, from card to card, and from the last to its end.
const PREVIEW_LEAD: Millis = 1000;
const PREVIEW_STEP: Millis = 100;
const PREVIEW_HOLD: Millis = 900;
const MISMATCH_WAIT: Millis = 1000;
const GENTLE_WAIT: Millis = 1600;
/// How long a cleared round stays before the next is dealt.
const CLEARED_WAIT: Millis = 1000;
/// How long a match shows a wrong pair, and a quiz a right answer.
const GLANCE: Millis = 500;
/// How long a quiz shows what would have been right.
const CORRECTION: Millis = 2000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Refusal {
    #[error("no card can be turned during a preview, a mismatch or a deal")]
    Watching,
    #[error("the card is already up")]
    AlreadyUp,
    #[error("there is no such card")]
    NoSuchCard,
}

/// What last happened on the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Change {
    Dealt,
    /// The preview turned this card up.
    Previewed(Place),
    /// The preview is over, and the clock runs.
    PreviewEnded,
    /// The first card of a turn.
    Turned(Place),
    Matched(Place, Place),
    Mismatched(Place, Place),
    /// A mismatch turned down. Of two players, it is now the other's turn.
    TurnedDown,
    TimeUp,
}

/// Two players, 0 and 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Versus {
    /// Whose turn it is.
    pub player: usize,
    /// How many pairs each has found.
    pub found: [usize; 2],
}

impl Versus {
    /// Who has more pairs; at the end, the winner. `None` is a draw.
    pub fn leader(&self) -> Option<usize> {
        match self.found[0].cmp(&self.found[1]) {
            Ordering::Greater => Some(0),
            Ordering::Less => Some(1),
            Ordering::Equal => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Step {
    Preview { shown: u8 },
    First,
    Second(Place),
    Mismatch,
    Cleared,
    Won,
    Lost,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pairs {
    plan: Plan,
    preview: bool,
    rng: Rng,
    round: usize,
    cards: Vec<Card>,
    step: Step,
    /// Every wait counts from the change that began it.
    last_change: (Millis, Change),
    clock: Clock,
    turns: u32,
    versus: Option<Versus>,
    quiz: Option<Quiz>,
    answers: Vec<Answer>,
    /// Since when the next answer could be given.
    asked_at: Millis,
}

impl Pairs {
    /// This round's, in reading order, with the faces of those that are down too.
    pub fn cards(&self) -> &[Card] {
        &self.cards
    }

    pub fn columns(&self) -> usize {
        self.plan.grid(self.round).0
    }

    pub fn rows(&self) -> usize {
        self.plan.grid(self.round).1
    }

    pub fn deck(&self) -> Option<&Deck> {
        self.plan.deck()
    }

    /// What a card of a deck says.
    pub fn text(&self, card: Card) -> Option<&str> {
        card.text(self.deck()?)
    }

    /// Whether turning these two would find a pair.
    pub fn would_match(&self, one: Place, other: Place) -> bool {
        let places = [one.index(), other.index()];
        let is_open =
            |at| self.cards.get(at).is_some_and(|it: &Card| it.state != CardState::Matched);
        one != other
            && places.into_iter().all(is_open)
            && table::twin(&self.cards, places, self.deck()).is_some()
    }

    /// Whether each round opens with a preview.
    pub fn has_preview(&self) -> bool {
        self.preview
    }

    /// The round or the stage, from 1.
    pub fn round(&self) -> usize {
        self.round
    }

    /// How many rounds there are. Stages have no end.
    pub fn rounds(&self) -> Option<usize> {
        self.plan.rounds()
    }

    /// How often two cards were turned, in all rounds.
    pub fn turns(&self) -> u32 {
        self.turns
    }

    /// The pairs found in this round, or known in a quiz.
    pub fn found(&self) -> usize {
        let matched = self.cards.iter().filter(|card| card.state == CardState::Matched);
        self.quiz.as_ref().map_or(matched.count() / 2, Quiz::known)
    }

    /// How many there are to find.
    fn pairs(&self) -> usize {
        self.quiz.as_ref().map_or(self.cards.len() / 2, |quiz| quiz.all)
    }

    /// Whether all of this round's pairs are found.
    pub fn is_cleared(&self) -> bool {
        self.found() == self.pairs()
    }

    pub fn is_previewing(&self) -> bool {
        matches!(self.step, Step::Preview { .. })
    }

    pub fn versus(&self) -> Option<Versus> {
        self.versus
    }

    /// With its time, so that no two in a row are equal.
    pub fn last_change(&self) -> (Millis, Change) {
        self.last_change
    }

    /// The clock at game time `now`. It leaves out previews and the waits between rounds.
    pub fn clock(&self, now: Millis) -> Millis {
        self.clock.read(now)
    }

    pub fn is_clock_running(&self) -> bool {
        self.clock.is_running()
    }

    /// All the time that this stage gives.
    pub fn time_limit(&self) -> Option<Millis> {
        self.clock.limit()
    }

    pub fn time_left(&self, now: Millis) -> Option<Millis> {
        self.clock.left(now)
    }

    fn deal(&mut self, now: Millis) -> (Step, Change) {
        self.round += 1;
        self.cards = table::deal(&self.plan.faces(self.round), &mut self.rng);
        self.clock = self.clock.next_round(self.plan.time_limit(self.round));
        if self.preview {
            return (Step::Preview { shown: 0 }, Change::Dealt);
        }
        if !self.plan.is_gentle() {
            self.clock.start(now);
        }
        (Step::First, Change::Dealt)
    }

    fn turn_down(&mut self) {
        for card in self.cards.iter_mut().filter(|card| card.state == CardState::Up) {
            card.state = CardState::Down;
        }
    }

    fn compare(&mut self, now: Millis, first: Place, second: Place) -> (Step, Change) {
        self.turns += 1;
        let places = [first.index(), second.index()];
        let is_pair = table::pair_up(&mut self.cards, places, self.plan.deck());
        if self.is_study() {
            self.note_answer(now, places.map(|at| self.cards[at]), is_pair);
        }
        if !is_pair {
            return (Step::Mismatch, Change::Mismatched(first, second));
        }
        if let Some(versus) = &mut self.versus {
            versus.found[versus.player] += 1;
        }
        let mut step = Step::First;
        if self.is_cleared() {
            self.clock.stop(now);
            step = if self.rounds() == Some(self.round) { Step::Won } else { Step::Cleared };
        }
        (step, Change::Matched(first, second))
    }

    fn enter(&mut self, now: Millis, (step, change): (Step, Change)) {
        self.step = step;
        self.last_change = (now, change);
    }
}

impl Game for Pairs {
    const RULEBOOK: &'static Rulebook =
        &Rulebook { game: GameId::Pairs, version: 1, modes: modes::MODES, preferences: &[] };
    const KOREAN_NAME: &'static str = "카드 뒤집기";
    type Input = Place;
    type Refusal = Refusal;

    fn new(setup: &Setup, _dictionary: &[u8]) -> Result<Self, SetupError> {
        let mode = setup.variant.mode();
        let mut rng = setup.rng("cards");
        let plan = Plan::new(setup, &mut rng)?;
        let sides = modes::SIDES[setup.variant.get(&ASK) as usize];
        let mut game = Self {
            quiz: match &plan {
                Plan::Quiz { deck, order } => Some(Quiz::new(deck, order, sides, &mut rng)),
                _ => None,
            },
            preview: setup.variant.get(&PREVIEW) == 1
                && mode.measure.is_some()
                && plan.deck().is_none(),
            plan,
            answers: Vec::new(),
            asked_at: 0,
            rng,
            round: 0,
            cards: Vec::new(),
            step: Step::First,
            last_change: (0, Change::Dealt),
            clock: Clock::default(),
            turns: 0,
            versus: (*mode == VERSUS).then(Versus::default),
        };
        (game.step, _) = game.deal(0);
        Ok(game)
    }

    fn deadline(&self) -> Option<Millis> {
        let wait = match self.step {
            Step::Preview { shown: 0 } => PREVIEW_LEAD,
            Step::Preview { shown } if usize::from(shown) < self.cards.len() => PREVIEW_STEP,
            Step::Preview { .. } => PREVIEW_HOLD,
            Step::Mismatch if self.quiz.is_some() => CORRECTION,
            Step::Cleared if self.quiz.is_some() => GLANCE,
            Step::Mismatch if self.is_study() => GLANCE,
            Step::Mismatch if self.plan.is_gentle() => GENTLE_WAIT,
            Step::Mismatch => MISMATCH_WAIT,
            Step::Cleared => CLEARED_WAIT,
            Step::First | Step::Second(_) | Step::Won | Step::Lost => return self.clock.runs_out(),
        };
        Some((self.last_change.0 + wait).min(self.clock.runs_out().unwrap_or(Millis::MAX)))
    }

    fn expire(&mut self, now: Millis) {
        let next = match self.step {
            _ if self.clock.runs_out() == Some(now) => {
                self.clock.stop(now);
                (Step::Lost, Change::TimeUp)
            }
            Step::Preview { shown } if usize::from(shown) < self.cards.len() => {
                self.cards[usize::from(shown)].state = CardState::Up;
                (Step::Preview { shown: shown + 1 }, Change::Previewed(Place(shown)))
            }
            Step::Preview { .. } => {
                self.turn_down();
                self.clock.start(now);
                (Step::First, Change::PreviewEnded)
            }
            Step::Mismatch | Step::Cleared if self.quiz.is_some() => self.ask_next(now),
            Step::Mismatch => {
                self.turn_down();
                if let Some(versus) = &mut self.versus {
                    versus.player ^= 1;
                }
                (Step::First, Change::TurnedDown)
            }
            Step::Cleared => self.deal(now),
            Step::First | Step::Second(_) | Step::Won | Step::Lost => return,
        };
        self.asked_at = now;
        self.enter(now, next);
    }

    fn apply(&mut self, now: Millis, place: Place) -> Result<(), Refusal> {
        if self.phase() != Phase::Play {
            return Err(Refusal::Watching);
        } else if self.quiz.is_some() {
            return self.answer_quiz(now, place);
        } else if let (true, Step::Second(first)) = (self.is_study(), self.step)
            && let Some(next) = self.change_mind(first, place)
        {
            self.enter(now, next);
            return Ok(());
        }
        let card = self.cards.get_mut(place.index()).ok_or(Refusal::NoSuchCard)?;
        if card.state != CardState::Down {
            return Err(Refusal::AlreadyUp);
        }
        card.state = CardState::Up;
        let next = match self.step {
            Step::Second(first) => self.compare(now, first, place),
            _ => (Step::Second(place), Change::Turned(place)),
        };
        self.enter(now, next);
        Ok(())
    }

    fn is_aided(&self) -> bool {
        self.plan.is_partial()
    }

    fn phase(&self) -> Phase {
        match self.step {
            Step::Preview { .. } | Step::Mismatch | Step::Cleared => Phase::Watch,
            Step::First | Step::Second(_) => Phase::Play,
            Step::Won => Phase::Won,
            Step::Lost => Phase::Lost,
        }
    }

    fn score(&self) -> Option<u32> {
        if matches!(self.plan, Plan::Stages) {
            return Some(self.round as u32 - u32::from(!self.is_cleared()));
        }
        (self.step == Step::Won && self.versus.is_none() && !self.plan.is_gentle())
            .then_some(self.clock.read(self.last_change.0))
    }

    /// With no memory at all, a card of the largest board is turned about 18 times.
    fn most_events(&self) -> usize {
        SPARE_EVENTS + 100 * self.pairs() * self.round
    }
}
