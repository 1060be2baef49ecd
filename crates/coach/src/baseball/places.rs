//! The plain steps that give a digit its place.

use oraksil_rules::baseball::Try;

use super::deduction::{Claim, Deduction, Miss, Reason, listed};

/// What has been told so far. Sets of digits have a bit for each.
pub struct Known<'a> {
    pub tries: &'a [Try],
    pub inside: u16,
    pub outside: u16,
    /// The digit of each place.
    pub places: &'a [Option<u8>],
}

impl Known<'_> {
    pub fn place_a_digit(&self) -> Option<Deduction> {
        let latest_first = || self.tries.iter().rev().copied();
        let mut unplaced = listed(self.inside);
        unplaced.retain(|&digit| !self.is_placed(digit));
        (latest_first().find_map(|tried| self.by_no_ball(tried, &unplaced)))
            .or_else(|| unplaced.iter().find_map(|&digit| self.by_other_places(digit)))
            .or_else(|| latest_first().find_map(|tried| self.by_other_digits(tried)))
    }

    fn is_placed(&self, digit: u8) -> bool {
        self.places.contains(&Some(digit))
    }

    fn by_no_ball(&self, tried: Try, unplaced: &[u8]) -> Option<Deduction> {
        let mut places = tried.guess.digits().zip(0..).filter(|_| tried.clue.balls == 0);
        let (digit, place) = places.find(|(digit, _)| unplaced.contains(digit))?;
        let deduction = Deduction::new(Claim::At { digit, place }, Reason::NoBall, &[tried]);
        Some(Deduction { known_in: vec![digit], ..deduction })
    }

    fn by_other_places(&self, digit: u8) -> Option<Deduction> {
        let (mut misses, mut taken, mut open) = (Vec::new(), Vec::new(), Vec::new());
        for (owner, place) in self.places.iter().zip(0..) {
            match self.miss(digit, place) {
                _ if owner.is_some() => taken.push(place),
                Some(miss) => misses.push(miss),
                None => open.push(place),
            }
        }
        let [place] = open[..] else { return None };
        let deduction = self.with_misses(Claim::At { digit, place }, Reason::NoOtherPlace, misses);
        Some(Deduction { known_in: vec![digit], taken, ..deduction })
    }

    fn by_other_digits(&self, tried: Try) -> Option<Deduction> {
        let (mut misses, mut taken, mut open) = (Vec::new(), Vec::new(), Vec::new());
        let mut elsewhere = Vec::new();
        for ((digit, &owner), place) in tried.guess.digits().zip(self.places).zip(0..) {
            match self.miss(digit, place) {
                _ if self.outside >> digit & 1 == 1 => {}
                _ if owner == Some(digit) => open.push((digit, place)),
                _ if self.is_placed(digit) => elsewhere.push(digit),
                _ if owner.is_some() => taken.push(place),
                Some(miss) => misses.push(miss),
                None => open.push((digit, place)),
            }
        }
        let are_strikes = open.len() == usize::from(tried.clue.strikes);
        let (digit, place) =
            open.into_iter().find(|(digit, _)| are_strikes && !self.is_placed(*digit))?;
        let claim = Claim::At { digit, place };
        let deduction = self.with_misses(claim, Reason::OnlyStrikes(tried), misses);
        let known_out = listed(tried.guess.digit_set() & self.outside);
        elsewhere.sort_unstable();
        Some(Deduction { known_out, taken, elsewhere, ..deduction })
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
