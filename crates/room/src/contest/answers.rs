//! A seat's moves by their numbers, so that one that is sent twice counts once.

use std::collections::BTreeMap;

use oraksil_protocol::rooms::{Refusal, Told};
use serde::{Deserialize, Serialize};

use crate::refused::Because;

/// Twice the turns that the largest deck takes with a poor memory.
const MOST_KEPT: usize = 3000;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Answers {
    pub last: u32,
    /// Only those that tell something.
    told: BTreeMap<u32, Told>,
}

impl Answers {
    /// The answer to a move that is not to be played, since it is not the next.
    pub fn known(&self, n: u32) -> Option<Told> {
        match n {
            1.. if n <= self.last => Some(self.told.get(&n).cloned().unwrap_or_default()),
            _ if n != self.last + 1 => Some(
                Refusal::OutOfOrder.because(format!("the next move is {}", self.last + 1)).into(),
            ),
            _ if self.told.len() >= MOST_KEPT => Some(
                Refusal::TooMany.because(format!("a seat has {MOST_KEPT} moves a match")).into(),
            ),
            _ => None,
        }
    }

    pub fn keep(&mut self, told: &Told) {
        self.last += 1;
        if *told != Told::default() {
            self.told.insert(self.last, told.clone());
        }
    }
}
