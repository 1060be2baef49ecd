//! The decks that were studied on this device, and the pairs that were missed in each.

use oraksil_rules::link;
use oraksil_rules::pairs::{DECK, Deck, Pairs};

use crate::browser::{clock, store};

/// A line for each deck, the latest first: its fragment, and ` PAIR:DAY` for each miss.
const NAME: &str = "pairs:studied";
const MOST_DECKS: usize = 30;
/// Two of the largest decks, or all thirty of a usual size.
const MOST_BYTES: usize = 300_000;

pub struct Studied {
    /// `d=...`
    pub fragment: String,
    /// Each pair's index, and the number of the day on which it was last missed.
    missed: Vec<(u8, u32)>,
}

impl Studied {
    fn read(line: &str) -> Option<Self> {
        let mut parts = line.split(' ');
        let fragment = parts.next()?.to_owned();
        let miss = |(pair, day): (&str, &str)| pair.parse().ok().zip(day.parse().ok());
        Some(Self {
            fragment,
            missed: parts.filter_map(|own| miss(own.split_once(':')?)).collect(),
        })
    }

    fn write(&self) -> String {
        let misses = self.missed.iter().map(|(pair, day)| format!(" {pair}:{day}"));
        misses.fold(self.fragment.clone(), |line, miss| line + &miss) + "\n"
    }

    /// With no misses if it has not been studied.
    pub fn of(deck: &[u8]) -> Self {
        let fragment =
            DECK.content.map(|prefix| link::to_fragment(prefix, deck)).unwrap_or_default();
        let known = all().into_iter().find(|own| own.fragment == fragment);
        known.unwrap_or(Self { fragment, missed: Vec::new() })
    }

    pub fn deck(&self) -> Option<Deck> {
        Deck::from_bytes(&link::from_fragment(DECK.content?, &self.fragment)?.ok()?)
    }

    pub fn missed(&self) -> Vec<u8> {
        self.missed.iter().map(|miss| miss.0).collect()
    }
}

/// The latest first.
pub fn all() -> Vec<Studied> {
    store::get(NAME).unwrap_or_default().lines().filter_map(Studied::read).collect()
}

/// A miss is forgotten only once the pair is known at the first try on a later day, since to know
/// it a minute later says little.
pub fn note(game: &Pairs) {
    let Some(deck) = game.deck().filter(|_| game.is_study()) else { return };
    let (mut own, today) = (Studied::of(&deck.to_bytes()), clock::today().number());
    let missed: Vec<_> = game.misses().iter().map(|miss| miss.asked.face()).collect();
    let was_asked = |pair| game.answers().iter().any(|answer| answer.asked.face() == pair);
    own.missed.retain(|&(pair, day)| !missed.contains(&pair) && (day >= today || !was_asked(pair)));
    own.missed.extend(missed.into_iter().map(|pair| (pair, today)));

    let mut lines = own.write();
    let others = all().into_iter().filter(|other| other.fragment != own.fragment);
    for line in others.take(MOST_DECKS - 1).map(|other| other.write()) {
        if lines.len() + line.len() <= MOST_BYTES {
            lines += &line;
        }
    }
    store::set(NAME, &lines);
}
