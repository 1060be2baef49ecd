//! Who attacks whom, who takes a round, and who takes the match. Seats count from 0.

/// How a round ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    Won(usize),
    /// The last seats went out at the same time.
    Drawn,
}

/// The seats that still stand, and their targets.
///
/// ```
/// use oraksil_rules::blocks::versus::{Outcome, Round};
///
/// let mut round = Round::new(3);
/// assert_eq!([round.target(0), round.target(0)], [Some(1), Some(2)]);
/// round.knock_out(1, 7000);
/// round.knock_out(0, 9000);
/// assert_eq!(round.outcome(), Some(Outcome::Won(2)));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    out_at: Vec<Option<u32>>,
    last_target: Vec<usize>,
}

impl Round {
    pub fn new(seats: usize) -> Self {
        Self { out_at: vec![None; seats], last_target: (0..seats).collect() }
    }

    /// Who gets this seat's next attack: each living rival in turn.
    pub fn target(&mut self, from: usize) -> Option<usize> {
        let (seats, last) = (self.out_at.len(), self.last_target.get_mut(from)?);
        let mut in_turn = (1..=seats).map(|step| (*last + step) % seats);
        *last = in_turn.find(|&seat| seat != from && self.out_at[seat].is_none())?;
        Some(*last)
    }

    /// A seat goes out once: its first time stands.
    pub fn knock_out(&mut self, seat: usize, now: u32) {
        if let Some(out_at) = self.out_at.get_mut(seat) {
            out_at.get_or_insert(now);
        }
    }

    /// `None` while two seats stand. Ask once every seat has played up to the latest knock-out.
    pub fn outcome(&self) -> Option<Outcome> {
        let lasted = |seat: usize| self.out_at[seat].map_or(u64::MAX, u64::from);
        let longest = (0..self.out_at.len()).map(lasted).max()?;
        let mut last = (0..self.out_at.len()).filter(|&seat| lasted(seat) == longest);
        match (last.next()?, last.next()) {
            (seat, None) => Some(Outcome::Won(seat)),
            _ => (longest != u64::MAX).then_some(Outcome::Drawn),
        }
    }
}

/// The rounds that each seat has taken.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Match {
    taken: Vec<u32>,
    first_to: u32,
}

impl Match {
    pub fn new(seats: usize, first_to: u32) -> Self {
        Self { taken: vec![0; seats], first_to }
    }

    /// A draw counts for nobody, and nothing counts once the match is won.
    pub fn record(&mut self, outcome: Outcome) {
        if let (Outcome::Won(seat), None) = (outcome, self.winner())
            && let Some(taken) = self.taken.get_mut(seat)
        {
            *taken += 1;
        }
    }

    /// By seat.
    pub fn rounds_taken(&self) -> &[u32] {
        &self.taken
    }

    pub fn winner(&self) -> Option<usize> {
        self.taken.iter().position(|&taken| taken >= self.first_to)
    }
}
