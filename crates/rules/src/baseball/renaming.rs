//! Other names for the digits and the places. Renaming a guess and a secret alike keeps the clue.

use super::Number;

/// It starts as an order of the places, and learns the names of digits as it meets them.
#[derive(Clone, Copy, Debug)]
pub struct Renaming {
    /// For each place, the place that its digit comes from.
    places: [u8; 5],
    names: [Option<u8>; 10],
    /// A bit for each digit that is the name of another.
    taken: u16,
}

impl Renaming {
    /// One for each order of the places, beginning with the order that moves none.
    pub fn of_places(length: usize) -> impl Iterator<Item = Self> {
        (0..(1..=length).product()).map(move |mut choices: usize| {
            let mut places = [0, 1, 2, 3, 4];
            for place in 0..length {
                places.swap(place, place + choices % (length - place));
                choices /= length - place;
            }
            Self { places, names: [None; 10], taken: 0 }
        })
    }

    /// The same, naming the digits of `from` so that it becomes `to`. `None` if that goes against
    /// a name that it has given.
    pub fn turning(mut self, from: Number, to: Number) -> Option<Self> {
        for (digit, name) in self.moved(from).zip(to.digits()) {
            if self.names[usize::from(digit)] != Some(name) && !self.name(digit, name) {
                return None;
            }
        }
        Some(self)
    }

    /// The same, with the digits that have no name yet given the free ones, in this order.
    pub fn completed(mut self, order: [u8; 10]) -> Self {
        for digit in 0..10 {
            order.into_iter().any(|name| self.name(digit, name));
        }
        self
    }

    /// The digits of a number once renamed. A digit with no name stays.
    pub fn digits(self, number: Number) -> impl Iterator<Item = u8> {
        self.moved(number).map(move |digit| self.names[usize::from(digit)].unwrap_or(digit))
    }

    fn moved(self, number: Number) -> impl Iterator<Item = u8> {
        let mut digits = [0; 5];
        digits.iter_mut().zip(number.digits()).for_each(|(slot, digit)| *slot = digit);
        self.places.into_iter().take(number.length()).map(move |place| digits[usize::from(place)])
    }

    /// Whether the digit and the name were both free, and are now joined.
    fn name(&mut self, digit: u8, name: u8) -> bool {
        let own = &mut self.names[usize::from(digit)];
        let is_free = own.is_none() && self.taken >> name & 1 == 0;
        if is_free {
            *own = Some(name);
            self.taken |= 1 << name;
        }
        is_free
    }
}
