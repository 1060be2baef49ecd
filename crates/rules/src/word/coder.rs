//! A binary arithmetic coder: a yes or no that is easy to foresee takes a small part of a bit.

/// How often one kind of question was answered each way, which foresees its next answer.
#[derive(Clone, Copy)]
pub(super) struct Odds {
    yes: u32,
    all: u32,
}

impl Odds {
    pub const UNTRIED: Self = Self { yes: 2, all: 7 };
    /// What one answer weighs against that start.
    const STEP: u32 = 8;
}

/// The numbers that the bytes yet to come may still spell. Both ends are included.
struct Interval {
    low: u32,
    high: u32,
}

impl Interval {
    const WHOLE: Self = Self { low: 0, high: u32::MAX };

    /// The last number that means yes.
    fn divide(&self, odds: &Odds) -> u32 {
        self.low + (self.high - self.low) / odds.all * odds.yes
    }

    fn narrow(&mut self, divide: u32, odds: &mut Odds, yes: bool) {
        odds.all += Odds::STEP;
        if yes {
            odds.yes += Odds::STEP;
            self.high = divide;
        } else {
            self.low = divide + 1;
        }
    }

    /// Takes off the leading byte once both ends agree on it.
    fn settle(&mut self) -> Option<u8> {
        let byte = self.low >> 24;
        if byte != self.high >> 24 {
            return None;
        }
        *self = Self { low: self.low << 8, high: self.high << 8 | 0xff };
        Some(byte as u8)
    }
}

pub(super) struct Encoder {
    interval: Interval,
    bytes: Vec<u8>,
}

impl Encoder {
    /// It writes on after `bytes`.
    pub fn new(bytes: Vec<u8>) -> Self {
        Self { interval: Interval::WHOLE, bytes }
    }

    pub fn write(&mut self, odds: &mut Odds, yes: bool) {
        self.interval.narrow(self.interval.divide(odds), odds, yes);
        while let Some(byte) = self.interval.settle() {
            self.bytes.push(byte);
        }
    }

    pub fn finish(mut self) -> Vec<u8> {
        self.bytes.extend(self.interval.low.to_be_bytes());
        self.bytes
    }
}

pub(super) struct Decoder<'a> {
    interval: Interval,
    number: u32,
    rest: std::slice::Iter<'a, u8>,
}

impl<'a> Decoder<'a> {
    pub fn new(bytes: &'a [u8]) -> Option<Self> {
        let (first, rest) = bytes.split_first_chunk()?;
        let number = u32::from_be_bytes(*first);
        Some(Self { interval: Interval::WHOLE, number, rest: rest.iter() })
    }

    /// `None` once the bytes have run out.
    pub fn read(&mut self, odds: &mut Odds) -> Option<bool> {
        let divide = self.interval.divide(odds);
        let yes = self.number <= divide;
        self.interval.narrow(divide, odds, yes);
        while self.interval.settle().is_some() {
            self.number = self.number << 8 | u32::from(*self.rest.next()?);
        }
        Some(yes)
    }
}
