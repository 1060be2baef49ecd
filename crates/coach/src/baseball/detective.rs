//! Reasons through the clues as a person would: the plainest step first, each on those before it.

use oraksil_rules::baseball::{Number, Try};

use super::deduction::{Claim, Deduction, Reason, Rest, held, listed, set, size};
use super::places::Known;

/// More than this after one guess would not be read. The others wait for the next.
const AT_A_TIME: usize = 3;
const ALL_DIGITS: u16 = (1 << 10) - 1;

/// For each try, what is new once its clue is known. A home run needs no reasoning.
pub fn deductions(length: usize, tries: &[Try]) -> Vec<Vec<Deduction>> {
    let numbers = Number::all(length).into_iter().map(|number| (number, 0)).collect();
    let mut detective = Detective {
        length: length as u8,
        numbers,
        places: vec![None; length],
        ..Detective::default()
    };
    let after = |&tried: &Try| if tried.is_home_run() { Vec::new() } else { detective.hear(tried) };
    tries.iter().map(after).collect()
}

#[derive(Default)]
struct Detective {
    length: u8,
    tries: Vec<Try>,
    /// Every number, with a bit for each try that rules it out.
    numbers: Vec<(Number, u16)>,
    /// The digits that have been told to be in, and out.
    inside: u16,
    outside: u16,
    /// The digit that has been told for each place.
    places: Vec<Option<u8>>,
    /// The counts that have been told.
    tallies: Vec<Claim>,
}

impl Detective {
    fn hear(&mut self, tried: Try) -> Vec<Deduction> {
        let is_repeat = self.tries.contains(&tried);
        for (number, misfits) in &mut self.numbers {
            *misfits |= u16::from(number.score(tried.guess) != tried.clue) << self.tries.len();
        }
        self.tries.push(tried);
        let mut told: Vec<Deduction> = Vec::new();
        while told.len() < AT_A_TIME {
            // Ruling out all else teaches nothing, so it is only done to get the plain steps going.
            let by_elimination = || told.is_empty().then(|| self.by_elimination())?;
            let Some(next) = self.plain_step().or_else(by_elimination) else { break };
            self.learn(&next.claim);
            told.push(next);
        }
        if told.is_empty() && !is_repeat {
            told.extend(self.tally(tried).inspect(|tally| self.learn(&tally.claim)));
        }
        told
    }

    fn plain_step(&self) -> Option<Deduction> {
        let Self { ref tries, inside, outside, ref places, .. } = *self;
        (tries.iter().rev().find_map(|&tried| self.by_count(tried)))
            .or_else(|| self.pairs().find_map(|pair| self.by_change(pair)))
            .or_else(|| self.pairs().find_map(|pair| self.by_the_rest(pair)))
            .or_else(|| self.pairs().find_map(|pair| self.by_change_of_known(pair)))
            .or_else(|| Known { tries, inside, outside, places }.place_a_digit())
    }

    fn learn(&mut self, claim: &Claim) {
        match claim {
            Claim::Sorted { inside, outside } => {
                self.inside |= set(inside);
                self.outside |= set(outside);
            }
            Claim::At { digit, place } => {
                self.inside |= 1 << digit;
                self.places[usize::from(*place)] = Some(*digit);
            }
            _ => self.tallies.push(claim.clone()),
        }
    }

    /// Those of the digits that are neither known to be in nor out.
    fn open(&self, digits: u16) -> u16 {
        digits & !self.inside & !self.outside
    }

    fn pairs(&self) -> impl Iterator<Item = [Try; 2]> {
        let with_earlier =
            move |at: usize| self.tries[..at].iter().map(move |&own| [own, self.tries[at]]);
        (0..self.tries.len()).rev().flat_map(with_earlier)
    }

    /// Exactly `count` of the digits are in. That settles the open ones if the known fill the
    /// count, or if it cannot be reached without them.
    fn settle(&self, digits: u16, count: u8, reason: Reason, tries: &[Try]) -> Option<Deduction> {
        let open = Some(self.open(digits)).filter(|&open| open != 0)?;
        if size(digits & self.inside) == count {
            let known_in = listed(digits & self.inside);
            return Some(Deduction {
                known_in,
                ..Deduction::new(Claim::outside(open), reason, tries)
            });
        }
        (size(digits & !self.outside) == count).then(|| Deduction {
            known_out: listed(digits & self.outside),
            ..Deduction::new(Claim::inside(open), reason, tries)
        })
    }

    fn by_count(&self, tried: Try) -> Option<Deduction> {
        let (digits, count) = (tried.guess.digit_set(), held(tried));
        let reason = Reason::Holds(count);
        (self.settle(digits, count, reason, &[tried]))
            .or_else(|| self.settle_the_rest(ALL_DIGITS & !digits, count, reason, &[tried]))
    }

    /// Of the digits that are in none of the tries, which hold `held` between them.
    fn settle_the_rest(
        &self,
        rest: u16,
        held: u8,
        reason: Reason,
        tries: &[Try],
    ) -> Option<Deduction> {
        Some(self.about_the_rest(self.settle(rest, self.length - held, reason, tries)?, rest, held))
    }

    fn about_the_rest(&self, deduction: Deduction, rest: u16, held: u8) -> Deduction {
        let digits = listed(rest & !set(&deduction.known_out));
        Deduction { rest: Some(Rest { count: self.length - held, digits }), ..deduction }
    }

