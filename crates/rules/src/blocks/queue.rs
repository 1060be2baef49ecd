//! The pieces to come: any that were chosen, then the seed's endless bags of seven.

use super::Kind;
use crate::Rng;

/// How many pieces are shown ahead.
pub const PREVIEW: usize = 5;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Queue {
    rng: Rng,
    /// The chosen pieces, then at least a preview's worth from the bags.
    coming: Vec<Kind>,
    chosen: usize,
    /// How many pieces of the bags have left the queue.
    dealt: u32,
}

impl Queue {
    pub fn new(rng: Rng, dealt: u32, chosen: &[Kind]) -> Self {
        let mut queue = Self { rng, coming: Vec::new(), chosen: 0, dealt: 0 };
        queue.refill();
        (0..dealt).for_each(|_| queue.pop());
        chosen.iter().for_each(|&kind| queue.append(kind));
        queue
    }

    pub fn next(&self) -> Kind {
        self.coming[0]
    }

    pub fn preview(&self) -> &[Kind] {
        &self.coming[..PREVIEW]
    }

    /// What is past the preview. With no chosen pieces, it is the rest of the last one's bag.
    pub fn unseen(&self) -> &[Kind] {
        &self.coming[PREVIEW..]
    }

    pub fn chosen(&self) -> usize {
        self.chosen
    }

    /// All that a player knows of the queue, and how many pieces the bags have given by its end.
    pub fn known(&self) -> (&[Kind], u32) {
        let length = self.chosen.max(PREVIEW);
        (&self.coming[..length], self.dealt + (length - self.chosen) as u32)
    }

    pub fn pop(&mut self) {
        self.coming.remove(0);
        match self.chosen {
            0 => self.dealt += 1,
            _ => self.chosen -= 1,
        }
        self.refill();
    }

    pub fn put_back(&mut self, kind: Kind) {
        self.coming.insert(0, kind);
        self.chosen += 1;
    }

    pub fn append(&mut self, kind: Kind) {
        self.coming.insert(self.chosen, kind);
        self.chosen += 1;
    }

    pub fn forget_chosen(&mut self) {
        self.coming.drain(..std::mem::take(&mut self.chosen));
    }

    fn refill(&mut self) {
        if self.coming.len() - self.chosen < PREVIEW {
            let mut bag = Kind::ALL;
            self.rng.shuffle(&mut bag);
            self.coming.extend_from_slice(&bag);
        }
    }
}
