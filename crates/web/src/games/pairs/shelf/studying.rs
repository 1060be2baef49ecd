//! What a finished game leaves on the shelf.

use oraksil_rules::pairs::Pairs;

use super::{NAME, Shelf, Shelved, title_here};
use crate::browser::{clock, store};

pub fn note(game: &Pairs) {
    let Some(deck) = game.deck().filter(|_| game.is_study()) else { return };
    let asked: Vec<_> = game.answers().iter().map(|answer| answer.asked.face()).collect();
    let missed: Vec<_> = game.misses().iter().map(|miss| miss.asked.face()).collect();
    let mut shelf = Shelf::load();
    shelf.study(Shelved::new(deck, &title_here()), &asked, &missed, clock::today().number());
    store::set(NAME, &shelf.write());
}

impl Shelf {
    pub const MOST_STUDIED: usize = 30;
    /// Two of the largest decks, or all thirty of a usual size.
    const MOST_STUDIED_BYTES: usize = 300_000;

    /// A miss is forgotten only once the pair is known at the first try on a later day, since to
    /// know it a minute later says little.
    pub(super) fn study(&mut self, deck: Shelved, asked: &[u8], missed: &[u8], today: u32) {
        let known = self.0.iter().position(|own| own.is(&deck));
        let known = known.or_else(|| self.0.iter().position(|own| own.fragment == deck.fragment));
        let mut own = known.map_or_else(|| deck.clone(), |at| self.0.remove(at));
        if !own.is_kept && !deck.title.is_empty() {
            own.title = deck.title;
        }
        own.missed.retain(|(pair, day)| {
            !missed.contains(pair) && (*day >= today || !asked.contains(pair))
        });
        own.missed.extend(missed.iter().map(|&pair| (pair, today)));
        for copy in self.0.iter_mut().filter(|other| other.fragment == own.fragment) {
            copy.missed.clone_from(&own.missed);
        }
        self.0.insert(0, own);
        self.forget_the_oldest();
    }

    fn forget_the_oldest(&mut self) {
        let (mut decks, mut bytes) = (0, 0);
        self.0.retain(|own| {
            if !own.is_kept {
                (decks, bytes) = (decks + 1, bytes + own.line().len());
            }
            own.is_kept || decks <= Self::MOST_STUDIED && bytes <= Self::MOST_STUDIED_BYTES
        });
    }
}