    fn by_change(&self, [earlier, later]: [Try; 2]) -> Option<Deduction> {
        let (from, to) = (held(earlier), held(later));
        let [less, more] = if from < to { [earlier, later] } else { [later, earlier] };
        let [less, more] = [less, more].map(|own| own.guess.digit_set());
        let (inside, outside) = (more & !less, less & !more);
        (size(inside) == from.abs_diff(to) && self.open(inside | outside) != 0).then(|| {
            let [inside, outside] = [inside, outside].map(|own| listed(self.open(own)));
            Deduction::new(
                Claim::Sorted { inside, outside },
                Reason::Changed { from, to },
                &[earlier, later],
            )
        })
    }

    /// The same where some of the changed digits are known. With more than two changes, nobody
    /// could follow it.
    fn by_change_of_known(&self, pair: [Try; 2]) -> Option<Deduction> {
        let reason = Reason::Changed { from: held(pair[0]), to: held(pair[1]) };
        [pair, [pair[1], pair[0]]].into_iter().find_map(|[one, other]| {
            let [own, others] = [one, other].map(|own| own.guess.digit_set());
            let (gained, lost) = (own & !others, others & !own);
            let (inside, outside) = (self.open(gained), self.open(lost));
            // The counts differ by as much as they can.
            let is_forced =
                held(one) + size(lost & self.inside) == held(other) + size(gained & !self.outside);
            (is_forced && size(gained) <= 2 && inside | outside != 0).then(|| {
                let claim = Claim::Sorted { inside: listed(inside), outside: listed(outside) };
                Deduction {
                    known_in: listed(lost & self.inside),
                    known_out: listed(gained & self.outside),
                    ..Deduction::new(claim, reason, &pair)
                }
            })
        })
    }

    fn by_the_rest(&self, pair: [Try; 2]) -> Option<Deduction> {
        let (rest, count) = self.rest(pair)?;
        self.settle_the_rest(rest, count, Reason::HoldTogether(count), &pair)
    }

    /// Of two guesses that share no digit: the digits of neither, and how many the two hold.
    fn rest(&self, pair: [Try; 2]) -> Option<(u16, u8)> {
        let [one, other] = pair.map(|own| own.guess.digit_set());
        (one & other == 0).then(|| (ALL_DIGITS & !one & !other, held(pair[0]) + held(pair[1])))
    }

    /// What holds for every number that is left, though none of the plain steps shows it.
    fn by_elimination(&self) -> Option<Deduction> {
        let left: Vec<_> = self.numbers.iter().filter(|own| own.1 == 0).map(|own| own.0).collect();
        let sets = || left.iter().map(|number| number.digit_set());
        let inside = self.open(sets().fold(ALL_DIGITS, |all, own| all & own));
        let outside = self.open(!sets().fold(0, |any, own| any | own) & ALL_DIGITS);
        let lowest = |digits: u16| digits & digits.wrapping_neg();
        if inside != 0 {
            let digit = lowest(inside);
            return self.proof(Claim::inside(digit), |own| own.digit_set() & digit != 0);
        }
        if outside != 0 {
            let digit = lowest(outside);
            return self.proof(Claim::outside(digit), |own| own.digit_set() & digit == 0);
        }
        let is_at = |own: Number, digit, place: u8| own.digits().nth(place.into()) == Some(digit);
        let (digit, place) = left.first()?.digits().zip(0..).find(|&(digit, place)| {
            !self.places.contains(&Some(digit)) && left.iter().all(|&own| is_at(own, digit, place))
        })?;
        self.proof(Claim::At { digit, place }, |own| is_at(own, digit, place))
    }

    /// By the fewest tries that rule out every number of which the claim is false.
    fn proof(&self, claim: Claim, holds: impl Fn(Number) -> bool) -> Option<Deduction> {
        let mut is_met = vec![false; 1 << self.tries.len()];
        for &(number, misfits) in &self.numbers {
            is_met[usize::from(misfits)] |= !holds(number);
        }
        let subsets = || 0..is_met.len();
        let others: Vec<_> = subsets().filter(|&misfits| is_met[misfits]).collect();
        let enough = subsets().filter(|tries| others.iter().all(|misfits| misfits & tries != 0));
        let fewest = enough.min_by_key(|tries| tries.count_ones())?;
        let tries = self.tries.iter().enumerate().filter(|(at, _)| fewest >> at & 1 == 1);
        let tries: Vec<_> = tries.map(|(_, &tried)| tried).collect();
        Some(Deduction::new(claim, Reason::NothingElseFits, &tries))
    }

    /// Where nothing is settled: how many of some open digits are in.
    fn tally(&self, tried: Try) -> Option<Deduction> {
        let among = |digits: u16, count: u8, reason, tries: &[Try]| {
            let (open, count) = (self.open(digits), count - size(digits & self.inside));
            let claim = Claim::Among { digits: listed(open), count };
            (open != 0 && !self.tallies.contains(&claim)).then(|| Deduction {
                known_in: listed(digits & self.inside),
                known_out: listed(digits & self.outside),
                ..Deduction::new(claim, reason, tries)
            })
        };
        let among_the_rest = |rest, held, reason, tries: &[Try]| {
            Some(self.about_the_rest(among(rest, self.length - held, reason, tries)?, rest, held))
        };
        let (digits, count) = (tried.guess.digit_set(), held(tried));
        let of_two = self.pairs().filter(|pair| pair[1] == tried).find_map(|pair| {
            let (rest, count) = self.rest(pair)?;
            among_the_rest(rest, count, Reason::HoldTogether(count), &pair)
        });
        // With none of its digits known, the clue itself says how many of them are in.
        of_two.or_else(|| match self.open(digits) == digits {
            true => among_the_rest(ALL_DIGITS & !digits, count, Reason::Holds(count), &[tried]),
            false => among(digits, count, Reason::Holds(count), &[tried]),
        })
    }
}
