use std::error::Error;
use std::fmt::Debug;

use oraksil_rules::pairs::{
    BOARD, Card, CardState, Change, DECK, Deck, DeckError, FACES, PREVIEW, Pairs, Place, Refusal,
    STAGES, VERSUS, Versus,
};
use oraksil_rules::{Game, Input, Millis, Mode, Setting};

use super::checks::is;

fn use_the_free_items() {
    const _: Setting = BOARD;
    const _: Mode = DECK;
    const _: u8 = FACES;
    const _: Setting = PREVIEW;
    const _: Mode = STAGES;
    const _: Mode = VERSUS;
}

fn use_card() {
    implements!(Card: Copy + Debug + Eq + Send + Sync);
    let _ = |Card { state, .. }: Card| {
        let _: CardState = state;
    };
    let _: fn(Card) -> u8 = Card::face;
    let _: fn(Card) -> bool = Card::is_back;
}

fn use_card_state() {
    implements!(CardState: Copy + Debug + Eq + Send + Sync);
    numbered!(CardState: Down = 0, Up = 1, Matched = 2);
}

fn use_change() {
    implements!(Change: Copy + Debug + Eq + Send + Sync);
    let _ = |it: Change| match it {
        Change::Dealt | Change::PreviewEnded | Change::TurnedDown | Change::TimeUp => {}
        Change::Previewed(a) => is::<Place>(a),
        Change::Turned(a) => is::<Place>(a),
        Change::Matched(a, b) => is::<(Place, Place)>((a, b)),
        Change::Mismatched(a, b) => is::<(Place, Place)>((a, b)),
    };
}

fn use_deck() {
    implements!(Deck: Clone + Debug + Eq + Send + Sync);
    let _: usize = Deck::MIN_PAIRS;
    let _: usize = Deck::MAX_PAIRS;
    let _: usize = Deck::MAX_CHARS;
    let _: fn(Vec<[String; 2]>) -> Result<Deck, DeckError> = Deck::new;
    let _: fn(&Deck) -> &[[String; 2]] = Deck::pairs;
    let _: fn(&Deck) -> usize = Deck::rounds;
    let _: fn(&Deck) -> Vec<u8> = Deck::to_bytes;
    let _: fn(&[u8]) -> Option<Deck> = Deck::from_bytes;
}

fn use_deck_error() {
    implements!(DeckError: Copy + Eq + Error + Send + Sync);
    numbered!(DeckError: TooFewPairs = 0, TooManyPairs = 1, LongCard = 2, BadCard = 3);
}

fn use_pairs() {
    implements!(Pairs: Clone + Debug + Eq + Game<Input = Place, Refusal = Refusal>);
    let _: fn(&Pairs) -> &[Card] = Pairs::cards;
    let _: fn(&Pairs) -> usize = Pairs::columns;
    let _: fn(&Pairs) -> usize = Pairs::rows;
    let _: fn(&Pairs) -> Option<&Deck> = Pairs::deck;
    let _: fn(&Pairs, Card) -> Option<&str> = Pairs::text;
    let _: fn(&Pairs, Place, Place) -> bool = Pairs::would_match;
    let _: fn(&Pairs) -> bool = Pairs::has_preview;
    let _: fn(&Pairs) -> usize = Pairs::round;
    let _: fn(&Pairs) -> Option<usize> = Pairs::rounds;
    let _: fn(&Pairs) -> u32 = Pairs::turns;
    let _: fn(&Pairs) -> usize = Pairs::found;
    let _: fn(&Pairs) -> bool = Pairs::is_cleared;
    let _: fn(&Pairs) -> bool = Pairs::is_previewing;
    let _: fn(&Pairs) -> Option<Versus> = Pairs::versus;
    let _: fn(&Pairs) -> (Millis, Change) = Pairs::last_change;
    let _: fn(&Pairs, Millis) -> Millis = Pairs::clock;
    let _: fn(&Pairs) -> bool = Pairs::is_clock_running;
    let _: fn(&Pairs) -> Option<Millis> = Pairs::time_limit;
    let _: fn(&Pairs, Millis) -> Option<Millis> = Pairs::time_left;
}

fn use_place() {
    implements!(Place: Copy + Debug + Eq + Input + Send + Sync);
    let _ = |Place(field0): Place| {
        let _: u8 = field0;
    };
    let _: fn(Place) -> usize = Place::index;
}

fn use_refusal() {
    implements!(Refusal: Copy + Eq + Error + Send + Sync);
    numbered!(Refusal: Watching = 0, AlreadyUp = 1, NoSuchCard = 2);
}

fn use_versus() {
    implements!(Versus: Copy + Debug + Default + Eq + Send + Sync);
    let _ = |Versus { player, found }: Versus| {
        let _: usize = player;
        let _: [usize; 2] = found;
    };
    let _: fn(&Versus) -> Option<usize> = Versus::leader;
}
