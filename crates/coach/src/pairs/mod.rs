//! Pairs: what the player had seen at each turn, and what a perfect memory would have needed.
//!
//! ```
//! use oraksil_rules::Replay;
//!
//! let link = "pairs/#r=AQEBAAAABmdvbGRlbgAQkqIDnSuSqAGXK5MrmCuUK5orlSudK5WoAZYrmSucK5srnSuYUogPFlU";
//! let review = oraksil_coach::pairs::review(&Replay::from_link(link)?)?;
//! let matches = review.turns.iter().filter(|turn| turn.verdict.is_match()).count();
//! assert_eq!((matches, review.tally().turns), (6, 8));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod perfect;

use oraksil_rules::pairs::{CardState, Pairs, Place};
use oraksil_rules::{Game, Millis, Phase, Playback, PlaybackError, Replay};
use serde::{Deserialize, Serialize};

pub use perfect::average_turns;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Review {
    /// With a preview, a perfect memory takes one turn a pair.
    pub has_preview: bool,
    /// Oldest first. A lone card at the end is no turn.
    pub turns: Vec<Turn>,
    /// Those in which a card was turned.
    pub rounds: Vec<Round>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Turn {
    /// When the second card was turned.
    pub at: Millis,
    /// From when the first card could be turned.
    pub took: Millis,
    /// From 1.
    pub round: usize,
    /// Of two players, 0 or 1. Each sees the other's cards.
    pub player: Option<usize>,
    pub first: Card,
    pub second: Card,
    /// The card that matched the first; after a mismatch, the best seen of those that would have.
    pub partner: Card,
    pub verdict: Verdict,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Card {
    /// From 0 in reading order.
    pub place: u8,
    pub face: u8,
    /// In a deck.
    pub text: Option<String>,
    /// Before this turn.
    pub seen: Seen,
}

/// When a card last showed, from the longest ago.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Seen {
    Never,
    InPreview,
    /// An index of [`Review::turns`].
    InTurn(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Verdict {
    /// A match with a card that an earlier turn had shown.
    Remembered,
    /// A match with a card that only the preview had shown.
    RememberedPreview,
    /// A match with a card that had never shown.
    Lucky,
    /// A match that could not have been missed.
    LastPair,
    /// A mismatch, though an earlier turn had shown the partner.
    Forgot,
    /// A mismatch, and only the preview had shown the partner.
    ForgotPreview,
    /// A mismatch that no memory could have avoided, of two new cards.
    Explored,
    /// The partner had never shown, and a card that had was turned in place of a new one.
    Repeated,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Round {
    pub columns: usize,
    pub rows: usize,
    pub is_cleared: bool,
    pub tally: Tally,
}

/// The player's turns beside those in which a perfect memory clears the same, with no preview.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub pairs: u32,
    pub turns: u32,
    /// With the player's luck: it meets new cards in the order in which the player did.
    pub perfect_turns: u32,
    /// Over all deals of that many different pairs, in thousandths of a turn.
    pub average_thousandths: u32,
}

impl Review {
    /// Of the rounds that were cleared.
    pub fn tally(&self) -> Tally {
        let cleared = self.rounds.iter().filter(|round| round.is_cleared);
        cleared.fold(Tally::default(), |sum, Round { tally, .. }| Tally {
            pairs: sum.pairs + tally.pairs,
            turns: sum.turns + tally.turns,
            perfect_turns: sum.perfect_turns + tally.perfect_turns,
            average_thousandths: sum.average_thousandths + tally.average_thousandths,
        })
    }
}

impl Verdict {
    pub fn is_match(self) -> bool {
        matches!(self, Self::Remembered | Self::RememberedPreview | Self::Lucky | Self::LastPair)
    }
}

/// It has no turns for a match or a quiz, which test no memory of places: see [`Pairs::answers`].
pub fn review(replay: &Replay) -> Result<Review, PlaybackError> {
    let (mut turns, mut tables) = (Vec::new(), Vec::<Table>::new());
    let end = Playback::<Pairs>::walk(replay, &[], &mut |game, at, place| {
        if game.is_study() || !is_down(game, place) || game.phase() != Phase::Play {
            return;
        }
        if tables.len() < game.round() {
            tables.push(Table::new(game));
        }
        if let Some(table) = tables.last_mut() {
            turns.extend(table.turn_up(game, at, place));
        }
    })?;
    let is_cleared = |table: &Table| table.dealt.round() < end.round() || end.is_cleared();
    let rounds = tables.iter().map(|table| table.round(is_cleared(table))).collect();
    Ok(Review { has_preview: end.has_preview(), turns, rounds })
}

/// Two cards that match, the first of them the one that is up if one is. `None` while no card can
/// be turned.
pub fn hint(game: &Pairs) -> Option<[Place; 2]> {
    let find = |state| places(game).find(|place| game.cards()[place.index()].state == state);
    let first = find(CardState::Up).or_else(|| find(CardState::Down))?;
    let second = places(game).find(|&other| game.would_match(first, other))?;
    (game.phase() == Phase::Play).then_some([first, second])
}

fn places(game: &Pairs) -> impl Iterator<Item = Place> + use<> {
    (0..game.cards().len() as u8).map(Place)
}

fn is_down(game: &Pairs, place: Place) -> bool {
    game.cards().get(place.index()).is_some_and(|card| card.state == CardState::Down)
}

/// One round as the player has seen it so far.
struct Table {
    /// Before its first card was turned.
    dealt: Pairs,
    /// By place.
    seen: Vec<Seen>,
    /// The cards in the order in which they were first turned.
    met: Vec<Place>,
    /// The card that is up, and since when it could be turned.
    first: Option<(Place, Millis)>,
    turns: u32,
}

impl Table {
    fn new(game: &Pairs) -> Self {
        let seen = if game.has_preview() { Seen::InPreview } else { Seen::Never };
        let seen = vec![seen; game.cards().len()];
        Self { dealt: game.clone(), seen, met: Vec::new(), first: None, turns: 0 }
    }

    /// `game` is as it stands just before. Gives the turn that this card completes.
    fn turn_up(&mut self, game: &Pairs, at: Millis, place: Place) -> Option<Turn> {
        if !self.met.contains(&place) {
            self.met.push(place);
        }
        let Some((first, since)) = self.first.take() else {
            self.first = Some((place, game.last_change().0));
            return None;
        };
        let partner = places(game)
            .filter(|&other| game.would_match(first, other))
            .max_by_key(|&other| (other == place, self.seen[other.index()]))?;
        let turn = Turn {
            at,
            took: at - since,
            round: game.round(),
            player: game.versus().map(|versus| versus.player),
            first: self.card(game, first),
            second: self.card(game, place),
            partner: self.card(game, partner),
            verdict: self.verdict(game, first, place, partner),
        };
        for shown in [first, place] {
            self.seen[shown.index()] = Seen::InTurn(game.turns() as usize);
        }
        self.turns += 1;
        Some(turn)
    }

    fn card(&self, game: &Pairs, place: Place) -> Card {
        let card = game.cards()[place.index()];
        let text = game.text(card).map(String::from);
        Card { place: place.0, face: card.face(), text, seen: self.seen[place.index()] }
    }

    fn verdict(&self, game: &Pairs, first: Place, second: Place, partner: Place) -> Verdict {
        let is_new = |place: Place| self.seen[place.index()] == Seen::Never;
        match (second == partner, self.seen[partner.index()]) {
            _ if (game.found() + 1) * 2 == game.cards().len() => Verdict::LastPair,
            (true, Seen::InTurn(_)) => Verdict::Remembered,
            (true, Seen::InPreview) => Verdict::RememberedPreview,
            (true, Seen::Never) => Verdict::Lucky,
            (false, Seen::InTurn(_)) => Verdict::Forgot,
            (false, Seen::InPreview) => Verdict::ForgotPreview,
            (false, Seen::Never) if is_new(first) && is_new(second) => Verdict::Explored,
            (false, Seen::Never) => Verdict::Repeated,
        }
    }

    fn round(&self, is_cleared: bool) -> Round {
        let pairs = self.seen.len() / 2;
        let unmet = places(&self.dealt).filter(|place| !self.met.contains(place));
        let order = self.met.iter().copied().chain(unmet);
        let tally = Tally {
            pairs: pairs as u32,
            turns: self.turns,
            perfect_turns: perfect::turns(self.dealt.clone(), order),
            average_thousandths: (average_turns(pairs) * 1000.0).round() as u32,
        };
        Round { columns: self.dealt.columns(), rows: self.dealt.rows(), is_cleared, tally }
    }
}
