//! The plain steps that give a digit its place.

use oraksil_rules::baseball::Try;

use super::deduction::{Claim, Deduction, Miss, Reason, listed};

/// What has been told so far. Sets of digits and of places have a bit for each.
pub struct Known<'a> {
    pub length: u8,
    pub tries: &'a [Try],
    pub inside: u16,
    pub outside: u16,
    pub placed: u16,
    pub taken: u16,
}

impl Known<'_> {
    pub fn place_a_digit(&self) -> Option<Deduction> {
        let latest_first = || self.tries.iter().rev().copied();
        let unplaced = listed(self.inside & !self.placed);
        (latest_first().find_map(|tried| self.by_no_ball(tried, &unplaced)))
            .or_else(|| unplaced.iter().find_map(|&digit| self.by_other_places(digit)))
            .or_else(|| latest_first().find_map(|tried| self.by_other_digits(tried)))
    }

    fn by_no_ball(&self, tried: Try, unplaced: &[u8]) -> Option<Deduction> {
        let mut places = tried.guess.digits().zip(0..).filter(|_| tried.clue.balls == 0);
        let (digit, place) = places.find(|(digit, _)| unplaced.contains(digit))?;
        let deduction = Deduction::new(Claim::At { digit, place }, Reason::NoBall, &[tried]);
        Some(Deduction { known_in: vec![digit], ..deduction })
    }

    fn by_other_places(&self, digit: u8) -> Option<Deduction> {
        let (mut misses, mut open) = (Vec::new(), Vec::new());
        for place in (0..self.length).filter(|place| self.taken >> place & 1 == 0) {
            match self.miss(digit, place) {
                Some(miss) => misses.push(miss),
                None => open.push(place),
            }
        }
        let [place] = open[..] else { return None };
        let deduction = self.with_misses(Claim::At { digit, place }, Reason::NoOtherPlace, misses);
        Some(Deduction { known_in: vec![digit], taken: listed(self.taken), ..deduction })
    }

    fn by_other_digits(&self, tried: Try) -> Option<Deduction> {
        let (mut misses, mut taken, mut open) = (Vec::new(), Vec::new(), Vec::new());
        let places = tried.guess.digits().zip(0..);
        for (digit, place) in places.filter(|(digit, _)| self.outside >> digit & 1 == 0) {
            match self.miss(digit, place) {
                // A digit without a place of its own is not the one that took this place.
                _ if self.taken >> place & 1 == 1 && self.placed >> digit & 1 == 0 => {
                    taken.push(place);
                }
                Some(miss) => misses.push(miss),
                None => open.push((digit, place)),
            }
        }
        let are_strikes = open.len() == usize::from(tried.clue.strikes);
        let (digit, place) =
            open.into_iter().find(|(digit, _)| are_strikes && self.placed >> digit & 1 == 0)?;
        let claim = Claim::At { digit, place };
        let deduction = self.with_misses(claim, Reason::OnlyStrikes(tried), misses);
        let known_out = listed(tried.guess.digit_set() & self.outside);
        Some(Deduction { known_out, taken, ..deduction })
    }

    fn miss(&self, digit: u8, place: u8) -> Option<Miss> {
        let shows = |own: &&Try| {
            own.clue.strikes == 0 && own.guess.digits().nth(place.into()) == Some(digit)
        };
        self.tries.iter().find(shows).map(|&tried| Miss { digit, place, tried })
    }

    fn with_misses(&self, claim: Claim, reason: Reason, misses: Vec<Miss>) -> Deduction {
        let mut tries = Vec::new();
        for &tried in self.tries {
            let is_used = reason == Reason::OnlyStrikes(tried)
                || misses.iter().any(|miss| miss.tried == tried);
            if is_used && !tries.contains(&tried) {
                tries.push(tried);
            }
        }
        Deduction { misses, ..Deduction::new(claim, reason, &tries) }
    }
}
